"""What a page shows beside an activity's table."""

from parlour.local.chess.activities.lists import DailyView, OpponentView, StarView
from parlour.tables.chess.goals import GoalState
from parlour.tables.codec import Tagged
from parlour.text import Message


class ExerciseView(Tagged, frozen=True):
    """A puzzle, or one step of a lesson."""

    title: Message
    prompt: tuple[Message, ...]
    note: tuple[Message, ...]
    """Why the last try was wrong, or what the solution has shown."""
    state: GoalState
    """It stays open until a wrong try has been played out."""
    targets: tuple[str, ...] = ()
    """The squares that the task is about."""
    offers_clue: bool = False
    can_start_again: bool = False
    following: Message | None = None
    """The words on the button that goes on, if anything follows."""
    is_first_lesson: bool = False
    is_last_step: bool = True
    daily: DailyView | None = None


class FixedArmyView(Tagged, frozen=True):
    """Either `opponent` or `daily` is set."""

    opponent: OpponentView | None = None
    daily: DailyView | None = None
    remark: Message | None = None
    """What the opponent says once beaten, or else advice for the next try."""
    stars: tuple[StarView, ...] = ()
    """Those of this game."""
    caution: Message | None = None
    """That the draft rules out the third star, or that another game has this one's slot."""
    following: Message | None = None
    is_star_ruled_out: bool = False
    ready_armies: tuple[str, ...] = ()
    """The codes of those that fit this draft."""


ActivityView = ExerciseView | FixedArmyView
