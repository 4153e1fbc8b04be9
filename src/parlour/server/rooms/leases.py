"""Which other servers are alive. Those connected through one are dropped when its lease lapses."""

from collections.abc import Mapping, Set

from parlour.server.rooms.room_time import LEASE_SECONDS, RoomTime
from parlour.server.store.rows import Lease
from parlour.server.store.store import Store


class ServerLeases:
    def __init__(self, store: Store, time: RoomTime) -> None:
        self._store = store
        self._time = time
        self._leases: Mapping[str, Lease] = {}
        self._alive_until: dict[str, float] = {}

    def learn(self, leases: Mapping[str, Lease]) -> None:
        """A server whose clock is behind writes leases that seem to have lapsed already.

        Were it taken for dead, it and this one would rewrite the rooms that they share without end.
        """
        now, alive_until = self._time.now(), {}
        for name, lease in leases.items():
            if not lease.is_ended:
                is_behind = lease.until <= now and self._leases.get(name, lease) != lease
                until = now + LEASE_SECONDS if is_behind else lease.until
                alive_until[name] = max(until, self._alive_until.get(name, until))
        self._leases, self._alive_until = leases, alive_until

    def are_alive(self, servers: Set[str]) -> bool:
        return all(map(self._is_alive, servers))

    async def dead_among(self, servers: Set[str]) -> dict[str, float | None]:
        """Each, with when it was last heard from, if that is still known."""
        # What was last learnt may be out of date, and a server may have only just started.
        if not self.are_alive(servers):
            self.learn(await self._store.read(lambda database: database.leases()))
        leases = {name: self._leases.get(name) for name in servers if not self._is_alive(name)}
        return {name: each and each.until - LEASE_SECONDS for name, each in leases.items()}

    def _is_alive(self, server: str) -> bool:
        return server == self._time.server or self._alive_until.get(server, 0) > self._time.now()
