"""The database as the event loop sees it: off the loop, never waited on for long, and with all the
saves that are waiting made in one commit."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import compress
from typing import TYPE_CHECKING, Final, TypeVar

from parlour.server.refusals import Unavailable
from parlour.server.store.location import Location, PostgreSQL
from parlour.server.store.rows import Row

if TYPE_CHECKING:
    from parlour.server.store.database import Database

T = TypeVar("T")
_Waiting = tuple[Row, asyncio.Future[bool]]

TIMEOUT_SECONDS: Final = 5
_START_SECONDS: Final = 30
"""For the imports and the migrations."""

_log = logging.getLogger(__name__)


class Store:
    """Any method may raise Unavailable, and the next call tries the database afresh."""

    def __init__(self, location: Location, on_saves: Callable[[dict[str, int]], object]) -> None:
        """Connects and migrates in the background.

        `on_saves` is told the revisions of saved rooms, if the database sends notifications.
        """
        self._location = location
        self._loop = asyncio.get_running_loop()
        self._on_saves = lambda revisions: self._loop.call_soon_threadsafe(on_saves, revisions)
        self._database: Database | None = None
        self._opening = threading.Lock()
        self._closing = threading.Event()
        self._listener = ThreadPoolExecutor(1, "store-listener")
        # Reads don't wait for a commit to reach the disk.
        self._reader = ThreadPoolExecutor(1, "store-reader")
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._waiting: list[_Waiting] = []
        self._saving: asyncio.Task[None] | None = None
        self._failing: set[ThreadPoolExecutor] = set()
        self._starting = self._loop.run_in_executor(self._writer, self._start)

    async def read(self, query: Callable[["Database"], T]) -> T:
        return await self._run(self._reader, query)

    async def write(self, change: Callable[["Database"], T]) -> T:
        return await self._run(self._writer, change)

    async def save(self, row: Row) -> bool:
        """True once the row is on the disk, and False if the room has moved on or gone."""
        outcome: asyncio.Future[bool] = self._loop.create_future()
        self._waiting.append((row, outcome))
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_all())
        return await outcome

    async def close(self) -> None:
        self._closing.set()
        if self._saving is not None:
            await self._saving
        await asyncio.to_thread(self._close)

    async def _save_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._save(batch)

    async def _save(self, batch: list[_Waiting]) -> None:
        rows = [row for row, _ in batch]
        try:
            written = await self.write(lambda database: database.save(rows))
        except Exception as error:
            if isinstance(error, Unavailable) or len(batch) == 1:
                for _, outcome in batch:
                    if not outcome.cancelled():
                        outcome.set_exception(error)
            else:
                # One room's row is at fault, and must not take the others with it.
                for each in batch:
                    await self._save([each])
        else:
            for (_, outcome), is_written in zip(batch, written, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(is_written)
            if isinstance(self._location, PostgreSQL):
                self._writer.submit(self._notify, list(compress(rows, written)))

    def _notify(self, rows: list[Row]) -> None:
        """The saves have been answered already. If it fails, other servers poll for them."""
        from parlour.server.store import notifications

        with suppress(Unavailable):
            for payload in notifications.payloads_of(rows):
                self._open().notify(payload)

    async def _run(self, thread: ThreadPoolExecutor, work: Callable[["Database"], T]) -> T:
        if not self._starting.done():
            await asyncio.wait([self._starting], timeout=_START_SECONDS)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                result = await self._loop.run_in_executor(thread, lambda: work(self._open()))
        except (Unavailable, TimeoutError) as error:
            cause = str(error) or f"no answer in {TIMEOUT_SECONDS} seconds"
            if not self._failing:
                _log.warning("Rooms are unavailable. The database, %s: %s", self._location, cause)
            self._failing.add(thread)
            raise Unavailable(cause) from None
        # A full disk still answers reads, so each thread must find its own way back.
        if self._failing == {thread}:
            _log.info("Rooms are available again")
        self._failing.discard(thread)
        return result

    def _start(self) -> None:
        # The first call will meet the same trouble, and log it.
        with suppress(Exception):
            self._open()

    def _open(self) -> "Database":
        with self._opening:
            if self._database is None:
                # These take longer to import than all the rest, and local play needs none of them.
                from parlour.server.store import notifications
                from parlour.server.store.database import Database

                self._database = Database(self._location)
                _log.info("Rooms are kept in %s", self._location)
                if isinstance(self._location, PostgreSQL):
                    self._listener.submit(
                        notifications.listen, self._location, self._on_saves, self._closing
                    )
            return self._database

    def _close(self) -> None:
        for thread in (self._reader, self._writer, self._listener):
            thread.shutdown(cancel_futures=True)
        if self._database is not None:
            self._database.close()
