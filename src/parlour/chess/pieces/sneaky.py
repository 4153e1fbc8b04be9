"""The Sneaky pack: pieces that aren't what they seem, or shut the way."""

from typing import Final

from parlour.chess.core.effects import Effects
from parlour.chess.core.kinds import Kind, Zone
from parlour.chess.core.patterns import KING_STEP, ORTHOGONAL_STEP
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import EVERY_WAY

_BESIDE: Final = ((-1, 0), (1, 0))


def _morph(effects: Effects, shapeshifter: Piece, victim: Piece) -> None:
    effects.leave_to_chance(shapeshifter, effects.position.rulebook.forms, disguise=True)


SHAPESHIFTER: Final = Kind(
    key="shapeshifter",
    name="Shapeshifter",
    rule="Starts by stepping like a King. After each capture it takes the form of a random piece "
    "other than a King or Giant, with that piece's moves and abilities.",
    cost=6,
    pattern=KING_STEP,
    disguises=True,
    after_capture=_morph,
)

GUARD: Final = Kind(
    key="guard",
    name="Guard",
    rule="Steps one square orthogonally. The squares to its left and right are walls: no other "
    "piece enters, slides through or captures there. A wall never shelters a King or a Guard.",
    cost=5,
    pattern=ORTHOGONAL_STEP,
    zone=Zone("walls", _BESIDE),
    walls=_BESIDE,
    self_reliant=True,
)

IMITATER: Final = Kind(
    key="imitater",
    name="Imitater",
    rule="Steps like a King, but isn't one: it can't be checked, and can be captured. "
    "It starts on the back rank only.",
    cost=4,
    pattern=KING_STEP,
    home_ranks=1,
)


def freezing_friends(position: Position, piece: Piece) -> str | None:
    friends = sum(other.side == piece.side for other in position.pieces_on(piece.surroundings))
    return f"freezes {friends} of your own pieces until it moves away" if friends else None


CHAINER: Final = Kind(
    key="chainer",
    name="Chainer",
    rule="Steps one square in any direction. Every adjacent piece, on either side, is frozen: "
    "it can't act, and gives no check.",
    cost=6,
    pattern=KING_STEP,
    zone=Zone("freezes", EVERY_WAY),
    freezes=True,
    caution=freezing_friends,
)

KINDS: Final = (SHAPESHIFTER, GUARD, IMITATER, CHAINER)
