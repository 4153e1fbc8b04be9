"""What local play adds to any game's table: a profile, saved games and files."""

from typing import Any, ClassVar, NamedTuple, Protocol, Self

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


class LocalGame(Protocol):
    """A method that raises IllegalAction or NotFetched has changed nothing."""

    schema: ClassVar[Schema]
    saves: Saves

    @classmethod
    def open(cls, profile: Json, record: Json, saves: Saves, seeds: Seeds) -> Self:
        """Takes each in any released format, or None to start afresh. Raises ParlourError."""

    @property
    def table(self) -> Table: ...

    @property
    def record_id(self) -> str:
        """The name under which the table's record is stored."""

    @property
    def profile(self) -> object:
        """What outlasts a game. It is replaced, never changed in place."""

    def handle(self, command: Any) -> Events:
        """Takes its own commands and the table's."""

    def answer(self, query: Any) -> object:
        """Takes its own questions and the table's."""

    def score(self, events: Events) -> Events:
        """Puts a step of the table in the profile, and adds what it earned to its events."""

    def view(self) -> object:
        """What a page shows of the profile and the saved games."""
