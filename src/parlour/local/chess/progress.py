"""How far a player has got with the lessons, the puzzles, the Ladder and the daily challenge."""

from collections.abc import Callable, Container
from datetime import date
from functools import cached_property
from typing import Annotated, Final, Literal, Self, TypeVar, get_args

from msgspec import Meta, field
from msgspec.structs import replace

from parlour.tables import codec
from parlour.tables.codec import Data, Json

K = TypeVar("K")
V = TypeVar("V")

MOST_COUNTED: Final = 10**6
Count = Annotated[int, Meta(ge=0, le=MOST_COUNTED)]

Outcome = Literal["tried", "helped", "clean"]
"""Of a puzzle: not yet solved, solved after a wrong try or a hint, or solved with neither."""
OUTCOMES: Final[tuple[Outcome, ...]] = get_args(Outcome)

Star = Literal["win", "unassisted", "condition"]
STARS: Final[tuple[Star, ...]] = get_args(Star)

Slot = Literal["ladder", "daily"]


class DailyPuzzle(Data, frozen=True):
    is_solved: bool = False
    misses: Count = 0
    hints: Count = 0

    @property
    def rank(self) -> tuple[int, ...]:
        """Of two solutions the better counts, and of two open attempts the longer."""
        return (1, -self.misses, -self.hints) if self.is_solved else (0, self.misses, self.hints)


class DailyWin(Data, frozen=True):
    is_assisted: bool
    turns: Count

    @property
    def rank(self) -> tuple[int, ...]:
        return not self.is_assisted, -self.turns


class Unfinished(Data, frozen=True):
    """A game against a fixed army, which waits for its player."""

    key: Annotated[str, Meta(max_length=64)]
    """The opponent's, or the daily challenge's date."""
    id: Annotated[str, Meta(max_length=64)]
    actions: Count | None
    """None during the draft."""
    is_assisted: bool
    record: Json
    """It is read only when it is opened, so a damaged one can't cost the profile."""

    @property
    def moment(self) -> str:
        return f"{self.id} {self.actions}"

    @property
    def rank(self) -> tuple[int, ...]:
        """Among copies of one game. Going back to an unassisted one would forget a hint."""
        return self.actions is not None, self.is_assisted, self.actions or 0


class Progress(Data, frozen=True, dict=True, gc=True):
    """Merging only ever adds to it. Keys that this version doesn't know are kept."""

    has_skipped_first_lesson: bool = False
    lessons: tuple[str, ...] = ()
    """The keys of those that are finished."""
    puzzles: dict[str, Outcome] = field(default_factory=dict)
    stars: dict[str, tuple[Star, ...]] = field(default_factory=dict)
    """By opponent."""
    daily_puzzles: dict[date, DailyPuzzle] = field(default_factory=dict)
    daily_wins: dict[date, DailyWin] = field(default_factory=dict)
    unfinished: dict[Slot, Unfinished] = field(default_factory=dict)
    lesson_steps: dict[str, Count] = field(default_factory=dict)
    """How many of each lesson's steps have been solved, its last aside."""

    def merged_with(self, other: "Progress") -> Self:
        """It is the same object if the other adds nothing."""
        merged = type(self)(
            self.has_skipped_first_lesson or other.has_skipped_first_lesson,
            tuple(dict.fromkeys((*self.lessons, *other.lessons))),
            _joined(self.puzzles, other.puzzles, lambda *both: max(both, key=OUTCOMES.index)),
            _joined(self.stars, other.stars, _all_stars),
            _joined(self.daily_puzzles, other.daily_puzzles, _higher),
            _joined(self.daily_wins, other.daily_wins, _higher),
            _joined(self.unfinished, other.unfinished, _further_on),
            _joined(self.lesson_steps, other.lesson_steps, max),
        )
        return self if merged == self else merged

    def without_finished(self, finished: Container[str]) -> Self:
        """Less any unfinished game whose id is among those."""
        games = {slot: game for slot, game in self.unfinished.items() if game.id not in finished}
        return replace(self, unfinished=games)

    def with_unfinished(self, slot: Slot, game: Unfinished | None) -> Self:
        others = {each: kept for each, kept in self.unfinished.items() if each != slot}
        return replace(self, unfinished=others | {slot: game} if game else others)

    @cached_property
    def solved(self) -> frozenset[str]:
        return frozenset(id for id, outcome in self.puzzles.items() if outcome != "tried")

    def stars_from(self, opponent: str) -> tuple[Star, ...]:
        return _all_stars(self.stars.get(opponent, ()), ())

    def streak(self, today: date) -> int:
        """The run of dates that has today or yesterday in it. The clock may have been put back."""
        day = today.toordinal()
        return self.streaks.get(day) or self.streaks.get(day - 1, 0)

    @cached_property
    def streaks(self) -> dict[int, int]:
        """For each date on which either part was done, by its ordinal, the length of its run."""
        solved = (day for day, puzzle in self.daily_puzzles.items() if puzzle.is_solved)
        days = sorted({day.toordinal() for day in (*solved, *self.daily_wins)})
        lengths: dict[int, int] = {}
        for day in days:
            lengths[day] = lengths.get(day - 1, 0) + 1
        for day in reversed(days):
            lengths[day] = lengths.get(day + 1, lengths[day])
        return lengths

    @cached_property
    def size(self) -> int:
        """It is 0 for no progress, so that a full profile from before there was any loads."""
        return max(0, codec.size(self) - codec.size(Progress()))


def _joined(own: dict[K, V], other: dict[K, V], pick: Callable[[V, V], V]) -> dict[K, V]:
    return own | {key: pick(own.get(key, value), value) for key, value in other.items()}


def _all_stars(own: tuple[Star, ...], other: tuple[Star, ...]) -> tuple[Star, ...]:
    return tuple(star for star in STARS if star in own or star in other)


_Ranked = TypeVar("_Ranked", DailyPuzzle, DailyWin)


def _higher(own: _Ranked, other: _Ranked) -> _Ranked:
    return other if other.rank > own.rank else own


def _further_on(own: Unfinished, other: Unfinished) -> Unfinished:
    """This device's game stays, unless the other carries it on, or is in play against a draft."""
    if other.id == own.id:
        return other if other.rank > own.rank else own
    return other if own.actions is None and other.actions is not None else own
