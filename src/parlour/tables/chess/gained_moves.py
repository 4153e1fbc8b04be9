"""The moves that a piece has gained or copied, named after the kinds that have them."""

from functools import lru_cache, reduce
from operator import or_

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
    pattern, form, rulebook = position.pattern_of(piece), piece.form, position.rulebook
    if form.mimics:
        if pattern.geometry == ORTHOGONAL_STEP.geometry:
            return Message("note-steps-orthogonally")
        if copied := copied_kind(position, piece):
            return Message("note-moves-like", kinds=(Message("like-kind", kind=copied.name),))
        return Message("note-moves-like", kinds=_kinds_for(pattern, STILL, rulebook))
    if pattern.geometry == form.pattern.geometry:
        return None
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
    parts = [each for each in patterns if _has(pattern, each[0])]
    # The standard pieces come first, dearest first, so that they are the last to be dropped.
    for part in reversed(parts.copy()):
        if _has(reduce(or_, (other[0] for other in parts if other is not part), known), part[0]):
            parts.remove(part)
    names = tuple(Message(key, kind=kind.name) for _, key, kind in parts)
    return names or (Message("like-another"),)


def _has(whole: Pattern, part: Pattern) -> bool:
    return (whole | part).geometry == whole.geometry
