"""A game against an opponent, on the terms that a new player gets."""

from dataclasses import replace
from math import inf
from random import Random
from typing import Final

from parlour import chance
from parlour.chess import draft
from parlour.chess.ai import skills
from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.drafting.army import draft_army
from parlour.chess.ai.levels import Player, choose
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, WHITE
from parlour.chess.deployment import deploy_whole
from parlour.chess.formats import armies
from parlour.chess.formats.armies import Army
from parlour.chess.formats.notation import action_text
from parlour.chess.match import Match
from parlour.content.ladder import Opponent
from parlour.errors import IllegalAction

_LOCKED: Final = ("jester", "kamikaze")
_HOME_SQUARES: Final = range(16)
_COSTLY_SKILL: Final = 8
"""From here up, a measured game ends once a lead is overwhelming."""
_OVERWHELMING: Final = 900
"""In material."""
_ACTIONS_TO_HOLD_IT: Final = 8


def set_up(opponent: Opponent, white: str = "king:e1") -> Position:
    """Raises IllegalAction, naming the cause, if an army can't be fielded whole."""
    settings = opponent.terms.settings(opponent.army, _LOCKED)
    setup = draft.new_setup(settings)
    for side, code in ((BLACK, opponent.army), (WHITE, white)):
        left_out = deploy_whole(setup, side, armies.parse(code), settings)
        if reason := left_out or draft.why_overspent(setup, side):
            raise IllegalAction(reason)
    return setup


def answer(setup: Position, care: int, random: Random) -> str:
    """The code of the army that the AI would draft as White."""
    drafted = draft_army(setup, WHITE, random, care, effort=0)
    assert drafted is not None
    return draft.army_code(drafted.position, WHITE)


def shuffled(army: Army, swaps: int, random: Random) -> Army:
    """Each swap exchanges whatever stands on two home squares."""
    squares = list(_HOME_SQUARES)
    for _ in range(swaps):
        one, other = random.sample(_HOME_SQUARES, 2)
        squares[one], squares[other] = squares[other], squares[one]
    return Army(tuple((key, squares[square]) for key, square in army.pieces))


def at_skill(skill: int) -> Budget:
    """With no limit of time, so that a busy machine plays the same game."""
    return replace(skills.budget_at(skill), seconds=inf)


def player_of(opponent: Opponent) -> Player:
    if opponent.level != "skill":
        return opponent.level
    assert opponent.skill is not None
    return at_skill(opponent.skill)


def act(match: Match, players: tuple[Player, Player], random: Random) -> str:
    """Takes the next action, and returns it."""
    position = match.position
    text = action_text(position, choose(position, match.seen, players[position.turn], random))
    match.play(text)
    return text


def whites_points(
    setup: Position, players: tuple[Player, Player], seed: int, may_end_early: bool
) -> float:
    match, random, leads = Match.begin(setup, seed), Random(seed), []
    while match.result is None:
        act(match, players, random)
        leads.append(FITTED.material(match.position, WHITE))
        if may_end_early and match.result is None and len(leads) >= _ACTIONS_TO_HOLD_IT:
            latest = leads[-_ACTIONS_TO_HOLD_IT:]
            if min(latest) >= _OVERWHELMING or max(latest) <= -_OVERWHELMING:
                return float(leads[-1] > 0)
    return {"white": 1.0, None: 0.5, "black": 0.0}[match.result.winner]


def reference_points(opponent: Opponent, skill: int, seed: int, number: int) -> float:
    """White drafts and plays as the AI does at that skill."""
    deal = chance.derive(seed, f"{opponent.key} {skill}", number)
    white = answer(set_up(opponent), skills.draft_care(skill), Random(deal))
    is_costly = max(skill, opponent.skill or 0) >= _COSTLY_SKILL
    players = at_skill(skill), player_of(opponent)
    return whites_points(set_up(opponent, white), players, deal, is_costly)
