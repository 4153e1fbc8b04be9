"""PostgreSQL's LISTEN and NOTIFY. A lost notification delays a step until the next poll."""

import threading
from collections.abc import Callable
from typing import Final

from parlour.server.store.engines import connect_to_postgresql
from parlour.server.store.location import PostgreSQL
from parlour.server.store.rows import Row

CHANNEL: Final = "parlour_rooms"

_RETRY_SECONDS: Final = 1.0
_STOP_SECONDS: Final = 0.2


def payload_of(row: Row) -> str:
    return f"{row.code} {row.revision}"


def listen(
    location: PostgreSQL, on_save: Callable[[str, int], object], stop: threading.Event
) -> None:
    """Blocks until `stop` is set, and tells `on_save` the code and revision of each save."""
    import psycopg

    while not stop.is_set():
        try:
            with connect_to_postgresql(location) as connection:
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notification in connection.notifies(timeout=_STOP_SECONDS):
                        code, _, revision = notification.payload.partition(" ")
                        if revision.isdecimal():
                            on_save(code, int(revision))
        except psycopg.Error:
            # The store's own queries fail too, and it logs why.
            stop.wait(_RETRY_SECONDS)
