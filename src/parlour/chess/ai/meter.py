"""Counts a search's nodes, and ends it when its budget does."""

from collections.abc import Callable
from typing import Final

from parlour.chess.core.native import i64

UNLIMITED: Final = 2**60
_NODES_BETWEEN_POLLS: Final = 128
_LEAST_NODES: Final = 256
"""With no budget at all, a search still gets a glance at its first actions."""


class OutOfBudget(Exception):
    pass


class Meter:
    def __init__(self) -> None:
        self.nodes: i64 = 0
        self._most_nodes: i64 = UNLIMITED
        self._should_stop: Callable[[], bool] = bool
        self._next_poll: i64 = UNLIMITED

    def limit(self, most_nodes: int, should_stop: Callable[[], bool]) -> None:
        """`most_nodes` includes those so far. `should_stop` is asked now and then."""
        self._most_nodes, self._should_stop = min(most_nodes, UNLIMITED), should_stop
        self._poll_later()

    def count(self) -> None:
        if self.nodes >= self._next_poll:
            if self.nodes >= self._most_nodes or self._should_stop():
                raise OutOfBudget
            self._poll_later()
        self.nodes += 1

    def _poll_later(self) -> None:
        due = min(self.nodes + _NODES_BETWEEN_POLLS, self._most_nodes)
        self._next_poll = max(due, _LEAST_NODES)
