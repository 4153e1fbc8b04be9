"""What a game of chess starts from. A free game, a lesson and an opponent differ only in this."""

from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from parlour.chess.ai.drafting.ideas import IdeaKey
from parlour.chess.core.squares import PLAYER_NAMES, PLAYERS, PlayerName, Side
from parlour.chess.formats import armies
from parlour.chess.settings import Settings, check_settings, rulebook_for
from parlour.chess.tasks import Task
from parlour.errors import IllegalAction
from parlour.tables.chess import opponents
from parlour.tables.chess.fair_terms import FairTerms
from parlour.tables.clocks import Clock, TimeControl
from parlour.tables.codec import Data, Tagged
from parlour.tables.seats import Aids, Seat
from parlour.text import Message, Text

MOST_DEFENDED_TURNS: Final = 3


class PresetArmy(Data, frozen=True):
    code: str
    is_fixed: bool = False
    """If so, its side doesn't draft. If not, that side's draft starts from it."""


class Draft(Tagged, frozen=True):
    armies: tuple[PresetArmy | None, PresetArmy | None] = (None, None)


class SetPosition(Tagged, frozen=True):
    """As `Game.from_layout` takes it."""

    layout: str
    turn: PlayerName = "white"
    points: tuple[int, int] = (0, 0)
    credits: tuple[int, int] = (0, 0)
    lead: str | None = None
    """The action with which a defender begins, if the first turn is its own."""
    solution: str | None = None
    """A first action that meets the goal. An export could take many seconds to find one."""


class WinWithin(Tagged, frozen=True):
    side: PlayerName
    turns: Annotated[int, Meta(ge=1)]
    """That side's own."""


class TaskWithin(Tagged, frozen=True):
    side: PlayerName
    turns: Annotated[int, Meta(ge=1)]
    task: Task


class Scenario(Data, frozen=True):
    seats: tuple[Seat, ...]
    """White's, then Black's."""
    aids: Aids = Aids()
    settings: Settings = Settings()
    time_control: TimeControl | None = None
    start: Draft | SetPosition = Draft()
    goal: WinWithin | TaskWithin | None = None
    """None if it is simply to win."""
    idea: IdeaKey | None = None
    """What the AI's latest army is built around."""
    allows_threats: bool = False
    """Whether a room's players may see threats during the game. At a device, anyone may."""
    terms: FairTerms = FairTerms()

    def checked(self) -> Self:
        """Raises IllegalAction, naming the cause, if no game could be played so."""
        if tuple(seat.colour for seat in self.seats) != PLAYER_NAMES:
            raise IllegalAction(Message("scenario-seats"))
        for seat in self.seats:
            opponents.check(seat)
        if self.time_control is not None:
            self.time_control.check()
        for army in filter(None, map(self.preset_army, PLAYERS)):
            armies.parse(army.code)
        check_settings(self.settings)
        self.terms.check(self.settings.budgets, has_ai=len(self.people) < len(PLAYERS))
        if self.terms.draft != "open" and any(map(self.has_fixed_army, PLAYERS)):
            raise IllegalAction(Message("terms-need-two-drafts"))
        if not self._is_goal_sound:
            raise IllegalAction(Message("scenario-goal", most=MOST_DEFENDED_TURNS))
        return self

    @property
    def is_defended(self) -> bool:
        """Whether it is a puzzle or a lesson, which ends with its goal."""
        return any(seat.bot == opponents.DEFENDER for seat in self.seats)

    @property
    def _is_goal_sound(self) -> bool:
        goal = self.goal
        if not self.is_defended:
            return not isinstance(goal, TaskWithin)
        if goal is None or goal.turns > MOST_DEFENDED_TURNS or isinstance(self.start, Draft):
            return False
        if isinstance(goal, TaskWithin) and not goal.task.is_sound(rulebook_for(self.settings)):
            return False
        return self.people == (PLAYER_NAMES.index(goal.side),)

    def new_clock(self) -> Clock | None:
        return Clock.set_to(self.time_control) if self.time_control else None

    def new_draft_clock(self) -> Clock | None:
        """At one device it waits for the first piece, since the settings are still being chosen."""
        if (seconds := self.terms.draft_seconds) is None:
            return None
        return replace(Clock.set_to(TimeControl(seconds, 0)), is_paused=not self.is_in_a_room)

    @property
    def owners(self) -> tuple[PlayerName, ...]:
        """The sides that a player's locks and custom piece are for. A mirror shares them."""
        is_shared = self.terms.draft == "mirror"
        return PLAYER_NAMES if is_shared else tuple(PLAYER_NAMES[side] for side in self.people)

    @property
    def people(self) -> tuple[Side, ...]:
        return tuple([side for side in PLAYERS if self.seats[side].bot is None])

    def person_at(self, turn: Side) -> Side:
        """The only person at the table, or else the side on turn."""
        return self.people[0] if len(self.people) == 1 else turn

    @property
    def is_at_one_device(self) -> bool:
        """Whether two people take turns at the same screen."""
        return all(seat.bot is None and seat.member is None for seat in self.seats)

    @property
    def is_in_a_room(self) -> bool:
        return any(seat.member is not None for seat in self.seats)

    def name_of(self, side: Side) -> Text:
        return self.seats[side].name or Message("side-name", side=PLAYER_NAMES[side])

    def preset_army(self, side: Side) -> PresetArmy | None:
        return self.start.armies[side] if isinstance(self.start, Draft) else None

    def has_fixed_army(self, side: Side) -> bool:
        army = self.preset_army(side)
        return army is not None and army.is_fixed
