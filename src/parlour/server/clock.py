"""The server's sense of time, which tests replace."""

import asyncio
import time
from typing import Final


class Clock:
    def now(self) -> float:
        """The time of day, which servers share and rooms are saved with."""
        return time.time()

    def uptime(self) -> float:
        """Never steps, and so times sockets and rates."""
        return time.monotonic()

    def work(self) -> float:
        """The seconds that the event loop has spent computing."""
        return time.thread_time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


CLOCK: Final = Clock()
