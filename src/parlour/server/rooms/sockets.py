"""A room's socket, from the client's join until one end hangs up."""

import asyncio
import logging
from typing import Final

from starlette.websockets import WebSocket

from parlour.server import logs
from parlour.server.house import House
from parlour.server.limits import TOO_FAST, Busy, Throttle, address_of
from parlour.server.rooms.keeper import Keeper, Missing
from parlour.server.rooms.line import Line
from parlour.server.rooms.lookup import NO_ROOM, UNAVAILABLE, look_up
from parlour.server.store.rows import Unavailable
from parlour.tables.online import protocol
from parlour.tables.online.protocol import ClientMessage, Join, Pong, Refusal

_FAILED: Final = "Something went wrong on the server, so that wasn't done. The game is safe."

_log = logging.getLogger(__name__)


async def serve(socket: WebSocket) -> None:
    house: House = socket.state.house
    address = address_of(socket)
    async with Line(socket, house.limits.unsent_characters, house.clock.uptime) as line:
        house.hall.lines.add(line)
        try:
            with house.door.admit(address), look_up(house, socket) as keeper:
                await _Guest(house, line, keeper, address).stay()
        except Missing:
            line.hang_up(Refusal(None, "missing", NO_ROOM))
        except Unavailable:
            line.hang_up(Refusal(None, "unavailable", UNAVAILABLE))
        except Busy as limit:
            house.door.report(address, limit)
            line.hang_up(Refusal(None, "busy", str(limit)))
        except Exception as error:
            _log.error(
                "Room %r failed\n%s", socket.path_params["code"], logs.without_secrets(error)
            )
            line.hang_up(Refusal(None, "failed", _FAILED))
        finally:
            house.hall.lines.remove(line)


class _Guest:
    def __init__(self, house: House, line: Line, keeper: Keeper, address: str) -> None:
        self._hall = house.hall
        self._work = house.door.work
        self._line = line
        self._keeper = keeper
        self._address = address
        self._longest = house.limits.room_message_characters
        self._messages = Throttle(house.limits.room_messages, TOO_FAST, house.clock.uptime)

    async def stay(self) -> None:
        try:
            if (member := await self._join()) is not None:
                _log.info("Room %s: member %d came from %s", self._code, member, self._address)
                try:
                    await self._converse(member)
                finally:
                    _log.info("Room %s: member %d left", self._code, member)
        finally:
            self._keeper.leave(self._line)
            self._hall.tend(self._code)

    @property
    def _code(self) -> str:
        return self._keeper.code

    async def _join(self) -> int | None:
        match message := await self._read():
            case Join():
                return await self._keeper.join(self._line, message)
            case Refusal() | None:
                self._line.hang_up(message)
            case _:
                self._line.hang_up(Refusal(None, "malformed", "The first message must be a join."))
        return None

    async def _converse(self, member: int) -> None:
        while message := await self._read():
            if isinstance(message, Join):
                message = Refusal(None, "malformed", "This socket has joined already.")
            if isinstance(message, Refusal):
                self._line.send(protocol.write(message))
            elif not isinstance(message, Pong):
                self._work.check(key := (self._code, member))
                seconds = await self._keeper.receive(self._line, member, message)
                self._work.charge(key, 1000 * seconds)
            # Messages that are queued, and need no database, would otherwise keep the loop.
            await asyncio.sleep(0)

    async def _read(self) -> ClientMessage | Refusal | None:
        if (text := await self._line.receive()) is None:
            return None
        self._messages.spend(cost=1 + len(text) // self._longest)
        if isinstance(text, bytes):
            return Refusal(None, "malformed", "Messages are JSON text, not binary.")
        if len(text) > self._longest:
            limit = f"A message can hold {self._longest:,} characters at most."
            return Refusal(None, "oversized", limit)
        return protocol.read(text)
