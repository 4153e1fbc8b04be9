"""The pieces that belong to neither side."""

from typing import Final

from parlour.chess.core.check import is_in_check
from parlour.chess.core.hooks import Hooks
from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import STILL
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import EVERY_WAY, PLAYERS, Square


def _harmless_steps(position: Position, bear: Piece) -> list[Square]:
    def checks_with_bear_on(square: Square) -> list[bool]:
        trial = position.copy()
        trial.replace(bear, bear.at(square))
        return [is_in_check(trial, side) for side in PLAYERS]

    if position.is_held(bear):
        return []
    checks = checks_with_bear_on(bear.square)
    free = [square for square in bear.surroundings if position.is_free(square)]
    return [square for square in free if checks_with_bear_on(square) == checks]


BEAR: Final = Kind(
    key="bear",
    pattern=STILL,
    zone=EVERY_WAY,
    unique=True,
    hooks=Hooks(wanders=_harmless_steps),
)

TRADER: Final = Kind(key="trader", pattern=STILL, buys=True)

KINDS: Final[tuple[Kind, ...]] = (BEAR, TRADER)
STARTS: Final = ((BEAR, "d4"), (TRADER, "a4"), (TRADER, "h5"))
