"""The routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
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
from parlour.server.clock import CLOCK, Clock
from parlour.server.guard import Guard
from parlour.server.house import House
from parlour.server.limits import LIMITS, TOO_FAST, Door, Limits, Throttle
from parlour.server.loopback import FindSavedGames
from parlour.server.playable import playable_copy
from parlour.server.rooms.hall import Hall
from parlour.server.rooms.routes import routes
from parlour.server.sockets import SocketHost
from parlour.server.store.location import Location, locate
from parlour.server.thinking import ThinkingPool
from parlour.tables.games import TABLES
from parlour.tables.session import Session

STATIC: Final = Path(__file__).parent / "static"


def create_app(
    host: str,
    database: Location | None = None,
    public_url: str | None = None,
    limits: Limits = LIMITS,
    clock: Clock = CLOCK,
) -> Starlette:
    """`host` is the name or address that the server was told to listen on."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, House]]:
        with closing(ThinkingPool(limits)) as pool:
            async with Hall(database or locate(None), clock, limits) as hall:
                door = Door(limits, clock.uptime)
                yield {"house": House(host, public_url, clock, limits, door, pool, hall)}

    return Starlette(
        routes=[
            _page("/", "index.html"),
            _page("/ludo", "ludo.html"),
            _page("/chess", "chess.html"),
            Route("/parlour.html", playable_copy),
            Route("/healthz", _health),
            WebSocketRoute("/socket", _play),
            *routes(STATIC),
            Mount("/assets", StaticFiles(directory=STATIC / "assets")),
        ],
        middleware=[
            Middleware(Guard, host=host, public_url=public_url),
            Middleware(FindSavedGames, page=STATIC / "loopback.html", public_url=public_url),
            Middleware(GZipMiddleware, compresslevel=5),
        ],
        lifespan=lifespan,
    )


def _page(path: str, file: str) -> Route:
    async def respond(request: Request) -> FileResponse:
        # A page names its scripts by their hash, so only the page itself must stay fresh.
        return FileResponse(STATIC / file, headers={"Cache-Control": "no-cache"})

    return Route(path, respond)


async def _health(request: Request) -> JSONResponse:
    return JSONResponse({"status": "ok", "parlour": __version__})


async def _play(socket: WebSocket) -> None:
    house: House = socket.state.house
    session = Session(TABLES, chance.new_seed, house.clock.uptime)
    messages = Throttle(house.limits.solo_messages, TOO_FAST, house.clock.uptime)
    await SocketHost(socket, session, house.pool, messages).run(house.door)
