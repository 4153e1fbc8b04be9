"""What `go` asks for, and the budget that follows from it."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from parlour.chess.ai import levels
from parlour.chess.ai.budgets import Budget, time_for_a_move
from parlour.chess.ai.levels import EXPERT
from parlour.chess.core.squares import WHITE, Side
from parlour.cli.uci.options import Options

_NUMBERS: Final = (
    *("wtime", "btime", "winc", "binc", "movestogo"),
    *("movetime", "depth", "nodes", "mate"),
)
_WORDS: Final = (*_NUMBERS, "searchmoves", "ponder", "infinite")
_LARGEST: Final = 10**15
_LONGEST_CLOCK: Final = 7 * 24 * 3600 * 1000
"""A program that gives more than a week means that the game has no clock."""
_LAST_MOVES_SHARE: Final = 0.8
"""The most of its clock that a move takes, even if the clock is then refilled."""


@dataclass(frozen=True, slots=True)
class Limits:
    numbers: dict[str, int]
    """By their names in `go`. Times are in milliseconds, and none is negative."""
    searchmoves: tuple[str, ...] = ()
    ponder: bool = False
    infinite: bool = False

    @property
    def mate_plies(self) -> int | None:
        """The most plies that the mate asked for may take."""
        moves = self.numbers.get("mate")
        return 2 * moves - 1 if moves else None

    def seconds_on_clock(self, side: Side) -> float | None:
        """What the side's clock allows for this move, if it has one."""
        colour = "w" if side == WHITE else "b"
        left = self.numbers.get(f"{colour}time")
        if left is None or left > _LONGEST_CLOCK:
            return None
        increment = self.numbers.get(f"{colour}inc", 0)
        if moves := self.numbers.get("movestogo"):
            return min(left * _LAST_MOVES_SHARE, left / moves + increment / 2) / 1000
        return time_for_a_move(left / 1000, increment / 1000)


def read_limits(words: list[str], warn: Callable[[str], None]) -> Limits:
    """`words` follow `go`. What can't be read is left out."""
    given: dict[str, list[str]] = {}
    values: list[str] = []
    for word in words:
        if word in _WORDS:
            values = given[word] = []
        else:
            values.append(word)
    numbers = {}
    for name in filter(given.__contains__, _NUMBERS):
        if given[name] and re.fullmatch(r"[-+]?[0-9]+(\.[0-9]*)?", given[name][0]):
            numbers[name] = int(max(0, min(float(given[name][0]), _LARGEST)))
        else:
            warn(f"{name} needs a number, and is ignored.")
    moves = tuple(given.get("searchmoves", ()))
    return Limits(numbers, moves, "ponder" in given, "infinite" in given)


def budget_for(limits: Limits, options: Options, side: Side) -> Budget:
    """Expert at full strength takes all that it is given. The others keep their own limits."""
    numbers, clock = limits.numbers, limits.seconds_on_clock(side)
    depth = min(numbers.get("depth", _LARGEST), limits.mate_plies or _LARGEST)
    seconds = min(numbers.get("movetime", math.inf) / 1000, math.inf if clock is None else clock)
    own = levels.budget_for(options.level, options.strength)
    has_limit = (
        limits.mate_plies or clock is not None or {"depth", "nodes", "movetime"} & {*numbers}
    )
    if own == EXPERT and (has_limit or limits.infinite):
        own = Budget(own.depth, _LARGEST, math.inf)
    return Budget(
        max(1, min(own.depth, depth)),
        min(own.nodes, numbers.get("nodes", own.nodes)),
        max(0, min(own.seconds, seconds - options.overhead / 1000)),
    )
