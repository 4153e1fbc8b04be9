import asyncio
import json

import pytest
from websockets import CloseCode, ConnectionClosed

from parlour.local.driver import Found
from parlour.protocol.messages import MAX_MESSAGE
from parlour.server.connection import PING_SECONDS
from parlour.server.limits import LIMITS
from parlour.server.transport import SMALL_BYTES
from tests.local.chess.helpers import ROOKS, hinted
from tests.ludo.helpers import saved
from tests.server.helpers import exchange, hello, open_socket, reply_on
from tests.server.world import AWAY
from tools.guests import PONG
from tools.serving import Server


@pytest.mark.parametrize(
    ("message", "code"),
    [(b"{}", "malformed"), ("{", "malformed"), ("x" * (MAX_MESSAGE + 1), "oversized")],
    ids=["binary", "broken", "long"],
)
def test_the_game_goes_on_after_a_refusal(server, message, code):
    with open_socket(server) as socket:
        exchange(socket, hello(saved(dice=[6])))
        assert exchange(socket, message)["code"] == code
        roll = {"type": "request", "id": 1, "revision": 0, "command": {"type": "roll"}}
        assert exchange(socket, roll)["view"]["die"] == 6


@pytest.mark.parametrize(
    ("path", "limit"),
    [("/socket", LIMITS.local_message_bytes), ("/api/rooms/ABCDEF/socket", SMALL_BYTES)],
    ids=["local", "room"],
)
def test_a_frame_past_its_sockets_limit_is_refused_in_words_before_it_is_read(server, path, limit):
    with open_socket(server, path=path) as socket:
        header_of_masked_text = b"\x81\xff" + (limit + 1).to_bytes(8) + b"mask"
        socket.socket.sendall(header_of_masked_text)
        refusal = reply_on(socket)
        assert (refusal["code"], refusal["message"]["values"]) == ("oversized", {"limit": limit})
        with pytest.raises(ConnectionClosed) as closed:
            reply_on(socket)
    assert closed.value.rcvd.code == CloseCode.MESSAGE_TOO_BIG


def test_a_bot_takes_one_step_for_each_ready(server):
    with open_socket(server) as socket:
        exchange(socket, hello(saved(turn="blue", dice=[1])))
        steps = [exchange(socket, {"type": "ready", "revision": revision}) for revision in (0, 1)]
        assert [step["events"][0]["type"] for step in steps] == ["rolled", "moved"]


def test_each_socket_has_a_table_of_its_own(server):
    with open_socket(server) as first, open_socket(server) as second:
        seeds = {
            exchange(socket, hello())["save"]["records"][0]["head"]["seed"]
            for socket in (first, second)
        }
        assert len(seeds) == 2


def test_a_seeded_server_deals_its_seeds_in_turn():
    def next_seed():
        with open_socket(server) as socket:
            return int(exchange(socket, hello())["save"]["records"][0]["head"]["seed"], 16)

    with Server(seed=7) as server:
        seeds = [next_seed(), next_seed()]
        server.reseed(3)
        assert [*seeds, next_seed()] == [7, 8, 3]


@pytest.mark.anyio
@pytest.mark.parametrize("route", ["/socket", "/api/rooms/{}/socket", "/api/rooms/GONE/socket"])
@pytest.mark.parametrize(
    "greeting",
    [
        {"type": "hello", "protocol": 1, "game": "ludo", "record": None, "profile": None},
        {"type": "join", "protocol": 1, "token": "a" * 32, "name": "Ann"},
    ],
    ids=["hello", "join"],
)
async def test_a_page_of_version_1_is_told_to_reload_on_any_route(node, route, greeting):
    client = node.open(route.format(await node.create()))
    client.send(greeting)
    await client.next()
    assert json.loads(client.texts[0]) == {
        "type": "refusal",
        "id": None,
        "code": "outdated",
        "message": "Parlour has been updated. Reload the page.",
    }


@pytest.mark.anyio
async def test_a_bot_moves_while_an_analysis_runs_which_a_closed_socket_cancels(node):
    async def analyse(search, address, on_step):
        on_step(Found("so far", is_final=False))
        await endless

    endless, node.analyses.run, client = asyncio.Future(), analyse, node.open("/socket")
    client.send(hello(hinted(ROOKS).record) | {"game": "chess"})
    client.send({"type": "analyse", "id": 7, "revision": 0, "actions": 0})
    assert (await client.until(lambda message: message["type"] == "analysed"))["report"] == "so far"
    await client.command(type="act", action="a1a2")
    client.send({"type": "ready", "revision": 1})
    assert ((await client.next())["view"]["actions"], endless.cancelled()) == (2, False)
    await client.cut()
    assert endless.cancelled()


@pytest.mark.anyio
async def test_a_page_is_pinged_all_through_a_slow_upload_and_only_a_long_silence_closes(
    world, node
):
    client = node.open("/socket")
    await client.handled()
    for _ in range(20):
        await world.wait(PING_SECONDS)
        assert await client.next() == {"type": "ping"}
    await world.wait(LIMITS.local_silence_seconds - 20 * PING_SECONDS)
    assert await client.closing() == ("unavailable", 1013)


@pytest.mark.anyio
async def test_a_page_that_sends_what_needs_no_reply_is_still_pinged(world, node):
    client = node.open("/socket")
    await client.handled()
    for _ in range(PING_SECONDS):
        client.send(PONG)
        await client.handled()
        await world.wait(1)
    assert await client.next() == {"type": "ping"}


@pytest.mark.anyio
async def test_a_page_that_sends_a_great_deal_is_slowed_down_and_not_cut_off(world, monkeypatch):
    async def sleep(seconds):
        world.clock.time += seconds

    client = (await world.start()).open("/socket", address=AWAY)
    client.send(hello())
    await client.next()
    monkeypatch.setattr(world.clock, "sleep", sleep)
    began, record = world.clock.time, {"type": "fetched", "record_id": "A", "record": "x" * 10**6}
    upload = {"type": "ask", "id": 1, "query": {"type": "preview-file", "content": ""}}
    upload = json.dumps(upload).ljust(MAX_MESSAGE)
    for message in (upload, *[record] * 20, upload):
        client.send(message)
    assert [(await client.next())["id"] for _ in range(2)] == [1, 1]
    await client.command(type="roll")
    assert world.clock.time - began == pytest.approx(2 * 9 + 20 - 10, abs=0.1)


@pytest.mark.anyio
async def test_a_reply_may_be_longer_than_all_that_may_wait_to_be_sent(world):
    client = (await world.start(unsent_characters=100)).open("/socket")
    for _ in range(3):
        client.send(hello())
    assert [(await client.next())["type"] for _ in range(3)] == ["sync"] * 3
