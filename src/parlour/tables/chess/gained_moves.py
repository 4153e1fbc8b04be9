"""The moves that a piece has gained or copied, named after the kinds that have them."""

from functools import lru_cache

from parlour.chess.core.kinds import Kind, Rulebook
from parlour.chess.core.patterns import ORTHOGONAL_STEP, STILL, Pattern
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.pieces import standard
from parlour.text import Message


def copied_kind(position: Position, piece: Piece) -> Kind | None:
    """For a piece that mimics: a kind that moves just as it now does."""
    if not piece.form.mimics:
        return None
    geometry, kinds = position.pattern_of(piece).geometry, position.rulebook.kinds.values()
    return next((kind for kind in kinds if kind.pattern.geometry == geometry), None)


def moves_note(position: Position, piece: Piece) -> Message | None:
    """None while it moves as its rule says."""
    form = piece.form
    if not form.mimics and piece.pattern.is_like(form.pattern):
        return None
    pattern, rulebook = position.pattern_of(piece), position.rulebook
    if form.mimics:
        if pattern.geometry == ORTHOGONAL_STEP.geometry:
            return Message("note-steps-orthogonally")
        if copied := copied_kind(position, piece):
            return Message("note-moves-like", kinds=(Message("like-kind", kind=copied.name),))
        return Message("note-moves-like", kinds=_kinds_for(pattern, STILL, rulebook))
    if form.crowned is not None:
        return Message("note-crowned")
    return Message("note-also-moves-like", kinds=_kinds_for(pattern, form.pattern, rulebook))


@lru_cache(maxsize=128)
def _kinds_for(pattern: Pattern, known: Pattern, rulebook: Rulebook) -> tuple[Message, ...]:
    """A few kinds whose moves, with the known ones, make up the pattern."""
    royal = (kind for kind in rulebook.kinds.values() if kind.royal)
    plain = [*royal, *sorted(standard.KINDS, key=lambda kind: -kind.cost)]
    kinds = [*plain, *(kind for kind in rulebook.kinds.values() if kind not in plain)]
    patterns = [(kind.pattern, "like-kind", kind) for kind in kinds]
    patterns += [(kind.crowned, "like-crowned", kind) for kind in kinds if kind.crowned]
    whole = _steps(pattern)
    parts = [(steps, key, kind) for own, key, kind in patterns if (steps := _steps(own)) <= whole]
    # The standard pieces come first, dearest first, so that they are the last to be dropped.
    for part in reversed(parts.copy()):
        if part[0] <= _steps(known).union(*(other[0] for other in parts if other != part)):
            parts.remove(part)
    names = tuple(Message(key, kind=kind.name) for _, key, kind in parts)
    return names or (Message("like-another"),)


@lru_cache(maxsize=128)
def _steps(pattern: Pattern) -> frozenset[object]:
    """Each thing that it allows, so that patterns compare and join as sets do."""
    geometry = pattern.geometry
    return frozenset(
        [("move", line.vector, far) for line in geometry.lines for far in range(line.moves)]
        + [("take", line.vector, far) for line in geometry.lines for far in range(line.captures)]
        + [("jump", vector, 0) for vector in geometry.jumps]
        + [("double step", (0, 1), 0)] * geometry.double_step
    )
