"""What the search has already learned of positions, however it reached them."""

from typing import Final

from parlour.chess.ai.scores import DECISIVE, WIN
from parlour.chess.ai.terms import Pair
from parlour.chess.core.actions import NO_ACTION, Action
from parlour.chess.core.native import i64, mypyc_attr
from parlour.chess.core.position import Position

AT_LEAST: Final = 1
AT_MOST: Final = 2

MEGABYTES: Final = 64
_ENTRY_BYTES: Final = 120
_FIRST_SIZE: Final = 1 << 12


def key_of(position: Position) -> i64:
    """Equal for equal positions, within one process."""
    key = position.key ^ (position.turn + 2 * i64(position.chaser) + (position.follow_ups << 20))
    white, black = position.credits
    if position.mimics:
        first, second = position.last_patterns
        key ^= first.fingerprint << 28 ^ second.fingerprint << 3
    if white or black or position.traders:
        white_points, black_points = position.points
        key ^= (
            white * 7 + black * 613 + white_points * 50_021 + black_points * 4_000_037
        ) % 2**30 << 24
    return key


@mypyc_attr(acyclic=True)
class Entry:
    def __init__(self, key: i64) -> None:
        self.key = key
        self.action: Action = NO_ACTION
        self.depth: i64 = -1
        self.bounds: i64 = 0
        self._score: i64 = 0
        self.static_eval: i64 = WIN
        """WIN until it has been evaluated in full."""
        self.positional: Pair = 0

    def score(self, turns: i64) -> i64:
        """A win is kept as turns from this position, since it may be met again after more."""
        score = self._score
        return score - turns if score > DECISIVE else score + turns if score < -DECISIVE else score

    def note(self, action: Action, depth: i64, bounds: i64, score: i64, turns: i64) -> None:
        self.action, self.depth, self.bounds = action, depth, bounds
        self._score = score + (
            turns if score > DECISIVE else -turns if score < -DECISIVE else i64(0)
        )

    def settles(self, depth: i64, alpha: i64, beta: i64, turns: i64) -> bool:
        """Whether it answers a search of that depth and window."""
        if self.depth < depth:
            return False
        is_high, is_low = self.bounds & AT_LEAST != 0, self.bounds & AT_MOST != 0
        score = self.score(turns)
        return (is_high and score >= beta) or (is_low and score <= alpha) or (is_high and is_low)


class Transpositions:
    """A hash table with linear probing. It starts small, so that a short search is quick to begin.

    Keys differ from one process to the next, so what it keeps must never depend on them.
    """

    def __init__(self, megabytes: int) -> None:
        self._places: list[Entry | None] = [None] * _FIRST_SIZE
        self._size: i64 = _FIRST_SIZE
        self._count: i64 = 0
        self._capacity: i64 = 1 << (megabytes * 2**20 // _ENTRY_BYTES).bit_length() - 1

    @property
    def permille(self) -> int:
        """How full it is."""
        return 1000 * self._count // self._capacity

    def find(self, key: i64) -> Entry | None:
        return self._places[self._place_of(key)]

    def add(self, key: i64) -> Entry:
        """For a key that `find` has no entry for."""
        if 2 * self._count >= self._size:
            self._make_room()
        entry = Entry(key)
        self._put(entry)
        return entry

    def _make_room(self) -> None:
        """It grows until it is full, and then forgets its shallower half."""
        kept = [entry for entry in self._places if entry is not None]
        if self._count >= self._capacity:
            median = sorted([entry.depth for entry in kept])[len(kept) // 2]
            kept = [entry for entry in kept if entry.depth > median]
        self._size, self._count = min(4 * self._size, 2 * self._capacity), 0
        self._places = [None] * self._size
        for entry in kept:
            self._put(entry)

    def _put(self, entry: Entry) -> None:
        self._places[self._place_of(entry.key)] = entry
        self._count += 1

    def _place_of(self, key: i64) -> i64:
        """Where its entry is, or else would go."""
        place = (key ^ key >> 29) & (self._size - 1)
        entry = self._places[place]
        while entry is not None and entry.key != key:
            place = (place + 1) & (self._size - 1)
            entry = self._places[place]
        return place
