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
from parlour.local.session import Session
from parlour.protocol import messages
from parlour.protocol.messages import BackendMessage
from parlour.tables import codec
from parlour.tables.table import Job, Seeds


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
        self._job: Job[Any] | None = None
        self._job_id = 0

    def receive(self, text: str) -> str:
        return self._reply(self._session.receive(messages.read(text, self._build)))

    def wake(self) -> str:
        return self._reply(self._session.wake())

    def finish(self, job_id: int, result: str = "") -> str:
        """Takes what `think` gave. With no result, the job's fallback stands in."""
        job = self._job
        if job is None or job_id != self._job_id:
            return self._reply([])
        answer = _unpack(result) if result else (job.fallback or job.think)()
        return self._reply(self._session.finish(job, answer))

    def _reply(self, replies: list[BackendMessage]) -> str:
        session = self._session
        while (job := session.job) and job.deadline is None:
            replies += session.finish(job, job.think())
        if job is not self._job:
            self._job, self._job_id = job, self._job_id + 1
        wanted = job and {"id": self._job_id, "task": _pack(job.think), "seconds": job.deadline}
        return codec.encode({"messages": replies, "wakeIn": session.wake_in(), "job": wanted})


def think(task: str) -> str:
    return _pack(_unpack(task)())


def _pack(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def _unpack(text: str) -> Any:
    """Only ever given what a worker of the same page has packed."""
    return pickle.loads(base64.b64decode(text))
