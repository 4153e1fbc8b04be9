"""Calm positions from quick games of random drafts, each with how its game went on."""

from collections.abc import Mapping
from dataclasses import replace
from math import exp, inf
from random import Random
from typing import Final, NamedTuple

from parlour.chess.ai import arena
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.ordering import is_tactic
from parlour.chess.ai.terms import Terms, paired
from parlour.chess.ai.thinking import think
from parlour.chess.ai.values import Values
from parlour.chess.core.check import is_in_check
from parlour.chess.core.squares import WHITE
from parlour.chess.formats.notation import action_text
from parlour.chess.formats.state import PositionState, state_of
from parlour.chess.pieces import PACKS
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import Settings
from tools.fitting.model import Weights

SCALE: Final = 400
"""The lead, in hundredths of a Pawn, that is worth 73% of a game among odd pieces."""

_BUDGET: Final = Budget(depth=20, nodes=500, seconds=inf)
_LONGEST_GAME: Final = 120
"""In actions. A longer game counts as its last search judged it."""
_HOPELESS: Final = 2000
_FORESIGHT: Final = 0.96
"""A position is judged by the searches after it, each counting this much of the one before."""
_EVERY: Final = 3


class Played(NamedTuple):
    settings: Settings
    positions: list[tuple[PositionState, float]]
    """Each with the points that White could expect, as it turned out."""


def play(
    measured: Mapping[str, int], weights: Weights, first: int, games: int, batch: int
) -> list[Played]:
    appraiser = Appraiser(Values(measured), Terms(paired(weights)))
    return [_game(appraiser, first + batch * games + number) for number in range(games)]


def _game(appraiser: Appraiser, seed: int) -> Played:
    random = Random(seed)
    settings = arena.random_settings(random)
    # The standard pieces set the scale, and a power needs many games to show.
    if seed % 2:
        settings = replace(settings, power=random.choice(list(POWERS)))
    if seed % 3 == 0:
        settings = replace(settings, packs=tuple(random.sample(list(PACKS), 2)))
    match = arena.random_game(settings, seed, 0)
    steps: list[tuple[PositionState | None, float]] = []
    points = 0.5
    while match.result is None and len(steps) < _LONGEST_GAME:
        position = match.position
        search = think(position, match.seen, _BUDGET, random, appraiser=appraiser)
        lead = search.score if position.turn == WHITE else -search.score
        if search.depth:
            points = 1 / (1 + exp(-max(-10, min(10, lead / SCALE))))
        if abs(lead) > _HOPELESS:
            break
        is_calm = not is_tactic(position, search.best) and not is_in_check(position, position.turn)
        steps.append((state_of(position) if is_calm and len(steps) % _EVERY == 0 else None, points))
        match.play(action_text(position, search.best))
    if match.result is not None:
        points = {"white": 1.0, "black": 0.0, None: 0.5}[match.result.winner]
    positions = []
    for state, expected in reversed(steps):
        points = _FORESIGHT * points + (1 - _FORESIGHT) * expected
        if state is not None:
            positions.append((state, points))
    return Played(settings, positions)
