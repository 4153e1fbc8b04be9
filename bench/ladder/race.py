"""Picks the last opponent's army."""

from collections.abc import Iterator
from itertools import count
from math import inf
from random import Random
from typing import Final

from msgspec.structs import replace

from bench.ladder import games
from bench.ladder.shelter import quick_wins
from parlour import chance
from parlour.chess.ai.arena import Score
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import DRAFT_CARE, EXPERT
from parlour.chess.duel import NODES
from parlour.chess.formats import armies
from parlour.chess.formats.armies import Army
from parlour.content.ladder import Opponent
from parlour.content.ready_armies import READY_ARMIES
from parlour.content.terms import Terms
from tools.prices.armies import strongest_found

_BEST_READY_ARMIES: Final = ("fireworks", "wolf-pack")
_ROUNDS: Final = ((8, 16), (4, 24), (2, 40))
"""How many armies are left, and how many more games each plays."""
_BUDGET: Final = Budget(EXPERT.depth, NODES, inf)
_TRIES_PER_SWAP: Final = 60


def run(last: Opponent, seed: int) -> Iterator[tuple[str, Score]]:
    """Each army's score against Expert's answers to it, after each round that it plays."""
    ready = (armies.parse(READY_ARMIES["fair"][key]) for key in _BEST_READY_ARMIES)
    field = [_sheltered(last, army, seed) for army in (*strongest_found(), *ready)]
    points: dict[Opponent, list[float]] = {each: [] for each in field}
    for left, more in _ROUNDS:
        field = sorted(field, key=lambda each: -sum(points[each]))[:left]
        for each in field:
            played = len(points[each])
            points[each] += [_points(each, seed, played + number) for number in range(more)]
            yield each.army, Score.of(points[each])


def _sheltered(last: Opponent, army: Army, seed: int) -> Opponent:
    """The same pieces, with a few changing places if that is what it takes."""
    random, tries = Random(seed), count()
    opponent = replace(last, army=Army(army.pieces).code)
    while any(quick_wins(opponent, seed)):
        swaps = 1 + next(tries) // _TRIES_PER_SWAP
        opponent = replace(last, army=games.shuffled(army, swaps, random).code)
    return opponent


def _points(opponent: Opponent, seed: int, number: int) -> float:
    """On ordinary terms, as the prices were measured."""
    opponent, deal = replace(opponent, terms=Terms()), chance.derive(seed, "race", number)
    white = games.answer(games.set_up(opponent), DRAFT_CARE["expert"], Random(deal))
    setup = games.set_up(opponent, white)
    return 1 - games.whites_points(setup, (_BUDGET, _BUDGET), deal, may_end_early=True)
