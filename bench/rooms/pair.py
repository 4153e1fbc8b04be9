"""Two people who play game after game in one room."""

import asyncio
import json
from contextlib import suppress
from typing import Final, Self, TypedDict

import msgspec
from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection

from bench.player import create_room
from bench.rooms.pace import dial
from parlour.tables.codec import Json
from tools.guests import PONG, SEATS, Guest
from tools.serving import Server

_CLOCK: Final = {"type": "set-clock", "control": {"seconds": 600, "increment": 0}}


class _Turn(TypedDict):
    turn: str


class _Envelope(TypedDict, total=False):
    """Enough to tell whose turn it is. Reading all of every update would double the work."""

    type: str
    revision: int
    seat: str | None
    view: _Turn | None
    room: Json


_ENVELOPE: Final = msgspec.json.Decoder(_Envelope)


class _Seat:
    def __init__(self, guest: Guest, socket: ClientConnection) -> None:
        self.guest = guest
        self.socket = socket
        self.text: str | bytes = ""
        """The latest sync or update."""
        self._arrival = 0.0
        self._problem: object = None
        self._has_heard = asyncio.Event()
        self.listening = asyncio.create_task(self._listen())

    async def sees(self, revision: int) -> float:
        """When that revision, or a later one, arrived."""
        while not self.guest.latest or self.guest.latest["revision"] < revision:
            if self._problem:
                raise ConnectionError(self._problem)
            self._has_heard.clear()
            await self._has_heard.wait()
        return self._arrival

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                arrival = asyncio.get_running_loop().time()
                message = _ENVELOPE.decode(text)
                if message["type"] == "ping":
                    await self.socket.send(PONG)
                    continue
                if message["type"] == "refusal":
                    self._problem = text
                elif message["type"] == "sync":
                    self.guest.take(text)
                else:
                    self.guest.latest = message
                self._arrival, self.text = arrival, text
                self._has_heard.set()
        self._problem = self._problem or "the socket closed"
        self._has_heard.set()


class Pair:
    def __init__(self, code: str, seats: list[_Seat]) -> None:
        self.code = code
        self._seats = seats
        self.revision: int = seats[-1].guest.latest["revision"]
        """What the room's must be, if every action so far was applied exactly once."""

    @classmethod
    async def begin(cls, number: int, servers: list[Server]) -> Self:
        """With two servers, the players are on different ones."""
        game = ("ludo", "chess")[number % 2]
        # As from behind a proxy, each pair has an address of its own, and the real limits hold.
        headers = {"X-Forwarded-For": f"127.1.{number // 256}.{number % 256}"}
        code = await asyncio.to_thread(create_room, servers[0].port, game, headers)
        seats = []
        for name, server in (("Ann", servers[0]), ("Bob", servers[-1])):
            socket = await dial(f"ws://127.0.0.1:{server.port}/api/rooms/{code}/socket", headers)
            seats.append(_Seat(Guest(name, number), socket))
            await socket.send(json.dumps(seats[-1].guest.join()))
            await seats[-1].sees(0)
        pair = cls(code, seats)
        for seat, colour in zip(seats, SEATS[game], strict=True):
            await pair._command(seat, {"type": "sit", "colour": colour})
        # The first rooms wait for minutes while the others are set up.
        await pair._command(seats[0], {"type": "set-idle-limit", "seconds": 300})
        if game == "chess":
            await pair._command(seats[0], _CLOCK)
        await pair._command(seats[0], {"type": "start"})
        return pair

    @property
    def update_length(self) -> int:
        return len(self._seats[0].text)

    async def act(self) -> float:
        """Whoever's turn it is plays. Returns when that reached the opponent."""
        seat = next(seat for seat in self._seats if seat.guest.is_wanted)
        seat.guest.take(seat.text)
        return await self._command(seat, seat.guest.choose())

    async def leave(self) -> None:
        for seat in self._seats:
            await seat.socket.close()
            await seat.listening

    async def _command(self, seat: _Seat, command: Json) -> float:
        await seat.sees(self.revision)
        self.revision += 1
        try:
            await seat.socket.send(json.dumps(seat.guest.request(command)))
        except ConnectionClosed as error:
            raise ConnectionError(error) from None
        await seat.sees(self.revision)
        return await self._seats[seat is self._seats[0]].sees(self.revision)
