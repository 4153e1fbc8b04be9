"""A room's socket, from the page's join until one end closes it."""

import asyncio
import logging
from functools import partial

from starlette.websockets import WebSocket

from parlour.protocol.messages import Analyse, Ask, CancelAnalysis, Join, Ready, Refusal, Request
from parlour.server.connection import Connection, SocketLimits
from parlour.server.rooms.runner import RoomRunner
from parlour.server.services import Services
from parlour.text import Message

_log = logging.getLogger(__name__)


async def serve(socket: WebSocket) -> None:
    services: Services = socket.state.services
    limits = services.limits
    own = SocketLimits(
        limits.room_message_characters, limits.room_messages, limits.room_silence_seconds
    )
    await services.connections.serve(socket, own, partial(_converse, services, socket))


async def _converse(services: Services, socket: WebSocket, connection: Connection) -> None:
    # The join is read first, so that an outdated page is told so even if its room has gone.
    join = await connection.receive()
    if not isinstance(join, Join):
        needs_join = Refusal(None, "malformed", Message("message-needs-join"))
        connection.close(join if isinstance(join, Refusal | None) else needs_join)
        return
    with services.room_of(socket) as runner:
        try:
            if (member := await runner.join(connection, join)) is not None:
                await _serve_member(services, runner, connection, member)
        finally:
            runner.leave(connection)
            services.rooms.advance(runner.code)


async def _serve_member(
    services: Services, runner: RoomRunner, connection: Connection, member: int
) -> None:
    work, key = services.rate_limits.work, (runner.code, member)
    _log.info("Room %s: member %d came from %s", *key, connection.address)
    try:
        while message := await connection.receive():
            if isinstance(message, Request | Ask):
                work.check(key)
                work.charge(key, 1000 * await runner.receive(connection, member, message))
            elif isinstance(message, Refusal):
                connection.send(message)
            elif isinstance(message, Analyse):
                connection.send(Refusal(message.id, "illegal", Message("analysis-not-offered")))
            elif not isinstance(message, Ready | CancelAnalysis):
                connection.send(Refusal(None, "malformed", Message("message-after-join")))
            # Messages that are queued, and need no database, would otherwise keep the loop.
            await asyncio.sleep(0)
    finally:
        _log.info("Room %s: member %d left", *key)
