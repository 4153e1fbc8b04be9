"""What outlasts a game: preferences, achievements, results, armies, the custom piece and rooms."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final, Literal

from parlour.chess.ai.levels import STRENGTHS, Level
from parlour.chess.pieces.custom import Design, why_unplayable
from parlour.errors import IllegalAction
from parlour.names import is_blank, printable, tidy_name
from parlour.tables import records
from parlour.tables.chess.results import Results
from parlour.tables.chess.results import Tally as Tally

MOST_ARMIES: Final = 50
ARMY_NAME_LENGTH: Final = 40

_NUMBERING_BACKWARD: Final = re.compile(r"(\)\d+\( )+")
"""The " (2)" at the end of a name. A search forward would start afresh at every bracket."""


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

    @property
    def results(self) -> Results:
        return Results(self.tallies, self.counted)

    def tally(self, level: Level) -> Tally:
        return self.results.tally(level)

    def with_results(self, results: Results) -> Profile:
        return replace(self, tallies=results.tallies, counted=results.counted)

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

    def with_army_back(self, army: Army) -> Profile:
        """A merge may have left it past the limits that `with_army` holds to."""
        return replace(self, armies=_numbered_into(self.armies, [army]))

    def merged_with(self, loaded: Profile) -> Profile:
        """Takes a file's preferences and custom piece, and loses no unlock, result or army."""
        # An earlier merge may have numbered an army's name, on either device.
        known = {(_unnumbered(army.name), army.code) for army in map(_tidied, self.armies)}
        arrivals = map(_tidied, loaded.armies)
        new = (army for army in arrivals if (_unnumbered(army.name), army.code) not in known)
        return replace(
            self.with_results(self.results.merged_with(loaded.results)),
            preferences=loaded.preferences,
            achievements=tuple(dict.fromkeys(self.achievements + loaded.achievements)),
            armies=_numbered_into(self.armies, new),
            design=loaded.design or self.design,
        )


def _tidied(army: Army) -> Army:
    """A bad name in a file is mended, since it mustn't cost the army."""
    name = printable(" ".join(army.name.split()))
    return Army("Army" if is_blank(name) else name, army.code)


def _unnumbered(name: str) -> str:
    numbering = _NUMBERING_BACKWARD.match(name[::-1])
    return name[: -numbering.end()] if numbering else name


def _numbered_into(armies: tuple[Army, ...], arrivals: Iterable[Army]) -> tuple[Army, ...]:
    """An army whose name is taken by a different one gets a number."""
    joined, held, taken = list(armies), set(armies), {army.name for army in armies}
    last_number: dict[str, int] = {}
    for army in arrivals:
        if army in held:
            continue
        name, stem = army.name, _unnumbered(army.name)
        while name in taken:
            last_number[stem] = last_number.get(stem, 1) + 1
            name = f"{stem} ({last_number[stem]})"
        joined.append(Army(name, army.code))
        held.update((army, joined[-1]))
        taken.add(name)
    return tuple(joined)
