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
_UNKNOWN_HOST: Final = (
    "Parlour doesn't answer to that host name. If the name is yours, give it with --public-url."
)
_HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class OriginCheck:
    """Checks the Host header, against DNS rebinding, and the Origin of a socket or a POST."""

    def __init__(self, app: ASGIApp, host: str, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url
        machine = socket.gethostname().lower()
        self._names = {"localhost", host.lower(), machine, f"{machine}.local"}
        if public_url:
            self._names.add(urlsplit(public_url).hostname or "")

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
        # Only a browser sends an Origin, and only a browser can be lured by another site.
        own_pages = (f"http://{host}", f"https://{host}", self._public_url)
        is_own_page = origin is None or origin.lower() in own_pages
        if scope["type"] == "websocket":
            is_allowed = is_own_page and self._is_ours(host)
            return self._app if is_allowed else WebSocketClose(_POLICY_VIOLATION)
        if not self._is_ours(host):
            return PlainTextResponse(_UNKNOWN_HOST, 403)
        if scope["method"] == "POST" and not is_own_page:
            return PlainTextResponse("Parlour takes no orders from another site's pages.", 403)
        return self._app

    def _is_ours(self, host: str) -> bool:
        """A name that is known to be this machine's, or a bare address, which can't be rebound."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
