"""What an exported page's workers run under Pyodide. Text goes in, and text comes out.

One worker holds the game. Searches go through the page to a second one, so that the first can
answer commands and watch the clock meanwhile. web/src/export/python.ts has the other end.
"""

import base64
import pickle
import time
from collections.abc import Callable
from typing import Any, Final

from parlour import chance
from parlour.local import thinking
from parlour.local.driver import Driver, Found, Output, Search
from parlour.local.session import Session
from parlour.protocol import messages
from parlour.tables import codec
from parlour.tables.table import Seeds

PAUSE_SECONDS: Final = 0.2
"""How soon a search can stop or give way. Each pause within a depth wastes a few nodes."""


class WorkerBackend:
    """Each method returns the messages, when to wake it, and the searches that it awaits."""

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
        """Takes the last result of `think`. With none, the job's fallback stands in."""
        search = self._driver.search
        if search is None or search.id != job_id:
            return _encode(self._driver.output([]))
        return _encode(
            self._driver.finish(job_id, _unpack(result) if result else search.fallback())
        )

    def report(self, analysis_id: int, result: str, is_final: bool) -> str:
        """Likewise for each step of an analysis."""
        search = self._driver.analysis
        if search is None or search.id != analysis_id:
            return _encode(self._driver.output([]))
        found = Found(_unpack(result) if result else search.fallback(), is_final=is_final)
        return _encode(self._driver.report(analysis_id, found))


def _encode(output: Output) -> str:
    searches = {"job": _packed(output.search), "analysis": _packed(output.analysis)}
    return codec.encode({"messages": output.messages, "wakeIn": output.wake_in, **searches})


def _packed(search: Search | None) -> object:
    return search and {"id": search.id, "task": _pack(search.think), "seconds": search.deadline}


def think(name: str, task: str) -> str:
    """Takes the first step of a task. With none, it goes on with the last that had that name."""
    found = thinking.begin(name, _unpack(task), PAUSE_SECONDS) if task else thinking.go_on(name)
    return codec.encode({"result": _pack(found.result), "isFinal": found.is_final})


def _pack(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def _unpack(text: str) -> Any:
    """Only ever given what a worker of the same page has packed."""
    return pickle.loads(base64.b64decode(text))
