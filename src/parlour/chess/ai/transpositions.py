"""What the search has already learned of positions, however it reached them."""

from random import Random
from typing import Final

from parlour.chess.actions import Action
from parlour.chess.ai.ordering import NO_ACTION
from parlour.chess.position import Position
from parlour.chess.squares import SQUARES

WIN: Final = 100_000
"""Less the plies that it takes."""
DECISIVE: Final = WIN - 1000

AT_LEAST: Final = 1
AT_MOST: Final = 2

_CAPACITY: Final = 500_000
"""Entries, at about 120 bytes each."""


def _salts(count: int) -> list[int]:
    random = Random(0)
    return [random.getrandbits(30) | 1 for _ in range(count)]


_SALTS: Final = _salts(len(SQUARES) + 1)


def key_of(position: Position) -> int:
    """Equal for equal positions, within one process. Thirty bits times thirty stay a fast int."""
    key = position.turn + 2 * position.chaser + (position.follow_ups << 20)
    mimics = False
    for side in range(3):
        for piece in position.roster(side):
            key ^= piece.fingerprint * _SALTS[piece.square]
            mimics = mimics or piece.form.mimics
    white, black = position.credits
    if mimics or white or black:
        copied = position.last_patterns if mimics else ()
        key ^= hash((copied, position.points, position.credits)) % 2**30 * _SALTS[-1]
    return key


class Transpositions:
    """Each entry is one int: score, depth, bounds and the best action."""

    def __init__(self) -> None:
        self._entries: dict[int, int] = {}

    def entry(self, key: int) -> int:
        return self._entries.get(key, NO_ACTION)

    def store(
        self, key: int, action: Action, depth: int, bounds: int, score: int, ply: int
    ) -> None:
        if len(self._entries) >= _CAPACITY:
            self._entries.clear()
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
