"""What a temporary table is for. The page keeps this beside the table's record."""

from datetime import date
from typing import Literal, Self

from msgspec.structs import replace

from parlour.chess.core.squares import PlayerName
from parlour.local.chess.progress import MOST_COUNTED, Count
from parlour.tables.codec import Data, Tagged
from parlour.text import Message

Purpose = Literal[
    "replay", "practice", "challenge", "analysis", "editor", "lesson", "puzzle", "ladder", "daily"
]


class AtLesson(Tagged, frozen=True):
    key: str
    step: Count = 0


class AtPuzzle(Tagged, frozen=True):
    id: str
    theme: str | None = None
    """What the next puzzle is filtered by."""
    day: date | None = None
    """The date whose daily puzzle it is."""


class AtOpponent(Tagged, frozen=True):
    key: str


class AtDailyDraft(Tagged, frozen=True):
    day: date


Activity = AtLesson | AtPuzzle | AtOpponent | AtDailyDraft


class Attempt(Data, frozen=True):
    """At a puzzle, or at one step of a lesson."""

    misses: Count = 0
    hints: Count = 0
    has_clue: bool = False
    explanation: tuple[Message, ...] = ()
    """Of the wrong try that was made last, until the next one."""

    def with_hint(self) -> Self:
        return replace(self, hints=min(self.hints + 1, MOST_COUNTED))

    def with_miss(self, explanation: tuple[Message, ...]) -> Self:
        return replace(self, misses=min(self.misses + 1, MOST_COUNTED), explanation=explanation)


class Temporary(Data, frozen=True):
    purpose: Purpose
    side: PlayerName
    """The board faces it."""
    activity: Activity | None = None
    attempt: Attempt = Attempt()
    replaces: str | None = None
    """The `moment` of the unfinished game that the player has agreed to give up for this one."""
