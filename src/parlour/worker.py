"""What an exported page's workers run under Pyodide. Text goes in, and text comes out.

One worker holds the game. Searches go through the page to a second one, so that the first can
answer commands and watch the clock meanwhile. web/src/export/python.ts has the other end.
"""

import base64
import pickle
import time
from collections.abc import Callable
from typing import Any

from parlour import chance
from parlour.local.driver import Driver, Output
from parlour.local.session import Session
from parlour.protocol import messages
from parlour.tables import codec
from parlour.tables.table import Seeds


class WorkerBackend:
    """Each method returns the messages, when to wake it, and the job that it awaits."""

    def __init__(
        self,
        build: str,
        seeds: Seeds = chance.new_seed,
        seconds: Callable[[], float] = time.monotonic,
    ) -> None:
        self._build = build
        self._session = Session(seeds, seconds)
        self._driver = Driver(self._session)

    def receive(self, text: str) -> str:
        return _encode(self._driver.output(self._session.receive(messages.read(text, self._build))))

    def wake(self) -> str:
        return _encode(self._driver.output(self._session.wake()))

    def finish(self, job_id: int, result: str = "") -> str:
        """Takes what `think` gave. With no result, the job's fallback stands in."""
        search = self._driver.search
        if search is None or search.id != job_id:
            return _encode(self._driver.output([]))
        return _encode(
            self._driver.finish(job_id, _unpack(result) if result else search.fallback())
        )


def _encode(output: Output) -> str:
    search = output.search
    job = search and {"id": search.id, "task": _pack(search.think), "seconds": search.deadline}
    return codec.encode({"messages": output.messages, "wakeIn": output.wake_in, "job": job})


def think(task: str) -> str:
    return _pack(_unpack(task)())


def _pack(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def _unpack(text: str) -> Any:
    """Only ever given what a worker of the same page has packed."""
    return pickle.loads(base64.b64decode(text))
