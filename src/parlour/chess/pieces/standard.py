"""The six pieces of chess."""

from typing import Final

from parlour.chess.core.hooks import Requirement
from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import KING_STEP, KNIGHT_LEAP, PAWN_PUSH, slides
from parlour.chess.core.squares import DIAGONAL, EVERY_WAY, ORTHOGONAL

KING: Final = Kind(key="king", pattern=KING_STEP, royal=True, loyal=True, immutable=True)
QUEEN: Final = Kind(key="queen", cost=9, pattern=slides(EVERY_WAY), immutable=True)
ROOK: Final = Kind(key="rook", cost=5, pattern=slides(ORTHOGONAL))
BISHOP: Final = Kind(key="bishop", cost=3, pattern=slides(DIAGONAL), minor=True, colour_bound=True)
KNIGHT: Final = Kind(key="knight", cost=3, pattern=KNIGHT_LEAP, minor=True, uncursable=True)
PAWN: Final = Kind(
    key="pawn", cost=1, pattern=PAWN_PUSH, recruit=True, pawnlike=True, promotion=QUEEN
)

PLAIN_PAWN: Final = Requirement(lambda user, target: target.kind.recruit, "target-not-pawn")

KINDS: Final[tuple[Kind, ...]] = (PAWN, KNIGHT, BISHOP, ROOK, QUEEN)
