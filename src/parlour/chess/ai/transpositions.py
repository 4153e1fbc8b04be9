"""What the search has already learned of positions, however it reached them."""

from typing import Final

from parlour.chess.core.actions import NO_ACTION, Action
from parlour.chess.core.position import Position

WIN: Final = 100_000
"""Less the turns that it takes, of both sides."""
DECISIVE: Final = WIN - 1000

AT_LEAST: Final = 1
AT_MOST: Final = 2

MEGABYTES: Final = 64
_ENTRY_BYTES: Final = 160
"""At the most, which is while the dict grows."""


def win_in(turns: int) -> int:
    """The score of a win in that many of one's own turns."""
    return WIN - (2 * turns - 1)


def turns_to_end(score: int) -> int:
    """The winner's turns, for a decisive score."""
    return (WIN - abs(score) + 1) // 2


def key_of(position: Position) -> int:
    """Equal for equal positions, within one process."""
    key = int(position.key) ^ (position.turn + 2 * position.chaser + (position.follow_ups << 20))
    white, black = position.credits
    if position.mimics:
        first, second = position.last_patterns
        key ^= first.fingerprint << 28 ^ second.fingerprint << 3
    if white or black:
        key ^= hash((position.points, position.credits)) % 2**30 << 24
    return key


class Transpositions:
    """Each entry is one int: score, depth, bounds and the best action."""

    def __init__(self, megabytes: int) -> None:
        self._entries: dict[int, int] = {}
        self._capacity = megabytes * 2**20 // _ENTRY_BYTES

    @property
    def permille(self) -> int:
        """How full it is."""
        return 1000 * len(self._entries) // self._capacity

    def clear(self) -> None:
        self._entries.clear()

    def entry(self, key: int) -> int:
        return self._entries.get(key, NO_ACTION)

    def store(
        self, key: int, action: Action, depth: int, bounds: int, score: int, ply: int
    ) -> None:
        if len(self._entries) >= self._capacity:
            self.clear()
        # A win is kept as plies from this position, since it may be met again at another ply.
        score += ply if score > DECISIVE else -ply if score < -DECISIVE else 0
        self._entries[key] = (score + WIN) << 24 | depth << 17 | bounds << 15 | action


def action_of(entry: int) -> Action:
    return entry & 0x7FFF


def score_of(entry: int, ply: int) -> int:
    score = (entry >> 24) - WIN
    return score - ply if score > DECISIVE else score + ply if score < -DECISIVE else score


def settles(entry: int, depth: int, alpha: int, beta: int, ply: int) -> bool:
    """Whether the entry answers a search of that depth and window."""
    if entry >> 17 & 0x7F < depth:
        return False
    bounds, score = entry >> 15 & 0b11, score_of(entry, ply)
    is_high, is_low = bounds & AT_LEAST != 0, bounds & AT_MOST != 0
    return (is_high and score >= beta) or (is_low and score <= alpha) or (is_high and is_low)
