"""Carries a session over a WebSocket, and runs the thinking and the clock that it asks for."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Final

from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.server import logs
from parlour.server.limits import Busy, Door, Throttle, address_of, is_loopback
from parlour.server.thinking import ThinkingPool
from parlour.tables import codec
from parlour.tables.protocol import MAX_MESSAGE, HostMessage, Refusal
from parlour.tables.session import Session
from parlour.tables.table import Job

INTERNAL_ERROR: Final = 1011
TRY_AGAIN_LATER: Final = 1013

_CHARACTERS_PER_MESSAGE: Final = 10_000
"""A longer message counts as several against the rate."""
_HASTY_ANSWER_MESSAGES: Final = 50
"""What a search counts as when it is done on the event loop."""

_log = logging.getLogger(__name__)


class SocketHost:
    def __init__(
        self, socket: WebSocket, session: Session, pool: ThinkingPool, messages: Throttle
    ) -> None:
        self._socket = socket
        self._address = address_of(socket)
        self._messages = messages
        self._session = session
        self._pool = pool
        self._job: Job[Any] | None = None
        self._thinking: asyncio.Task[Any] | None = None

    async def run(self, door: Door) -> None:
        await self._socket.accept()
        try:
            with door.admit(self._address):
                await self._converse()
        except WebSocketDisconnect:
            pass
        except Busy as limit:
            door.report(self._address, limit)
            await self._give_up(Refusal(None, "busy", str(limit)), TRY_AGAIN_LATER)
        except Exception as error:
            _log.error("A table failed\n%s", logs.without_secrets(error))
            apology = "Something went wrong on the server, so that wasn't done. Your game is safe."
            await self._give_up(Refusal(None, "failed", apology), INTERNAL_ERROR)

    async def _converse(self) -> None:
        receiving = asyncio.create_task(self._socket.receive())
        try:
            while True:
                await self._wait(receiving)
                if receiving.done():
                    message = receiving.result()
                    if message["type"] == "websocket.disconnect":
                        return
                    receiving = asyncio.create_task(self._socket.receive())
                    await self._send(self._receive(message))
                elif self._job and self._thinking and self._thinking.done():
                    await self._send(self._finish(self._job, self._thinking))
                else:
                    await self._send(self._session.wake())
        finally:
            receiving.cancel()
            self._think_about(None)

    async def _wait(self, receiving: asyncio.Task[Message]) -> None:
        """Until a message comes, the thinking is done, or the clock needs a look."""
        self._think_about(self._session.job)
        tasks = [receiving] if self._thinking is None else [receiving, self._thinking]
        timeout = self._session.wake_in()
        await asyncio.wait(tasks, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)

    def _think_about(self, job: Job[Any] | None) -> None:
        if job is self._job:
            return
        if self._thinking is not None:
            self._thinking.cancel()
        self._job = job
        self._thinking = None
        if job is not None:
            self._thinking = asyncio.create_task(self._pool.think(job, self._address))

    def _finish(self, job: Job[Any], thinking: asyncio.Task[Any]) -> list[HostMessage]:
        limit = thinking.exception()
        if isinstance(limit, Busy) and job.fallback:
            self._spend(_HASTY_ANSWER_MESSAGES)
            return [Refusal(None, "busy", str(limit)), *self._session.finish(job, job.fallback())]
        return self._session.finish(job, thinking.result())

    def _spend(self, messages: float) -> None:
        # A program on the server's own machine may play as fast as it can.
        if not is_loopback(self._address):
            self._messages.spend(cost=messages)

    def _receive(self, message: Message) -> list[HostMessage]:
        length = len(message.get("text") or message.get("bytes") or "")
        self._spend(1 + min(length, MAX_MESSAGE) // _CHARACTERS_PER_MESSAGE)
        if message.get("text") is None:
            return [Refusal(None, "malformed", "Messages are JSON text, not binary.")]
        return self._session.receive(message["text"])

    async def _send(self, messages: list[HostMessage]) -> None:
        for message in messages:
            await self._socket.send_text(codec.dump(codec.encode(message, HostMessage)))

    async def _give_up(self, refusal: Refusal, code: int) -> None:
        """The table may be half changed. The client reconnects with its last good record."""
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._send([refusal])
            await self._socket.close(code)
