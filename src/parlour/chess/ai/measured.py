"""What each kind is worth, as fitted from self-play. `make values` writes this file."""

from typing import Final

MEASURED: Final[dict[str, int]] = {
    "pawn": 100,
    "knight": 315,
    "bishop": 325,
    "rook": 500,
    "queen": 950,
}
