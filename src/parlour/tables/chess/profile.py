"""What outlasts a game: preferences, achievements, results, armies, the custom piece and rooms."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, Literal

from parlour import chance
from parlour.chess.ai.levels import LEVELS, STRENGTHS, Level
from parlour.chess.pieces.custom import Design, why_unplayable
from parlour.chess.squares import PlayerName
from parlour.errors import IllegalAction
from parlour.tables import records
from parlour.text import tidy_name

MOST_ARMIES: Final = 50
ARMY_NAME_LENGTH: Final = 40
_GAMES_REMEMBERED: Final = 500


@dataclass(frozen=True, slots=True)
class Preferences:
    level: Level = "normal"
    sound: bool = True
    display: Literal["fill", "16:9", "4:3"] = "fill"
    flip: bool = False
    """Whether a room's board turns to face the side to move."""
    strength: int = STRENGTHS[-1]
    """Expert's."""

    def __post_init__(self) -> None:
        if self.strength not in STRENGTHS:
            raise IllegalAction(f"Expert’s strength runs from {STRENGTHS[0]} to {STRENGTHS[-1]}.")


@dataclass(frozen=True, slots=True)
class Tally:
    level: Level
    wins: int = 0
    draws: int = 0
    losses: int = 0


@dataclass(frozen=True, slots=True)
class Army:
    name: str
    code: str


@dataclass(frozen=True, slots=True)
class ParkedGame:
    """A game that waits while another is on the table."""

    room: str | None
    """None for the game against the AI."""
    summary: str
    text: str


@dataclass(frozen=True, slots=True)
class Profile:
    format: int = records.FORMAT
    preferences: Preferences = Preferences()
    achievements: tuple[str, ...] = ()
    tallies: tuple[Tally, ...] = ()
    counted: tuple[str, ...] = ()
    """The latest games in the tallies, so that undoing or reloading one can't count it twice."""
    armies: tuple[Army, ...] = ()
    design: Design | None = None
    parked: tuple[ParkedGame, ...] = ()

    def __post_init__(self) -> None:
        if self.design is not None and (flaw := why_unplayable(self.design)):
            raise ValueError(flaw)
        if any(min(tally.wins, tally.draws, tally.losses) < 0 for tally in self.tallies):
            raise ValueError("A count of games can't be negative.")

    def tally(self, level: Level) -> Tally:
        return next((tally for tally in self.tallies if tally.level == level), Tally(level))

    def with_result(self, seed: int, level: Level, winner: PlayerName | None) -> Profile:
        game = f"{chance.derive(seed, 'name', 0):032x}"[:12]
        if game in self.counted:
            return self
        old = self.tally(level)
        new = Tally(
            level,
            old.wins + (winner == "white"),
            old.draws + (winner is None),
            old.losses + (winner == "black"),
        )
        return replace(
            self,
            tallies=tuple(new if each == level else self.tally(each) for each in LEVELS),
            counted=(*self.counted, game)[-_GAMES_REMEMBERED:],
        )

    def with_army(self, typed_name: str, code: str) -> Profile:
        name = tidy_name(typed_name, ARMY_NAME_LENGTH)
        if not name:
            raise IllegalAction("Give the army a name.")
        if any(army.name == name for army in self.armies):
            raise IllegalAction(f"You already have an army called “{name}”. Choose another name.")
        if len(self.armies) >= MOST_ARMIES:
            raise IllegalAction(f"You can keep {MOST_ARMIES} armies. Delete one to make room.")
        return replace(self, armies=(*self.armies, Army(name, code)))

    def without_army(self, name: str) -> Profile:
        if all(army.name != name for army in self.armies):
            raise IllegalAction("There is no saved army of that name.")
        return replace(self, armies=tuple(army for army in self.armies if army.name != name))

    def merged_with(self, loaded: Profile) -> Profile:
        """Takes a file's preferences and custom piece, and loses no unlock, result or army."""
        tallies = [(self.tally(level), loaded.tally(level)) for level in LEVELS]
        return replace(
            self,
            preferences=loaded.preferences,
            achievements=_union(self.achievements, loaded.achievements),
            tallies=tuple(
                Tally(a.level, max(a.wins, b.wins), max(a.draws, b.draws), max(a.losses, b.losses))
                for a, b in tallies
            ),
            counted=_union(self.counted, loaded.counted)[-_GAMES_REMEMBERED:],
            armies=_merged_armies(self.armies, loaded.armies),
            design=loaded.design or self.design,
        )


def _union(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first + second))


def _merged_armies(own: tuple[Army, ...], loaded: tuple[Army, ...]) -> tuple[Army, ...]:
    """An army whose name is taken by a different one gets a number."""
    codes = {army.name: army.code for army in own}
    for army in loaded:
        name, number = army.name, 1
        while codes.setdefault(name, army.code) != army.code:
            number += 1
            name = f"{army.name} ({number})"
    return tuple(Army(name, code) for name, code in codes.items())
