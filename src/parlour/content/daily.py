"""The daily challenge. It follows from the date alone, so it is the same for everyone.

A released season never changes. New puzzles, armies or twists go in a new season, which starts
on a date that no release has yet reached.
"""

from dataclasses import replace
from datetime import date
from functools import cache
from typing import Final, NamedTuple

import msgspec

from parlour import chance
from parlour.chess.formats import armies
from parlour.chess.settings import Settings
from parlour.content.files import tables_in
from parlour.content.puzzles import Puzzle, all_puzzles
from parlour.content.terms import Terms

_EARNED: Final = ("jester", "kamikaze")
"""Nobody has them, since only some players have unlocked them."""


class Season(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    starts: date
    puzzles: int
    """How many of the first puzzles it draws on."""
    grades: tuple[int, ...]
    skill: int
    armies: tuple[str, ...]
    twists: tuple[Terms, ...]
    """Their number shares no factor with the armies', so the pairs repeat only after many days."""


class DailyDraft(NamedTuple):
    army: str
    terms: Terms
    skill: int

    @property
    def settings(self) -> Settings:
        settings = self.terms.settings(self.army)
        return replace(settings, bans=(*settings.bans, *_EARNED))


@cache
def seasons() -> tuple[Season, ...]:
    return tables_in("daily.toml", "season", Season)


def puzzle_on(day: date) -> Puzzle:
    season = _season_of(day)
    puzzles = _puzzles_of(season)
    return puzzles[(day - season.starts).days % len(puzzles)]


def draft_on(day: date) -> DailyDraft:
    """A twist that bans a kind passes over the armies that hold it."""
    season = _season_of(day)
    number = (day - season.starts).days
    terms, first = season.twists[number % len(season.twists)], number % len(season.armies)
    in_turn = season.armies[first:] + season.armies[:first]
    army = next(code for code in in_turn if _kinds_in(code).isdisjoint(terms.bans))
    return DailyDraft(army, terms, season.skill)


def _season_of(day: date) -> Season:
    """The first also serves any earlier date."""
    return next((each for each in reversed(seasons()) if each.starts <= day), seasons()[0])


@cache
def _puzzles_of(season: Season) -> list[Puzzle]:
    """Shuffled by a hash, since `random` may shuffle differently in another Python."""
    drawn = (each for each in all_puzzles()[: season.puzzles] if each.grade in season.grades)
    return sorted(drawn, key=lambda each: chance.derive(season.starts.toordinal(), each.id, 0))


def _kinds_in(code: str) -> set[str]:
    return {key for key, _ in armies.parse(code).pieces}
