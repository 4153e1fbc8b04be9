"""The Variant pack: pieces from older kinds of chess."""

from typing import Final

from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import KNIGHT_LEAP, PAWN_PUSH, leaps, lines, slides
from parlour.chess.core.squares import DIAGONAL
from parlour.chess.pieces.standard import QUEEN

ARCHBISHOP: Final = Kind(key="archbishop", cost=8, pattern=slides(DIAGONAL) | KNIGHT_LEAP)

KNIGHTED_PAWN: Final = Kind(
    key="knighted-pawn",
    cost=2,
    pattern=PAWN_PUSH | lines(((-2, 1), (2, 1))),
    pawnlike=True,
    promotion=QUEEN,
)

GIRAFFE: Final = Kind(key="giraffe", cost=2, pattern=leaps(1, 4))

KINDS: Final[tuple[Kind, ...]] = (ARCHBISHOP, KNIGHTED_PAWN, GIRAFFE)
