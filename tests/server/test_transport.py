"""The WebSocket protocol, fed bytes by hand."""

import asyncio
import gc
import tracemalloc
from contextlib import contextmanager

import pytest
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from parlour.server.fair_queue import FairQueue
from parlour.server.network import config_for
from parlour.server.transport import SMALL_BYTES, BoundedProtocol, Intake, set_intake

pytestmark = pytest.mark.anyio

LIMIT = 1_000_000
READ = 50_000
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Wire(asyncio.Transport):
    """One socket, with an app that notes each message's length, and waits while it `is_busy`."""

    def __init__(self, uploads, address):
        super().__init__()
        self.written, self.lengths = b"", []
        self.is_paused = self.is_closed = self.is_busy = False
        self._intake, self._unread = Intake(LIMIT, uploads, address), memoryview(b"")
        config = config_for(self._app, interface="asgi3", log_config=None)
        self.protocol = BoundedProtocol(config, ServerState(), {})
        self.protocol.connection_made(self)
        self.protocol.data_received(HANDSHAKE)

    async def _app(self, scope, receive, send):
        await receive()
        set_intake(scope, self._intake)
        await send({"type": "websocket.accept"})
        while length := len((await receive()).get("text", "")):
            self.lengths.append(length)
            while self.is_busy:
                await asyncio.sleep(0)

    async def feed(self, data=None):
        """Returns how many bytes the server has yet to read."""
        self._unread = self._unread if data is None else memoryview(data)
        await settle()
        while self._unread and not self.is_paused:
            self.protocol.data_received(bytes(self._unread[:READ]))
            self._unread = self._unread[READ:]
            await settle()
        return len(self._unread)

    def write(self, data):
        self.written += data

    def write_eof(self):
        pass

    def pause_reading(self):
        self.is_paused = True

    def resume_reading(self):
        self.is_paused = False

    def is_closing(self):
        return self.is_closed

    def close(self):
        if not self.is_closed:
            self.is_closed = True
            asyncio.get_running_loop().call_soon(self.protocol.connection_lost, None)

    abort = close


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


def text(length, fragments=1, is_whole=True):
    data = b"x" * (length // fragments)
    frames = (
        Frame(Opcode.CONT if n else Opcode.TEXT, data, fin=is_whole and n == fragments - 1)
        for n in range(fragments)
    )
    return b"".join(frame.serialize(mask=True) for frame in frames)


@contextmanager
def holding_less_than(size):
    """Of what the block allocates, with no help from the garbage collector."""
    gc.disable()
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[0] < size
    finally:
        tracemalloc.stop()
        gc.enable()


@pytest.fixture
async def wires(monkeypatch):
    monkeypatch.setattr("parlour.server.transport._DISCARDING_PAUSE_SECONDS", 0)
    uploads, made = FairQueue(2, places_per_address=1), []
    yield lambda address="a": made.append(Wire(uploads, address)) or made[-1]
    for wire in made:
        wire.is_busy = False
        wire.close()
    await settle()


@pytest.mark.parametrize("fragments", [1, 100])
async def test_a_message_at_the_limit_arrives_and_is_not_kept(wires, fragments):
    wire, data = wires(), text(LIMIT, fragments)
    with holding_less_than(SMALL_BYTES):
        await wire.feed(data)
    assert wire.lengths == [LIMIT]


@pytest.mark.parametrize("fragments", [1, 100])
async def test_a_message_past_the_limit_is_refused_in_words_and_read_to_its_end(wires, fragments):
    wire, data = wires(), text(2 * LIMIT, fragments)
    with holding_less_than(SMALL_BYTES):
        assert await wire.feed(data) == 0
    words, _, close = wire.written.partition(b"\x88")
    assert (b'"oversized"' in words, close[1:3]) == (True, (1009).to_bytes(2))
    assert (wire.lengths, wire.is_closed) == ([], False)


async def test_tiny_fragments_take_no_more_room_than_their_bytes(wires):
    wire, data = wires(), text(5000, 5000, is_whole=False)
    with holding_less_than(30_000):
        await wire.feed(data)


@pytest.mark.parametrize("closer", ["server", "page"])
async def test_a_socket_that_closes_keeps_nothing_and_gives_up_its_turn(wires, closer):
    closing, waiting, data = wires(), wires(), text(LIMIT)
    half, rest = data[: LIMIT // 2], data[LIMIT // 2 : -1]
    with holding_less_than(SMALL_BYTES):
        await closing.feed(half)
        assert await waiting.feed(data)
        if closer == "server":
            await closing.protocol.send({"type": "websocket.close"})
            await closing.feed(rest)
        else:
            closing.close()
        assert await waiting.feed() == 0
    assert (closing.lengths, waiting.lengths) == ([], [LIMIT])


async def test_a_large_message_holds_its_turn_until_it_is_answered_and_small_ones_need_none(wires):
    first, same_address, second, third, small = (wires(address) for address in "aabcd")
    first.is_busy = second.is_busy = True
    unread = [await wire.feed(text(LIMIT)) for wire in (first, same_address, second, third)]
    assert [each > LIMIT - SMALL_BYTES - READ for each in unread] == [False, True, False, True]
    await small.feed(text(SMALL_BYTES - 100))
    assert small.lengths == [SMALL_BYTES - 100]

    first.is_busy = False
    assert [await same_address.feed(), await third.feed()] == [0, 0]


async def test_a_page_that_does_not_read_its_reply_keeps_its_turn_and_is_read_no_further(wires):
    slow, waiting = wires(), wires()
    await settle()
    slow.protocol.pause_writing()
    await slow.feed(text(LIMIT))
    assert await slow.feed(text(10))
    assert await waiting.feed(text(LIMIT))
    slow.protocol.resume_writing()
    assert [await slow.feed(), await waiting.feed()] == [0, 0]


async def test_a_stalled_upload_gives_way_only_to_one_that_waits_for_its_place(wires, monkeypatch):
    monkeypatch.setattr("parlour.server.transport.TURN_SECONDS", 0)
    stalled, newcomer, half = [wires("a"), wires("b")], wires("c"), text(LIMIT)[: LIMIT // 2]
    for wire in stalled:
        await wire.feed(half)
    assert [wire.is_closed for wire in stalled] == [False, False]
    await newcomer.feed(text(LIMIT))
    await newcomer.feed()
    assert (newcomer.lengths, any(wire.is_closed for wire in stalled)) == ([LIMIT], True)
