"""What a player can tell an activity's table, and ask of any table about the activities."""

from datetime import date
from typing import Literal

from parlour.tables.codec import Tagged


class SkipFirstLesson(Tagged, frozen=True):
    """Answers the offer of it, which is then never made again."""


class GoOn(Tagged, frozen=True):
    """To the next step, lesson or puzzle. Only a puzzle may be left unsolved."""


class StartAgain(Tagged, frozen=True):
    """From the first position of a puzzle, or of a lesson's step."""


class TakeClue(Tagged, frozen=True):
    """A puzzle's first hint, which names what the win depends on."""


Command = GoOn | StartAgain | TakeClue


class ListActivities(Tagged, frozen=True):
    today: date
    """The player's local date, which only the page knows."""


class OpenLesson(Tagged, frozen=True):
    key: str


class OpenPuzzle(Tagged, frozen=True):
    theme: str | None = None


class OpenOpponent(Tagged, frozen=True):
    key: str
    is_confirmed: bool = False


class OpenDaily(Tagged, frozen=True):
    day: date
    part: Literal["puzzle", "draft"]
    is_confirmed: bool = False


Open = OpenLesson | OpenPuzzle | OpenOpponent | OpenDaily
Query = ListActivities | Open
