"""From the code in a request's path to that room's keeper, at a pace too slow for guessing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from starlette.requests import HTTPConnection

from parlour.server.house import House
from parlour.server.limits import address_of
from parlour.server.rooms import codes
from parlour.server.rooms.keeper import Keeper, Missing

NO_ROOM: Final = "There is no room with that code. Check it, or ask if the room has expired."
UNAVAILABLE: Final = "Rooms are out of reach just now: the server can't use its database."


@contextmanager
def look_up(house: House, connection: HTTPConnection) -> Iterator[Keeper]:
    """Raises Busy and Missing."""
    address = address_of(connection)
    # A right code is refused too, or the refusal would tell a guesser which is which.
    house.door.wrong_codes.check(address)
    try:
        if (code := codes.tidy(connection.path_params["code"])) is None:
            raise Missing
        with house.hall.visit(code) as keeper:
            yield keeper
    except Missing:
        house.door.wrong_codes.charge(address)
        raise
