"""The routes."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from parlour import __version__, chance
from parlour.server.guard import Guard
from parlour.server.sockets import SocketHost
from parlour.server.thinking import ThinkingPool
from parlour.tables.games import TABLES
from parlour.tables.session import Session

STATIC: Final = Path(__file__).parent / "static"


def create_app(host: str) -> Starlette:
    """`host` is the name or address that the server was told to listen on."""
    return Starlette(
        routes=[
            _page("/", "index.html"),
            _page("/ludo", "ludo.html"),
            _page("/chess", "chess.html"),
            Route("/healthz", _health),
            WebSocketRoute("/socket", _play),
            Mount("/assets", StaticFiles(directory=STATIC / "assets")),
        ],
        middleware=[Middleware(Guard, host=host), Middleware(GZipMiddleware, compresslevel=5)],
        lifespan=_lifespan,
    )


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[dict[str, ThinkingPool]]:
    pool = ThinkingPool()
    try:
        yield {"pool": pool}
    finally:
        pool.close()


def _page(path: str, file: str) -> Route:
    async def respond(request: Request) -> FileResponse:
        # A page names its scripts by their hash, so only the page itself must stay fresh.
        return FileResponse(STATIC / file, headers={"Cache-Control": "no-cache"})

    return Route(path, respond)


async def _health(request: Request) -> JSONResponse:
    return JSONResponse({"status": "ok", "parlour": __version__})


async def _play(socket: WebSocket) -> None:
    session = Session(TABLES, chance.new_seed, time.monotonic)
    await SocketHost(socket, session, socket.state.pool).run()
