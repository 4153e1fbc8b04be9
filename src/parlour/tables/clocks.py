"""The clock of a game for two. It is told the time, in milliseconds, and never reads it."""

from collections.abc import Collection
from typing import Final, Self

from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.tables.codec import Data
from parlour.text import Message

SECONDS: Final = range(10, 180 * 60 + 1)
INCREMENTS: Final = range(181)


class TimeControl(Data, frozen=True):
    seconds: int
    increment: int

    def check(self) -> None:
        """Raises IllegalAction if it is out of range."""
        if self.seconds not in SECONDS or self.increment not in INCREMENTS:
            limits = {"seconds": SECONDS[0], "minutes": SECONDS[-1] // 60}
            raise IllegalAction(Message("clock-out-of-range", **limits, increment=INCREMENTS[-1]))


class Clock(Data, frozen=True):
    control: TimeControl
    left: tuple[int, int]
    """Each side's milliseconds."""
    is_paused: bool = False
    """By the players, who can't move until they resume it."""
    counted_to: int | None = None
    """The time at which it stood at `left`. None while it is suspended, which stops no move."""

    @classmethod
    def set_to(cls, control: TimeControl) -> Self:
        control.check()
        return cls(control, (1000 * control.seconds, 1000 * control.seconds))

    def reset(self) -> Self:
        """With each side's whole time again."""
        return replace(self, left=self.set_to(self.control).left)

    def suspended(self) -> Self:
        """Time that hasn't been counted yet is charged to nobody."""
        return replace(self, counted_to=None)

    def resumed(self, now: int) -> Self:
        return replace(self, counted_to=now) if self.counted_to is None else self

    def counted(self, sides: Collection[int], now: int) -> Self:
        """With the time since the last count charged to each side that it is running for."""
        if self.counted_to is None or now <= self.counted_to:
            return self
        clock = replace(self, counted_to=now)
        for side in () if self.is_paused else sides:
            clock = clock._with(side, max(0, self.left[side] - (now - self.counted_to)))
        return clock

    def flag_at(self, side: int) -> int | None:
        """When that side's time runs out, if the clock is running."""
        if self.counted_to is None or self.is_paused:
            return None
        return self.counted_to + self.left[side]

    def incremented(self, side: int) -> Self:
        return self._with(side, self.left[side] + 1000 * self.control.increment)

    def _with(self, side: int, left: int) -> Self:
        return replace(self, left=(left, self.left[1]) if side == 0 else (self.left[0], left))
