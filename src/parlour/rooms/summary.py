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
    seated: tuple[int | None, ...]
    """The id of each seat's member."""
    wanted: tuple[int, ...]
    """The ids of the members whom the room is waiting for, by which a page knows its own turn."""
    late: tuple[int, ...]
    """Those of the players of a slow game whose time has run out."""
    days_a_move: int | None
    seconds_left: int | None
    """In a slow game, of the time for this move."""
    games: int
    """How many the room has finished."""
