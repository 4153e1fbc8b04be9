"""The schedule that every load keeps to, and how its delays are counted."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Final

from websockets.asyncio.client import ClientConnection, connect

PERIOD_SECONDS: Final = 2
PATIENCE_SECONDS: Final = 10
"""An action that takes longer counts as lost."""

Act = Callable[[], Awaitable[float]]
"""Acts once, and gives the loop's time at which that arrived."""


async def dial(url: str, headers: dict[str, str] | None = None) -> ClientConnection:
    return await connect(
        url, proxy=None, compression=None, ping_interval=None, additional_headers=headers
    )


async def keep_pace(acts: Sequence[Act], rounds: int) -> list[float]:
    """The delays of the actions that arrived.

    Each runs from when the action was due, so a stall also counts against all that it held up.
    """
    loop, random = asyncio.get_running_loop(), Random(0)
    delays: list[float] = []

    async def repeat(act: Act, first: float) -> None:
        with suppress(TimeoutError, ConnectionError):
            for number in range(rounds):
                due = first + number * PERIOD_SECONDS
                await asyncio.sleep(due - loop.time())
                async with asyncio.timeout_at(due + PATIENCE_SECONDS):
                    arrival = await act()
                delays.append(arrival - due)

    # The generator's own pauses are not the server's.
    gc.disable()
    try:
        start = loop.time() + 0.1
        await asyncio.gather(*(repeat(a, start + random.uniform(0, PERIOD_SECONDS)) for a in acts))
    finally:
        gc.enable()
    return delays
