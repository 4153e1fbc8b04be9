"""What all the requests of a running server share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from parlour.server.clock import Clock
from parlour.server.connection import Connections
from parlour.server.jobs import JobPool
from parlour.server.limits import Limits, RateLimits, address_of
from parlour.server.local_tables import LocalTables
from parlour.server.network import Network
from parlour.server.passphrase import Passphrase
from parlour.server.refusals import Missing
from parlour.server.rooms import codes
from parlour.server.rooms.registry import RoomRegistry
from parlour.server.rooms.runner import RoomRunner
from parlour.tables.table import Seeds


@dataclass(frozen=True, slots=True)
class Services:
    host: str
    public_url: str | None
    passphrase: Passphrase | None
    clock: Clock
    seeds: Seeds
    limits: Limits
    rate_limits: RateLimits
    connections: Connections
    jobs: JobPool
    analyses: JobPool
    local_tables: LocalTables
    rooms: RoomRegistry
    network: Network

    @contextmanager
    def room_of(self, request: HTTPConnection) -> Iterator[RoomRunner]:
        """By the code in its path, at a pace too slow for guessing. Raises Busy and Missing."""
        address = address_of(request)
        # A right code is refused too, or the refusal would tell a guesser which is which.
        self.rate_limits.wrong_codes.check(address)
        try:
            if (code := codes.tidy(request.path_params["code"])) is None:
                raise Missing
            with self.rooms.use(code) as runner:
                yield runner
        except Missing:
            self.rate_limits.wrong_codes.charge(address)
            raise
