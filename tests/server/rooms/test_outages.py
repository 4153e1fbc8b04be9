"""An outage costs nobody time, and doesn't count as absence."""

import asyncio

import pytest

from parlour.server.refusals import Unavailable
from parlour.server.rooms import room_time
from parlour.server.rooms.room_time import LEASE_SECONDS
from tests.server.world import A_MINUTE_EACH, begin, play

pytestmark = pytest.mark.anyio

HOUR = 3600


@pytest.fixture
def world(database, worlds, monkeypatch):
    """Here a jump of the clock is an outage."""
    monkeypatch.setattr(room_time, "OUTAGE_SECONDS", LEASE_SECONDS)
    return worlds(database)


async def run(world, seconds):
    for _ in range(seconds):
        await world.wait(1)


async def thinking(world, first, second=None):
    """Ann is White, and has used 10 of her 60 seconds."""
    game = await begin(world, "chess", first, second, A_MINUTE_EACH)
    await run(world, 10)
    return game


async def seconds_left_after_a_move(client):
    await client.view()
    moved = await client.command(**client.guest.choose())
    return [left / 1000 for left in moved["view"]["clock"]["left"]]


async def stop(node):
    await node.rooms.stop()
    await node.stop()
    node.is_dead = True


@pytest.mark.parametrize("servers", [1, 2])
async def test_the_time_that_every_server_was_down_is_charged_to_nobody(world, servers):
    nodes = [await world.start() for _ in range(servers)]
    code, ann, _ = await thinking(world, *nodes)
    for node in nodes:
        await node.kill()
    await world.wait(HOUR)
    heirs = [await world.start() for _ in range(servers)]
    # Her page takes a while to find the server back, and that is free too.
    await run(world, 4)
    ann = await heirs[-1].join(code, ann.guest)
    await run(world, 5)
    assert await seconds_left_after_a_move(ann) == [45, 60]
    assert world.database.query("SELECT seconds FROM downtime") == [(HOUR + 1,)]


async def test_a_restart_that_takes_a_second_is_free(world, node):
    code, ann, _ = await thinking(world, node)
    await stop(node)
    await world.wait(1)
    ann = await (await world.start()).join(code, ann.guest)
    assert await seconds_left_after_a_move(ann) == [50, 60]


async def test_a_player_who_was_away_already_is_not_charged_for_it_either(world, node):
    code, ann, _ = await thinking(world, node)
    await ann.cut()
    await run(world, 5)
    await node.kill()
    await world.wait(HOUR)
    ann = await (await world.start()).join(code, ann.guest)
    assert await seconds_left_after_a_move(ann) == [45, 60]


async def test_the_death_of_one_server_of_two_is_free_for_half_a_minute(world, node):
    second = await world.start()
    code, ann, _ = await thinking(world, node, second)
    await node.kill()
    await run(world, 30 + 7)
    assert await seconds_left_after_a_move(await second.join(code, ann.guest)) == [43, 60]


async def test_no_flag_falls_while_the_players_server_may_have_died(world, node):
    second = await world.start()
    code, ann, bob = await thinking(world, node, second)
    await run(world, 49)
    await node.kill()
    await run(world, 2)
    await bob.command(type="emote", name="wow")
    await bob.cut()
    await second.rooms.settle()
    await second.join(code, bob.guest)
    await run(world, 8)
    assert await seconds_left_after_a_move(await second.join(code, ann.guest)) == [1, 60]


async def test_a_clock_does_not_start_against_a_player_who_has_been_dropped(world, node):
    second = await world.start()
    code, ann, bob = await thinking(world, node, second)
    await second.kill()
    await run(world, 5)
    await play(world, [ann], 0)
    await ann.command(**ann.guest.choose())
    await run(world, 10)
    assert await seconds_left_after_a_move(await node.join(code, bob.guest)) == [45, 60]


async def test_a_player_who_leaves_by_themselves_is_charged(world, node):
    code, ann, _ = await thinking(world, node)
    await ann.cut()
    await run(world, 10)
    assert await seconds_left_after_a_move(await node.join(code, ann.guest)) == [40, 60]


