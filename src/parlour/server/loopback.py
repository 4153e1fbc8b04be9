"""Brings a player at `localhost` to the games that their browser keeps for `127.0.0.1`.

A browser stores the two apart, and only a page can tell what either holds. So a page that looks
is sent in place of the one that was asked for. web/src/loopback/main.ts is its script.
"""

import ipaddress
import re
from pathlib import Path
from typing import Final

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from parlour.server.addresses import url_of

FIND: Final = "find"
"""The query that has a page at the server's own address look at `localhost` too."""

_PAGES: Final = re.compile(r"/|/ludo|/chess|/r/\w+", re.ASCII)
_STAY: Final = "parlour-stay"
"""A cookie with the port and path of a page that has looked, and found the player's data here."""


class FindSavedGames:
    def __init__(self, app: ASGIApp, page: Path, public_url: str | None) -> None:
        self._app = app
        self._page = page
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and (other := self._other_origin(Request(scope))):
            page = self._page.read_text(encoding="utf-8").replace("{{other}}", other)
            app = HTMLResponse(page, headers={"Cache-Control": "no-store"})
        await app(scope, receive, send)

    def _other_origin(self, request: Request) -> str | None:
        """Where else this browser is sure to reach this server, if it should look there."""
        path = request.scope["path"]
        opens_a_page = _PAGES.fullmatch(path) and "text/html" in request.headers.get("accept", "")
        if request.method != "GET" or not opens_a_page:
            return None
        # Behind a proxy or a tunnel, the server's own address may lead nowhere.
        address, port = request.scope["server"]
        is_proxied = self._public_url or "x-forwarded-for" in request.headers
        if is_proxied or not ipaddress.ip_address(address).is_loopback:
            return None
        own, named = url_of(address, port), url_of("localhost", port)
        asked = f"http://{request.headers.get('host', '')}"
        stays = request.cookies.get(_STAY) == f"{request.url.port or ''}{path}"
        # A browser leaves out the usual port.
        if asked == named.removesuffix(":80") and not stays:
            return own
        if asked == own.removesuffix(":80") and FIND in request.query_params:
            return named
        return None
