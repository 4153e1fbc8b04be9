"""What anyone with a room's code may know without joining. docs/api.md promises its shape."""

from parlour.protocol.messages import GameName
from parlour.protocol.rooms import Phase
from parlour.tables.codec import Data


class SeatSummary(Data, frozen=True):
    colour: str
    name: str | None
    bot: str | None


class Summary(Data, frozen=True):
    code: str
    game: GameName
    phase: Phase
    host: str | None
    seats: tuple[SeatSummary, ...]
    watching: int
    turn: str | None
    """The colour that an unfinished game is waiting for."""
    turn_member: int | None
    """The id of whoever has that seat, by which a page knows its own turn."""
