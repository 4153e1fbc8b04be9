"""uvicorn's WebSocket protocol, with a bound on the memory that incoming messages can hold.

ASGI hands over whole messages, so only this layer can refuse or delay one before it is read.
"""

import asyncio
from typing import Any, Final, NamedTuple

from starlette.types import Scope
from uvicorn._types import ASGIReceiveEvent, ASGISendEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import PayloadTooBig
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

from parlour.protocol.messages import Refusal
from parlour.server.fair_queue import FairQueue, Turn
from parlour.tables import codec
from parlour.text import Message

SMALL_BYTES: Final = 64_000
"""Any socket may hold this much of a message, and none more until `set_intake` is called."""

_DISCARDING_PAUSE_SECONDS: Final = 0.02
"""Between the reads of a socket that is closing, so that it can't keep the server busy."""
TURN_SECONDS: Final = 20
"""For so long may an upload keep its turn, while every place is taken and another waits."""

_EXTENSION: Final = "parlour.intake"


class Intake(NamedTuple):
    """What one socket takes in."""

    message_bytes: int
    uploads: FairQueue
    """Gives the turns in which more than `SMALL_BYTES` of a message are read."""
    address: str


def set_intake(scope: Scope, intake: Intake) -> None:
    """Call it before accepting the socket. It does nothing under any other ASGI server."""
    if extension := scope.get("extensions", {}).get(_EXTENSION):
        extension["set"](intake)


class BoundedProtocol(WebSocketsSansIOProtocol):
    """It reads only while the app asks for a message, and keeps none that it has handed over."""

    _intake: Intake

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.conn.max_message_size = SMALL_BYTES
        self._message = bytearray()
        """Its fragments so far. A list of them could take many times their size."""
        self._turn: Turn | None = None
        self._turn_timer: asyncio.TimerHandle | None = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_EXTENSION] = {"set": self._set_intake}

    def _set_intake(self, intake: Intake) -> None:
        self._intake, self.conn.max_message_size = intake, intake.message_bytes

    # Reading

    def data_received(self, data: bytes) -> None:
        if not self.close_sent:
            super().data_received(data)
        is_large = len(self._message) + len(self.conn.reader.buffer) > SMALL_BYTES
        if is_large and self._turn is None and self._may_be_large:
            self._pause_reading()
            self._turn = self._intake.uploads.join(self._intake.address)
            self._turn.add_done_callback(self._begin_turn)
        elif (is_large or self.close_sent) and not self.read_paused:
            # uvloop would read up to 8 MB from each such socket before it looked at any other.
            self._pause_reading()
            pause = _DISCARDING_PAUSE_SECONDS if self.close_sent else 0
            self.loop.call_later(pause, self._read_if_wanted)

    @property
    def _may_be_large(self) -> bool:
        return self.conn.max_message_size != SMALL_BYTES

    def handle_text(self, event: Frame) -> None:
        self.curr_msg_data_type = "text"
        self.handle_cont(event)

    def handle_bytes(self, event: Frame) -> None:
        self.curr_msg_data_type = "bytes"
        self.handle_cont(event)

    def handle_cont(self, event: Frame) -> None:
        # The parser keeps its latest frame until another comes.
        data, event.data = event.data, b""
        if self._message or not event.fin:
            self._message += data
            data = self._message
        if event.fin:
            self.frames, self._message = [bytes(data)], bytearray()
            self.send_receive_event_to_app()

    async def receive(self) -> ASGIReceiveEvent:
        if self.queue.empty():
            if self._turn is not None and self._turn.done():
                # The app has dealt with the upload. Its reply, which may be as large, goes first.
                await self.writable.wait()
                self._end_turn()
            self._read_if_wanted()
        return await self.queue.get()

    def _pause_reading(self) -> None:
        if not (self.read_paused or self.transport.is_closing()):
            self.read_paused = True
            self.transport.pause_reading()

    def _read_if_wanted(self) -> None:
        is_waiting = self._turn is not None and not self._turn.done()
        is_wanted = self.close_sent or (self.queue.empty() and not is_waiting)
        if self.read_paused and is_wanted and not self.transport.is_closing():
            self.read_paused = False
            self.transport.resume_reading()

    def _begin_turn(self, turn: Turn) -> None:
        if turn is self._turn:
            self._turn_timer = self.loop.call_later(TURN_SECONDS, self._give_way)
        self._read_if_wanted()

    def _give_way(self) -> None:
        """Or a few stalled uploads would keep out all others. Its page tries again."""
        if self._intake.uploads.is_crowded:
            self.transport.abort()
        else:
            self._turn_timer = self.loop.call_later(TURN_SECONDS, self._give_way)

    def _end_turn(self) -> None:
        if self._turn_timer is not None:
            self._turn_timer.cancel()
        if self._turn is not None:
            self._intake.uploads.leave(self._intake.address, self._turn)
            self._turn = None

    # Closing

    def handle_parser_exception(self) -> None:
        error, limit = self.conn.parser_exc, self.conn.max_message_size
        if not (isinstance(error, PayloadTooBig) and self.handshake_complete):
            super().handle_parser_exception()
            return
        # A page that saw only its socket close would open another, and send the same again.
        refusal = Refusal(None, "oversized", Message("message-too-many-bytes", limit=limit or 0))
        words = Frame(Opcode.TEXT, codec.encode(refusal).encode()).serialize(mask=False)
        self.transport.write(b"".join([words, *self.conn.data_to_send()]))
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1009})
        self.close_sent = True
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.close)
        self._discard_the_rest()

    async def send(self, message: ASGISendEvent) -> None:
        await super().send(message)
        if message["type"] == "websocket.close" and not self.transport.is_closing():
            self._discard_the_rest()

    def _discard_the_rest(self) -> None:
        """Closing with bytes unread would reset the connection, and lose the last words."""
        self._drop_buffers()
        self.transport.write_eof()
        self._read_if_wanted()

    async def run_asgi(self) -> None:
        try:
            await super().run_asgi()
        finally:
            # This object is in a cycle, which the garbage collector seldom looks at.
            self._drop_buffers()
            while not self.queue.empty():
                self.queue.get_nowait()

    def _drop_buffers(self) -> None:
        self._end_turn()
        self._message = bytearray()
        self.conn.reader.discard()
        self.conn.events_received()
