"""Sets of squares, a bit for each.

Compiled, a set is a machine word, and is negative if it holds h8. Interpreted, it is never
negative. So a set is made from `only`, never from a number, and is never compared for size.
"""

from collections.abc import Iterable
from typing import Final

from parlour.chess.core.native import i64
from parlour.chess.core.squares import SQUARES, WHITE, Side, Square, file_of, rank_of

SquareSet = i64

_REMAINDERS: Final = [(2**square - 1) % 67 for square in range(66)]
_BY_REMAINDER: Final = bytes([_REMAINDERS.index(each) for each in range(66)])
"""The sets of all squares before a given one leave different remainders, when divided by 67."""


def only(square: Square) -> SquareSet:
    one: SquareSet = 1  # Typed, so that compiled code shifts a machine word.
    return one << square


def set_of(squares: Iterable[Square]) -> SquareSet:
    found: SquareSet = 0
    for square in squares:
        found |= only(square)
    return found


def squares_in(squares: SquareSet) -> list[Square]:
    found: list[Square] = []
    while squares:
        found.append(first_in(squares))
        squares &= squares - 1
    return found


NO_SQUARES: Final[SquareSet] = 0
BOARD: Final[SquareSet] = set_of(SQUARES)
DARK: Final[SquareSet] = set_of([s for s in SQUARES if (file_of(s) + rank_of(s)) % 2 == 0])
_BOTTOM: Final[SquareSet] = set_of(range(8))
_TOP: Final[SquareSet] = set_of(range(56, 64))
_BELOW_THE_TOP: Final[SquareSet] = set_of(range(56))
_OFF_THE_H_FILE: Final[SquareSet] = set_of([s for s in SQUARES if file_of(s) < 7])


def size_of(squares: SquareSet) -> i64:
    """Adds neighbouring bits in parallel, since mypyc has no native `bit_count`."""
    pairs = squares - (squares >> 1 & 0x5555555555555555)
    fours = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)
    eights = (fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F
    return eights * 0x0101010101010101 >> 56 & 0x7F


def first_in(squares: SquareSet) -> Square:
    """In board order. The set must not be empty."""
    return _BY_REMAINDER[((squares - 1) & ~squares) % 67]


def last_rank(side: Side) -> SquareSet:
    return _TOP if side == WHITE else _BOTTOM


def forward(side: Side, squares: SquareSet) -> SquareSet:
    """The squares one step ahead of these, as the side sees it."""
    return (squares & _BELOW_THE_TOP) << 8 if side == WHITE else squares >> 8 & _BELOW_THE_TOP


def all_ahead(side: Side, squares: SquareSet) -> SquareSet:
    ahead = forward(side, squares)
    if side == WHITE:
        ahead |= ahead << 8
        ahead |= ahead << 16
        return (ahead | ahead << 32) & BOARD
    ahead |= ahead >> 8
    ahead |= ahead >> 16
    return ahead | ahead >> 32


def sideways(squares: SquareSet) -> SquareSet:
    """The squares to the left and right of these."""
    return (squares & _OFF_THE_H_FILE) << 1 | squares >> 1 & _OFF_THE_H_FILE


def block(top_left: Square) -> SquareSet:
    """As much of a 2x2 block as is on the board."""
    top = only(top_left) | (only(top_left) & _OFF_THE_H_FILE) << 1
    return top | top >> 8 & _BELOW_THE_TOP


def spread(squares: SquareSet) -> SquareSet:
    """These squares, and all within a king step of them."""
    row = squares | sideways(squares)
    return row | (row & _BELOW_THE_TOP) << 8 | row >> 8 & _BELOW_THE_TOP


def around(squares: SquareSet) -> SquareSet:
    """The squares within a king step of these, but not these."""
    return spread(squares) & ~squares
