"""The messages between a client and its host. The client's types are generated from these."""

from dataclasses import dataclass
from typing import Final, Literal

from parlour.tables.codec import Json

VERSION: Final = 1
MAX_MESSAGE: Final = 4_000_000
"""In characters. It has room for a whole saved game, or a file."""

GameName = Literal["ludo", "chess"]


@dataclass(frozen=True, slots=True)
class Hello:
    """Opens the table, from what the browser has stored if there is anything."""

    protocol: int
    game: GameName
    record: Json = None
    profile: Json = None


@dataclass(frozen=True, slots=True)
class Request:
    """A command, for the revision that the client has seen. Sending it twice is harmless."""

    id: int
    revision: int
    command: Json


@dataclass(frozen=True, slots=True)
class Ask:
    """A question, which changes nothing."""

    id: int
    query: Json


@dataclass(frozen=True, slots=True)
class Ready:
    """The client has finished showing this revision, so a bot may act and a clock may run."""

    revision: int


ClientMessage = Hello | Request | Ask | Ready


@dataclass(frozen=True, slots=True)
class Replaced:
    """What a command threw away. The page keeps it, and brings it back by loading the file."""

    summary: str
    file: str
    """The text of an ordinary saved file."""
    notice: str = "Your earlier game is kept in Options."
    """What the page says beside its Undo."""


@dataclass(frozen=True, slots=True)
class Save:
    """How to bring the stored copy up to date, without sending the whole log again."""

    head: Json
    """The record, less its log."""
    keep: int
    """How many of the stored log's entries still hold."""
    append: tuple[Json, ...]
    profile: Json
    """Null if it hasn't changed."""
    replaced: Replaced | None


@dataclass(frozen=True, slots=True)
class Sync:
    """The whole truth, in answer to a hello."""

    revision: int
    guide: Json
    view: Json
    save: Save
    unreadable: str | None
    """Why what was stored couldn't be opened. The client must not overwrite it."""


@dataclass(frozen=True, slots=True)
class Update:
    id: int | None
    """The request that caused it, if one did."""
    revision: int
    events: tuple[Json, ...]
    view: Json
    save: Save


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """Only a clock has moved."""

    save: Save


@dataclass(frozen=True, slots=True)
class Answer:
    id: int
    answer: Json


RefusalCode = Literal[
    "malformed", "oversized", "stale", "illegal", "unconfirmed", "outdated", "failed", "busy"
]


@dataclass(frozen=True, slots=True)
class Refusal:
    """Nothing was changed."""

    id: int | None
    code: RefusalCode
    message: str


HostMessage = Sync | Update | Checkpoint | Answer | Refusal
