"""Keeps other web sites away from a server on the player's own machine."""

import ipaddress
import socket
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_POLICY_VIOLATION: Final = 1008
_HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Checks Host, against a foreign name pointed at this machine, and a socket's Origin."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        self._names = {"localhost", host.lower(), machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self._choose(scope)(scope, receive, send_with_headers)

    def _choose(self, scope: Scope) -> ASGIApp:
        if scope["type"] == "lifespan":
            return self._app
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if scope["type"] == "http":
            refusal = PlainTextResponse("Parlour doesn't answer to that host name.", 403)
            return self._app if self._is_ours(host) else refusal
        # Only a browser sends an Origin, and only a browser can be lured by another site.
        is_own_page = origin is None or origin.lower() in (f"http://{host}", f"https://{host}")
        return (
            self._app if is_own_page and self._is_ours(host) else WebSocketClose(_POLICY_VIOLATION)
        )

    def _is_ours(self, host: str) -> bool:
        """A name that is known to be this machine's, or a bare address, which can't be rebound."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
