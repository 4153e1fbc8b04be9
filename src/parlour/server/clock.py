"""The server's sense of time, which tests replace."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Final

from parlour.server import logs
from parlour.server.refusals import Unavailable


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

    async def repeat(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        """Until it is cancelled, however often the work fails."""
        while True:
            await self.sleep(seconds)
            try:
                await work()
            except Unavailable:
                pass  # The store has logged why.
            except Exception as error:
                logs.failure(work.__qualname__, error)


CLOCK: Final = Clock()
