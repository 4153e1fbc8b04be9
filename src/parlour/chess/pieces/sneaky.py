"""The Sneaky pack: pieces that aren't what they seem, or shut the way."""

from typing import Final

from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import Hooks
from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import KING_STEP, ORTHOGONAL_STEP
from parlour.chess.core.piece import Piece
from parlour.chess.core.squares import EVERY_WAY

_BESIDE: Final = ((-1, 0), (1, 0))


def _morph(effects: Effects, shapeshifter: Piece, victim: Piece) -> None:
    effects.leave_to_chance(shapeshifter, effects.position.rulebook.forms, disguise=True)


SHAPESHIFTER: Final = Kind(
    key="shapeshifter",
    cost=6,
    pattern=KING_STEP,
    disguises=True,
    hooks=Hooks(after_capture=_morph),
)

GUARD: Final = Kind(
    key="guard",
    cost=5,
    pattern=ORTHOGONAL_STEP,
    zone=_BESIDE,
    walls=_BESIDE,
    self_reliant=True,
)

IMITATER: Final = Kind(key="imitater", cost=4, pattern=KING_STEP, home_ranks=1)
CHAINER: Final = Kind(key="chainer", cost=6, pattern=KING_STEP, zone=EVERY_WAY, freezes=True)

KINDS: Final[tuple[Kind, ...]] = (SHAPESHIFTER, GUARD, IMITATER, CHAINER)
