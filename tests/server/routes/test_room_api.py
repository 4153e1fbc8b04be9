import json
import re

import pytest

from parlour.server import addresses
from parlour.server.rooms import codes
from tests.rooms.helpers import in_english

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(("game", "title"), [("ludo", "Ludo Loop"), ("chess", "Point Draft Chess")])
async def test_a_new_room_has_a_code_a_summary_and_its_games_page(node, game, title):
    made = await node.post(game)
    code = json.loads(made.text)["code"]
    assert (made.status, made.headers["location"]) == (201, f"/api/rooms/{code}")
    assert re.fullmatch("[A-Z]{6}", code)

    summary = json.loads((await node.http("GET", f"/api/rooms/{code}")).text)
    assert (summary["code"], summary["game"], summary["phase"]) == (code, game, "lobby")
    assert (summary["link"], summary["is_local"]) == (f"http://127.0.0.1:8743/r/{code}", True)

    page = await node.http("GET", f"/r/{code}")
    assert f"<title>{title}</title>" in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'self'")


@pytest.mark.parametrize(
    "typed",
    [
        "bcdfgh",
        " BCD FGH\n",
        "bcd-fgh",
        "BCD\u2013FGH",
        "\u201cBCDFGH\u201d.",
        "BCDFGH)",
        "\u200bBCDFGH",
        "\uff22CDFGH",
    ],
)
async def test_every_route_takes_a_code_as_people_type_and_paste_it(node, typed, monkeypatch):
    monkeypatch.setattr(codes, "new_code", lambda: "BCDFGH")
    await node.create()
    assert json.loads((await node.http("GET", f"/api/rooms/{typed}")).text)["code"] == "BCDFGH"
    assert (await node.http("GET", f"/r/{typed}")).headers["location"] == "/r/BCDFGH"
    assert (await (await node.join(typed, "Ann")).view())["room"]["code"] == "BCDFGH"


async def test_a_code_that_is_taken_is_drawn_again(node, monkeypatch):
    monkeypatch.setattr(codes, "new_code", iter(["BCDFGH", "BCDFGH", "JKMNPQ"]).__next__)
    assert [await node.create(), await node.create()] == ["BCDFGH", "JKMNPQ"]


@pytest.mark.parametrize("code", ["ZZZZZZ", "ZZ", "Z" * 5000, "\0", "ЖЖЖЖЖЖ"], ids=len)
async def test_an_unknown_code_is_not_found_by_any_route(node, code):
    summary, page = (
        await node.http("GET", f"/api/rooms/{code}"),
        await node.http("GET", f"/r/{code}"),
    )
    assert (summary.status, page.status) == (404, 404)
    assert "no room with that code" in json.loads(summary.text)["error"]
    assert "<title>Parlour</title>" in page.text
    assert (await node.try_join(code, "Ann"))[1]["code"] == "missing"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "isn’t valid JSON"),
        (b"\xff", "isn’t valid JSON"),
        (b"[]", "Expected `object`"),
        (b"{}", "missing required field `game`"),
        (b'{"game": "draughts"}', "'draughts' - at `$.game`"),
    ],
)
async def test_a_bad_body_is_refused_with_its_cause(node, body, cause):
    refusal = await node.http("POST", "/api/rooms", body)
    assert refusal.status == 400
    body = json.loads(refusal.text)
    assert cause in body["error"]
    assert body["error"].endswith('Send {"game": "ludo"} or {"game": "chess"}.')
    assert in_english(body["message"]) == body["error"]


async def test_another_sites_page_cannot_make_a_room(node):
    assert (await node.post(origin="http://elsewhere.example")).status == 403
    assert (await node.post(origin="http://127.0.0.1:8743")).status == 201


async def test_a_link_made_on_the_servers_own_machine_works_for_its_network(world, monkeypatch):
    monkeypatch.setattr(addresses, "on_the_network", lambda host: ["192.0.2.7"])
    node = await world.start()
    assert json.loads((await node.post()).text)["link"].startswith("http://192.0.2.7:8743/r/")
    by_address = await node.post(host="192.0.2.8:8743")
    assert json.loads(by_address.text)["link"].startswith("http://192.0.2.8:8743/r/")


@pytest.mark.parametrize("host", ["games.example", "127.0.0.1:8743"])
async def test_behind_a_proxy_the_public_name_is_served_and_linked(world, host):
    node = await world.start(public_url="https://games.example")
    made = json.loads((await node.post(host=host, origin="https://games.example")).text)
    assert made["link"] == f"https://games.example/r/{made['code']}"
    client = node.open(
        f"/api/rooms/{made['code']}/socket", host=host, origin="https://games.example"
    )
    client.send(client.guest.join())
    assert (await client.next())["type"] == "sync"
    assert "--public-url" in (await node.http("GET", "/", host="other.example")).text


async def test_a_link_that_is_typed_in_capitals_leads_to_the_room(node):
    code = await node.create()
    assert (await node.http("GET", f"/R/{code}")).headers["location"] == f"/r/{code}"
