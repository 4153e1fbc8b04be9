"""Another process, for work that would hold up the event loop.

A thread wouldn't do, since msgspec and the compiled engine keep the GIL through a long call.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Final, TypeVar

from parlour import chance
from parlour.tables.table import Seeds

T = TypeVar("T")

NICENESS: Final = 5
"""The event loop gets three times a worker's share of a core that both want."""
_SEED_WANTED: Final = "seed"

_to_server: Any = None
"""In a worker, its end of the pipe."""


class WorkerFailed(Exception):
    """The task raised an error, or it ran out of time, or the process has ended."""


class Worker:
    """Runs one task at a time, in order. Unlike one of a ProcessPoolExecutor, it can be killed."""

    def __init__(self, seeds: Seeds = chance.new_seed, niceness: int = NICENESS) -> None:
        """Starts it. `seeds` answers its tasks' calls of `seed_from_server`."""
        self._seeds = seeds
        self._is_closed = False
        self._thread = ThreadPoolExecutor(1, "worker")
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=[far_end], daemon=True)
        with far_end:
            self._process.start()
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid or 0, os.nice(0) + niceness)

    @property
    def is_alive(self) -> bool:
        return not self._is_closed and self._process.is_alive()

    async def run(self, task: Callable[[], T], seconds: float) -> T:
        """The process is killed if the task takes longer. Raises WorkerFailed.

        If this is cancelled, a task that has yet to begin is dropped.
        """
        if self._is_closed:
            raise WorkerFailed("The worker has been closed.")
        return await asyncio.wrap_future(self._thread.submit(self._exchange, task, seconds))

    def close(self) -> None:
        """Kills it, which fails any task that is left."""
        if not self._is_closed:
            self._is_closed = True
            self._thread.submit(self._pipe.close)
            self._thread.submit(self._process.join)
            self._thread.shutdown(wait=False)
            self._process.kill()

    def _exchange(self, task: Callable[[], T], seconds: float) -> T:
        try:
            self._pipe.send(task)
            while (reply := self._next_reply(seconds)) == _SEED_WANTED:
                self._pipe.send(self._seeds())
        except (OSError, EOFError) as error:
            self._process.kill()
            self._process.join()
            raise WorkerFailed(f"The worker has ended: {error!r}") from None
        result: T
        result, trace = reply
        if trace:
            raise WorkerFailed(trace)
        return result

    def _next_reply(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError(f"no answer in {seconds:g} seconds")
        return self._pipe.recv()


def living(
    worker: Worker | None, seeds: Seeds = chance.new_seed, niceness: int = NICENESS
) -> Worker:
    """That worker, or a new one in its place."""
    if worker is not None and worker.is_alive:
        return worker
    if worker is not None:
        worker.close()
    return Worker(seeds, niceness)


# The rest runs in the worker.


def seed_from_server() -> int:
    _to_server.send(_SEED_WANTED)
    return int(_to_server.recv())


def _serve(pipe: Any) -> None:
    global _to_server
    _to_server = pipe
    # Ctrl-C reaches the whole process group, and it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(OSError, EOFError):
        while True:
            pipe.send(_outcome_of(pipe.recv()))


def _outcome_of(task: Callable[[], object]) -> tuple[object, str]:
    try:
        return task(), ""
    except Exception:
        return None, traceback.format_exc()


def _end_with_the_server() -> None:
    """A server that is killed can't stop its workers, so each one watches for that."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
