"""The messages between a page and its backend. The client's types are generated from these."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from parlour.errors import IllegalAction, InvalidData, ParlourError
from parlour.protocol.rooms import Patience, RoomView
from parlour.protocol.saves import Save
from parlour.tables import codec
from parlour.tables.codec import Json, Tagged
from parlour.tables.table import Unconfirmed
from parlour.text import Message, Text

MAX_MESSAGE: Final = 9_000_000
"""In characters. It has room for the largest file, in Base64."""

MOST_LINES: Final = 5

GameName = Literal["ludo", "chess"]


class Hello(Tagged, frozen=True):
    """Opens local play from what the browser has stored, in any released format."""

    build: str
    game: GameName
    revision: int = 0
    """The last that the page has stored, so that a request can be sent again unchanged."""
    profile: Json = None
    index: Json = None
    record: Json = None
    """The one that the index has open. With no index, it is all that there is."""
    temporary: Json = None
    """Opens the record at a temporary table, such as a replay. `Opened` or a save gave it."""
    table: Annotated[str, Meta(max_length=64)] | None = None
    """The page's name for that table."""


class Join(Tagged, frozen=True):
    """Enters a room."""

    build: str
    token: str
    """The member's secret, made by the page: 32 hexadecimal digits."""
    name: str | None = None
    """Read only if the room doesn't know the token."""
    handover: str | None = None
    """The secret of a member's own link. That member's place passes to this token."""


class Request(Tagged, frozen=True):
    """A command, for the revision that the page has seen. Sending it twice is harmless."""

    id: Annotated[int, Meta(ge=0, lt=2**53)]
    """A room stores it, and sends it to every page, so it must be a number that a page can hold."""
    revision: int
    command: Json


class Ask(Tagged, frozen=True):
    """A question, which changes nothing."""

    id: int
    query: Json


class Analyse(Tagged, frozen=True):
    """Asks for a position's best actions, in place of any analysis that is running."""

    id: int
    revision: int
    actions: int | None = None
    """How many actions led to the position. Null is the present one."""
    lines: Annotated[int, Meta(ge=1, le=MOST_LINES)] = 1
    is_review: bool = False
    """Whether to judge the action that was taken there instead."""


class CancelAnalysis(Tagged, frozen=True):
    id: int


class Ready(Tagged, frozen=True):
    """The page has shown this revision, so a bot may act and a clock may run. No room waits."""

    revision: int


class Fetched(Tagged, frozen=True):
    """One of the stored records that a `Fetch` asked for. It is null if the browser has lost it."""

    record_id: str
    record: Json


class Pong(Tagged, frozen=True):
    pass


PageMessage = Hello | Join | Request | Ask | Analyse | CancelAnalysis | Ready | Fetched | Pong


class Step(Tagged, frozen=True, kw_only=True):
    """All that a page shows, as of one revision."""

    revision: int
    at: int
    """The backend's time, in milliseconds. So is every time in a view."""
    view: Json
    """The table's shared view."""
    seat: str | None
    """The colour that this page's commands are for. Null for a watcher."""
    private: Json
    """That seat's private view."""
    local: Json = None
    """In local play, what is shown of the profile and the saved games."""
    save: Save | None = None
    room: RoomView | None = None


class Sync(Step, frozen=True, kw_only=True):
    """Answers a hello or a join."""

    guide: Json
    unreadable: Message | None = None
    """Why what was stored couldn't be opened. The page must not overwrite it."""
    table: str | None = None
    """The hello's, since a page may have gone on to another table before its answer comes."""
    member: int | None = None
    patience: Patience | None = None


class Update(Step, frozen=True, kw_only=True):
    id: int | None
    """The request that caused it, if one did."""
    by: int | None = None
    """In a room, the member who sent that request."""
    events: Json


class Checkpoint(Tagged, frozen=True):
    """Only a clock has moved."""

    save: Save


class Fetch(Tagged, frozen=True):
    """The request or question needs these stored records. The page sends them, and asks again."""

    id: int
    record_ids: tuple[str, ...]


class Confirmed(Tagged, frozen=True):
    """The request had been carried out before it was sent again."""

    id: int


class Answer(Tagged, frozen=True):
    id: int
    answer: Json


class Analysed(Tagged, frozen=True):
    """The best that an analysis has found so far."""

    id: int
    report: Json
    is_final: bool
    shortfall: Message | None
    """Why it may be worse than usual."""


class Ping(Tagged, frozen=True):
    pass


RefusalCode = Literal[
    "malformed",
    "oversized",
    "stale",
    "illegal",
    "unconfirmed",
    "outdated",
    "failed",
    "busy",
    "stranger",
    "unavailable",
    "missing",
    "removed",
    "moved",
]


class Refusal(Tagged, frozen=True):
    """Nothing was changed."""

    id: int | None
    code: RefusalCode
    message: Text


BackendMessage = Sync | Update | Checkpoint | Fetch | Confirmed | Answer | Analysed | Ping | Refusal

OUTDATED: Final = Refusal(None, "outdated", "Parlour has been updated. Reload the page.")
"""A page of any other build reads this, so its shape never changes and it needs no catalogue."""


def read(text: str, build: str) -> PageMessage | Refusal:
    """A page's message, or the refusal to send back."""
    if len(text) > MAX_MESSAGE:
        return oversized(MAX_MESSAGE)
    id = None
    try:
        data = codec.parse(text)
        if isinstance(data, dict):
            id = data["id"] if type(data.get("id")) is int else None
            if data.get("type") in ("hello", "join") and data.get("build") != build:
                return OUTDATED
        message: PageMessage = codec.convert(data, PageMessage, "message")
    except InvalidData as error:
        return refusal_for(id, error)
    return message


def refusal_for(id: int | None, error: ParlourError) -> Refusal:
    if isinstance(error, IllegalAction):
        code: RefusalCode = "unconfirmed" if isinstance(error, Unconfirmed) else "illegal"
        return Refusal(id, code, error.message)
    return Refusal(id, "malformed", Message("message-malformed", cause=error.message))


def oversized(longest: int) -> Refusal:
    return Refusal(None, "oversized", Message("message-oversized", limit=longest))


def stale(id: int) -> Refusal:
    return Refusal(id, "stale", Message("request-stale"))
