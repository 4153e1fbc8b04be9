"""The shape of a saved game. A field that is added here needs a default, or a migration."""

from dataclasses import dataclass
from typing import Final

from parlour.ludo.board import Colour
from parlour.ludo.game import GameState
from parlour.tables.ludo.seating import ONE_AGAINST_THREE, Player
from parlour.tables.records import Record, RecordFormat


@dataclass(frozen=True, slots=True)
class Snapshot:
    game: GameState
    news: str
    """What the last action did, if that was worth telling."""
    players: tuple[Player, ...] = ONE_AGAINST_THREE
    room_rolls: int = 0
    """In a copy of a room's unfinished game, how many rolls came from the room's secret seed."""
    is_doubted: bool = False
    """Whether it was ever loaded from a file that gave another seed's hash."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A roll, or with a token the move that played it."""

    colour: Colour
    die: int
    token: int | None = None


LudoRecord = Record[Snapshot, Entry]
RECORD: Final = RecordFormat("ludo", 1, Snapshot, Entry)
