"""PostgreSQL's LISTEN and NOTIFY. A lost notification delays a step until the next poll."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from parlour.server.store.engines import connect_to_postgresql
from parlour.server.store.location import PostgreSQL
from parlour.server.store.rows import Row

CHANNEL: Final = "parlour_rooms"

_MOST_SAVES: Final = 400
"""In one payload, which must be under 8,000 bytes."""
_RETRY_SECONDS: Final = 1.0
_STOP_SECONDS: Final = 0.2


def payloads_of(rows: Sequence[Row]) -> Iterator[str]:
    """Such as `KTBWQM 12,BCDFGH 40`."""
    for start in range(0, len(rows), _MOST_SAVES):
        yield ",".join(f"{row.code} {row.revision}" for row in rows[start : start + _MOST_SAVES])


def revisions_in(payload: str) -> dict[str, int]:
    pairs = (each.partition(" ") for each in payload.split(","))
    return {code: int(revision) for code, _, revision in pairs if revision.isdecimal()}


def listen(
    location: PostgreSQL, on_saves: Callable[[dict[str, int]], object], stop: threading.Event
) -> None:
    """Blocks until `stop` is set, and tells `on_saves` the revision of each room that is saved."""
    import psycopg

    while not stop.is_set():
        try:
            with connect_to_postgresql(location) as connection:
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notification in connection.notifies(timeout=_STOP_SECONDS):
                        on_saves(revisions_in(notification.payload))
        except psycopg.Error:
            # The store's own queries fail too, and it logs why.
            stop.wait(_RETRY_SECONDS)
