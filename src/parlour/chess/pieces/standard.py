"""The six pieces of chess."""

from collections.abc import Callable
from typing import Final

from parlour.chess.core.effects import Effects
from parlour.chess.core.kinds import Kind, Requirement
from parlour.chess.core.patterns import KING_STEP, KNIGHT_LEAP, PAWN_PUSH, slides
from parlour.chess.core.piece import Piece
from parlour.chess.core.squares import DIAGONAL, EVERY_WAY, ORTHOGONAL


def promotes_to(kind: Kind) -> Callable[[Effects, Piece], None]:
    def promote(effects: Effects, piece: Piece) -> None:
        effects.transform(piece, kind, "is promoted to", disguise=piece.kind.disguises)

    return promote


KING: Final = Kind(
    key="king",
    name="King",
    rule="Steps one square in any direction. There is no castling. "
    "You lose if it is checkmated, or destroyed by a blast.",
    pattern=KING_STEP,
    royal=True,
    loyal=True,
    immutable=True,
)

QUEEN: Final = Kind(
    key="queen",
    name="Queen",
    rule="Slides any distance in any direction.",
    cost=9,
    pattern=slides(EVERY_WAY),
    immutable=True,
)

ROOK: Final = Kind(
    key="rook",
    name="Rook",
    rule="Slides any distance orthogonally.",
    cost=5,
    pattern=slides(ORTHOGONAL),
)

BISHOP: Final = Kind(
    key="bishop",
    name="Bishop",
    rule="Slides any distance diagonally.",
    cost=3,
    pattern=slides(DIAGONAL),
    minor=True,
    colour_bound=True,
)

KNIGHT: Final = Kind(
    key="knight",
    name="Knight",
    rule="Leaps two squares one way and one the other, over anything.",
    cost=3,
    pattern=KNIGHT_LEAP,
    minor=True,
    uncursable=True,
)

PAWN: Final = Kind(
    key="pawn",
    name="Pawn",
    rule="Steps forward, or two squares from its second rank, and captures diagonally forward. "
    "There is no en passant. Becomes a Queen on the last rank.",
    cost=1,
    pattern=PAWN_PUSH,
    recruit=True,
    advances=True,
    on_last_rank=promotes_to(QUEEN),
)

PLAIN_PAWN: Final = Requirement(
    lambda user, target: target.kind.recruit,
    "The {user} can {verb} only a plain Pawn, not the {target}.",
)

KINDS: Final = (PAWN, KNIGHT, BISHOP, ROOK, QUEEN)
