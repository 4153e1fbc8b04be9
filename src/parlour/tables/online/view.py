"""What everyone sees of a room, its game aside. It holds no token."""

from dataclasses import dataclass
from typing import Literal

from parlour.ludo.bots import BotName
from parlour.tables.protocol import GameName

Phase = Literal["lobby", "playing", "over"]


@dataclass(frozen=True, slots=True)
class Patience:
    """How many milliseconds a room waits for those who are away."""

    gone: int
    """Until a bot plays their Ludo seat, and the next member stands in for them as host."""
    claim: int
    """Until their opponent at chess may claim the win."""
    lobby: int
    """Until an idle lobby is deleted, counting only while a server runs."""
    game: int
    """The same, for a room with a game, finished or not."""


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    away_since: int | None
    """Null while connected."""
    is_gone: bool


@dataclass(frozen=True, slots=True)
class Seat:
    colour: str
    member: int | None = None
    bot: BotName | None = None


@dataclass(frozen=True, slots=True)
class RoomView:
    code: str
    phase: Phase
    round: int
    """Changes whenever a game starts or is put away."""
    host: int | None
    people: tuple[Person, ...]
    seats: tuple[Seat, ...]
    obstacle: str | None
    """In the lobby, why the game can't start yet."""
    rematch: tuple[int, ...]
    """The members who have asked for one."""
    is_binding: bool
    """Whether the game must reach a result before the host can go back to the lobby."""


@dataclass(frozen=True, slots=True)
class SeatSummary:
    colour: str
    name: str | None
    bot: BotName | None


@dataclass(frozen=True, slots=True)
class Summary:
    """What anyone with the code may know without joining."""

    code: str
    game: GameName
    phase: Phase
    host: str | None
    seats: tuple[SeatSummary, ...]
    watching: int
