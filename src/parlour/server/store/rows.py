"""What goes into the store and comes out of it. The store never looks inside a head or an entry."""

from typing import Final, NamedTuple

from parlour.protocol.rooms import Phase
from parlour.rooms.past_games import GameRow

NOBODY_PRESENT: Final = "{}"


class Row(NamedTuple):
    """One revision of a room."""

    code: str
    revision: int
    """Goes up by one with every write."""
    wake_at: float | None
    phase: Phase
    lifetime: float
    """For how many more seconds of the servers' running it is kept."""
    presence: str
    """Who is connected through which server."""
    head: str
    length: int
    """How many entries the room's log has."""
    entries: tuple[str, ...]
    """The last of them: those that a write adds, or those that a read asked for."""
    obsolete: int = 0
    """A write deletes the entries that are numbered below this."""
    game: GameRow | None = None
    """A past game that a write adds or replaces."""


class Renewal(NamedTuple):
    """A server's sign of life."""

    server: str
    now: float
    """The time of day."""
    lease_seconds: float
    outage_seconds: float
    """A longer gap since any server's last renewal is added to the downtime."""
    is_last: bool = False
    was_set_back: bool = False
    """Whether this server's clock has jumped back, and isn't merely behind another's."""
    rested_seconds: float = 0
    """For so long it has run without renewing, which was no outage."""


class Timers(NamedTuple):
    has_rooms: bool
    first_wake_at: float | None


class Lease(NamedTuple):
    until: float
    is_ended: bool
    """Whether its server has stopped, or hasn't been heard from since an outage."""


class Poll(NamedTuple):
    """What a server must learn every so often, whether or not it gets any notifications."""

    revisions: dict[str, int]
    """Of the rooms to which anyone is connected."""
    due: list[str]
    """The rooms whose wake time is well past."""
    leases: dict[str, Lease]
    """By server."""
