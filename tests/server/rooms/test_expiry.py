"""How long rooms are kept."""

import json

import pytest

from parlour.server.limits import LIMITS
from parlour.server.rooms import expiry
from tests.samples import sample, sample_json
from tests.server.world import SlowClock, begin, play

pytestmark = pytest.mark.anyio

DAY = 24 * 3600
NO_IDLE_LIMIT = {"type": "set-idle-limit", "seconds": None}


@pytest.fixture(autouse=True)
def long_jumps_count(monkeypatch):
    monkeypatch.setattr(expiry, "LONGEST_GAP_SECONDS", 31 * DAY)


def codes(world):
    return {code for (code,) in world.database.query("SELECT code FROM rooms")}


def running_time(world):
    return world.database.query("SELECT seconds FROM running_time")[0][0]


async def leave(world, *clients):
    for client in clients:
        await client.cut()
    await world.wait(0)


async def test_an_unvisited_room_lasts_an_hour_and_a_lobby_a_day(world, node):
    unvisited, lobby = await node.create(), await node.create()
    ann = await node.join(lobby, "Ann")
    await world.wait(0)
    await world.wait(LIMITS.unvisited_seconds - 10)
    assert codes(world) == {unvisited, lobby}
    await world.wait(10)
    assert (await node.http("GET", f"/api/rooms/{unvisited}")).status == 404
    await world.wait(DAY - LIMITS.unvisited_seconds - 10)
    assert codes(world) == {lobby}
    await world.wait(10)
    await world.wait(1)
    assert await ann.closing() == ("missing", 1000)


@pytest.mark.parametrize("game", ["ludo", "chess"])
async def test_a_game_lasts_30_days_from_the_last_move_or_visit(world, node, game):
    code, ann, bob = await begin(world, game, node, None, NO_IDLE_LIMIT)
    await world.wait(30 * DAY - 10)
    await play(world, [ann, bob], 1)
    await world.wait(30 * DAY - 10)
    second_tab = await node.join(code, ann.guest)
    assert json.loads(second_tab.texts[0])["patience"]["game"] == 30 * DAY * 1000
    await world.wait(30 * DAY - 10)
    assert await ann.present() == ["Ann", "Bob"]
    await world.wait(10)
    await world.wait(1)
    assert await ann.closing() == await bob.closing() == ("missing", 1000)
    assert world.database.query("SELECT * FROM entries") == []


async def test_time_with_no_server_running_does_not_count(world, node):
    code, ann, bob = await begin(world, "ludo", node, None, NO_IDLE_LIMIT)
    await node.kill()
    await world.wait(400 * DAY)
    heir = await world.start()
    await world.wait(0)
    await world.wait(10)
    await play(world, [await heir.join(code, client.guest) for client in (ann, bob)], 2)
    assert running_time(world) == 10


async def test_time_asleep_or_without_the_database_does_not_count(world, node, monkeypatch):
    monkeypatch.setattr(expiry, "LONGEST_GAP_SECONDS", 60)
    code = await node.create()
    await world.wait(0)
    await world.wait(400 * DAY)
    with world.database.down():
        for _ in range(7):
            await world.wait(10)
    await world.wait(10)
    await world.wait(10)
    assert (codes(world), running_time(world)) == ({code}, 10)


async def test_servers_that_run_together_count_the_time_once_whatever_their_clocks(
    database, worlds
):
    world = worlds(database)
    first = await world.start()
    await first.create()
    await world.wait(0)
    await world.wait(5)
    await world.start(clock=SlowClock(world.clock, -40 * DAY))
    for _ in range(12):
        await world.wait(5)
    assert running_time(world) == 60
    await first.kill()
    await world.wait(100)
    assert 150 <= running_time(world) <= 165
    assert len(codes(world)) == 1


async def test_a_backup_that_is_restored_under_a_running_server_does_not_age(world, node):
    await begin(world, "ludo", node)
    await world.wait(29 * DAY)
    world.database.query("UPDATE running_time SET seconds = 0")
    await world.wait(10)
    await world.wait(10)
    assert running_time(world) == 10


async def test_a_full_database_gives_up_only_rooms_with_no_game_and_no_results(database, worlds):
    world = worlds(database)
    node = await world.start(rooms=4)
    unfinished, *players = await begin(world, "ludo", node)
    finished, ann, bob = await begin(world, "chess", node)
    await ann.command(type="resign")
    await ann.command(type="adjourn")
    lobby, unvisited = await node.create(), await node.create()
    await leave(world, *players, ann, bob, await node.join(lobby, "Cy"))
    for doomed in (unvisited, lobby):
        before = codes(world)
        await node.join(await node.create(), "Di")
        assert before - codes(world) == {doomed}
    assert (await node.post()).status == 429
    assert {unfinished, finished} < codes(world)


async def test_a_released_database_that_is_long_overdue_keeps_every_room(database, worlds):
    database.restore(sample(f"{database.kind}-0001.sql"))
    for game, code in (("ludo", "LLLLLL"), ("chess", "CCCCCC")):
        head = json.dumps(sample_json(f"room-1-{game}-lobby.json")["head"], separators=(",", ":"))
        database.query(f"INSERT INTO rooms VALUES ('{code}', 1, NULL, 1, 0, '{{}}', '{head}')")
    world = worlds(database)
    world.clock.time += 400 * DAY
    node = await world.start()
    await world.wait(0)
    await world.wait(DAY - 10)
    assert len(codes(world)) == 4
    await world.wait(10)
    await world.wait(28 * DAY)
    assert codes(world) == {"BCDFGH", "JKMNPQ"}
    assert (await node.http("GET", "/api/rooms/BCDFGH")).status == 200
