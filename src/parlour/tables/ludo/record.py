"""The shape of a saved game. A field that is added here needs a default, or an upgrade."""

from typing import Annotated, Final

from msgspec import Meta

from parlour import chance
from parlour.ludo.board import COLOURS, Colour
from parlour.ludo.game import GameState
from parlour.ludo.rules import HouseRule
from parlour.tables.codec import Data
from parlour.tables.records import Record
from parlour.tables.seats import Aids, Seat

LOCAL_AIDS: Final = Aids(hints=True)
ONE_AGAINST_THREE: Final = (Seat("red"), *(Seat(colour, "classic") for colour in COLOURS[1:]))


class Scenario(Data, frozen=True):
    seats: tuple[Seat, ...]
    """Only those that are taken."""
    aids: Aids
    rules: tuple[HouseRule, ...] = ()
    plays_on: bool = False
    """Whether the rest race for second and third place, for as long as a person is among them."""


class Snapshot(Data, frozen=True):
    game: GameState
    previous: GameState | None = None
    """The game before the log's last entry, from which the status tells what that did."""
    room_rolls: Annotated[int, Meta(ge=0)] = 0
    """In a copy of a room's unfinished game, how many rolls came from the room's secret seed."""
    is_doubted: bool = False
    """Whether it was ever loaded from a file that gave another seed's hash."""


class Entry(Data, frozen=True, gc=False):
    """A roll, or with a token the move that played it."""

    colour: Colour
    die: Annotated[int, Meta(ge=1, le=6)]
    token: int | None = None


LudoRecord = Record[Scenario, Snapshot, Entry]


def seed_of(record: LudoRecord) -> int:
    return int(record.seed, 16)


def hash_of(record: LudoRecord) -> str:
    """That of its seed."""
    return chance.hash_of(seed_of(record))
