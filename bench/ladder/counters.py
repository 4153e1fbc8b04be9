"""A draft that answers an opponent's army and meets its condition."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from random import Random
from typing import Final

from bench.ladder import games
from parlour.chess import draft
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.drafting import placing
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.ai.levels import DRAFT_CARE, EXPERT
from parlour.chess.ai.thinking import think
from parlour.chess.core.position import Position
from parlour.chess.core.squares import WHITE
from parlour.chess.formats import armies
from parlour.content.conditions import Field, Keep, Spend
from parlour.content.ladder import Opponent
from parlour.errors import IllegalAction

_ANSWERS: Final = 30
_PLACINGS: Final = 100


def counter_draft(opponent: Opponent, nodes: int, random: Random) -> str:
    """The best of Expert's answers by a search of so many nodes, and then placed better."""

    def outlook(code: str) -> float:
        try:
            setup = games.set_up(opponent, code)
        except IllegalAction:
            return -inf
        if draft.why_unplayable(setup, WHITE):
            return -inf
        budget = Budget(EXPERT.depth, nodes, inf)
        return think(draft.first_turn(setup, WHITE), (), budget, Random(0)).score

    best = max((outlook(code), code) for code in islice(_answers(opponent, random), _ANSWERS))
    for _ in range(_PLACINGS):
        code = games.shuffled(armies.parse(best[1]), 1, random).code
        best = max(best, (outlook(code), code))
    return best[1]


def _answers(opponent: Opponent, random: Random) -> Iterator[str]:
    while True:
        code = games.answer(_head_start(opponent, random), DRAFT_CARE["expert"], random)
        if opponent.condition.allows(games.set_up(opponent, code)):
            yield code


def _head_start(opponent: Opponent, random: Random) -> Position:
    """For the conditions that a draft would seldom meet by chance."""
    setup = games.set_up(opponent)
    match opponent.condition:
        case Spend(points):
            setup.pay(WHITE, points - setup.points[WHITE])
            return setup
        case Field(key, count):
            needed = [setup.rulebook.kinds[key]] * count
        case Keep(key):
            needed = [setup.rulebook.kinds[key]]
        case _:
            return setup
    return placing.place(setup, WHITE, needed, Strength(), random)
