"""The games in which one command has the most work to do, for the tests and the benchmarks.

Each is a game at one device, so `table.record()` opens it in local play.
"""

from random import Random
from typing import Final, Generic, NamedTuple, TypeVar

from parlour.chess.pieces import PACKS
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.ludo.board import COLOURS
from parlour.tables.chess.scenario import Scenario, SetPosition
from parlour.tables.chess.table import ChessTable
from parlour.tables.codec import Json
from parlour.tables.ludo import record as ludo
from parlour.tables.ludo.commands import Move, Roll
from parlour.tables.ludo.table import LudoTable
from parlour.tables.seats import Aids, Seat
from parlour.tables.table import Table

T = TypeVar("T", bound=Table)

_TWO_PEOPLE: Final = (Seat("white"), Seat("black"))
_EVERY_WAY: Final = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
CHAINER: Final = Design(
    cost=1, moves=_EVERY_WAY, attacks=_EVERY_WAY, shots=True, knight_jumps=True, chain=True
)
_WHITE_CHAINERS: Final = "a2 b2 b1 c2 c4 e4 g4 b5 d5 f5 d7 b3 d3 f3 e2"
_BLACK_CHAINERS: Final = "g7 h7 g8 b4 d4 f4 e3 c3 c5 e5 g5 b6 c6 e6 d6"
_LONG_LUDO_SEED: Final = 5


class Costly(NamedTuple, Generic[T]):
    table: T
    command: Json
    """As the page of the seat on turn sends it in local play."""


def chains_in_contact() -> Costly[ChessTable]:
    """Fifteen shooting, jumping chainers a side. The move is unconfirmed, so it is vetted."""
    pieces = ["white king a1", "black king h8"]
    pieces += (f"white custom {square}" for square in _WHITE_CHAINERS.split())
    pieces += (f"black custom {square}" for square in _BLACK_CHAINERS.split())
    table = _chess(Settings(custom=CHAINER), SetPosition(", ".join(pieces)))
    return Costly(table, {"type": "act", "action": "d7f8"})


def open_shop() -> Costly[ChessTable]:
    """Both sides can afford every kind of every pack, and have their home ranks free."""
    layout = "white king e1, white rook d4, black king e8, black bomber a5"
    start = SetPosition(layout, points=(80, 80), credits=(9, 9))
    table = _chess(Settings(tuple(PACKS), neutrals=True, custom=CHAINER), start)
    return Costly(table, {"type": "act", "action": "pawn@h2"})


def won_ludo() -> Costly[LudoTable]:
    """Four people have moved at random until one won. Opening it replays 1,400 actions."""
    seats = tuple(Seat(colour) for colour in COLOURS)
    table = LudoTable.start(ludo.Scenario(seats, ludo.LOCAL_AIDS), _LONG_LUDO_SEED)
    random = Random(_LONG_LUDO_SEED)
    while not table.is_over:
        colour = table.on_turn.colour
        choices = table.private_view(colour).choices
        table.handle(colour, Move(random.choice(choices).token) if choices else Roll())
    return Costly(table, {"type": "set-preferences", "preferences": {"sound": False}})


def _chess(settings: Settings, start: SetPosition) -> ChessTable:
    return ChessTable.start(Scenario(_TWO_PEOPLE, Aids(undo=True), settings, start=start), seed=1)
