"""Carries a session over a WebSocket, and runs the thinking and the clock that it asks for."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Final

from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.server.thinking import ThinkingPool
from parlour.tables import codec
from parlour.tables.protocol import HostMessage, Refusal
from parlour.tables.session import Session
from parlour.tables.table import Job

_INTERNAL_ERROR: Final = 1011

_log = logging.getLogger(__name__)


class SocketHost:
    def __init__(self, socket: WebSocket, session: Session, pool: ThinkingPool) -> None:
        self._socket = socket
        self._session = session
        self._pool = pool
        self._job: Job[Any] | None = None
        self._thinking: asyncio.Task[Any] | None = None

    async def run(self) -> None:
        await self._socket.accept()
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
                    await self._send(self._session.finish(self._job, self._thinking.result()))
                else:
                    await self._send(self._session.wake())
        except WebSocketDisconnect:
            pass
        except Exception:
            _log.exception("A table failed")
            await self._give_up()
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
        self._thinking = None if job is None else asyncio.create_task(self._pool.think(job))

    def _receive(self, message: Message) -> list[HostMessage]:
        if message.get("text") is None:
            return [Refusal(None, "malformed", "Messages are JSON text, not binary.")]
        return self._session.receive(message["text"])

    async def _send(self, messages: list[HostMessage]) -> None:
        for message in messages:
            await self._socket.send_text(codec.dump(codec.encode(message, HostMessage)))

    async def _give_up(self) -> None:
        """The table may be half changed. The client reconnects with its last good record."""
        apology = "Something went wrong on the server, so that wasn't done. Your game is safe."
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._send([Refusal(None, "failed", apology)])
            await self._socket.close(_INTERNAL_ERROR)
