"""The routes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from parlour import __version__, chance
from parlour.server.build import STATIC
from parlour.server.clock import CLOCK, Clock
from parlour.server.connection import BEAT_SECONDS, Connections
from parlour.server.jobs import FOR_ANALYSES, FOR_BOTS, JobPool
from parlour.server.limits import LIMITS, Limits, RateLimits
from parlour.server.local_tables import FREE_MEMORY_SECONDS, LocalTables
from parlour.server.loopback import FindSavedGames
from parlour.server.network import Network
from parlour.server.origins import OriginCheck
from parlour.server.passphrase import Passphrase
from parlour.server.playable import PlayableCopy
from parlour.server.rooms.registry import POLL_SECONDS, TICK_SECONDS, RoomRegistry
from parlour.server.routes import local_socket, room_api, room_socket
from parlour.server.services import Services
from parlour.server.store.location import Location
from parlour.tables.table import Seeds


def create_app(
    host: str,
    database: Location,
    public_url: str | None = None,
    limits: Limits = LIMITS,
    clock: Clock = CLOCK,
    seeds: Seeds = chance.new_seed,
    passphrase: Passphrase | None = None,
) -> Starlette:
    """`host` is the name or address to listen on. Only tests give limits, a clock or seeds."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Services]]:
        rate_limits, network = RateLimits(limits, clock.uptime), Network()
        connections = Connections(limits, rate_limits, clock)
        rooms = RoomRegistry(database, clock, limits, seeds)
        jobs, analyses = JobPool(FOR_BOTS, limits, clock), JobPool(FOR_ANALYSES, limits, clock)
        local_tables = LocalTables(limits, clock, seeds)
        with closing(jobs), closing(analyses), closing(local_tables):
            async with aclosing(rooms), asyncio.TaskGroup() as group, aclosing(network):
                loops = [
                    group.create_task(clock.repeat(TICK_SECONDS, rooms.tick)),
                    group.create_task(clock.repeat(POLL_SECONDS, rooms.poll)),
                    group.create_task(clock.repeat(BEAT_SECONDS, connections.beat)),
                    group.create_task(clock.repeat(FREE_MEMORY_SECONDS, local_tables.free_memory)),
                ]
                shared = rate_limits, connections, jobs, analyses, local_tables, rooms, network
                services = Services(host, public_url, passphrase, clock, seeds, limits, *shared)
                yield {"services": services}
                for loop in loops:
                    loop.cancel()

    return Starlette(
        routes=[
            _page("/", "index.html"),
            _page("/ludo", "ludo.html"),
            _page("/chess", "chess.html"),
            Route("/parlour.html", PlayableCopy().respond),
            Route("/healthz", _health),
            WebSocketRoute("/socket", local_socket.serve),
            WebSocketRoute("/api/rooms/{code}/socket", room_socket.serve),
            *room_api.routes(),
            Mount("/assets", StaticFiles(directory=STATIC / "assets")),
        ],
        middleware=[
            Middleware(OriginCheck, host=host, public_url=public_url),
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
