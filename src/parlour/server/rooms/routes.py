"""The rooms' HTTP routes."""

import logging
import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from starlette.requests import ClientDisconnect, Request
from starlette.responses import (
    FileResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.routing import BaseRoute, Route, WebSocketRoute

from parlour.server import addresses, logs
from parlour.server.house import House
from parlour.server.limits import Busy, address_of, is_loopback
from parlour.server.rooms import sockets
from parlour.server.rooms.keeper import Missing
from parlour.server.rooms.lookup import NO_ROOM, UNAVAILABLE, look_up
from parlour.server.store.rows import Unavailable
from parlour.tables import codec
from parlour.tables.codec import Json, Malformed
from parlour.tables.protocol import GameName

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _NewRoom:
    game: GameName


class _Refused(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def routes(static: Path) -> list[BaseRoute]:
    async def page(house: House, request: Request) -> Response:
        try:
            summary = await _summarise(house, request)
        except Missing:
            # The chooser says so, and asks for the code again.
            return FileResponse(static / "index.html", 404)
        if request.path_params["code"] != summary["code"]:
            return RedirectResponse(f"/r/{summary['code']}")
        return FileResponse(static / f"{summary['game']}.html")

    return [
        _route("/api/rooms", _create, "POST"),
        _route("/api/rooms/{code}", _describe),
        _route("/api/network", _open_to_the_network, "POST"),
        WebSocketRoute("/api/rooms/{code}/socket", sockets.serve),
        _route("/r/{code}", page),
    ]


def _route(
    path: str, handle: Callable[[House, Request], Awaitable[Response]], method: str = "GET"
) -> Route:
    def refuse(status: int, words: str, retry_after: int | None = None) -> Response:
        headers = {"Retry-After": str(retry_after)} if retry_after else {}
        if path.startswith("/api/"):
            return JSONResponse({"error": words}, status, headers)
        return PlainTextResponse(words, status, headers)

    async def respond(request: Request) -> Response:
        house: House = request.state.house
        try:
            response = await handle(house, request)
        except _Refused as refusal:
            response = refuse(refusal.status, str(refusal))
        except Missing:
            response = refuse(404, NO_ROOM)
        except Busy as limit:
            house.door.report(address_of(request), limit)
            response = refuse(429, str(limit), limit.retry_after)
        except Unavailable:
            response = refuse(503, UNAVAILABLE, 5)
        except Exception as error:
            _log.error("%r failed\n%s", request.url.path, logs.without_secrets(error))
            response = refuse(500, "Something went wrong with that room on the server.")
        response.headers["Cache-Control"] = "no-store"
        return response

    return Route(path, respond, methods=[method])


async def _create(house: House, request: Request) -> Response:
    body = await _body(request, house.limits.body_bytes)
    try:
        wish: _NewRoom = codec.decode(codec.parse(body), _NewRoom, "body")
    except Malformed as error:
        example = 'Send {"game": "ludo"} or {"game": "chess"}.'
        raise _Refused(400, f"The body can't be read: {codec.as_clause(error)} {example}") from None
    house.door.new_rooms.spend(address_of(request))
    code = await house.hall.create(wish.game)
    answer = {"code": code, "game": wish.game, **_link(house, request, code)}
    return JSONResponse(answer, 201, {"Location": f"/api/rooms/{code}"})


async def _describe(house: House, request: Request) -> Response:
    summary = await _summarise(house, request)
    return JSONResponse({**summary, **_link(house, request, summary["code"])})


async def _open_to_the_network(house: House, request: Request) -> Response:
    if house.public_url or not is_loopback(address_of(request)):
        raise _Refused(403, "Only someone at the server’s own machine can open it to the network.")
    if (address := addresses.on_a_private_network()) is None:
        raise _Refused(409, "This computer isn’t on a home or office network. Connect it to one.")
    port = request.scope["server"][1]
    try:
        if address not in addresses.on_the_network(house.host):
            house.hall.network.open(address, port, request.app, {"house": house})
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise _Refused(409, f"Parlour can’t listen on {address}, port {port}: {cause}.") from None
    return JSONResponse({"url": addresses.url_of(address, port)})


async def _summarise(house: House, request: Request) -> Json:
    house.door.visits.spend(address_of(request))
    with look_up(house, request) as keeper:
        return await keeper.summary()


async def _body(request: Request, most: int) -> str:
    too_large = _Refused(413, f"A body can hold {most:,} bytes at most.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > most:
                raise too_large
    except ClientDisconnect:
        raise _Refused(400, "The body was cut short.") from None
    return body.decode("utf-8-sig", "replace")


def _link(house: House, request: Request, code: str) -> Json:
    shared = _origin_for_friends(house, request)
    return {"link": f"{shared or _origin_of(request)}/r/{code}", "is_local": shared is None}


def _origin_for_friends(house: House, request: Request) -> str | None:
    """None while only the server's own machine can reach it."""
    if house.public_url:
        return house.public_url
    name = request.url.hostname or ""
    if not (is_loopback(name) or name in addresses.EVERYWHERE):
        return _origin_of(request)
    address = next(iter(addresses.on_the_network(house.host)), None)
    if (own := addresses.on_a_private_network()) and house.hall.network.is_open(own):
        address = own
    return address and addresses.url_of(address, request.scope["server"][1])


def _origin_of(request: Request) -> str:
    return f"{request.url.scheme}://{request.url.netloc}"
