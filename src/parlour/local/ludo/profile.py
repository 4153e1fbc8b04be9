"""What outlasts a game: the preferences, and each person's wins."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Literal

from parlour.names import is_blank, likeness, printable
from parlour.tables import records

_ID_DIGITS: Final = 16
_MOST_GAMES: Final = 10**9
_UNNAMED: Final = "Unnamed"


@dataclass(frozen=True, slots=True)
class Preferences:
    speed: Literal["relaxed", "normal", "fast"] = "normal"
    auto_roll: bool = False
    auto_move: bool = False
    """Plays the die when there is only one distinct move."""
    hints: bool = False
    shapes: bool = False
    sound: bool = True


@dataclass(frozen=True, slots=True)
class Tally:
    name: str
    games: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: str
    people: tuple[str, ...]
    winner: str | None
    """None if a bot won."""


@dataclass(frozen=True)
class Profile:
    format: int = records.FORMAT
    preferences: Preferences = Preferences()
    tallies: tuple[Tally, ...] = ()
    """The games that are known only by their totals."""
    counted: tuple[str, ...] = ()
    """The ids of the latest 500 or more of those."""
    finished: tuple[FinishedGame, ...] = ()
    """All other games, one by one, so that two profiles merge exactly."""

    def __post_init__(self) -> None:
        if any(not 0 <= tally.wins <= tally.games <= _MOST_GAMES for tally in self.tallies):
            raise ValueError("A count of wins must lie between zero and the games played.")

    @cached_property
    def totals(self) -> tuple[Tally, ...]:
        """One row for each person."""
        singles = (
            Tally(name, 1, int(name == game.winner))
            for game in self.finished
            for name in game.people
        )
        return tuple(_by_person([*self.tallies, *singles]).values())

    @property
    def game_ids(self) -> set[str]:
        return {*self.counted, *(game.id for game in self.finished)}

    def with_game(self, game: FinishedGame) -> Profile:
        """Finishing a game again, from a file, doesn't count."""
        is_new = game.people and game.id not in self.game_ids
        return replace(self, finished=(*self.finished, game)) if is_new else self

    def merged(self, other: Profile) -> Profile:
        """With the other's games, and with its preferences unless some were chosen here."""
        counted = dict.fromkeys((*self.counted, *other.counted))
        finished: dict[str, FinishedGame] = {}
        for game in (*self.finished, *other.finished):
            if game.id not in counted:
                finished.setdefault(game.id, game)
        has_chosen = self.preferences != Preferences()
        return replace(
            self,
            preferences=self.preferences if has_chosen else other.preferences,
            tallies=_merged_tallies(self, other),
            counted=tuple(counted),
            finished=tuple(finished.values()),
        )


def game_id(seed_hash: str) -> str:
    return seed_hash[:_ID_DIGITS]


def _by_person(tallies: Iterable[Tally]) -> dict[str, Tally]:
    """Adds up the rows whose names are alike, under the first spelling."""
    rows: dict[str, Tally] = {}
    for tally in tallies:
        name = _UNNAMED if is_blank(tally.name) else printable(tally.name)
        row = rows.get(person := likeness(name), Tally(name))
        rows[person] = Tally(row.name, row.games + tally.games, row.wins + tally.wins)
    return rows


def _merged_tallies(one: Profile, other: Profile) -> tuple[Tally, ...]:
    """Totals don't say who won the games that both hold, so this takes the least that can be.

    It is exact if they hold no game in common, or if one holds all of the other's.
    """
    ids, other_ids = set(one.counted), set(other.counted)
    shared, only_one, only_other = len(ids & other_ids), len(ids - other_ids), len(other_ids - ids)

    def least(a: int, b: int) -> int:
        return min(max(a, b, min(a + b - shared, a + only_other, b + only_one)), _MOST_GAMES)

    rows = _by_person(one.tallies)
    for person, added in _by_person(other.tallies).items():
        row = rows.get(person, Tally(added.name))
        rows[person] = Tally(row.name, least(row.games, added.games), least(row.wins, added.wins))
    return tuple(rows.values())
