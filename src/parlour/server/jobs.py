"""Runs the tables' jobs. Searches go to other processes, so that the event loop stays free."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Final, TypeVar

from parlour.server.limits import Limits, Quota
from parlour.tables.table import Job
from parlour.text import Message

T = TypeVar("T")

_WORKERS: Final = max(2, min(4, os.cpu_count() or 1))
"""At least two, since a voided search runs on to its end beside the one that replaced it."""

_log = logging.getLogger(__name__)


class JobPool:
    def __init__(self, limits: Limits) -> None:
        full = Message("limit-searches")
        self._searches = Quota(limits.searches, full)
        self._own_searches = Quota(limits.searches_per_address, full)
        self._pool: ProcessPoolExecutor | None = None
        """Made for the first search, since even an empty pool starts a process."""

    async def run(self, job: Job[T], address: str = "") -> T:
        """Raises Busy if the queue for searches, or this address's share of it, is full."""
        if job.deadline is None or job.fallback is None:
            return job.think()
        with self._own_searches.hold(address), self._searches.hold():
            pool = self._pool = self._pool or _new_pool()
            try:
                async with asyncio.timeout(job.deadline):
                    return await asyncio.wrap_future(pool.submit(job.think))
            except Exception as error:
                _log.warning("A search failed, so its fallback stands in: %r", error)
                if isinstance(error, BrokenExecutor) and pool is self._pool:
                    self._pool = None
                return job.fallback()

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    # Ctrl-C reaches the whole process group, and it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed can't stop its workers, so each one watches for that."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
