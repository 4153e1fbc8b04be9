"""Keeps one search of a page's running in a pool, for as long as it is wanted."""

import asyncio
from typing import Any

from parlour.local.driver import Found, Search
from parlour.server.jobs import JobPool


class AwaitedSearch:
    def __init__(self, pool: JobPool, address: str, has_reports: bool) -> None:
        """With `has_reports`, each step is news, and not only the last."""
        self._pool = pool
        self._address = address
        self._on_step = self._note if has_reports else None
        self.id = 0
        self._running: asyncio.Task[Found] | None = None
        self._step: asyncio.Future[Found] = asyncio.Future()

    def want(self, search: Search | None) -> None:
        """Voids any search with another id."""
        if self._running and (search is None or search.id != self.id):
            self._running.cancel()
            self._running = None
        if search and not self._running:
            self.id, self._step = search.id, asyncio.Future()
            self._running = asyncio.create_task(
                self._pool.run(search, self._address, self._on_step)
            )

    @property
    def news(self) -> list[asyncio.Future[Any]]:
        """Once any of these is done, there is something to take."""
        return [self._running, self._step] if self._running else []

    def take(self) -> Found | None:
        """The latest news, if there is any. Raises WorkerFailed."""
        if self._running and self._running.done():
            return self._running.result()
        if self._running and self._step.done():
            step, self._step = self._step, asyncio.Future()
            return step.result()
        return None

    def _note(self, found: Found) -> None:
        """It replaces any step that wasn't taken, so that a slow page holds up no worker."""
        if self._step.done():
            self._step = asyncio.Future()
        self._step.set_result(found)
