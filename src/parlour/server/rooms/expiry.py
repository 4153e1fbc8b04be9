"""Deletes idle rooms. They age only while a server runs, so that downtime costs nobody a game."""

import logging
from typing import Final

from parlour.server.clock import Clock
from parlour.server.store.store import Store

SWEEP_SECONDS: Final = 10
LONGEST_GAP_SECONDS: Final = 60
"""Between two sweeps. In a longer one the machine slept, or the database was out of reach."""

_log = logging.getLogger(__name__)


class Expiry:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._total = 0.0
        """The servers' running time, as it was last read."""
        self._read_at: float | None = None

    async def sweep_if_due(self) -> None:
        gap = None if self._read_at is None else self._clock.uptime() - self._read_at
        if gap is not None and gap < SWEEP_SECONDS:
            return
        seconds = 0 if gap is None or gap > LONGEST_GAP_SECONDS else gap
        write = self._store.write
        self._total = await write(lambda database: database.add_running_time(self._total, seconds))
        self._read_at = self._clock.uptime()
        for code in await write(lambda database: database.sweep()):
            _log.info("Room %s has expired", code)
