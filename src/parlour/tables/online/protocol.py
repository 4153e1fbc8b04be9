"""The messages of a room's socket. The client's types are generated from these."""

from dataclasses import dataclass
from typing import Final, Literal

from parlour.tables import codec
from parlour.tables.codec import Json, Malformed
from parlour.tables.online.view import Patience, RoomView
from parlour.tables.protocol import Answer, Ask, Request

VERSION: Final = 1


@dataclass(frozen=True, slots=True)
class Join:
    """The first message of every socket."""

    protocol: int
    token: str
    """The member's secret, made by the client: 32 hexadecimal digits."""
    name: str | None = None
    """Read only if the room doesn't know the token."""


@dataclass(frozen=True, slots=True)
class Pong:
    pass


ClientMessage = Join | Request | Ask | Pong


@dataclass(frozen=True, slots=True)
class Sync:
    """The whole truth, for one member."""

    member: int
    revision: int
    at: int
    """The server's time, in milliseconds. So is every time in a view."""
    patience: Patience
    guide: Json
    room: RoomView
    game: Json


@dataclass(frozen=True, slots=True)
class Update:
    """The latest step. Every member is sent the same one."""

    by: int | None
    id: int | None
    """With `by`, the request that caused it, if one did."""
    revision: int
    at: int
    events: Json
    room: RoomView
    game: Json


@dataclass(frozen=True, slots=True)
class Confirmed:
    """The request had been carried out before it was sent again."""

    id: int


@dataclass(frozen=True, slots=True)
class Ping:
    pass


RefusalCode = Literal[
    "malformed",
    "oversized",
    "stale",
    "illegal",
    "unconfirmed",
    "outdated",
    "failed",
    "stranger",
    "busy",
    "unavailable",
    "missing",
]


@dataclass(frozen=True, slots=True)
class Refusal:
    id: int | None
    code: RefusalCode
    message: str


ServerMessage = Sync | Update | Confirmed | Answer | Refusal | Ping


def read(text: str) -> ClientMessage | Refusal:
    """A client's message, or the refusal to send back."""
    id = None
    try:
        data = codec.parse(text)
        if type(data) is dict:
            id = data["id"] if type(data.get("id")) is int else None
            if data.get("type") == "join" and data.get("protocol", VERSION) != VERSION:
                return Refusal(None, "outdated", "Parlour has been updated. Reload the page.")
        message: ClientMessage = codec.decode(data, ClientMessage, "message")
    except Malformed as error:
        return malformed(id, error)
    return message


def write(message: ServerMessage) -> str:
    return codec.write(message, ServerMessage)


def malformed(id: int | None, error: Malformed) -> Refusal:
    return Refusal(id, "malformed", f"The message can't be read: {codec.as_clause(error)}")
