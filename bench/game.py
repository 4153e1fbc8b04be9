"""What the benchmarks need to know of a game, and what they report."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import quantiles

from parlour.protocol.messages import GameName
from tools.serving import Server


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: float
    budget: float | None
    """None for a figure that is only reported."""
    unit: str = ""
    margin: float = 0
    """Half the 95% interval, for a figure that is a sample."""
    is_floor: bool = False
    """Whether the budget is the least allowed, and not the most."""

    @property
    def is_over(self) -> bool:
        if self.budget is None:
            return False
        excess = self.budget - self.value if self.is_floor else self.value - self.budget
        return excess > self.margin

    def amounts(self) -> tuple[str, str]:
        """The result and the budget, as they are printed."""
        margin = f" ± {self.margin:.1f}" if self.margin else ""
        floor = "≥ " if self.is_floor else ""
        budget = "" if self.budget is None else f"{floor}{self.budget:g} {self.unit}"
        return f"{round(self.value, 2):g}{margin} {self.unit}", budget


@dataclass(frozen=True, slots=True)
class Game:
    name: GameName
    kilobytes: int
    """The budget for what its first screen loads, gzipped."""
    playable: str
    """A CSS selector that first matches when the player can act."""
    time_commands: Callable[[Server], Iterable[Figure]]
    """Plays over the socket. Its figures include `latency`."""


def latency(seconds: Sequence[float]) -> Figure:
    return Figure("Command, 95th percentile", 1000 * quantiles(seconds, n=20)[-1], 20, "ms")