async def test_the_time_that_the_database_was_down_is_free_and_the_pages_are_told(world, node):
    code, ann, bob = await thinking(world, node)
    began = bob.guest.latest["at"]
    with world.database.down():
        ann.send(ann.guest.request(ann.guest.choose()))
        assert await ann.closing() == ("unavailable", 1013)
        await world.wait(HOUR)
    await run(world, 6)
    told = await bob.until(lambda message: message["type"] == "sync")
    assert 10_000 <= told["at"] - began < 15_000
    assert await seconds_left_after_a_move(await node.join(code, ann.guest)) == [50, 60]


async def test_the_time_in_which_a_move_could_not_be_saved_is_free(world, node):
    code, ann, _ = await thinking(world, node)

    async def refuse(row):
        raise Unavailable("the disk has room for a lease, but not for a room")

    node.store.save = refuse
    ann.send(ann.guest.request(ann.guest.choose()))
    assert await ann.closing() == ("unavailable", 1013)
    await run(world, 90)
    del node.store.save
    await run(world, 5)
    assert await seconds_left_after_a_move(await node.join(code, ann.guest)) == [50, 60]


async def test_a_system_clock_that_jumps_either_way_changes_no_chess_clock(world, node):
    _, ann, _ = await thinking(world, node)
    for error in (HOUR, -HOUR):
        world.clock.now = lambda error=error: world.clock.time + error
        await world.wait(0)
        await run(world, 5)
    assert await seconds_left_after_a_move(ann) == [40, 60]


async def test_a_server_that_has_rested_still_notices_anothers_death(world, node):
    second = await world.start()
    for each in (node, second):
        await (await each.join(await each.create(), "Cy")).cut()
    await run(world, 35)
    await world.wait(HOUR)
    await node.join(await node.create(), "Di")
    await run(world, 3)
    _, _, bob = await thinking(world, node, second)
    await node.kill()
    await run(world, LEASE_SECONDS + 1)
    assert await bob.present() == ["Bob"]


async def test_the_wait_for_an_idle_player_starts_again_if_they_are_dropped(world, node):
    second = await world.start()
    limit = {"type": "set-idle-limit", "seconds": 30}
    _, _, bob = await begin(world, "ludo", node, second, limit)
    await run(world, 25)
    await node.kill()
    await run(world, 20)
    assert not (await bob.view())["room"]["people"][0]["is_idle"]


async def test_a_move_that_comes_as_the_machine_wakes_is_in_time(world, node):
    _, ann, _ = await thinking(world, node)
    world.clock.time += HOUR
    assert await seconds_left_after_a_move(ann) == [50, 60]


async def test_servers_that_come_back_together_count_the_outage_once(world):
    nodes = [await world.start(), await world.start()]
    await thinking(world, *nodes)
    world.clock.time += HOUR
    await asyncio.gather(*(node.rooms.poll() for node in nodes))
    assert world.database.query("SELECT seconds FROM downtime") == [(HOUR,)]


async def test_nobody_is_gone_or_idle_for_an_outage(world, node):
    code, ann, bob = await begin(world, "ludo", node)
    await bob.cut()
    await run(world, 20)
    await node.kill()
    await world.wait(HOUR)
    ann = await (await world.start()).join(code, ann.guest)
    await run(world, 9)
    people = (await ann.view())["room"]["people"]
    assert [(each["is_gone"], each["is_idle"]) for each in people] == [(False, False)] * 2


async def test_nobody_waited_for_an_opponent_while_the_server_was_down(world, node):
    code, ann, bob = await begin(world, "chess", node)
    await ann.cut()
    await node.rooms.settle()
    await node.kill()
    await world.wait(HOUR)
    bob = await (await world.start()).join(code, bob.guest)
    refusal = await bob.ask(bob.guest.request({"type": "claim-win"}))
    assert "hasn’t kept you waiting long enough" in refusal["message"]


async def test_a_server_with_no_rooms_renews_nothing(world, node):
    await run(world, 3)
    assert world.database.query("SELECT * FROM servers") == []
