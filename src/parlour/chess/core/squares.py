"""Sides, squares, and the board's geometry."""

from functools import cache
from typing import Final, Literal

from parlour.chess.core.native import i64
from parlour.errors import InvalidData
from parlour.text import Message, quoted

Side = i64
SideName = Literal["white", "black", "neutral"]
PlayerName = Literal["white", "black"]

WHITE: Final = 0
BLACK: Final = 1
NEUTRAL: Final = 2
PLAYERS: Final = (WHITE, BLACK)
PLAYER_NAMES: Final[tuple[PlayerName, ...]] = ("white", "black")
SIDE_NAMES: Final[tuple[SideName, ...]] = ("white", "black", "neutral")

Square = i64
"""0 for a1, 1 for b1, and so on in board order."""
Vector = tuple[int, int]
"""Files to the right and ranks up."""

SQUARES: Final = range(64)
SQUARE_NAMES: Final = tuple(file + rank for rank in "12345678" for file in "abcdefgh")
NOWHERE: Final = -1

ORTHOGONAL: Final[tuple[Vector, ...]] = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: Final[tuple[Vector, ...]] = ((1, 1), (1, -1), (-1, -1), (-1, 1))
EVERY_WAY: Final = ORTHOGONAL + DIAGONAL


def opponent(side: Side) -> Side:
    return 1 - side


def names_of(squares: tuple[Square, ...] | list[Square]) -> tuple[str, ...]:
    return tuple([SQUARE_NAMES[square] for square in squares])


def parse_square(name: str) -> Square:
    if name not in SQUARE_NAMES:
        raise InvalidData(Message("position-no-such-square", name=quoted(name)))
    return SQUARE_NAMES.index(name)


def file_of(square: Square) -> i64:
    return square & 7


def rank_of(square: Square) -> i64:
    return square >> 3


def own_rank(side: Side, square: Square) -> i64:
    """The rank as the side sees it: 0 is its back rank and 7 its last."""
    return rank_of(square) if side == WHITE else 7 - rank_of(square)


def facing(side: Side, vector: Vector) -> Vector:
    """A vector given from White's seat, turned to the side's own forward."""
    return vector if side == WHITE else (-vector[0], -vector[1])


def shifted(square: Square, vector: Vector) -> Square:
    """The square that far away, or NOWHERE if that is off the board."""
    file, rank = file_of(square) + vector[0], rank_of(square) + vector[1]
    return rank * 8 + file if 0 <= file < 8 and 0 <= rank < 8 else NOWHERE


def ahead(side: Side, square: Square) -> Square:
    return shifted(square, facing(side, (0, 1)))


@cache
def offsets(square: Square, vectors: tuple[Vector, ...]) -> tuple[Square, ...]:
    """The squares at those vectors that are on the board, in board order."""
    return tuple(sorted({shifted(square, vector) for vector in vectors} - {NOWHERE}))


@cache
def ray(square: Square, vector: Vector) -> tuple[Square, ...]:
    """The squares from here to the board's edge, nearest first."""
    step = shifted(square, vector)
    return () if step == NOWHERE else (step, *ray(step, vector))


def heading(origin: Square, target: Square) -> Vector:
    """The king step straight toward the target."""
    files, ranks = file_of(target) - file_of(origin), rank_of(target) - rank_of(origin)
    return (files > 0) - (files < 0), (ranks > 0) - (ranks < 0)


def distance(first: Square, second: Square) -> i64:
    """In king steps."""
    files, ranks = (first & 7) - (second & 7), (first >> 3) - (second >> 3)
    files, ranks = -files if files < 0 else files, -ranks if ranks < 0 else ranks
    return files if files > ranks else ranks


@cache
def between(origin: Square, target: Square) -> tuple[Square, ...]:
    """The squares that a slide passes over. A leap passes over none."""
    line = () if origin == target else ray(origin, heading(origin, target))
    return line[: line.index(target)] if target in line else ()


def _block(top_left: Square) -> tuple[Square, ...]:
    squares = offsets(top_left, ((0, 0), (1, 0), (0, -1), (1, -1)))
    return squares if len(squares) == 4 else ()


def _around(footprint: tuple[Square, ...]) -> tuple[Square, ...]:
    near = {neighbour for square in footprint for neighbour in offsets(square, EVERY_WAY)}
    return tuple(sorted(near.difference(footprint)))


SINGLES: Final[tuple[tuple[Square, ...], ...]] = tuple((square,) for square in SQUARES)
BLOCKS: Final = tuple(_block(square) for square in SQUARES)
"""The 2x2 block under each top-left square; empty where it would leave the board."""
AROUND: Final = tuple(_around(single) for single in SINGLES)
AROUND_BLOCK: Final = tuple(_around(block) for block in BLOCKS)
