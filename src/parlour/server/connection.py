"""A page's WebSocket, in local play and in a room alike: its messages, limits and heartbeat."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

from parlour.protocol import messages
from parlour.protocol.messages import BackendMessage, PageMessage, Ping, Pong, Refusal
from parlour.server import logs
from parlour.server.build import build_id
from parlour.server.clock import Clock
from parlour.server.fair_queue import FairQueue
from parlour.server.limits import Limits, Rate, RateLimits, Throttle, address_of
from parlour.server.refusals import Refused
from parlour.server.transport import SMALL_BYTES, Intake, set_intake
from parlour.tables import codec
from parlour.text import Message

PING_SECONDS: Final = 3
BEAT_SECONDS: Final = 0.05
"""Short, or the pings of thousands of sockets would go out in bursts that hold up their moves."""

_CLOSING_SECONDS: Final = 5
_NORMAL: Final = 1000
_INTERNAL_ERROR: Final = 1011
_TRY_AGAIN_LATER: Final = 1013
_CLOSE_CODES: Final = {
    "busy": _TRY_AGAIN_LATER,
    "unavailable": _TRY_AGAIN_LATER,
    "failed": _INTERNAL_ERROR,
}
_PONG: Final = codec.encode(Pong())
_TOO_FAST: Final = Message("limit-messages")


class SocketLimits(NamedTuple):
    """The limits that differ between the two kinds of socket."""

    message_characters: int
    messages: Rate | None
    """None lifts the limits on how fast the page may send."""
    silence_seconds: int
    message_bytes: int = SMALL_BYTES
    """Past this, a message is refused before it is read, and the socket is closed."""


class Connection:
    """Sending never waits, so a slow page holds up nobody else."""

    def __init__(self, socket: WebSocket, own: SocketLimits, limits: Limits, clock: Clock) -> None:
        self.address = address_of(socket)
        self._socket = socket
        self._own = own
        self._most_unsent = limits.unsent_characters
        self._clock = clock
        self._build = build_id()
        self._messages = own.messages and Throttle(own.messages, _TOO_FAST, clock.uptime)
        self._characters = Throttle(limits.characters, _TOO_FAST, clock.uptime)
        self._heard_at = self._sent_at = self._pinged_at = clock.uptime()
        self.beat_at = 0.0
        """Until this uptime, `beat` has nothing to do."""
        self._outbox = asyncio.Queue[str | None]()
        """None comes last, and closes the socket."""
        self._unsent = 0
        self._is_flushed = asyncio.Event()
        self._listening: asyncio.Timeout | None = None
        self._close_code = 0
        """Set once it is closing."""

    async def receive(self) -> PageMessage | Refusal | None:
        """The next message but a pong, or its refusal, or None once closed. Raises Busy."""
        while isinstance(text := await self.receive_text(), str):
            # Half of a busy room's messages are pongs, which are worth knowing at sight.
            if text != _PONG and not isinstance(message := messages.read(text, self._build), Pong):
                return message
        return text

    async def receive_text(self) -> str | Refusal | None:
        """The next message unread, or its refusal, or None once closed. Raises Busy."""
        if (text := await self._receive_frame()) is None:
            return None
        longest = self._own.message_characters
        if self._messages:
            self._messages.spend(cost=1 + len(text) // longest)
            self._characters.charge(cost=len(text))
        if isinstance(text, bytes):
            return Refusal(None, "malformed", Message("message-binary"))
        return messages.oversized(longest) if len(text) > longest else text

    def send(self, message: BackendMessage | str) -> None:
        """A string is a message that has been encoded already."""
        if self._close_code:
            return
        if self._unsent > self._most_unsent:
            self._outbox = asyncio.Queue()  # What was waiting is dropped.
            self.close(Refusal(None, "busy", Message("limit-unsent")))
        else:
            self._queue(message if isinstance(message, str) else codec.encode(message))

    async def flush(self) -> None:
        """Waits until all that was sent has gone out, or the connection is closed."""
        if not self._close_code:
            await self._is_flushed.wait()

    def close(self, reason: Refusal | None = None) -> None:
        """What is waiting goes out first, and then the reason."""
        if self._close_code:
            return
        self._close_code = _CLOSE_CODES.get(reason.code, _NORMAL) if reason else _NORMAL
        if reason:
            self._queue(codec.encode(reason))
        self._outbox.put_nowait(None)
        self._is_flushed.set()
        if self._listening:
            self._listening.reschedule(0)

    def beat(self, uptime: float) -> None:
        """Pings if either end has been quiet. A page can't see the WebSocket protocol's pings."""
        quiet_since = max(self._pinged_at, min(self._heard_at, self._sent_at))
        silent_at = self._heard_at + self._own.silence_seconds
        self.beat_at = min(silent_at, quiet_since + PING_SECONDS)
        if uptime >= silent_at:
            self.close(Refusal(None, "unavailable", Message("connection-silent")))
        elif uptime >= quiet_since + PING_SECONDS:
            self._pinged_at = uptime
            self.send(Ping())

    async def write(self) -> None:
        """Runs beside the conversation, until the connection is closed."""
        # uvicorn raises RuntimeError for a socket that it has closed itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._outbox.get()) is not None:
                self._unsent -= len(text)
                await self._socket.send_text(text)
                del text  # It may be megabytes long.
                if self._outbox.empty():
                    self._is_flushed.set()
            await self._socket.close(self._close_code)
        self.close()

    def _queue(self, text: str) -> None:
        self._outbox.put_nowait(text)
        self._unsent += len(text)
        self._sent_at = self._clock.uptime()
        self._is_flushed.clear()

    async def _receive_frame(self) -> str | bytes | None:
        if self._close_code:
            return None
        try:
            async with asyncio.timeout(None) as self._listening:
                # A page may have good cause to send a lot, so it is slowed down and not cut off.
                if seconds := self._characters.seconds_until(cost=0):
                    await self._clock.sleep(seconds)
                frame = await self._socket.receive()
        except TimeoutError:
            return None
        finally:
            self._listening = None
        self._heard_at = self._clock.uptime()
        text: str | None = frame.get("text")
        return frame.get("bytes") if text is None else text


class Connections:
    """All of a server's open sockets."""

    def __init__(self, limits: Limits, rate_limits: RateLimits, clock: Clock) -> None:
        self._limits = limits
        self._rate_limits = rate_limits
        self._clock = clock
        self._uploads = FairQueue(limits.uploads, limits.uploads_per_address)
        self.open: set[Connection] = set()

    async def serve(
        self,
        socket: WebSocket,
        own: SocketLimits,
        converse: Callable[[Connection], Awaitable[None]],
    ) -> None:
        """Accepts the socket, and closes it when `converse` ends, saying why if that failed."""
        set_intake(socket.scope, Intake(own.message_bytes, self._uploads, address_of(socket)))
        await socket.accept()
        connection = Connection(socket, own, self._limits, self._clock)
        writing = asyncio.create_task(connection.write())
        self.open.add(connection)
        try:
            with self._rate_limits.hold_socket(connection.address):
                await converse(connection)
        except Refused as refusal:
            self._rate_limits.report(connection.address, refusal)
            connection.close(Refusal(None, refusal.code, refusal.message))
        except Exception as error:
            logs.failure(repr(socket.scope["path"]), error)
            connection.close(Refusal(None, "failed", Message("server-failed")))
        finally:
            self.open.remove(connection)
            connection.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(writing, _CLOSING_SECONDS)

    async def beat(self) -> None:
        uptime = self._clock.uptime()
        for connection in self.open:
            if connection.beat_at <= uptime:
                connection.beat(uptime)
