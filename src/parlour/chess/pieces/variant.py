"""The Variant pack: pieces from older kinds of chess."""

from typing import Final

from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import KNIGHT_LEAP, PAWN_PUSH, leaps, lines, slides
from parlour.chess.core.squares import DIAGONAL
from parlour.chess.pieces.standard import QUEEN, promotes_to

ARCHBISHOP: Final = Kind(
    key="archbishop",
    name="Archbishop",
    rule="Slides like a Bishop or leaps like a Knight.",
    cost=8,
    pattern=slides(DIAGONAL) | KNIGHT_LEAP,
)

KNIGHTED_PAWN: Final = Kind(
    key="knighted-pawn",
    name="Knighted Pawn",
    rule="A Pawn that can also leap, to move or capture, one rank forward and two files across. "
    "Becomes a Queen on the last rank.",
    cost=2,
    pattern=PAWN_PUSH | lines(((-2, 1), (2, 1))),
    advances=True,
    on_last_rank=promotes_to(QUEEN),
)

GIRAFFE: Final = Kind(
    key="giraffe",
    name="Giraffe",
    rule="Leaps four squares one way and one the other, over anything.",
    cost=2,
    pattern=leaps(1, 4),
)

KINDS: Final = (ARCHBISHOP, KNIGHTED_PAWN, GIRAFFE)
