"""The time that rooms run on: the time of day, less every outage.

A server that has players or timers renews its lease in the database every second. A gap in which
no server did so is an outage, and the first to come back adds it to the downtime. So every clock
and every wait goes on from where it stood, and no room has to be rewritten.

With nobody connected and nothing due soon, a server rests. It then renews seldom, and vouches for
the time in between, so that a slow game's days go by.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from parlour.server.clock import Clock
from parlour.server.refusals import Unavailable
from parlour.server.store.rows import Renewal
from parlour.server.store.store import Store

LEASE_SECONDS: Final = 3
OUTAGE_SECONDS: Final = LEASE_SECONDS
"""The shortest gap that is noticed."""
RENEWAL_SECONDS: Final = 1
RESTING_RENEWAL_SECONDS: Final = 60

_AFTERMATH_SECONDS: Final = 10
"""For so long after this server was held up, a socket that closes is taken to be its fault."""

_log = logging.getLogger(__name__)


class RoomTime:
    def __init__(self, store: Store, clock: Clock, on_outage: Callable[[], None]) -> None:
        self.server = secrets.token_hex(6)
        """This one's name. It is new at every start, so nothing is inherited from a dead one."""
        self.is_stopping = False
        self._store = store
        self._clock = clock
        self._on_outage = on_outage
        self._renewing = asyncio.Lock()
        self._downtime = 0.0
        self._renewed_at: float | None = None
        """By the time of day. None while this server has nothing to keep time for."""
        self._written_at: float | None = None
        """The time of day of its last renewal, resting or not."""
        self._rest: tuple[float, float] | None = None
        """The first and the latest poll of its present rest."""
        self._held_up = (0.0, 0.0)
        """From when to when this server last couldn't renew its lease."""

    def now(self) -> float:
        """It is true only after `renew`. It stops once the lease lapses, as in an outage."""
        now = self._clock.now()
        if self._renewed_at is not None:
            now = min(now, self._renewed_at + OUTAGE_SECONDS)
        return now - self._downtime

    @property
    def held_up_since(self) -> float | None:
        """When this server failed its players, if it has just done so."""
        start, end = self._held_up
        return start if self.now() < end + _AFTERMATH_SECONDS else None

    async def renew(self, within: float = 2 * RENEWAL_SECONDS) -> None:
        """Call it before a step. It asks the store only if it hasn't `within` those seconds."""
        if self.is_stopping:
            raise Unavailable("the server is stopping")
        if self._is_overdue(within):
            async with self._renewing:
                if self._is_overdue(within):
                    await self._renew()

    async def read(self) -> float:
        """`now`, for whoever takes no step."""
        # After a start or a sleep, the downtime isn't known yet.
        if self._written_at is None or abs(self._clock.now() - self._written_at) > _longest_rest():
            await self.renew()
        return self.now()

    async def rest(self, has_rooms: bool) -> None:
        """Call it every second in place of `renew`. With no rooms the disk is left alone."""
        now, written_at = self._clock.now(), self._written_at
        is_due = written_at is None or abs(now - written_at) >= RESTING_RENEWAL_SECONDS
        self._rest, self._renewed_at = (now - self._rested(now), now), None
        if has_rooms and is_due:
            await self.renew()

    def _rested(self, now: float) -> float:
        """For how many seconds, if this server still is resting."""
        since, until = self._rest or (now, now)
        # A longer rest means that its renewals have been failing.
        return min(now - since, _longest_rest()) if abs(now - until) <= OUTAGE_SECONDS else 0

    async def stop(self) -> None:
        """Ends the lease, so that any other server knows at once that its players were dropped."""
        self.is_stopping = True
        async with self._renewing:
            if self._renewed_at is not None:
                with suppress(Unavailable):
                    await self._renew()

    def _is_overdue(self, seconds: float) -> bool:
        return self._renewed_at is None or abs(self._clock.now() - self._renewed_at) >= seconds

    async def _renew(self) -> None:
        now, last, earlier = self._clock.now(), self._renewed_at, self._downtime
        was_set_back = last is not None and now < last - OUTAGE_SECONDS
        renewal = Renewal(
            self.server,
            now,
            lease_seconds=LEASE_SECONDS,
            outage_seconds=OUTAGE_SECONDS,
            is_last=self.is_stopping,
            was_set_back=was_set_back,
            rested_seconds=self._rested(now),
        )
        self._downtime = await self._store.write(lambda database: database.renew(renewal))
        self._renewed_at, self._written_at, self._rest = now, now, None
        if last is None:
            return
        if now - last > OUTAGE_SECONDS:
            self._held_up = last - earlier, self.now()
        if self._downtime != earlier:
            _log.warning("Rooms stood still for %.0f seconds", self._downtime - earlier)
            self._on_outage()


def _longest_rest() -> float:
    return RESTING_RENEWAL_SECONDS + OUTAGE_SECONDS
