"""A pair of game clocks. They keep no time of their own: they are told how much has passed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

SECONDS: Final = range(10, 180 * 60 + 1)
INCREMENTS: Final = range(181)


@dataclass(frozen=True, slots=True)
class TimeControl:
    seconds: int
    increment: int

    def is_allowed(self) -> bool:
        return self.seconds in SECONDS and self.increment in INCREMENTS


@dataclass(frozen=True, slots=True)
class Clock:
    control: TimeControl
    left: tuple[int, int]
    """Each seat's milliseconds."""
    is_paused: bool = False

    @classmethod
    def set_to(cls, control: TimeControl) -> Clock:
        """Raises ValueError for a time control that is out of range."""
        if not control.is_allowed():
            raise ValueError(
                f"A clock needs from {SECONDS[0]} seconds to {SECONDS[-1] // 60} minutes, "
                f"and an increment of 0 to {INCREMENTS[-1]} seconds."
            )
        return cls(control, (1000 * control.seconds, 1000 * control.seconds))

    def charged(self, seat: int, seconds: float) -> Clock:
        return self._with(seat, max(0, self.left[seat] - round(1000 * seconds)))

    def incremented(self, seat: int) -> Clock:
        return self._with(seat, self.left[seat] + 1000 * self.control.increment)

    def _with(self, seat: int, left: int) -> Clock:
        return replace(self, left=(left, self.left[1]) if seat == 0 else (self.left[0], left))
