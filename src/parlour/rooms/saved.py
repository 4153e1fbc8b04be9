"""The shape of a saved room. A field that is added here needs a default, or a migration."""

from dataclasses import dataclass
from typing import Final

from parlour.tables.codec import Json
from parlour.tables.online.view import Seat
from parlour.tables.protocol import GameName

FORMAT: Final = 1


@dataclass(frozen=True, slots=True)
class Receipt:
    """A request that was carried out, and the revision that it made."""

    id: int
    revision: int


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    token_hash: str
    receipts: tuple[Receipt, ...] = ()
    """For their latest requests, oldest first, so that sending one again does nothing."""
    away_since: int | None = None
    is_gone: bool = False


@dataclass(frozen=True, slots=True)
class Company:
    members: tuple[Member, ...]
    """In the order that they joined."""
    seats: tuple[Seat, ...]
    next_id: int = 1
    rematch: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Latest:
    """The latest step, from which any server can write its update."""

    at: int
    by: int | None
    id: int | None
    events: Json


@dataclass(frozen=True, slots=True)
class Marks:
    """Where the room has got to."""

    revision: int = 0
    round: int = 0
    """The revision at which the present game, or lobby, began."""
    moved: int = 0
    """The revision at which the game last moved."""
    log_start: int = 0
    """The number of the present game's first entry. Those before it are never read again."""
    log_end: int = 0


@dataclass(frozen=True, slots=True)
class Head:
    """All of a room but its log. It doesn't grow as a game goes on."""

    format: int
    rules: int
    code: str
    game: GameName
    marks: Marks
    company: Company
    latest: Latest
    state: Json
    """The game's own, with its seed."""
