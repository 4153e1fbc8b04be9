"""Runs searches in other processes, and shares those out when there are too few."""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, Final, NamedTuple

from parlour.local import thinking
from parlour.local.driver import Found, Search
from parlour.server import logs
from parlour.server.clock import Clock
from parlour.server.fair_queue import FairQueue, Turn
from parlour.server.limits import Limits, Quota
from parlour.server.refusals import Busy
from parlour.server.workers import NICENESS, Worker, WorkerFailed, living
from parlour.text import Message


class PoolSettings(NamedTuple):
    workers: int
    niceness: int
    pause_every: float
    """In seconds. A search also pauses after each depth, and can stop only at a pause."""


_WORKERS: Final = max(2, min(4, os.cpu_count() or 1))
"""At least two, since a voided search runs on to its next pause beside the one that replaced it."""
FOR_BOTS: Final = PoolSettings(_WORKERS, NICENESS, pause_every=inf)
"""A pause within a depth would change the search's course, and so make a move depend on time."""
FOR_ANALYSES: Final = PoolSettings(_WORKERS // 2, 2 * NICENESS, pause_every=0.2)
"""They have workers of their own, so that no bot waits for one."""

LEAST_SECONDS: Final = 0.1
"""A shortened search still has time to look a few moves ahead."""
_NEARLY_ALL: Final = 0.8
"""A search that could have this much of its time has it all, so a brief wait changes nothing."""

SHORTENED: Final = Message("search-shortened")
_SKIPPED: Final = Message("search-skipped")
_FAILED: Final = Message("search-failed")

OnStep = Callable[[Found], None]


class JobPool:
    """Each worker is started when it is first needed."""

    def __init__(self, settings: PoolSettings, limits: Limits, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._searches = Quota(limits.searches, _SKIPPED)
        self._own_searches = Quota(limits.searches_per_address, _SKIPPED)
        self._queue = FairQueue(settings.workers)
        self._idle: list[Worker] = []
        self._busy: list[Worker] = []
        self._spare: Worker | None = None
        """Runs only fallbacks, so that those never wait for a search."""

    async def run(self, search: Search, address: str, on_step: OnStep | None = None) -> Found:
        """Cancel it to void the search. Raises WorkerFailed if even the fallback fails."""
        try:
            with self._own_searches.hold(address), self._searches.hold():
                return await self._search_in_turn(search, address, on_step)
        except (Busy, TimeoutError):
            shortfall = _SKIPPED
        except WorkerFailed as error:
            logs.failure("A search", error)
            shortfall = _FAILED
        self._spare = self._living(self._spare)
        result = await self._spare.run(search.fallback, search.deadline)
        return Found(result, None if search.fallback is search.think else shortfall)

    def close(self) -> None:
        for worker in filter(None, [*self._idle, *self._busy, self._spare]):
            worker.close()

    def _living(self, worker: Worker | None) -> Worker:
        return living(worker, niceness=self._settings.niceness)

    async def _search_in_turn(self, search: Search, address: str, on_step: OnStep | None) -> Found:
        asked_at, turn = self._clock.uptime(), self._queue.join(address)
        try:
            if not turn.done():
                # A clock that runs low can't wait for a process to start.
                self._spare = self._living(self._spare)
            async with asyncio.timeout(search.longest_wait):
                await turn
            worker = self._living(self._idle.pop() if self._idle else None)
        except BaseException:
            self._queue.leave(address, turn)
            raise
        self._busy.append(worker)
        began_at = self._clock.uptime()
        seconds = self._seconds_for(search, address, began_at - asked_at)
        think = search.think if seconds is None else search.within(seconds)
        step = partial(thinking.begin, "search", think, self._settings.pause_every)
        running = asyncio.create_task(worker.run(step, search.deadline))
        try:
            while not (found := await asyncio.shield(running)).is_final:
                if on_step:
                    on_step(found)
                step = partial(thinking.go_on, "search")
                running = asyncio.create_task(worker.run(step, search.deadline))
        finally:
            # A step can't be interrupted, so a voided search keeps its place until that has ended.
            running.add_done_callback(lambda _: self._free(running, worker, address, turn))
        is_cut_short = seconds is not None and self._clock.uptime() - began_at >= seconds
        return Found(found.result, SHORTENED if is_cut_short else None)

    def _seconds_for(self, search: Search, address: str, waited: float) -> float | None:
        """None for all that it wants. Otherwise it and those behind it finish about on time."""
        if search.hurry is None:
            return None
        usual = search.hurry.usual_seconds
        share = self._queue.share_of(address) if self._queue.is_anyone_waiting else 1
        seconds = max(LEAST_SECONDS, min(usual * share, usual - waited))
        return None if seconds >= _NEARLY_ALL * usual else seconds

    def _free(self, running: asyncio.Task[Any], worker: Worker, address: str, turn: Turn) -> None:
        if not running.cancelled():
            running.exception()  # Nobody else looks at a voided search's, and asyncio would log it.
        self._busy.remove(worker)
        self._idle.append(worker)
        self._queue.leave(address, turn)
