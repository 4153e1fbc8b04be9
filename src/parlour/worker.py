"""What an exported page's workers run under Pyodide. Text goes in, and text comes out.

One worker holds the table. Searches go through the page to a second one, so that the first can
answer commands and watch the clock meanwhile. web/src/export/python.ts has the other end.
"""

import base64
import pickle
import time
from collections.abc import Callable
from typing import Any

from parlour import chance
from parlour.tables import codec
from parlour.tables.protocol import GameName, HostMessage
from parlour.tables.session import Session
from parlour.tables.table import Job, Seeds, Table


class WorkerHost:
    """Each method returns a step: the messages, when to wake it, and the thought that it awaits."""

    def __init__(
        self,
        game: GameName,
        seeds: Seeds = chance.new_seed,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._session = Session({game: table_of(game)}, seeds, now)
        self._job: Job[Any] | None = None
        self._ticket = 0

    def receive(self, text: str) -> str:
        return self._step(self._session.receive(text))

    def wake(self) -> str:
        return self._step(self._session.wake())

    def finish(self, ticket: int, result: str = "") -> str:
        """Take what `think` gave. With no result, the job's fallback stands in."""
        job = self._job
        if job is None or ticket != self._ticket:
            return self._step([])
        answer = _unpack(result) if result else (job.fallback or job.think)()
        return self._step(self._session.finish(job, answer))

    def _step(self, messages: list[HostMessage]) -> str:
        session = self._session
        while (job := session.job) and job.deadline is None:
            messages += session.finish(job, job.think())
        if job is not self._job:
            self._job, self._ticket = job, self._ticket + 1
        thought = job and {
            "ticket": self._ticket,
            "task": _pack(job.think),
            "seconds": job.deadline,
        }
        encoded = [codec.encode(message, HostMessage) for message in messages]
        return codec.dump({"messages": encoded, "wakeIn": session.wake_in(), "thought": thought})


def think(task: str) -> str:
    return _pack(_unpack(task)())


def table_of(game: GameName) -> type[Table]:
    """Imports one game only: the other would add a fifth to the time that a page takes to start."""
    if game == "ludo":
        from parlour.tables.ludo.table import LudoTable

        return LudoTable
    from parlour.tables.chess.table import ChessTable

    return ChessTable


def _pack(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def _unpack(text: str) -> Any:
    """Only ever given what a worker of the same page has packed."""
    return pickle.loads(base64.b64decode(text))
