"""A pattern as plain data. It is never compiled, since msgspec reads its annotations."""

from dataclasses import dataclass

from parlour.chess.core.squares import Vector


@dataclass(frozen=True, slots=True, order=True)
class Line:
    """A vector, with forward as up, and how often a move and a capture may repeat it."""

    vector: Vector
    moves: int
    captures: int


@dataclass(frozen=True, slots=True)
class Geometry:
    lines: tuple[Line, ...] = ()
    jumps: tuple[Vector, ...] = ()
    """Ways to capture a neighbour by landing beyond it."""
    double_step: bool = False
    """Whether the step forward may be two squares from the second rank."""
