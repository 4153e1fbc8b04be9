"""Seeded games between weak players, who attack, overlook their wins and favour one theme."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from random import Random
from typing import Final

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.scores import DECISIVE
from parlour.chess.ai.skills import budget_at
from parlour.chess.ai.thinking import think
from parlour.chess.core.actions import USE, Action, verb_of
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYERS, WHITE
from parlour.chess.formats.notation import action_text
from parlour.chess.match import Match
from tools.puzzles.casting import actor_of, bear_distance, is_advance, serves, spends
from tools.puzzles.judging import LEAST_ARMY, MOST_LEAD
from tools.puzzles.plausibility import plausible

_BUDGET: Final = replace(budget_at(4), seconds=inf)
_MOST_ACTIONS: Final = 70
_STEERED_SHARE: Final = 0.5
_THEMED_SHARE: Final = 0.7
"""Of the steered actions. The rest bring any piece forward."""
_MARGIN: Final = 100
_BEAR_DRAWS: Final = 2
"""The Bear takes whichever of this many draws leaves it nearer a King."""


def play(setup: Position, theme: str, random: Random) -> Iterator[Position]:
    """Each position, until the game ends or is too one-sided for a puzzle."""
    match = Match.begin(setup, random.getrandbits(32))
    for _ in range(_MOST_ACTIONS):
        position = match.position
        is_thin = any(len(position.pieces_of(side)) < LEAST_ARMY for side in PLAYERS)
        if match.result or is_thin or abs(FITTED.material(position, WHITE)) > 2 * MOST_LEAD:
            return
        yield position
        text = action_text(position, _choose(match, theme, random))
        tries = [
            _played(match, text, skips) for skips in range(_BEAR_DRAWS if theme == "bear" else 1)
        ]
        match = min(tries, key=_bear_to_king)


def _played(match: Match, text: str, skipped_draws: int) -> Match:
    after = match.copy()
    after.draws += skipped_draws
    after.play(text)
    return after


def _bear_to_king(match: Match) -> int:
    position = match.position
    return 0 if position.has_lost_a_king else min(bear_distance(position, each) for each in PLAYERS)


def _choose(match: Match, theme: str, random: Random) -> Action:
    position, is_steered = match.position, random.random() < _STEERED_SHARE
    if not is_steered:
        search = think(position, match.seen, _BUDGET, random)
        if search.score < DECISIVE and not _is_premature(theme, position, search.best):
            return search.best
    actions = plausible(position, _MARGIN)
    thrifty = [each for each in actions if not _is_premature(theme, position, each)] or actions
    if not is_steered:
        return thrifty[0]
    themed = [each for each in thrifty if serves(theme, position, each)]
    if themed and random.random() < _THEMED_SHARE:
        return random.choice(themed)
    return random.choice([each for each in thrifty if is_advance(position, each)] or thrifty)


def _is_premature(theme: str, position: Position, action: Action) -> bool:
    """A curse needs a Rat at just the right moment, so spawning is left to the schemes."""
    is_spawn = verb_of(action) == USE and actor_of(position, action) == "witch"
    return spends(theme, position, action) or (is_spawn and theme == "curse-dealer")
