"""A server in the test's own process, so that the test can put its time forward or patch it."""

import socket
from contextlib import contextmanager
from itertools import count
from threading import Thread
from types import SimpleNamespace

import uvicorn

from parlour.server.app import create_app
from parlour.server.clock import Clock
from parlour.server.store.location import locate


class SkippingClock(Clock):
    """Its uptime doesn't skip, so no socket seems to have fallen silent."""

    _ahead = 0

    def now(self):
        return super().now() + self._ahead

    def skip(self, milliseconds):
        self._ahead += milliseconds / 1000


@contextmanager
def own_server(tmp_path):
    clock, seeds = SkippingClock(), count()

    def reseed(seed):
        nonlocal seeds
        seeds = count(seed)

    database = locate(f"sqlite:///{tmp_path / 'rooms.sqlite3'}")
    app = create_app("127.0.0.1", database, clock=clock, seeds=lambda: next(seeds))
    running = uvicorn.Server(uvicorn.Config(app, ws="websockets-sansio", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = Thread(target=running.run, args=[[listener]])
        thread.start()
        yield SimpleNamespace(url=url, clock=clock, reseed=reseed)
        running.should_exit = True
        thread.join()
