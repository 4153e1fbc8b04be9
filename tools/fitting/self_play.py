"""Calm positions from quick games of random drafts, each with how its game went on."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from random import Random
from typing import Final, NamedTuple

from parlour.chess.ai import arena
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.scores import points_from
from parlour.chess.ai.tactics import is_tactic
from parlour.chess.ai.terms import Terms, paired
from parlour.chess.ai.thinking import think
from parlour.chess.ai.values import Values
from parlour.chess.core.actions import USE, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.squares import WHITE
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import legal_actions
from parlour.chess.formats.notation import action_text
from parlour.chess.formats.state import PositionState, state_of
from parlour.chess.match import Match
from parlour.chess.pieces import PACKS
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import Settings
from tools.fitting.model import Weights

_BUDGET: Final = Budget(depth=20, nodes=2_000, seconds=inf)
_LONGEST_GAME: Final = 140
"""In actions. A longer game counts as its last search judged it."""
_HOPELESS: Final = 1500
_STALLED: Final = 30
"""So does a game with this many quiet turns in a row."""
_FORESIGHT: Final = 0.94
"""A position is judged by the searches after it, each counting this much of the one before."""
_RANDOM_SHARE: Final = 0.02
_ABILITY_SHARE: Final = 0.5
"""Random actions, and abilities most of all, show what the search would never have tried."""


class Played(NamedTuple):
    settings: Settings
    positions: list[tuple[PositionState, float]]
    """Each with the points that White could expect, as it turned out."""


class _Step(NamedTuple):
    calm: PositionState | None
    points: float
    is_random: bool


def play(measured: Mapping[str, int], weights: Weights, games: int, batch: int) -> list[Played]:
    appraiser = Appraiser(Values(measured), Terms(paired(weights)))
    return [_game(appraiser, batch * games + number) for number in range(games)]


def _game(appraiser: Appraiser, seed: int) -> Played:
    random = Random(seed)
    settings = arena.random_settings(random)
    # The standard pieces set the scale, and a power needs many games to show.
    if seed % 2:
        settings = replace(settings, power=random.choice(list(POWERS)))
    if seed % 3 == 0:
        settings = replace(settings, packs=tuple(random.sample(list(PACKS), 2)))
    match = arena.random_game(settings, seed, 0)
    steps, points = _play_out(match, appraiser, random)
    positions = []
    for calm, expected, is_random in reversed(steps):
        # What followed a random action says nothing of the position before it.
        points = expected if is_random else _FORESIGHT * points + (1 - _FORESIGHT) * expected
        if calm is not None:
            positions.append((calm, points))
    return Played(settings, positions)


def _play_out(match: Match, appraiser: Appraiser, random: Random) -> tuple[list[_Step], float]:
    steps, points = list[_Step](), 0.5
    while match.result is None:
        position = match.position
        search = think(position, match.seen, _BUDGET, random, appraiser)
        lead = search.score if position.turn == WHITE else -search.score
        points = points_from(lead) if search.depth else points
        is_over = len(steps) >= _LONGEST_GAME or position.quiet_turns >= _STALLED
        if is_over or (search.depth and abs(lead) > _HOPELESS):
            return steps, points
        is_calm = (
            search.depth and position.chaser == NOBODY and not is_tactic(position, search.best)
        )
        is_calm = is_calm and not is_in_check(position, position.turn)
        action, is_random = search.best, random.random() < _RANDOM_SHARE
        if is_random:
            legal = legal_actions(position)
            uses = [each for each in legal if verb_of(each) == USE]
            action = random.choice(uses if uses and random.random() < _ABILITY_SHARE else legal)
        steps.append(_Step(state_of(position) if is_calm else None, points, is_random))
        match.play(action_text(position, action))
    return steps, {"white": 1.0, "black": 0.0, None: 0.5}[match.result.winner]
