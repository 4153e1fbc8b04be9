"""Which servers are alive. Each holds a lease, and those connected through it go when it lapses."""

import secrets
from collections.abc import Mapping, Set
from typing import Final

from parlour.server.clock import Clock
from parlour.server.store.store import Store

LEASE_SECONDS: Final = 7
_RENEWAL_SECONDS: Final = 1
_TRUST_SECONDS: Final = 4
"""How long a renewal that has been seen counts as a sign of life, whatever time it names."""


class ServerLeases:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.name = secrets.token_hex(6)
        """New at every start, so that nothing is inherited from a server that was killed."""
        self._store = store
        self._clock = clock
        self._renewed_at = 0.0
        self._alive = {self.name}
        self._leases: Mapping[str, float] = {}
        self._changed_at: dict[str, float] = {}
        """The uptime at which each server's lease was last seen to change."""

    async def renew(self) -> None:
        now = self._clock.now()
        if abs(now - self._renewed_at) >= _RENEWAL_SECONDS:
            await self._store.write(lambda database: database.lease(self.name, now + LEASE_SECONDS))
            self._renewed_at = now

    def learn(self, leases: Mapping[str, float]) -> None:
        """A server whose clock is behind writes leases that seem to have lapsed already.

        Were it taken for dead, it and this one would rewrite the rooms that they share without end.
        """
        now, uptime = self._clock.now(), self._clock.uptime()
        renewed = [name for name, until in self._leases.items() if leases.get(name, until) != until]
        changes = self._changed_at | dict.fromkeys(renewed, uptime)
        self._changed_at = {
            name: at for name, at in changes.items() if uptime - at < _TRUST_SECONDS
        }
        self._leases = leases
        running = (name for name, until in leases.items() if until > now)
        self._alive = {self.name, *running, *self._changed_at}

    def are_alive(self, servers: Set[str]) -> bool:
        return servers <= self._alive

    async def dead_among(self, servers: Set[str]) -> Set[str]:
        """An unknown server may have only just started, so the store is asked first."""
        if not self.are_alive(servers):
            poll = await self._store.read(lambda database: database.poll((), self._clock.now()))
            self.learn(poll.leases)
        return servers - self._alive
