"""Which servers are alive. Each holds a lease, and those connected through it go when it lapses."""

import secrets
from collections.abc import Set
from typing import Final

from parlour.server.clock import Clock
from parlour.server.store.store import Store

LEASE_SECONDS: Final = 7
_RENEWAL_SECONDS: Final = 1


class Roster:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.name = secrets.token_hex(6)
        """New at every start, so that nothing is inherited from a server that was killed."""
        self._store = store
        self._clock = clock
        self._renewed_at = 0.0
        self._alive = frozenset([self.name])

    async def renew(self) -> None:
        now = self._clock.now()
        if abs(now - self._renewed_at) >= _RENEWAL_SECONDS:
            await self._store.lease(self.name, now + LEASE_SECONDS)
            self._renewed_at = now

    def learn(self, servers: frozenset[str]) -> None:
        self._alive = servers | {self.name}

    def doubts(self, servers: Set[str]) -> bool:
        return not servers <= self._alive

    async def dead_among(self, servers: Set[str]) -> Set[str]:
        """An unknown server may have only just started, so the store is asked first."""
        if self.doubts(servers):
            self.learn(await self._store.servers(self._clock.now()))
        return servers - self._alive
