"""A pattern as plain data. It is never compiled, since the codec reads its annotations."""

from typing import NamedTuple

from parlour.chess.core.squares import Vector


class Line(NamedTuple):
    """A vector, with forward as up, and how often a move and a capture may repeat it."""

    vector: Vector
    moves: int
    captures: int


class Geometry(NamedTuple):
    lines: tuple[Line, ...] = ()
    jumps: tuple[Vector, ...] = ()
    """Ways to capture a neighbour by landing beyond it."""
    double_step: bool = False
    """Whether the step forward may be two squares from the second rank."""
