"""What all the requests of a running server share."""

from dataclasses import dataclass

from parlour.server.clock import Clock
from parlour.server.limits import Door, Limits
from parlour.server.rooms.hall import Hall
from parlour.server.thinking import ThinkingPool


@dataclass(frozen=True, slots=True)
class House:
    host: str
    public_url: str | None
    clock: Clock
    limits: Limits
    door: Door
    pool: ThinkingPool
    hall: Hall
