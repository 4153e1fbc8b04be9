"""An action, packed in one small integer so that a search can make and compare millions."""

from typing import Final

from parlour.chess.core.native import i64
from parlour.chess.core.squares import Square

Action = i64

MOVE: Final = 0
"""A move, a capture or a sale, by what stands on the target."""
JUMP: Final = 1
"""A capture of the piece between the origin and the target."""
USE: Final = 2
"""The ability or power of the piece on the origin."""
BUY: Final = 3
"""A purchase. In place of an origin it has the kind's place in the side's Shop."""
DECLINE: Final = 4

END: Final[Action] = DECLINE << 12
NO_ACTION: Final[Action] = END + 1


def pack(verb: i64, origin: Square, target: Square) -> Action:
    return verb << 12 | origin << 6 | target


def unpack(action: Action) -> tuple[i64, Square, Square]:
    return action >> 12, action >> 6 & 63, action & 63


def verb_of(action: Action) -> i64:
    return action >> 12


def origin_of(action: Action) -> Square:
    return action >> 6 & 63


def target_of(action: Action) -> Square:
    return action & 63
