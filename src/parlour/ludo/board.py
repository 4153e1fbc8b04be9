"""The seats, the measure of a token's progress, and where that puts it on the 15x15 grid."""

from functools import cache
from typing import Final, Literal

from parlour.text import Message

Colour = Literal["red", "blue", "yellow", "green"]
Cell = tuple[int, int]
"""Row and column, from the top left."""

COLOURS: Final[tuple[Colour, ...]] = ("red", "blue", "yellow", "green")
GRID: Final = 15
LOOP_LENGTH: Final = 52
SIDE: Final = 13
"""The loop cells from one start to the next."""

HOME: Final = -1
START: Final = 0
FINISH: Final = 57

_TOP_EDGE: Final = [(0, column) for column in range(1, GRID - 1)]
_RED_START: Final = (0, 8)
_RED_LANE: Final = [(row, 7) for row in range(1, 7)]


def name_of(colour: str) -> Message:
    return Message(f"ludo-colour-{colour}")


def seen_from(seat: int, owner: int, progress: int) -> int:
    """The progress at which `seat` would stand on the loop cell of a token of `owner`."""
    return (progress + SIDE * (owner - seat)) % LOOP_LENGTH


@cache
def path(seat: int) -> tuple[Cell, ...]:
    """The seat's cell for each progress from its start to the finish."""
    ring = [_turned(cell, quarters) for quarters in range(4) for cell in _TOP_EDGE]
    start = ring.index(_RED_START)
    return tuple(_turned(cell, seat) for cell in ring[start:] + ring[:start] + _RED_LANE)


def _turned(cell: Cell, quarters: int) -> Cell:
    row, column = cell
    for _ in range(quarters):
        row, column = column, GRID - 1 - row
    return row, column
