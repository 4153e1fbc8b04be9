"""One socket of a room. Sending never waits, so a slow client holds up nobody else."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Self

from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.server.sockets import INTERNAL_ERROR, TRY_AGAIN_LATER
from parlour.tables.online import protocol
from parlour.tables.online.protocol import Ping, Refusal

PING_SECONDS: Final = 3
SILENCE_SECONDS: Final = 7

_PARTING_SECONDS: Final = 5
_NORMAL: Final = 1000
_CLOSE_CODES: Final = {
    "busy": TRY_AGAIN_LATER,
    "unavailable": TRY_AGAIN_LATER,
    "failed": INTERNAL_ERROR,
}
_PING: Final = protocol.write(Ping())
_SILENT: Final = Refusal(None, "unavailable", "The connection went silent.")
_BEHIND: Final = Refusal(None, "busy", "The connection is too slow to keep up with the game.")


class Line:
    def __init__(self, socket: WebSocket, most_unsent: int, uptime: Callable[[], float]) -> None:
        self._socket = socket
        self._most_unsent = most_unsent
        self._uptime = uptime
        self._heard_at = self._pinged_at = uptime()
        self._outbox: deque[str] = deque()
        self._unsent = 0
        self._has_news = asyncio.Event()
        self._listening: asyncio.Timeout | None = None
        self._close_code: int | None = None

    async def __aenter__(self) -> Self:
        await self._socket.accept()
        self._writer = asyncio.create_task(self._write())
        return self

    async def __aexit__(self, *error: object) -> None:
        self.hang_up()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._writer, _PARTING_SECONDS)

    async def receive(self) -> str | bytes | None:
        """None once either end has hung up."""
        if self._close_code:
            return None
        try:
            async with asyncio.timeout(None) as self._listening:
                message = await self._socket.receive()
        except TimeoutError:
            return None
        finally:
            self._listening = None
        self._heard_at = self._uptime()
        text: str | None = message.get("text")
        return message.get("bytes") if text is None else text

    def send(self, text: str) -> None:
        if self._close_code:
            return
        self._unsent += len(text)
        if self._unsent > self._most_unsent:
            self._outbox.clear()
            self.hang_up(_BEHIND)
        else:
            self._outbox.append(text)
            self._has_news.set()

    def hang_up(self, reason: Refusal | None = None) -> None:
        """What is waiting goes out first, and then the reason."""
        if self._close_code:
            return
        self._close_code = _CLOSE_CODES.get(reason.code, _NORMAL) if reason else _NORMAL
        if reason:
            self._outbox.append(protocol.write(reason))
        self._has_news.set()
        if self._listening:
            self._listening.reschedule(0)

    def beat(self, uptime: float) -> None:
        """A page can't see the WebSocket protocol's own pings, so these are messages."""
        if uptime - self._heard_at >= SILENCE_SECONDS:
            self.hang_up(_SILENT)
        elif uptime - max(self._heard_at, self._pinged_at) >= PING_SECONDS:
            self._pinged_at = uptime
            self.send(_PING)

    async def _write(self) -> None:
        # uvicorn raises RuntimeError for a socket that it has closed itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._outbox or not self._close_code:
                if self._outbox:
                    text = self._outbox.popleft()
                    self._unsent -= len(text)
                    await self._socket.send_text(text)
                else:
                    self._has_news.clear()
                    await self._has_news.wait()
            await self._socket.close(self._close_code)
        self.hang_up()
