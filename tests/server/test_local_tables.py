"""Where a table of local play runs. The workers are real."""

import asyncio
import json

import pytest

from parlour.local.session import Session
from parlour.protocol import messages
from parlour.server.local_tables import LARGE, SMALL, LocalTable
from parlour.server.served_session import ServedSession
from parlour.tables import codec
from tests.local.browser import as_json, as_upload
from tests.server.helpers import hello
from tests.server.world import AWAY, HOME
from tools.costly_files import long_chess_game
from tools.guests import PONG

pytestmark = pytest.mark.anyio

PREVIEW = {"type": "ask", "id": 1, "query": {"type": "preview-file", "content": as_upload("{}")}}


@pytest.fixture(scope="module")
def long_hello():
    message = hello(as_json(long_chess_game(300))) | {"game": "chess"}
    assert SMALL < len(codec.encode(message)) < LARGE
    return message


@pytest.fixture
def lengths_read(monkeypatch):
    """Of the messages that the server's own process parses."""
    lengths, read = [], messages.read
    monkeypatch.setattr(
        messages, "read", lambda text, build: lengths.append(len(text)) or read(text, build)
    )
    return lengths


async def greeted(node, greeting, **options):
    client = node.open("/socket", **options)
    client.send(greeting)
    await client.next()
    await client.handled()
    return client


def tables_in_workers(node):
    tables = node.local_tables
    return tables.long_games.tables, sum(host.tables for host in tables.heavy_work)


async def test_an_ordinary_game_starts_no_process(node, monkeypatch):
    monkeypatch.delattr("parlour.server.local_tables.living")
    client = await greeted(node, hello())
    await client.command(type="roll")
    assert (await client.ask(PREVIEW | {"query": {"type": "export-file"}}))["type"] == "answer"


async def test_a_file_is_read_in_a_worker_and_the_table_comes_back_with_it(node, monkeypatch):
    source, client = await greeted(node, hello()), await greeted(node, hello())
    rolled = await source.command(type="roll")
    file = (await source.ask(PREVIEW | {"query": {"type": "export-file"}}))["answer"]["text"]

    monkeypatch.delattr("parlour.local.ludo.files.read")
    loaded = await client.command(type="load-file", content=as_upload(file))
    await client.handled()
    assert (loaded["view"], tables_in_workers(node)) == (rolled["view"], (0, 0))
    assert (await client.command(type="new-game"))["revision"] == 2


async def test_a_long_game_is_played_in_a_worker_apart_from_files(node, long_hello, lengths_read):
    client = await greeted(node, long_hello)
    assert tables_in_workers(node) == (1, 0)
    await client.ask(PREVIEW)
    action = client.guest.view["options"]["legal"][0]["action"]
    update = await client.command(type="act", action=action, is_confirmed=True)
    assert update["save"]["records"][0]["keep"] == 301
    assert tables_in_workers(node) == (1, 0)
    assert max(lengths_read) < SMALL

    fresh = await client.command(type="new-game")
    await client.handled()
    assert int(fresh["save"]["records"][0]["head"]["seed"], 16) >> 112 == 0x5EED
    await client.cut()
    assert tables_in_workers(node) == (0, 0)


async def test_a_long_game_that_is_opened_from_the_list_never_comes_to_the_event_loop(
    node, long_hello
):
    listed = {"id": "ABCDE", "summary": "", "code": "ABCDE"}
    index = {"format": 2, "open": "ai", "games": [listed]}
    client = await greeted(node, hello() | {"game": "chess", "index": index})
    join = client.guest.request({"type": "join-room", "code": "ABCDE"})
    client.send(join)
    assert (await client.next())["type"] == "fetch"
    client.send({"type": "fetched", "record_id": "ABCDE", "record": long_hello["record"]})
    assert (await client.ask(join))["view"]["actions"] == 300
    await client.handled()
    assert tables_in_workers(node) == (1, 0)


async def test_a_move_is_not_charged_for_the_time_that_its_table_waits_for_a_worker(
    world, node, monkeypatch
):
    is_waiting, may_go_on, wake = asyncio.Event(), asyncio.Event(), LocalTable.wake

    async def slow_wake(table):
        report = await wake(table)
        is_waiting.set()
        await may_go_on.wait()
        return report

    client = await greeted(node, hello(as_json(long_chess_game(2))) | {"game": "chess"})
    action = client.guest.view["options"]["legal"][0]["action"]
    before = client.guest.view["clock"]["left"][0]
    monkeypatch.setattr(LocalTable, "wake", slow_wake)
    monkeypatch.setattr("parlour.local.session.CHECKPOINT", 0)
    client.send({"type": "ready", "revision": 0})
    await is_waiting.wait()
    world.clock.time += 1
    moving = asyncio.create_task(client.command(type="act", action=action, is_confirmed=True))
    for _ in range(10):
        await asyncio.sleep(0)
    world.clock.time += 20
    may_go_on.set()
    increment = 5000
    assert (await moving)["view"]["clock"]["left"][0] == before - 1000 + increment


