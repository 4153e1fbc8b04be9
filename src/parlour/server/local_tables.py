"""Decides where each table of local play runs, so that none holds up another.

A table starts on the event loop. It moves to a worker for work that grows with a large input, and
comes back once it is small again.
"""

import itertools
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Final, TypeVar

from parlour.local.costs import is_costly
from parlour.local.driver import Found
from parlour.protocol import messages
from parlour.server import served_session
from parlour.server.build import build_id
from parlour.server.clock import Clock
from parlour.server.limits import Limits, Quota, Throttle, is_loopback
from parlour.server.refusals import BadRequest
from parlour.server.served_session import Report, ServedSession
from parlour.server.workers import Worker, WorkerFailed, living
from parlour.tables.table import Seeds
from parlour.text import Message

T = TypeVar("T")

SMALL: Final = 64_000
"""In characters. The event loop reads or replays a game of this size in about 25 ms."""
GROWN: Final = 100_000
"""A table that is on the event loop already may stay until then, since it needn't be read."""
LARGE: Final = 1_000_000
FREE_MEMORY_SECONDS: Final = 5

_HEAVY_WORKERS: Final = 3
_STEP_SECONDS: Final = 60
"""A step that takes longer has hung, and its worker is killed."""


class WorkerSlot:
    """A worker, which is started when a table needs it, and the tables in it."""

    def __init__(self, seeds: Seeds) -> None:
        self._seeds = seeds
        self._worker: Worker | None = None
        self.tables = 0
        self.is_swollen = False
        """Python keeps much of the memory that a large input took, until its process ends."""

    def enter(self) -> Worker:
        self._worker = living(self._worker, self._seeds)
        self.tables += 1
        return self._worker

    def leave(self) -> None:
        self.tables -= 1

    def close(self) -> None:
        if self._worker is not None:
            self._worker.close()
        self._worker, self.is_swollen = None, False


class LocalTables:
    """What all of a server's local tables share."""

    def __init__(self, limits: Limits, clock: Clock, seeds: Seeds) -> None:
        self.limits = limits
        self.clock = clock
        self.seeds = seeds
        self.long_games = WorkerSlot(seeds)
        """For tables that are neither small nor large. No file is read there."""
        self.heavy_work = [WorkerSlot(seeds) for _ in range(_HEAVY_WORKERS)]
        """For large tables, large messages and files."""
        full = Message("limit-large-games")
        self.characters = Quota(limits.held_characters, full)
        self.own_characters = Quota(limits.held_characters_per_address, full)
        self.work = Throttle(limits.local_work_milliseconds, Message("limit-work"), clock.uptime)
        """By address, the time that its tables take on the event loop."""
        self._numbers = itertools.count()

    @asynccontextmanager
    async def open(self, address: str) -> AsyncIterator["LocalTable"]:
        table = LocalTable(self, next(self._numbers), address)
        try:
            yield table
        finally:
            await table.aclose()

    async def free_memory(self) -> None:
        for slot in self.heavy_work:
            if slot.is_swollen and not slot.tables:
                slot.close()

    def close(self) -> None:
        for slot in (self.long_games, *self.heavy_work):
            slot.close()


class LocalTable:
    """One page's session, wherever it is. Make one call at a time. Any may raise WorkerFailed."""

    def __init__(self, tables: LocalTables, number: int, address: str) -> None:
        self._tables = tables
        self._number = number
        self._address = address
        self._build = build_id()
        self._place: ServedSession | Worker = ServedSession(self._build, tables.seeds, None)
        self._slot: WorkerSlot | None = None
        """None while it is on the event loop."""
        self._quotas = ExitStack()

    async def receive(self, text: str, arrived_at: float) -> Report | None:
        """None for a pong, which mustn't keep a move waiting while the worker is busy."""
        # Another table of the same address may use up what this one has waited for.
        while seconds := self._tables.work.seconds_until(self._address, cost=0):
            await self._tables.clock.sleep(seconds)
        message = None if len(text) > SMALL else messages.read(text, self._build)
        if isinstance(message, messages.Pong):
            return None
        costly = message is None or is_costly(message)
        if costly:
            await self._move(self._heavy_slot())
        if self._slot and len(text) > LARGE:
            self._slot.is_swollen = True
        return await self._step(ServedSession.receive, arrived_at, text, costly)

    async def finish(self, search_id: int, found: Found) -> Report:
        now = self._tables.clock.uptime()
        return await self._step(ServedSession.finish, now, search_id, found)

    async def report(self, analysis_id: int, found: Found) -> Report:
        now = self._tables.clock.uptime()
        return await self._step(ServedSession.report, now, analysis_id, found)

    async def wake(self) -> Report:
        return await self._step(ServedSession.wake, self._tables.clock.uptime())

    async def settle(self, report: Report) -> None:
        """Moves it to where a table of its size belongs. Call it once a step has been sent."""
        if not report.is_idle:
            return
        if report.characters > LARGE:
            await self._move(self._heavy_slot())
        else:
            is_long = report.characters > (SMALL if self._slot else GROWN)
            await self._move(self._tables.long_games if is_long else None)

    async def aclose(self) -> None:
        self._quotas.close()
        await self._leave(self._slot, self._place)

    async def _step(self, method: Callable[..., Report], *arguments: object) -> Report:
        """Raises Refused if there is no room for what it now holds. The step is then never sent."""
        report, tables = await self._call(method, *arguments), self._tables
        self._quotas.close()
        if report.characters > (most := tables.limits.held_characters_per_address):
            # Unlike Busy, this makes the page give its request up.
            raise BadRequest(413, Message("limit-own-games", megabytes=most // 1_000_000))
        if report.characters > SMALL:
            self._quotas.enter_context(tables.own_characters.hold(self._address, report.characters))
            self._quotas.enter_context(tables.characters.hold(amount=report.characters))
        if self._slot and report.characters > LARGE:
            self._slot.is_swollen = True
        return report

    async def _call(self, method: Callable[..., T], *arguments: object) -> T:
        if isinstance(self._place, ServedSession):
            return self._on_the_loop(partial(method, self._place, *arguments))
        task = partial(served_session.call, self._number, method, *arguments)
        return await self._place.run(task, _STEP_SECONDS)

    def _on_the_loop(self, work: Callable[[], T]) -> T:
        began_at = self._tables.clock.work()
        result = work()
        if not is_loopback(self._address):
            self._tables.work.charge(self._address, 1000 * (self._tables.clock.work() - began_at))
        return result

    def _heavy_slot(self) -> WorkerSlot:
        slots = self._tables.heavy_work
        return self._slot if self._slot in slots else min(slots, key=lambda slot: slot.tables)

    async def _move(self, slot: WorkerSlot | None) -> None:
        if slot is self._slot:
            return
        packed, old = await self._call(ServedSession.pack), (self._slot, self._place)
        unpack = partial(ServedSession, self._build, self._tables.seeds, packed)
        self._place = slot.enter() if slot else self._on_the_loop(unpack)
        self._slot = slot
        await self._leave(*old)
        if isinstance(self._place, Worker):
            task = partial(served_session.hold, self._number, self._build, packed)
            await self._place.run(task, _STEP_SECONDS)

    async def _leave(self, slot: WorkerSlot | None, place: ServedSession | Worker) -> None:
        if slot and isinstance(place, Worker):
            slot.leave()
            with suppress(WorkerFailed):
                await place.run(partial(served_session.drop, self._number), _STEP_SECONDS)
