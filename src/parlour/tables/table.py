"""One game with its seats. It does no I/O, and knows nothing of profiles, rooms or pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from parlour.errors import IllegalAction
from parlour.tables.codec import Shape
from parlour.tables.records import AnyRecord, RecordFormat
from parlour.tables.seats import Seat
from parlour.text import Message

T = TypeVar("T")
Events = Sequence[object]
Seeds = Callable[[], int]
"""Gives a new game its seed."""


PlayerResult = Literal["win", "draw", "loss"]


class Verdict(NamedTuple):
    """Who has won a game."""

    id: str
    winner: str | None
    """A colour. None is a draw."""
    summary: tuple[Message, ...]

    def result_for(self, colour: str) -> PlayerResult:
        return "draw" if self.winner is None else "win" if self.winner == colour else "loss"


class Unconfirmed(IllegalAction):
    """The command is legal but rash. It is carried out if it is sent again as confirmed."""


@dataclass(frozen=True, slots=True)
class Stepwise(Generic[T]):
    """Thinking that a backend can pause or stop between its steps. A call takes them all."""

    steps: Callable[[Any, float], Iterator[T]]
    """Takes the request and the seconds between pauses. Gives the best so far at each pause."""
    request: Any

    def __call__(self) -> T:
        *_, last = self.steps(self.request, inf)
        return last


class Hurry(NamedTuple, Generic[T]):
    """How a job can think for less time, when its backend is busy."""

    usual_seconds: float
    """The longest that it thinks otherwise."""
    within: Callable[[float], Callable[[], T]]
    """Gives the thinking for that many seconds. It can be pickled, and holds no seed."""


@dataclass(frozen=True, slots=True)
class Job(Generic[T]):
    """Thinking that a backend runs for a table. Any change to the table voids it."""

    think: Callable[[], T]
    """With a deadline, it may run in another process: it can be pickled, and holds no seed."""
    apply: Callable[[T], Events]
    """Gives the result to the table."""
    deadline: float | None = None
    """In seconds. A job without one is cheap enough to run inline."""
    fallback: Callable[[], T] | None = None
    """A cheap stand-in, for when thinking fails or is late. It is `think` if that is as cheap."""
    longest_wait: float | None = None
    """The seconds in a queue after which the fallback is better. By default, the deadline."""
    hurry: Hurry[T] | None = None
    remark: Callable[[Message], object] | None = None
    """Makes the event that tells the player why a result is worse than usual."""


class Analysis(NamedTuple):
    """Thinking that a page has asked for. It changes nothing, and each of its steps is a report."""

    think: Stepwise[Any]
    """It can be pickled, and holds no seed. If two are equal, they are about the same position."""
    deadline: float
    hurry: Hurry[Any]


class Schema(NamedTuple):
    """The types that a game's table takes and gives."""

    record: RecordFormat
    command: Shape
    move: Shape
    """The commands that hold only for the position that their sender saw."""
    query: Shape
    answer: Shape
    event: Shape
    view: Shape
    private_view: Shape
    guide: Shape
    report: Shape = None
    """Of an analysis."""


class Table(Protocol):
    """Times are in milliseconds. Call `wake` before each command and each job's result."""

    schema: ClassVar[Schema]

    @classmethod
    def start(cls, scenario: Any, seed: int) -> Self:
        """Its clock starts suspended. Raises ParlourError if the scenario can't be played."""

    @classmethod
    def resume(cls, record: AnyRecord) -> Self:
        """Raises ParlourError, naming the cause, if no game could have been saved so."""

    def continued(self, record: AnyRecord) -> Self:
        """Resumes a later record of this game, whose log has only grown."""
        return self.resume(record)

    def record(self) -> AnyRecord: ...

    @property
    def seats(self) -> tuple[Seat, ...]:
        """In the order of play."""

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        """Changes who fills the same colours."""

    @property
    def on_turn(self) -> Seat: ...

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """Those that an unfinished game is waiting for. The first is on turn."""
        return (self.on_turn,)

    @property
    def is_over(self) -> bool: ...

    def verdict(self) -> Verdict | None:
        """A game that plays on for second place has one before it is over."""
        return None

    def link(self) -> str:
        """Of a game that has a verdict. It gives the seed away. Raises IllegalAction."""
        raise IllegalAction(Message("game-not-over"))

    @property
    def has_secrets(self) -> bool:
        """Whether the seats are acting unseen by each other, each on a board of its own."""
        return False

    def seen_by(self, seat: str | None) -> Self:
        """Without what is kept from that seat. A room shows and answers only from this."""
        return self

    def handle(self, seat: str, command: Any) -> Events:
        """`seat` is the sender's colour. Raises IllegalAction, and changes nothing, to refuse."""

    def answer(self, query: Any) -> object: ...

    def job(self) -> Job[Any] | None:
        """The thinking that the game is waiting for."""

    def analysis(self, actions: int | None, lines: int) -> Analysis:
        """Of the position after that many actions, or the present one. Raises IllegalAction."""
        raise IllegalAction(Message("analysis-not-offered"))

    def review(self, actions: int | None) -> Analysis:
        """Of the action that followed that many, in a finished game. Raises IllegalAction."""
        raise IllegalAction(Message("analysis-not-offered"))

    def view(self) -> object:
        """What everyone sees, unless it `has_secrets`. It never gives the seed away."""

    def private_view(self, seat: str | None) -> object:
        """The little that only this seat sees. None stands for a watcher."""

    @staticmethod
    def guide() -> object:
        """What a page needs that is the same in every game."""

    # A game with no clock needs none of these.

    @property
    def wake_at(self) -> int | None:
        """When the flag falls."""
        return None

    def wake(self, now: int) -> Events | None:
        """Charges the side to move for the time that has passed. Has events if its flag fell."""
        return None

    def suspend_clock(self) -> None:
        """Stops the clock as the last `wake` left it."""
        return

    def resume_clock(self, now: int) -> None:
        """Lets a suspended clock run from now."""
        return
