"""The geometry of quiet moves and captures, as data, with its rays worked out in advance."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from parlour.chess.geometry import Geometry, Line
from parlour.chess.squares import (
    DIAGONAL,
    EVERY_WAY,
    ORTHOGONAL,
    PLAYERS,
    SQUARES,
    Side,
    Square,
    Vector,
    facing,
    own_rank,
    ray,
)

ANY_DISTANCE: Final = 7

BY_LINE: Final = 1
BY_JUMP: Final = 2


class Ray:
    """Squares in a line, how many of them a quiet move reaches, and how many a capture."""

    def __init__(self, squares: tuple[Square, ...], moves: int, captures: int) -> None:
        self.squares = squares
        self.moves = moves
        self.captures = captures


class Pattern:
    """A geometry ready for play. Make one with `pattern_for` or `lines`, and join them with |."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.has_jumps = bool(geometry.jumps)
        self.fingerprint = hash(geometry) % 2**30
        self.rays = [[self._rays(side, square) for square in SQUARES] for side in PLAYERS]
        self.jumps = [[self._jumps(side, square) for square in SQUARES] for side in PLAYERS]
        self.threats = [[self._threats(side, square) for square in SQUARES] for side in PLAYERS]
        # A neutral piece reaches nothing.
        self.rays.append([[]] * 64)
        self.threats.append([bytes(64)] * 64)

    def __or__(self, other: Pattern) -> Pattern:
        return _joined(self, other)

    def _rays(self, side: Side, square: Square) -> list[Ray]:
        rays: list[Ray] = []
        for vector, moves, captures in self.geometry.lines:
            if self.geometry.double_step and vector == (0, 1) and own_rank(side, square) == 1:
                moves = max(moves, 2)
            if squares := ray(square, facing(side, vector))[: max(moves, captures)]:
                rays.append(Ray(squares, moves, captures))
        return rays

    def _jumps(self, side: Side, square: Square) -> list[tuple[Square, Square]]:
        rays = [ray(square, facing(side, vector)) for vector in self.geometry.jumps]
        return [(squares[0], squares[1]) for squares in rays if len(squares) >= 2]

    def _threats(self, side: Side, square: Square) -> bytes:
        """By square, how it could capture there were nothing in the way: BY_LINE and BY_JUMP."""
        threats = bytearray(64)
        for line in self.rays[side][square]:
            for target in line.squares[: line.captures]:
                threats[target] = BY_LINE
        for over, _ in self.jumps[side][square]:
            threats[over] |= BY_JUMP
        return bytes(threats)


@lru_cache(maxsize=128)
def pattern_for(geometry: Geometry) -> Pattern:
    return Pattern(geometry)


def lines(vectors: tuple[Vector, ...], *, moves: int = 1, captures: int = 1) -> Pattern:
    return pattern_for(Geometry(tuple(Line(vector, moves, captures) for vector in sorted(vectors))))


def slides(vectors: tuple[Vector, ...], reach: int = ANY_DISTANCE) -> Pattern:
    return lines(vectors, moves=reach, captures=reach)


def leaps(short: int, long: int) -> Pattern:
    return lines(
        tuple(
            (files * across, ranks * up)
            for files, ranks in ((short, long), (long, short))
            for across, up in DIAGONAL
        )
    )


def jumps(vectors: tuple[Vector, ...]) -> Pattern:
    return pattern_for(Geometry(jumps=tuple(sorted(vectors))))


@lru_cache(maxsize=128)
def shortened(pattern: Pattern) -> Pattern:
    """What is left of a pattern within one king step."""
    near = tuple(
        Line(line.vector, min(line.moves, 1), min(line.captures, 1))
        for line in pattern.geometry.lines
        if line.vector in EVERY_WAY
    )
    return pattern_for(Geometry(near))


def is_sound(geometry: Geometry) -> bool:
    """Whether a geometry from outside stays on the board: only king steps repeat or jump."""
    vectors = [line.vector for line in geometry.lines]
    for vector, moves, captures in geometry.lines:
        limit = ANY_DISTANCE if vector in EVERY_WAY else 1
        if not (0 < max(map(abs, vector)) < 8 and 0 <= moves <= limit and 0 <= captures <= limit):
            return False
    return all(len(set(each)) == len(each) for each in (vectors, geometry.jumps)) and all(
        vector in EVERY_WAY for vector in geometry.jumps
    )


@lru_cache(maxsize=128)
def _joined(first: Pattern, second: Pattern) -> Pattern:
    longest: dict[Vector, Line] = {}
    for line in first.geometry.lines + second.geometry.lines:
        known = longest.get(line.vector, line)
        longest[line.vector] = Line(
            line.vector, max(line.moves, known.moves), max(line.captures, known.captures)
        )
    return pattern_for(
        Geometry(
            tuple(sorted(longest.values())),
            tuple(sorted({*first.geometry.jumps, *second.geometry.jumps})),
            first.geometry.double_step or second.geometry.double_step,
        )
    )


STILL: Final = pattern_for(Geometry())
KING_STEP: Final = lines(EVERY_WAY)
ORTHOGONAL_STEP: Final = lines(ORTHOGONAL)
KNIGHT_LEAP: Final = leaps(1, 2)
PAWN_PUSH: Final = (
    lines(((0, 1),), captures=0)
    | lines(((-1, 1), (1, 1)), moves=0)
    | pattern_for(Geometry(double_step=True))
)
