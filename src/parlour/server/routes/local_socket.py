"""Local play over `/socket`: carries a page's session, and runs its jobs and its clock."""

import asyncio
from functools import partial
from typing import Any, Final

from starlette.websockets import WebSocket

from parlour.local.session import Session
from parlour.protocol.messages import MAX_MESSAGE, BackendMessage, Refusal
from parlour.server.connection import Connection, SocketLimits
from parlour.server.limits import address_of, is_loopback
from parlour.server.refusals import Busy
from parlour.server.services import Services
from parlour.tables.table import Job

_FALLBACK_MESSAGES: Final = 50
"""What a job's fallback counts as against the rate, since it runs on the event loop."""


async def serve(socket: WebSocket) -> None:
    services: Services = socket.state.services
    limits = services.limits
    # A program on the server's own machine may play as fast as it can.
    rate = None if is_loopback(address_of(socket)) else limits.local_messages
    own = SocketLimits(MAX_MESSAGE, rate, limits.local_silence_seconds)
    await services.connections.serve(socket, own, partial(_converse, services))


async def _converse(services: Services, connection: Connection) -> None:
    """After an error the session is dropped, and the page reconnects with its last save."""
    session = Session(services.seeds, services.clock.uptime)
    receiving = asyncio.create_task(connection.receive())
    job: Job[Any] | None = None
    thinking: asyncio.Task[Any] | None = None
    try:
        while True:
            if session.job is not job:
                if thinking:
                    thinking.cancel()
                job, thinking = session.job, None
                if job:
                    thinking = asyncio.create_task(services.jobs.run(job, connection.address))
            tasks = [receiving, thinking] if thinking else [receiving]
            timeout = session.wake_in()
            await asyncio.wait(tasks, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
            if receiving.done():
                if (message := receiving.result()) is None:
                    return
                receiving = asyncio.create_task(connection.receive())
                replies = session.receive(message)
            elif job and thinking and thinking.done():
                replies = _finish(session, job, thinking, connection)
            else:
                replies = session.wake()
            for reply in replies:
                connection.send(reply)
                # A reply can be megabytes long, so no more is taken on until it has gone.
                await connection.flush()
    finally:
        receiving.cancel()
        if thinking:
            thinking.cancel()


def _finish(
    session: Session, job: Job[Any], thinking: asyncio.Task[Any], connection: Connection
) -> list[BackendMessage]:
    limit = thinking.exception()
    if isinstance(limit, Busy) and job.fallback:
        connection.spend(_FALLBACK_MESSAGES)
        return [Refusal(None, "busy", limit.message), *session.finish(job, job.fallback())]
    return session.finish(job, thinking.result())
