"""A server in the test's own process, so that the test can put its time forward or patch it."""

import math
import socket
from itertools import count
from threading import Thread
from types import SimpleNamespace
from unittest.mock import patch

import uvicorn

from parlour.server.app import create_app
from parlour.server.clock import Clock
from parlour.server.rooms import room_time
from parlour.server.store.location import locate


class SkippingClock(Clock):
    """Its uptime doesn't skip, so no socket seems to have fallen silent."""

    _ahead = 0

    def now(self):
        return super().now() + self._ahead

    def skip(self, milliseconds):
        self._ahead += milliseconds / 1000


def own_server(tmp_path):
    """A module makes it its `server` fixture."""
    clock, seeds = SkippingClock(), count()

    def reseed(seed):
        nonlocal seeds
        seeds = count(seed)

    database = locate(f"sqlite:///{tmp_path / 'rooms.sqlite3'}")
    app = create_app("127.0.0.1", database, clock=clock, seeds=lambda: next(seeds))
    running = uvicorn.Server(uvicorn.Config(app, ws="websockets-sansio", log_config=None))
    # A skip stands for time in which the server ran, and not for an outage.
    no_outage = patch.object(room_time, "OUTAGE_SECONDS", math.inf)
    with no_outage, socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = Thread(target=running.run, args=[[listener]])
        thread.start()
        yield SimpleNamespace(url=url, clock=clock, reseed=reseed)
        running.should_exit = True
        thread.join()
