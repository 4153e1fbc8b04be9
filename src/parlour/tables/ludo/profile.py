"""What outlasts a game: the preferences, and each person's wins."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, Literal

from parlour.tables import records

_GAMES_REMEMBERED: Final = 500
_ID_DIGITS: Final = 16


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
class Profile:
    format: int = records.FORMAT
    preferences: Preferences = Preferences()
    tallies: tuple[Tally, ...] = ()
    counted: tuple[str, ...] = ()
    """The latest games in the tallies, so that finishing one again from a file doesn't count."""

    def __post_init__(self) -> None:
        if any(not 0 <= tally.wins <= tally.games for tally in self.tallies):
            raise ValueError("A count of wins must lie between zero and the games played.")

    def with_result(self, seed_hash: str, people: list[str], winner: str | None) -> Profile:
        """`winner` is None if a bot won."""
        game = seed_hash[:_ID_DIGITS]
        if game in self.counted:
            return self
        tallies = {tally.name: tally for tally in self.tallies}
        for name in people:
            old = tallies.get(name, Tally(name))
            tallies[name] = Tally(name, old.games + 1, old.wins + (name == winner))
        counted = (*self.counted, game)[-_GAMES_REMEMBERED:]
        return replace(self, tallies=tuple(tallies.values()), counted=counted)
