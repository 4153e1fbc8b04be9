import json

import pytest

from parlour.server.connection import PING_SECONDS
from parlour.server.limits import LIMITS
from parlour.server.rooms.room_time import LEASE_SECONDS
from tests.server.world import SlowClock, begin, play

pytestmark = pytest.mark.anyio

SILENCE_SECONDS = LIMITS.room_silence_seconds


async def test_a_closed_socket_shows_at_once_and_the_token_gives_the_seat_back(world, node):
    code, ann, bob = await begin(world, "chess", node)
    await bob.cut()
    await node.rooms.settle()
    assert await ann.present() == ["Ann"]
    bob = await node.join(code, bob.guest)
    assert await ann.present() == ["Ann", "Bob"]
    await play(world, [ann, bob], 2)


async def test_a_silent_socket_is_pinged_and_shows_as_away_within_ten_seconds(world, node):
    _, ann, bob = await begin(world, "ludo", node)
    bob.is_silent = True
    await world.wait(PING_SECONDS)
    await bob.until(lambda message: message["type"] == "ping")
    assert await ann.present() == ["Ann", "Bob"]
    await world.wait(SILENCE_SECONDS - PING_SECONDS)
    assert await bob.closing() == ("unavailable", 1013)
    await node.rooms.settle()
    assert SILENCE_SECONDS < 10
    assert await ann.present() == ["Ann"]


async def test_a_member_is_here_until_their_last_socket_on_any_server_closes(world, node):
    second = await world.start()
    code, ann, bob = await begin(world, "ludo", node)
    tabs = [bob, await node.join(code, bob.guest), await second.join(code, bob.guest)]
    for tab in tabs:
        assert await ann.present() == ["Ann", "Bob"]
        await tab.cut()
        await world.wait(0)
        await world.wait(0)
    assert await ann.present() == ["Ann"]


async def test_a_server_whose_clock_is_behind_is_not_taken_for_dead_until_it_dies(world, node):
    second = await world.start(clock=SlowClock(world.clock, 60))
    code = await node.create()
    ann, _ = await node.join(code, "Ann"), await second.join(code, "Bob")
    revisions = []
    for _ in range(15):
        await world.wait(1)
        revisions += world.database.query("SELECT revision FROM rooms")
    assert len(set(revisions[3:])) == 1
    assert await ann.present() == ["Ann", "Bob"]
    await second.kill()
    for _ in range(1 + LEASE_SECONDS):
        await world.wait(1)
    assert await ann.present() == ["Ann"]


async def test_a_socket_that_never_joins_is_closed(world, node):
    lurker = node.open(f"/api/rooms/{await node.create()}/socket")
    await lurker.handled()
    await world.wait(SILENCE_SECONDS)
    assert await lurker.closing() == ("unavailable", 1013)


async def test_a_room_that_everyone_has_left_is_not_kept_in_memory(world, node):
    code, ann, bob = await begin(world, "ludo", node)
    await ann.cut()
    await bob.cut()
    await node.rooms.settle()
    await node.http("GET", f"/api/rooms/{code}")
    await node.http("GET", "/api/rooms/ZZZZZZ")
    assert (node.rooms._runners, node.connections.open) == ({}, set())


async def test_a_rematch_deletes_the_old_games_log_and_every_server_follows(world, node):
    second = await world.start()
    code, ann, bob = await begin(world, "chess", node, second)
    await play(world, [ann, bob], 3)
    await ann.command(type="resign")
    await play(world, [ann, bob], 2 + 4)
    assert world.database.query("SELECT count(*) FROM entries") == [(1,)]
    await play(world, [ann, bob], 2)
    watcher = await (await world.start()).join(code, "Cy")
    assert watcher.guest.latest["view"] == ann.guest.latest["view"]


async def test_a_summary_does_not_count_those_who_watched_through_a_dead_server(world, node):
    code = await node.create()
    await node.join(code, "Ann")
    await node.kill()
    heir = await world.start()
    await world.wait(LEASE_SECONDS)
    assert json.loads((await heir.http("GET", f"/api/rooms/{code}")).text)["watching"] == 0


async def test_a_seat_that_moves_closes_its_old_socket_on_any_server(world, node):
    second = await world.start()
    code, ann, bob = await begin(world, "chess", node)
    await ann.command(type="offer-handover", secret="5" * 32)
    move = ann.guest.request(ann.guest.choose())
    phone = second.open(f"/api/rooms/{code}/socket")
    phone.send(phone.guest.join() | {"handover": "5" * 32})
    assert (await phone.next())["seat"] == "white"
    # The old device's server has yet to hear of it.
    ann.send(move)
    assert await ann.closing() == ("moved", 1000)
    await world.wait(0)
    assert (await bob.view())["view"]["actions"] == 0
    assert await bob.present() == ["Ann", "Bob"]
    await play(world, [phone, bob], 2)


async def test_a_watcher_who_is_removed_is_told_and_sees_no_more(world, node):
    code, ann, _ = await begin(world, "ludo", node)
    cy = await node.join(code, "Cy")
    await ann.command(type="remove-watcher", member=cy.guest.member)
    assert await cy.closing() == ("removed", 1000)
    assert (await node.try_join(code, cy.guest))[1]["code"] == "removed"
