"""The candidates in one game: in its own positions, and in the traps that could be set there."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Final

from parlour import chance
from parlour.chess.core.actions import Action
from parlour.chess.core.luck import has_wanderers
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from tools.puzzles import drafts, games, schemes
from tools.puzzles.casting import is_in_play
from tools.puzzles.judging import Candidate, is_contest, judge
from tools.puzzles.solving import likely_win
from tools.puzzles.starts import start_at
from tools.puzzles.threats import PASS

_OPENING: Final = 12
"""Actions in which nothing is looked for."""
_PLANS: Final = 8
"""In each position."""
_LONG_ODDS: Final = ("bear", "checker", "curse-dealer", "giant", "scientist", "transmuter")
_LONG_ODDS_PLANS: Final = 20
"""For those themes, which plans seldom find, and ordinary play almost never."""
_TRIES_A_KEY: Final = 6
"""A win that is overlooked stays on the board, and needn't be judged at every turn."""
_ENOUGH: Final = 2
"""Turns in the wins on the game's own theme. Only one of them can be chosen."""


def prospect(number: int, theme: str) -> list[Candidate]:
    found: dict[str, Candidate] = {}
    for candidate in _Prospector(number, theme).candidates():
        found[candidate.puzzle.id] = candidate
        themed = (each.puzzle for each in found.values() if each.puzzle.themes[0] == theme)
        if sum(puzzle.wins_in for puzzle in themed) >= _ENOUGH:
            break
    return list(found.values())


class _Prospector:
    def __init__(self, number: int, theme: str) -> None:
        self._theme, self._random = theme, Random(chance.derive(0, "puzzle", number))
        self._settings = drafts.settings_for(theme, self._random)
        self._tries = Counter[Action]()

    def candidates(self) -> Iterator[Candidate]:
        setup = drafts.drafted(self._theme, self._settings, self._random)
        for position in islice(games.play(setup, self._theme, self._random), _OPENING, None):
            if not self._may_hold_one(position):
                continue
            key = None if self._theme in _LONG_ODDS else likely_win(position)
            if key is None:
                yield from self._traps(position)
            elif self._is_new(key) and (candidate := self._judged(position)):
                yield candidate

    def _traps(self, position: Position) -> Iterator[Candidate]:
        plans = _LONG_ODDS_PLANS if self._theme in _LONG_ODDS else _PLANS
        for _ in range(plans if is_in_play(self._theme, position) else 0):
            scheme = schemes.plan(position, self._theme, self._random)
            if scheme and self._is_promising(scheme):
                reached = schemes.play_out(position, scheme, self._theme, self._random)
                yield from filter(None, map(self._judged, reached))

    def _is_promising(self, scheme: schemes.Scheme) -> bool:
        """Judging its end costs less than playing it out."""
        if not self._is_new(scheme.key):
            return False
        if scheme.key == PASS:
            return True
        hope = self._judged(scheme.end)
        return hope is not None and hope.puzzle.themes[0] == self._theme

    def _may_hold_one(self, position: Position) -> bool:
        """A Bear brings luck and a Shop costs many nodes, so each is left to its own theme."""
        has_luck = has_wanderers(position) and self._theme != "bear"
        has_shop = any(position.credits) and self._theme != "trader"
        return position.chaser == NOBODY and is_contest(position) and not (has_luck or has_shop)

    def _is_new(self, key: Action) -> bool:
        self._tries[key] += 1
        return self._tries[key] <= _TRIES_A_KEY

    def _judged(self, position: Position) -> Candidate | None:
        return judge(start_at(position, self._settings.power))
