"""How hard a search thinks, and how that is spent a step at a time."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import Final, Self

from parlour.chess.ai.meter import Meter, OutOfBudget

_MOVES_TO_BUDGET_FOR: Final = 30


@dataclass(frozen=True, slots=True)
class Budget:
    """Nodes come first, so that a level is the same on any machine that is quick enough."""

    depth: int
    nodes: int
    seconds: float
    oversight: int = 0
    """The percentage of the opponent's replies that it doesn't see."""

    def within(self, seconds: float) -> Self:
        return replace(self, seconds=min(self.seconds, seconds))


def time_for_a_move(left: float, increment: float) -> float:
    """In seconds, on a clock."""
    return min(left / 4, left / _MOVES_TO_BUDGET_FOR + increment / 2)


def spend(
    budget: Budget, meter: Meter, work: Callable[[], bool], pause_every: float = inf
) -> Iterator[None]:
    """Calls `work` for as long as that returns True and the budget lasts, and pauses after each.

    Work that runs past `pause_every` seconds is interrupted through its meter, and called again.
    A pause costs none of the budget.
    """
    most_nodes, left, has_more = meter.nodes + budget.nodes, budget.seconds, True
    while has_more:
        start = time.monotonic()
        meter.limit(most_nodes, _after(start + min(left, pause_every)))
        try:
            has_more = work()
        except OutOfBudget:
            has_more = meter.nodes < most_nodes
        left -= time.monotonic() - start
        has_more = has_more and left > 0
        yield


def _after(deadline: float) -> Callable[[], bool]:
    return lambda: time.monotonic() > deadline
