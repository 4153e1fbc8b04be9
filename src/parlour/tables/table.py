"""What a host needs of any game's table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from parlour.errors import IllegalAction
from parlour.tables.codec import Shape
from parlour.tables.protocol import Replaced as Replaced
from parlour.tables.records import Record, RecordFormat

T = TypeVar("T")
Seeds = Callable[[], int]
"""Gives a new game its seed."""


class Unconfirmed(IllegalAction):
    """The command is legal but rash. It is carried out if it is sent again as confirmed."""


@dataclass(frozen=True, slots=True)
class Job(Generic[T]):
    """Thinking that the host runs for a table. Any change to the table voids it."""

    think: Callable[[], T]
    """With a deadline, it may run in another process: it can be pickled, and holds no seed."""
    apply: Callable[[T], Sequence[object]]
    """Gives the result to the table, and returns the events."""
    deadline: float | None = None
    """In seconds. A job without one is cheap enough to run inline."""
    fallback: Callable[[], T] | None = None
    """A cheap stand-in, for when thinking fails or misses its deadline."""


@dataclass(frozen=True, slots=True)
class Schema:
    """The types that a game's messages and saved data hold."""

    record: RecordFormat
    command: Shape
    event: Shape
    view: Shape
    guide: Shape
    query: Shape = None
    answer: Shape = None
    profile: Shape = None


class Table(ABC):
    schema: ClassVar[Schema]

    @classmethod
    @abstractmethod
    def open(cls, record: Record[Any, Any] | None, profile: Any, seeds: Seeds) -> Self:
        """Resume a record, or start a game. Raises ValueError if the record makes no sense."""

    @abstractmethod
    def handle(self, command: Any) -> Sequence[object]:
        """Returns the events, with a `Replaced` among them if it threw a game away.

        Raises IllegalAction, and changes nothing, to refuse.
        """

    @abstractmethod
    def job(self) -> Job[Any] | None:
        """The thinking that the game is waiting for."""

    @abstractmethod
    def view(self) -> object: ...

    @abstractmethod
    def guide(self) -> object:
        """What the client needs that is the same in every game."""

    @abstractmethod
    def record(self) -> Record[Any, Any]: ...

    def profile(self) -> object:
        """What outlasts a game. It is replaced, never changed in place."""
        return None

    def answer(self, query: Any) -> object:
        raise IllegalAction("This game takes no questions.")

    def time_left(self) -> float | None:
        """Seconds until the flag falls for the side to move, if it is on a clock."""
        return None

    def spend(self, seconds: float) -> Sequence[object] | None:
        """Charge the side to move for time that has passed. Returns events if its flag fell."""
        return None
