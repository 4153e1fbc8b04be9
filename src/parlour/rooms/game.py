"""What a room needs of any game. Times are the server's, in milliseconds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from parlour import chance
from parlour.errors import IllegalAction
from parlour.ludo.bots import BotName
from parlour.tables.codec import Shape
from parlour.tables.online.view import Phase
from parlour.tables.table import Seeds


@dataclass(frozen=True, slots=True)
class Sitter:
    """Whoever is in a seat that isn't empty."""

    colour: str
    name: str
    bot: BotName | None = None
    away_since: int | None = None
    is_gone: bool = False


@dataclass(frozen=True, slots=True)
class Schema:
    rules: int
    state: Shape
    entry: Shape
    setting: Shape
    """The commands that the host gives in the lobby."""
    move: Shape
    """A player's commands that hold only for the position that they saw."""
    gesture: Shape
    """A player's commands that hold for the whole of a game."""
    event: Shape
    view: Shape
    guide: Shape
    query: Shape
    answer: Shape


class Game(ABC):
    """It starts in the lobby. A command that raises IllegalAction has changed nothing."""

    schema: ClassVar[Schema]
    colours: ClassVar[tuple[str, ...]]
    has_bots: ClassVar[bool]
    """If so, a seat can change hands during a game, since a bot can keep it warm."""
    swaps_seats: ClassVar[bool]
    """Whether a rematch does."""

    def __init__(self, seeds: Seeds) -> None:
        self._seeds = seeds
        self.sitters: tuple[Sitter, ...] = ()

    # Its saved form

    @abstractmethod
    def state(self) -> object: ...

    @abstractmethod
    def drain(self) -> Sequence[object]:
        """The log's entries that haven't been handed over yet."""

    @abstractmethod
    def take_up(self, state: Any, entries: Sequence[Any], is_same_log: bool) -> None:
        """The entries follow those that it has, or else are all that there are."""

    # Between games

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @property
    def is_binding(self) -> bool:
        """Whether there is a result at stake, which the host may not wipe away."""
        return False

    def seat(self, sitters: tuple[Sitter, ...]) -> None:
        self.sitters = sitters

    def follow_up(self, now: int) -> None:  # noqa: B027
        """Ends every step, once the sitters are known."""

    def vacate(self, colour: str) -> None:  # noqa: B027
        """In the lobby, a seat has lost whoever had it."""

    @abstractmethod
    def obstacle(self) -> str | None:
        """Why those who are seated can't play."""

    @abstractmethod
    def configure(self, setting: Any) -> None: ...

    @abstractmethod
    def start(self, now: int) -> None:
        """From the lobby, or as a rematch."""

    @abstractmethod
    def adjourn(self) -> None: ...

    # Play

    @abstractmethod
    def play(self, colour: str, command: Any, now: int) -> Sequence[object]:
        """Takes a move or a gesture, and returns the events."""

    @property
    @abstractmethod
    def wake_at(self) -> int | None: ...

    def keep_time(self, now: int) -> Sequence[object] | None:
        """Comes before every step. Returns events if a flag fell."""
        return None

    def wake(self, now: int) -> Sequence[object] | None:
        """Returns events if a bot was due."""
        return None

    # What members see

    @abstractmethod
    def view(self) -> object: ...

    @staticmethod
    @abstractmethod
    def guide() -> object: ...

    @abstractmethod
    def answer(self, query: Any) -> object: ...

    @staticmethod
    def _seed_for_a_copy(seed: int) -> int:
        """A running game's own seed tells the luck to come. Every copy of it gets this one."""
        return chance.derive(seed, "copy", 0)

    def _name_of(self, colour: str) -> str:
        return next(sitter.name for sitter in self.sitters if sitter.colour == colour)

    def _refuse_in_the_lobby(self) -> None:
        if self.phase == "lobby":
            raise IllegalAction("The game hasn’t started yet.")
