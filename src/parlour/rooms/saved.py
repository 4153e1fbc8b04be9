"""The shape of a saved room. A field that is added here needs a default, or an upgrade."""

from parlour.errors import InvalidData
from parlour.protocol.messages import GameName
from parlour.protocol.rooms import Score, SentEmote
from parlour.tables.codec import Data, Json
from parlour.tables.seats import Seat
from parlour.tables.table import PlayerResult
from parlour.text import Message


class Receipt(Data, frozen=True):
    """A request that was carried out, and the revision that it made."""

    id: int
    revision: int


class Handover(Data, frozen=True):
    """A link by which another device can take a member's place, once."""

    secret_hash: str
    expires_at: int


class Member(Data, frozen=True):
    id: int
    name: str
    token_hash: str
    receipts: tuple[Receipt, ...] = ()
    """For their latest requests, oldest first, so that sending one again does nothing."""
    away_since: int | None = None
    is_gone: bool = False
    """Whether they have been away for so long that nobody waits for them."""
    awaited_since: int | None = None
    """Since when others have been waiting for them to act."""
    is_idle: bool = False
    """Whether that wait ran out, and they have done nothing since."""
    excused_until: int | None = None
    """If a server dropped them, the latest time at which their clock starts again."""
    handover: Handover | None = None
    emote: SentEmote | None = None


class PastGame(Data, frozen=True):
    """It is stored apart from the head, with its link."""

    id: str
    summary: tuple[Message, ...]
    outcomes: tuple[tuple[int, PlayerResult], ...]
    """For each member whose score it counts in."""


class HistoryState(Data, frozen=True):
    games: int = 0
    scores: tuple[Score, ...] = ()
    played_at: int | None = None
    """When a game last moved, once the room has results."""
    scored_game: PastGame | None = None
    """The one on the table, once it has a winner or is drawn."""
    is_stored: bool = False
    """Whether that game is over, and so stored for good."""
    starters: tuple[Seat, ...] | None = None
    """Its seats as they were when it began. None if that was before rooms kept results."""
    yet_to_move: tuple[int, ...] = ()
    """Those of their members who have done nothing in it."""


class LobbyState(Data, frozen=True):
    seats: tuple[Seat, ...]
    """One for each colour, with no names, since those are the members'."""
    terms: Json
    """What has been chosen for the next game, in its lobby's own shape."""
    rematch: tuple[int, ...] = ()
    """The members who have asked for one."""
    bot_at: int = 0
    """When the pages will have shown the latest action, and a bot may take the next."""
    waiting_since: int | None = None
    """Since when the player on turn has been away while the other has been here."""
    idle_limit: int | None = None
    """In seconds."""
    days_a_move: int | None = None
    is_deserted: bool = False
    history: HistoryState = HistoryState()


class LatestStep(Data, frozen=True):
    """From this, any server can write the update."""

    at: int
    by: int | None
    id: int | None
    events: Json
    is_private: bool = False
    """Whether the events are only for the member whose request it was."""


class Counters(Data, frozen=True):
    revision: int = 0
    round: int = 0
    """The revision at which the present game, or lobby, began."""
    moved: int = 0
    """The revision at which the game last moved."""
    log_start: int = 0
    """The number of the present game's first entry. Those before it are never read again."""
    log_end: int = 0


class Head(Data, frozen=True):
    """All of a room but its log. It doesn't grow as a game goes on."""

    format: int
    code: str
    game: GameName
    counters: Counters
    members: tuple[Member, ...]
    next_member: int
    lobby: LobbyState
    latest: LatestStep
    record: Json
    """The table's, with an empty log. Null until a game starts."""
    removed: tuple[str, ...] = ()
    """The token hashes of the latest watchers whom a host removed."""


def last_entries(log: list[Json], count: int) -> list[Json]:
    """Raises InvalidData if the stored log falls short of what its head says."""
    if not 0 <= count <= len(log):
        raise InvalidData(Message("room-log-short", expected=count, found=len(log)))
    return log[len(log) - count :]
