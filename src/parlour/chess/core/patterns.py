"""The geometry of quiet moves and captures, as data, with its rays worked out once."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.geometry import Geometry, Line
from parlour.chess.core.native import i64
from parlour.chess.core.square_sets import SquareSet, set_of
from parlour.chess.core.squares import DIAGONAL, EVERY_WAY, ORTHOGONAL, Side, Square, Vector

ANY_DISTANCE: Final = 7


class Ray:
    """A line of squares, a step apart: those that a quiet move reaches, and those of a capture."""

    def __init__(self, origin: Square, path: tuple[Square, ...], moves: int, captures: int) -> None:
        self.step: i64 = path[0] - origin
        self.moves = set_of(path[:moves])
        self.threats = set_of(path[:captures])
        self.passed = set_of(path[:-1])
        """Where something could block it."""
        self.next_slide: Ray | None = None
        """A fan's slides are chained, since that is quicker to walk than a list."""

    def unblocked(self, blocked: SquareSet) -> SquareSet:
        """A mask that keeps its squares up to and including the first blocked one."""
        blockers, step = self.passed & blocked, self.step
        if step > 0 or not blockers:
            return blockers ^ (blockers - 1)
        behind = blockers >> -step
        behind |= behind >> -step
        behind |= behind >> -2 * step
        return ~(behind | behind >> -4 * step)


class Fan:
    """A pattern as it spreads from one square, for one side."""

    def __init__(self, rays: list[Ray], jumps: list[tuple[Square, Square]]) -> None:
        self.rays = rays
        self.jumps = jumps
        """Each square that it may jump, with the square where it would land."""
        self.jumped = set_of([over for over, _ in jumps])
        self.threats = self.jumped
        """Where it could capture, were nothing in the way."""
        self._first_slide: Ray | None = None
        self._moves: SquareSet = 0
        self._captures: SquareSet = 0
        """These two are of its steps and leaps, which nothing blocks."""
        for each in rays:
            self.threats |= each.threats
            if each.passed:
                each.next_slide, self._first_slide = self._first_slide, each
            else:
                self._moves |= each.moves
                self._captures |= each.threats

    def attacks(self, blocked: SquareSet) -> SquareSet:
        """Where it could capture along its rays, when those squares stop a slide."""
        attacks, slide = self._captures, self._first_slide
        while slide is not None:
            attacks |= slide.threats & slide.unblocked(blocked)
            slide = slide.next_slide
        return attacks

    def moves(self, blocked: SquareSet) -> SquareSet:
        """Likewise where it could move, the first blocked square of each ray included."""
        moves, slide = self._moves, self._first_slide
        while slide is not None:
            moves |= slide.moves & slide.unblocked(blocked)
            slide = slide.next_slide
        return moves


class Pattern:
    """A geometry ready for play. Make one with `pattern_for` or `lines`, and join them with |."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.fingerprint: i64 = hash(geometry) % 2**30
        self._fans: list[Fan | None] = [None] * (64 * len(squares.SIDE_NAMES))

    def __or__(self, other: Pattern) -> Pattern:
        return _joined(self, other)

    def is_like(self, other: Pattern) -> bool:
        """Equal geometries nearly always share one Pattern, which is the quick thing to test."""
        return self is other or self.geometry == other.geometry

    def fan(self, side: Side, square: Square) -> Fan:
        fan = self._fans[64 * side + square]
        if fan is None:
            fan = self._fans[64 * side + square] = self._spread(side, square)
        return fan

    def _spread(self, side: Side, square: Square) -> Fan:
        if side == squares.NEUTRAL:
            return Fan([], [])
        may_double_step = self.geometry.double_step and squares.own_rank(side, square) == 1
        rays: list[Ray] = []
        for line in self.geometry.lines:
            vector, moves, captures = line.vector, line.moves, line.captures
            if may_double_step and vector == (0, 1):
                moves = max(moves, 2)
            if path := squares.ray(square, squares.facing(side, vector))[: max(moves, captures)]:
                rays.append(Ray(square, path, moves, captures))
        runs = [squares.ray(square, squares.facing(side, vector)) for vector in self.geometry.jumps]
        return Fan(rays, [(run[0], run[1]) for run in runs if len(run) >= 2])


@lru_cache(maxsize=128)
def pattern_for(geometry: Geometry) -> Pattern:
    return Pattern(geometry)


def lines(vectors: tuple[Vector, ...], *, moves: int = 1, captures: int = 1) -> Pattern:
    return pattern_for(Geometry(tuple(Line(vector, moves, captures) for vector in sorted(vectors))))


def slides(vectors: tuple[Vector, ...], reach: int = ANY_DISTANCE) -> Pattern:
    return lines(vectors, moves=reach, captures=reach)


def leaps(short: int, long: int) -> Pattern:
    shapes = ((short, long), (long, short))
    return lines(tuple((x * across, y * up) for x, y in shapes for across, up in DIAGONAL))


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
    for line in geometry.lines:
        limit = ANY_DISTANCE if line.vector in EVERY_WAY else 1
        is_in_range = 0 <= line.moves <= limit and 0 <= line.captures <= limit
        if not (is_in_range and 0 < max(map(abs, line.vector)) < 8):
            return False
    has_repeats = any(len(set(each)) < len(each) for each in (vectors, geometry.jumps))
    return not has_repeats and all(vector in EVERY_WAY for vector in geometry.jumps)


@lru_cache(maxsize=128)
def _joined(first: Pattern, second: Pattern) -> Pattern:
    one, other = first.geometry, second.geometry
    longest: dict[Vector, Line] = {}
    for line in one.lines + other.lines:
        known = longest.get(line.vector, line)
        moves, captures = max(line.moves, known.moves), max(line.captures, known.captures)
        longest[line.vector] = Line(line.vector, moves, captures)
    all_lines, all_jumps = tuple(sorted(longest.values())), sorted({*one.jumps, *other.jumps})
    return pattern_for(Geometry(all_lines, tuple(all_jumps), one.double_step or other.double_step))


STILL: Final = pattern_for(Geometry())
KING_STEP: Final = lines(EVERY_WAY)
ORTHOGONAL_STEP: Final = lines(ORTHOGONAL)
KNIGHT_LEAP: Final = leaps(1, 2)
PAWN_PUSH: Final = (
    lines(((0, 1),), captures=0)
    | lines(((-1, 1), (1, 1)), moves=0)
    | pattern_for(Geometry(double_step=True))
)
