"""What all the requests of a running server share."""

from dataclasses import dataclass

from parlour.server.clock import Clock
from parlour.server.connection import Connections
from parlour.server.jobs import JobPool
from parlour.server.limits import Limits, RateLimits
from parlour.server.network import Network
from parlour.server.rooms.registry import RoomRegistry
from parlour.tables.table import Seeds


@dataclass(frozen=True, slots=True)
class Services:
    host: str
    public_url: str | None
    clock: Clock
    seeds: Seeds
    limits: Limits
    rate_limits: RateLimits
    connections: Connections
    jobs: JobPool
    rooms: RoomRegistry
    network: Network
