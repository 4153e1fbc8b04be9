"""Local play over `/socket`: carries a page's session, and runs its searches and its clock."""

import asyncio
import math
from functools import partial
from typing import Final

from starlette.websockets import WebSocket

from parlour.local.driver import Found
from parlour.protocol.messages import MAX_MESSAGE, Refusal
from parlour.server.awaited_search import AwaitedSearch
from parlour.server.connection import Connection, SocketLimits
from parlour.server.jobs import SHORTENED
from parlour.server.limits import address_of, is_loopback
from parlour.server.local_tables import LocalTable
from parlour.server.served_session import Report
from parlour.server.services import Services

TELL_AGAIN_SECONDS: Final = 600


async def serve(socket: WebSocket) -> None:
    services: Services = socket.state.services
    limits = services.limits
    # A program on the server's own machine may play as fast as it can.
    rate = None if is_loopback(address_of(socket)) else limits.local_messages
    own = SocketLimits(MAX_MESSAGE, rate, limits.local_silence_seconds, limits.local_message_bytes)
    await services.connections.serve(socket, own, partial(_converse, services))


async def _converse(services: Services, connection: Connection) -> None:
    """After an error the table is dropped, and the page reconnects with its last save."""
    async with services.local_tables.open(connection.address) as table:
        await _Conversation(services, connection, table).run()


class _Conversation:
    def __init__(self, services: Services, connection: Connection, table: LocalTable) -> None:
        self._services = services
        self._connection = connection
        self._table = table
        self._receiving: asyncio.Task[tuple[str | Refusal | None, float]] | None = None
        self._search = AwaitedSearch(services.jobs, connection.address, has_reports=False)
        self._analysis = AwaitedSearch(services.analyses, connection.address, has_reports=True)
        self._wake_at: float | None = None
        self._tell_again_at = -math.inf

    async def run(self) -> None:
        """Each step is a call of its own, so that no large message or reply outlives it."""
        try:
            while await self._take_next():
                pass
        finally:
            self._search.want(None)
            self._analysis.want(None)
            if self._receiving:
                self._receiving.cancel()

    async def _take_next(self) -> bool:
        """Returns False once the socket has closed."""
        # The next message is asked for only now, so a large one keeps its turn until it's answered.
        receiving = self._receiving or asyncio.create_task(self._next_message())
        self._receiving, search, analysis = receiving, self._search, self._analysis
        now = self._services.clock.uptime()
        await asyncio.wait(
            [receiving, *search.news, *analysis.news],
            timeout=None if self._wake_at is None else max(0, self._wake_at - now),
            return_when=asyncio.FIRST_COMPLETED,
        )
        if receiving.done():
            self._receiving, (text, arrived_at) = None, receiving.result()
            if text is None:
                return False
            if isinstance(text, Refusal):
                self._connection.send(text)
            elif report := await self._table.receive(text, arrived_at):
                await self._follow(report)
        elif found := search.take():
            await self._follow(await self._table.finish(search.id, self._without_repeats(found)))
        elif found := analysis.take():
            await self._follow(await self._table.report(analysis.id, self._without_repeats(found)))
        else:
            await self._follow(await self._table.wake())
        return True

    async def _next_message(self) -> tuple[str | Refusal | None, float]:
        """With the time at which it came, since the table may be waiting for its worker then."""
        return await self._connection.receive_text(), self._services.clock.uptime()

    async def _follow(self, report: Report) -> None:
        self._wake_at = report.wake_at
        self._search.want(report.search)
        self._analysis.want(report.analysis)
        for text in report.texts:
            self._connection.send(text)
            # A reply can be megabytes long, so no more is taken on until it has gone.
            await self._connection.flush()
        await self._table.settle(report)

    def _without_repeats(self, found: Found) -> Found:
        """A crowd shortens every search for as long as it lasts, and once is enough to say so."""
        if found.shortfall != SHORTENED:
            return found
        if (now := self._services.clock.uptime()) < self._tell_again_at:
            return Found(found.result)
        self._tell_again_at = now + TELL_AGAIN_SECONDS
        return found
