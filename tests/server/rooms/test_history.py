"""Past games and slow games, on both databases."""

import json

import pytest
from sqlalchemy import event

from parlour.server.refusals import Unavailable
from parlour.server.rooms import expiry, room_time
from parlour.server.rooms.room_time import LEASE_SECONDS, RESTING_RENEWAL_SECONDS
from parlour.server.store import database as queries
from tests.server.world import at_next_save, begin, play

pytestmark = pytest.mark.anyio

DAY = 24 * 3600
A_DAY_A_MOVE = {"type": "set-pace", "days_a_move": 1}


@pytest.fixture
def world(database, worlds):
    return worlds(database)


def count(world, table):
    return world.database.query(f"SELECT count(*) FROM {table}")[0][0]


async def ask(client, **query):
    return (await client.ask({"type": "ask", "id": 7, "query": query}))["answer"]


async def summary(node, code):
    return json.loads((await node.http("GET", f"/api/rooms/{code}")).text)


async def resigned(world, node, second=None, games=1):
    code, ann, bob = await begin(world, "chess", node, second)
    for game in range(games):
        if game:
            await play(world, [ann, bob], 6)
        await bob.command(type="resign")
    await world.wait(0)
    return code, ann, bob


async def left_alone(world, node, game):
    code, *players = await begin(world, game, node, None, A_DAY_A_MOVE)
    for player in players:
        await player.cut()
    await world.wait(0)
    for _ in range(33):
        await world.wait(1)
    return code, *players


async def test_past_games_outlast_the_server_and_only_the_latest_are_kept(world, node, monkeypatch):
    monkeypatch.setattr(queries, "MOST_GAMES", 2)
    code, ann, _ = await resigned(world, node, games=3)
    await node.kill()
    ann = await (await world.start()).join(code, ann.guest)
    games = (await ask(ann, type="list-games"))["games"]
    assert [(game["number"], game["at"]) for game in games] == [(n, 1.8e12) for n in (3, 2)]
    assert all(game["fragment"].startswith("game=") for game in games)
    assert list((await ask(ann, type="list-results", after=0))["results"].values()) == ["win"] * 2
    assert ann.guest.latest["room"]["standings"][0]["wins"] == 3


@pytest.mark.parametrize("is_written", [False, True], ids=["lost race", "won race"])
async def test_a_result_counts_once_when_two_servers_race(world, node, is_written):
    _, ann, bob = await begin(world, "chess", node, await world.start())
    at_next_save(node, is_written, lambda: bob.command(type="rename", name="Rob"))
    await ann.command(type="resign")
    await world.wait(0)
    standings = (await bob.view())["room"]["standings"]
    assert [(each["name"], each["games"]) for each in standings] == [("Rob", 1), ("Ann", 1)]
    assert count(world, "games") == 1


async def test_a_deleted_room_leaves_nothing_and_its_members_are_told_on_every_server(world, node):
    code, ann, bob = await resigned(world, node, await world.start())
    ann.send(ann.guest.request({"type": "erase-room"}))
    assert await ann.closing() == ("missing", 1000)
    assert "room-deleted" in ann.texts[-1]
    await world.wait(1)
    assert await bob.closing() == ("missing", 1000)
    assert [count(world, table) for table in ("rooms", "entries", "games")] == [0, 0, 0]
    assert (await node.http("GET", f"/api/rooms/{code}")).status == 404


async def test_a_room_with_results_expires_a_year_after_its_last_game(world, node, monkeypatch):
    monkeypatch.setattr(expiry, "LONGEST_GAP_SECONDS", 400 * DAY)
    code, ann, bob = await resigned(world, node)
    await ann.command(type="adjourn")
    for client in (ann, bob):
        await client.cut()
    for seconds in (0, 60, 200 * DAY):
        await world.wait(seconds)
    await (await node.join(code, ann.guest)).cut()
    for seconds in (0, 60, 166 * DAY - 150):
        await world.wait(seconds)
    assert count(world, "rooms") == 1
    await world.wait(60)
    assert count(world, "rooms") == count(world, "games") == 0


async def test_a_slow_games_time_runs_while_its_server_rests_and_not_while_it_is_down(
    world, node, monkeypatch
):
    monkeypatch.setattr(room_time, "OUTAGE_SECONDS", LEASE_SECONDS)
    code, *_ = await left_alone(world, node, "chess")
    for _ in range(100):
        await world.wait(2)
    assert (await summary(node, code))["seconds_left"] == DAY - 233
    await node.kill()
    await world.wait(5 * DAY)
    given_back = (await summary(await world.start(), code))["seconds_left"] - (DAY - 233)
    assert 0 <= given_back <= RESTING_RENEWAL_SECONDS


@pytest.mark.parametrize("servers", [1, 2])
async def test_a_slow_games_time_stands_while_the_database_takes_no_writes(
    world, monkeypatch, servers
):
    async def refuse(change):
        raise Unavailable("the disk is full")

    monkeypatch.setattr(room_time, "OUTAGE_SECONDS", LEASE_SECONDS)
    nodes = [await world.start() for _ in range(servers)]
    code, *_ = await left_alone(world, nodes[0], "chess")
    with monkeypatch.context() as full:
        for node in nodes:
            full.setattr(node.store, "write", refuse)
        for _ in range(100):
            await world.wait(3)
    await world.wait(1)
    charged = DAY - (await summary(nodes[-1], code))["seconds_left"]
    assert 33 - LEASE_SECONDS <= charged <= 33 + RESTING_RENEWAL_SECONDS + LEASE_SECONDS


async def test_a_restart_does_not_start_a_connected_players_days_afresh(world, node):
    code, ann, _ = await begin(world, "chess", node, None, A_DAY_A_MOVE)
    await world.wait(3600)
    await node.kill()
    await world.wait(10)
    heir = await world.start()
    await heir.join(code, ann.guest)
    assert (await summary(heir, code))["seconds_left"] == DAY - 3610


async def test_a_bot_takes_over_on_time_with_nobody_there_and_after_a_restart(world, node):
    code, *_ = await left_alone(world, node, "ludo")
    await node.kill()
    heir = await world.start()
    await world.wait(DAY - 40)
    assert (await summary(heir, code))["wanted"] == [1]
    for _ in range(12):
        await world.wait(5)
    assert (await summary(heir, code))["wanted"] == [2]


@pytest.mark.parametrize("game", ["ludo", "chess"])
async def test_an_idle_room_is_not_held_read_or_written(world, node, game):
    await left_alone(world, node, game)
    statements = []
    engine = node.store._database._engine
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for _ in range(RESTING_RENEWAL_SECONDS):
        await world.wait(1)
        assert node.rooms._runners == {}
    assert not [each for each in statements if "head" in each]
    assert sum(each.startswith("UPDATE servers") for each in statements) == 1


async def test_no_regular_query_goes_through_the_idle_rooms(sqlite, worlds):
    world = worlds(sqlite)
    node = await world.start()
    await begin(world, "ludo", node)
    plans, database = [], node.store._database

    def explain(connection, cursor, statement, values, *rest):
        plan = cursor.connection.execute(f"EXPLAIN QUERY PLAN {statement}", values)
        plans.extend(step[-1] for step in plan)

    event.listen(database._engine, "before_cursor_execute", explain)
    database.poll(world.clock.time)
    database.sweep()
    scans = [step for step in plans if step.startswith("SCAN rooms")]
    assert scans == ["SCAN rooms USING INDEX ix_rooms_occupied"]
