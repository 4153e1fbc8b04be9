"""The rooms' HTTP routes."""

import os
from collections.abc import Awaitable, Callable
from urllib.parse import quote

from msgspec import to_builtins
from starlette.requests import ClientDisconnect, Request
from starlette.responses import (
    FileResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
)
from starlette.routing import Route

from parlour.errors import InvalidData
from parlour.protocol.messages import GameName
from parlour.rooms.summary import Summary
from parlour.server import addresses, logs
from parlour.server.build import STATIC
from parlour.server.limits import address_of, is_loopback
from parlour.server.refusals import BadRequest, Missing, Refused
from parlour.server.services import Services
from parlour.tables import codec
from parlour.tables.codec import Data, Json
from parlour.text import Message, english


class _NewRoom(Data, frozen=True):
    game: GameName
    passphrase: str | None = None


def routes() -> list[Route]:
    return [
        _route("/api/rooms", _create, "POST"),
        _route("/api/rooms/{code}", _describe),
        _route("/api/network", _open_to_the_network, "POST"),
        _route("/r/{code}", _page),
        _route("/R/{code}", _page_in_capitals),
    ]


def _route(
    path: str, handle: Callable[[Services, Request], Awaitable[Response]], method: str = "GET"
) -> Route:
    def refuse(status: int, message: Message, retry_after: int | None = None) -> Response:
        body = {"error": english.say(message), "message": to_builtins(message)}
        headers = {"Retry-After": str(retry_after)} if retry_after else {}
        if path.startswith("/api/"):
            return JSONResponse(body, status, headers)
        return PlainTextResponse(body["error"], status, headers)

    async def respond(request: Request) -> Response:
        services: Services = request.state.services
        try:
            response = await handle(services, request)
        except Refused as refusal:
            services.rate_limits.report(address_of(request), refusal)
            response = refuse(refusal.status, refusal.message, refusal.retry_after)
        except Exception as error:
            logs.failure(repr(request.url.path), error)
            response = refuse(500, Message("room-failed"))
        response.headers["Cache-Control"] = "no-store"
        return response

    return Route(path, respond, methods=[method])


async def _page(services: Services, request: Request) -> Response:
    try:
        summary = await _summarise(services, request)
    except Missing:
        # The home page says so, and asks for the code again.
        return FileResponse(STATIC / "index.html", 404)
    if request.path_params["code"] != summary.code:
        return RedirectResponse(f"/r/{summary.code}")
    return FileResponse(STATIC / f"{summary.game}.html")


async def _page_in_capitals(services: Services, request: Request) -> Response:
    return RedirectResponse(f"/r/{quote(request.path_params['code'])}")


async def _create(services: Services, request: Request) -> Response:
    body = await _body(request, services.limits.body_bytes)
    try:
        wanted = codec.convert(codec.parse(body), _NewRoom, "body")
    except InvalidData as error:
        raise BadRequest(400, Message("body-malformed", cause=error.message)) from None
    address, rate_limits = address_of(request), services.rate_limits
    if services.passphrase:
        services.passphrase.check(wanted.passphrase, address, rate_limits.wrong_passphrases)
    rate_limits.new_rooms.spend(address)
    code = await services.rooms.create(wanted.game)
    answer = {"code": code, "game": wanted.game, **_link(services, request, code)}
    return JSONResponse(answer, 201, {"Location": f"/api/rooms/{code}"})


async def _describe(services: Services, request: Request) -> Response:
    summary = await _summarise(services, request)
    return JSONResponse(to_builtins(summary) | _link(services, request, summary.code))


async def _open_to_the_network(services: Services, request: Request) -> Response:
    if services.public_url or not is_loopback(address_of(request)):
        raise BadRequest(403, Message("network-not-yours"))
    if (address := addresses.on_a_private_network()) is None:
        raise BadRequest(409, Message("network-missing"))
    port = request.scope["server"][1]
    try:
        if address not in addresses.on_the_network(services.host):
            services.network.open(address, port, request.app, {"services": services})
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        message = Message("network-failed", address=address, port=str(port), cause=cause)
        raise BadRequest(409, message) from None
    return JSONResponse({"url": addresses.url_of(address, port)})


async def _summarise(services: Services, request: Request) -> Summary:
    services.rate_limits.visits.spend(address_of(request))
    with services.room_of(request) as runner:
        return await runner.summary()


async def _body(request: Request, most: int) -> str:
    too_large = BadRequest(413, Message("body-oversized", limit=most))
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > most:
                raise too_large
    except ClientDisconnect:
        raise BadRequest(400, Message("body-cut-short")) from None
    return body.decode("utf-8-sig", "replace")


def _link(services: Services, request: Request, code: str) -> Json:
    """The room's link for friends. It `is_local` while only this machine can reach the server."""
    asked, name = f"{request.url.scheme}://{request.url.netloc}", request.url.hostname or ""
    is_own = is_loopback(name) or name in addresses.EVERYWHERE
    shared = services.public_url or (_network_origin(services, request) if is_own else asked)
    return {"link": f"{shared or asked}/r/{code}", "is_local": shared is None}


def _network_origin(services: Services, request: Request) -> str | None:
    address = next(iter(addresses.on_the_network(services.host)), None)
    if (own := addresses.on_a_private_network()) and services.network.is_open(own):
        address = own
    return address and addresses.url_of(address, request.scope["server"][1])
