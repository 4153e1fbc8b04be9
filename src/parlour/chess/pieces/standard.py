"""The six pieces of chess."""

from collections.abc import Callable
from typing import Final

from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import Hooks, Requirement
from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import KING_STEP, KNIGHT_LEAP, PAWN_PUSH, slides
from parlour.chess.core.piece import Piece
from parlour.chess.core.squares import DIAGONAL, EVERY_WAY, ORTHOGONAL


def promotes_to(kind: Kind) -> Callable[[Effects, Piece], None]:
    def promote(effects: Effects, piece: Piece) -> None:
        effects.transform(piece, kind, "promoted", disguise=piece.kind.disguises)

    return promote


KING: Final = Kind(key="king", pattern=KING_STEP, royal=True, loyal=True, immutable=True)
QUEEN: Final = Kind(key="queen", cost=9, pattern=slides(EVERY_WAY), immutable=True)
ROOK: Final = Kind(key="rook", cost=5, pattern=slides(ORTHOGONAL))
BISHOP: Final = Kind(key="bishop", cost=3, pattern=slides(DIAGONAL), minor=True, colour_bound=True)
KNIGHT: Final = Kind(key="knight", cost=3, pattern=KNIGHT_LEAP, minor=True, uncursable=True)

PAWN: Final = Kind(
    key="pawn",
    cost=1,
    pattern=PAWN_PUSH,
    recruit=True,
    pawnlike=True,
    hooks=Hooks(on_last_rank=promotes_to(QUEEN)),
)

PLAIN_PAWN: Final = Requirement(lambda user, target: target.kind.recruit, "target-not-pawn")

KINDS: Final = (PAWN, KNIGHT, BISHOP, ROOK, QUEEN)
