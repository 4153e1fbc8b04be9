"""The replies that a weaker player doesn't see coming."""

from typing import Final

from parlour.chess.core.actions import MOVE, Action, origin_of, target_of, verb_of
from parlour.chess.core.native import i64
from parlour.chess.core.squares import distance

_SCATTER: Final = 2_654_435_761
"""Knuth's multiplier, which sends neighbouring numbers far apart."""
_FAR: Final = 3


class Oversight:
    """It misses `percent` of the ordinary replies, and the same ones wherever it looks.

    As people do, it seldom misses a recapture, and more often an ability or a move from afar.
    """

    def __init__(self, percent: int, seed: int) -> None:
        self._percent: i64 = percent
        self._seed: i64 = seed % 2**16

    def misses(self, reply: Action, last: Action) -> bool:
        """`last` is its own action, which the reply answers."""
        seen: i64 = 100 - self._percent
        if verb_of(reply) != MOVE or distance(origin_of(reply), target_of(reply)) >= _FAR:
            seen = seen * (100 - self._percent // 2) // 100
        if target_of(reply) == target_of(last):
            seen = (seen + 100) // 2
        mixed = (reply + 1) * (self._seed + 1) % 2**31 * _SCATTER >> 16
        return mixed % 100 >= seen
