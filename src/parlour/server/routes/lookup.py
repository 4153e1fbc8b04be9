"""From the code in a request's path to that room's runner, at a pace too slow for guessing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from starlette.requests import HTTPConnection

from parlour.server.limits import address_of
from parlour.server.rooms import codes
from parlour.server.rooms.runner import Missing, RoomRunner
from parlour.server.services import Services
from parlour.text import Message

NO_ROOM: Final = Message("room-missing")
UNAVAILABLE: Final = Message("rooms-unavailable")


@contextmanager
def look_up(services: Services, request: HTTPConnection) -> Iterator[RoomRunner]:
    """Raises Busy and Missing."""
    address = address_of(request)
    # A right code is refused too, or the refusal would tell a guesser which is which.
    services.rate_limits.wrong_codes.check(address)
    try:
        if (code := codes.tidy(request.path_params["code"])) is None:
            raise Missing
        with services.rooms.use(code) as runner:
            yield runner
    except Missing:
        services.rate_limits.wrong_codes.charge(address)
        raise
