"""What local play adds to any game's table: a profile, saved games and files."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple, Self

from parlour.local.saves import Saves
from parlour.tables.codec import Json, Shape
from parlour.tables.table import Events, Seeds, Table


class Schema(NamedTuple):
    """The types that local play adds to those of its table."""

    command: Shape
    query: Shape
    answer: Shape
    event: Shape
    view: Shape


class LocalGame(ABC):
    """A method that raises IllegalAction or NotFetched has changed nothing."""

    schema: ClassVar[Schema]
    table: Table
    saves: Saves

    @classmethod
    @abstractmethod
    def open(cls, profile: Json, record: Json, saves: Saves, seeds: Seeds) -> Self:
        """Takes each in any released format, or None to start afresh. Raises InvalidData."""

    @property
    @abstractmethod
    def record_id(self) -> str:
        """The name under which the table's record is stored."""

    @property
    @abstractmethod
    def profile(self) -> object:
        """What outlasts a game. It is replaced, never changed in place."""

    @abstractmethod
    def handle(self, command: Any) -> Events:
        """Takes its own commands and the table's. A `Replaced` may be among the events."""

    @abstractmethod
    def answer(self, query: Any) -> object:
        """Takes its own questions and the table's."""

    @abstractmethod
    def score(self, events: Events) -> Events:
        """Puts a step of the table in the profile, and adds what it earned to its events."""

    @abstractmethod
    def view(self) -> object:
        """What a page shows of the profile and the saved games."""

    @property
    def seat(self) -> str | None:
        """The person who has the device: the one on turn, or else the first."""
        people = (seat for seat in (self.table.on_turn, *self.table.seats) if seat.bot is None)
        return next((seat.colour for seat in people), None)
