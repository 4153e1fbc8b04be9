"""How the server listens: at its start, and on further addresses once its player asks."""

import asyncio
import logging
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from parlour.server.transport import BoundedProtocol

_SHUTDOWN_SECONDS: Final = 5
_STUCK_MILLISECONDS: Final = 30_000

_log = logging.getLogger(__name__)


def config_for(app: ASGIApp, **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws=BoundedProtocol,
        # Compression would keep tens of kilobytes for every socket.
        ws_per_message_deflate=False,
        # Connection has a heartbeat. uvicorn's would cut a socket in the middle of a slow upload.
        ws_ping_interval=None,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        **options,
    )


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError, or UnicodeError for a host that is no name."""
    listener = socket.create_server((host.encode("idna"), port), family=family_of(host))
    # Accepted sockets inherit this. Without it, a small reply can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Otherwise a client that stops reading keeps its connection, even once it is closed.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STUCK_MILLISECONDS)
    return listener


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They are the first server's to handle."""
        yield


class Network:
    """The addresses that have been opened since the server started."""

    def __init__(self) -> None:
        self._servers: dict[str, tuple[uvicorn.Server, asyncio.Task[None]]] = {}

    def is_open(self, address: str) -> bool:
        return address in self._servers

    def open(self, address: str, port: int, app: ASGIApp, state: Mapping[str, object]) -> None:
        """Serves a running app there too, with the state that its lifespan made. Raises OSError."""
        if self.is_open(address):
            return

        async def with_state(scope: Scope, receive: Receive, send: Send) -> None:
            await app({**scope, "state": dict(state)}, receive, send)

        listener = listen(address, port)
        server = _SecondServer(config_for(with_state, lifespan="off", log_config=None))
        self._servers[address] = server, asyncio.create_task(server.serve([listener]))
        _log.info("Listening on %s too, as a player asked", address)

    async def aclose(self) -> None:
        for server, _ in self._servers.values():
            server.should_exit = True
        await asyncio.gather(*(task for _, task in self._servers.values()))