async def test_a_long_games_analysis_outlasts_a_move_between_workers(node, long_hello):
    client = await greeted(node, long_hello)
    await client.command(type="resign")
    client.send({"type": "analyse", "id": 7, "revision": 1, "actions": 299, "lines": 2})
    await client.ask(PREVIEW)
    last = await client.until(lambda message: message.get("is_final"))
    assert (last["id"], tables_in_workers(node)) == (7, (1, 0))
    assert last["report"]["lines"][0]["action"]


async def test_a_pong_never_waits_for_its_table(node, monkeypatch):
    client = await greeted(node, hello())
    with monkeypatch.context() as patch:
        patch.delattr(ServedSession, "receive")
        client.send(PONG)
        await client.handled()
    await client.command(type="roll")


async def test_a_game_that_grows_long_moves_off_the_event_loop(node, monkeypatch):
    client = await greeted(node, hello())
    monkeypatch.setattr("parlour.server.local_tables.GROWN", 2000)
    monkeypatch.setattr("parlour.server.local_tables.SMALL", 1000)
    for _ in range(100):
        step = client.guest.latest
        if step["private"]["phase"] == "roll":
            await client.command(type="roll")
        elif step["private"]["phase"] == "choose":
            await client.command(type="move", token=step["private"]["choices"][0]["token"])
        else:
            client.send({"type": "ready", "revision": step["revision"]})
            await client.next()
    assert tables_in_workers(node) == (1, 0)


async def test_an_address_that_keeps_the_event_loop_busy_waits_and_others_do_not(
    world, node, monkeypatch
):
    async def sleep(seconds):
        world.clock.time += seconds

    def labour(*arguments):
        world.clock.worked += 0.3
        return receive(*arguments)

    async def wait_of(address):
        began = world.clock.time
        await greeted(node, hello(), address=address)
        return round(world.clock.time - began, 3)

    await wait_of(HOME)
    receive = Session.receive
    monkeypatch.setattr(Session, "receive", labour)
    monkeypatch.setattr(world.clock, "sleep", sleep)
    waits = [await wait_of(each) for each in (AWAY, "192.0.2.2", HOME, HOME, AWAY)]
    assert waits == [0, 0, 0, 0, 1]


async def test_a_worker_that_has_read_a_large_message_ends_once_it_is_empty(node):
    client = await greeted(node, json.dumps(hello()).ljust(LARGE + 1))
    worker = node.local_tables.heavy_work[0]._worker
    assert worker.is_alive
    await node.local_tables.free_memory()
    assert not worker.is_alive
    await client.command(type="roll")


async def test_a_page_whose_worker_dies_is_told_and_can_greet_again(node, long_hello):
    client = await greeted(node, long_hello)
    node.local_tables.long_games._worker.close()
    client.send(client.guest.request({"type": "resign"}))
    assert await client.closing() == ("failed", 1011)
    await (await greeted(node, long_hello)).command(type="resign")


async def test_large_games_are_limited_by_address_and_in_all(world, long_hello):
    size = len(codec.encode(long_hello))
    limits = {"held_characters": 5 * size // 2, "held_characters_per_address": 3 * size // 2}
    node = await world.start(**limits)

    async def is_refused(address):
        client = node.open("/socket", address=address)
        client.send(long_hello)
        return "too many large games" in (await client.next()).get("message", "")

    first = await greeted(node, long_hello, address=AWAY)
    assert [await is_refused(each) for each in (AWAY, "192.0.2.2", "192.0.2.3")] == [1, 0, 1]
    await (await greeted(node, hello(), address=AWAY)).command(type="roll")
    await first.cut()
    assert not await is_refused(AWAY)


async def test_a_game_that_could_never_be_held_is_not_refused_as_busy(world, long_hello):
    client = (await world.start(held_characters_per_address=SMALL)).open("/socket")
    client.send(long_hello)
    assert await client.closing() == ("malformed", 1000)
