"""No acknowledged action is lost, and none is applied twice, on either store."""

import asyncio
import json

import pytest

from parlour.server.refusals import Unavailable
from parlour.server.rooms.room_time import LEASE_SECONDS
from parlour.server.store.database import GRACE_SECONDS, Database
from tests.server.world import A_MINUTE_EACH, at_next_save, begin, on_turn, play

pytestmark = pytest.mark.anyio

games = pytest.mark.parametrize("game", ["ludo", "chess"])
moments = pytest.mark.parametrize("is_written", [False, True], ids=["before", "after"])


@pytest.fixture
def world(database, worlds):
    return worlds(database)


def logged(world):
    """How many entries the room's log has. Each action adds one."""
    return world.database.query("SELECT count(*) FROM entries")[0][0]


async def next_move(world, clients):
    mover = await on_turn(world, clients)
    (other,) = set(clients) - {mover}
    return mover, other, mover.guest.request(mover.guest.choose())


async def assert_applied_once(world, clients, entries_before):
    await world.wait(0)
    assert logged(world) == entries_before + 1
    first, second = [(await client.view())["view"] for client in clients]
    assert first == second
    await play(world, clients, 1)
    assert logged(world) == entries_before + 2


@games
@moments
async def test_the_server_dies_around_a_write(world, node, game, is_written):
    code, *clients = await begin(world, game, node)
    await play(world, clients, 2)
    mover, other, request = await next_move(world, clients)
    entries, seen = logged(world), other.guest.latest

    async def die():
        node.sever()

    at_next_save(node, is_written, die)
    mover.send(request)
    await mover.ended()
    await node.stop()
    assert mover.guest.latest["revision"] == other.guest.latest["revision"] == seen["revision"]

    reborn = await world.start()
    clients = [await reborn.join(code, client.guest) for client in (mover, other)]
    assert (clients[1].guest.latest["view"] == seen["view"]) != is_written
    assert (await clients[0].ask(request))["type"] == ("confirmed" if is_written else "update")
    await assert_applied_once(world, clients, entries)


@games
@pytest.mark.parametrize("moment", ["unsent", "before the write", "after the write"])
async def test_a_socket_is_cut_and_its_request_is_sent_again(world, node, game, moment):
    code, *clients = await begin(world, game, node)
    mover, other, request = await next_move(world, clients)
    entries = logged(world)

    async def cut():
        mover.drop()

    if moment == "unsent":
        mover.drop()
    else:
        at_next_save(node, moment == "after the write", cut)
    mover.send(request)
    await mover.ended()
    assert mover.guest.latest["revision"] == request["revision"]

    back = await node.join(code, mover.guest)
    assert (await back.ask(request))["type"] == ("update" if moment == "unsent" else "confirmed")
    await assert_applied_once(world, [back, other], entries)


async def test_nobody_hears_of_an_action_until_it_is_stored(world, node):
    _, *clients = await begin(world, "ludo", node)
    mover, other, request = await next_move(world, clients)
    heard = []

    async def listen():
        await node.store.read(Database.count)
        heard.append(len(mover.texts) + len(other.texts))

    before = len(mover.texts) + len(other.texts)
    at_next_save(node, False, listen)
    await mover.ask(request)
    assert heard == [before]


@games
async def test_two_servers_race_with_one_request_and_one_of_them_applies_it(world, node, game):
    second = await world.start()
    code, *clients = await begin(world, game, node)
    mover, other, request = await next_move(world, clients)
    twin = await second.join(code, mover.guest)
    await world.wait(0)
    entries, answers = logged(world), []

    async def overtake():
        answers.append(await twin.ask(request))

    at_next_save(node, False, overtake)
    mover.send(request)
    await mover.until(lambda message: message["type"] == "confirmed")
    assert [answer["type"] for answer in answers] == ["update"]
    await assert_applied_once(world, [mover, other], entries)


async def test_two_servers_race_for_one_seat_and_one_member_gets_it(world, node):
    second = await world.start()
    code = await node.create("chess")
    clients = [await node.join(code, "Ann"), await second.join(code, "Bob")]
    await world.wait(0)
    sit = {"type": "sit", "colour": "white"}
    answers = await asyncio.gather(*(each.ask(each.guest.request(sit)) for each in clients))
    assert sorted(answer["type"] for answer in answers) == ["refusal", "update"]
    (winner,) = (answer["by"] for answer in answers if answer["type"] == "update")
    await world.wait(0)
    assert [(await each.view())["room"]["seats"][0]["member"] for each in clients] == [winner] * 2


@games
async def test_an_action_that_loses_a_race_to_another_members_is_still_applied(world, node, game):
    second = await world.start()
    code, *clients = await begin(world, game, node)
    mover, other, request = await next_move(world, clients)
    entries = logged(world)
    at_next_save(node, False, lambda: second.join(code, "Cy"))
    assert (await mover.ask(request))["type"] == "update"
    assert await other.present() == ["Ann", "Bob", "Cy"]
    await assert_applied_once(world, clients, entries)


@games
async def test_a_game_goes_on_across_two_servers_without_a_single_notification(world, node, game):
    _, ann, bob = await begin(world, game, node, await world.start())
    entries = logged(world)
    await play(world, [ann, bob], 6)
    await assert_applied_once(world, [ann, bob], entries + 5)


def ending(client):
    return (client.guest.view["ending"] or {}).get("winner")


@pytest.mark.parametrize(("seconds", "winner"), [(59.999, None), (60, "black")])
async def test_a_move_counts_only_if_it_comes_before_the_flag(world, node, seconds, winner):
    _, ann, bob = await begin(world, "chess", node, None, A_MINUTE_EACH)
    entries = logged(world)
    world.clock.time += seconds
    answer = await ann.ask(ann.guest.request(ann.guest.choose()))
    assert (answer["type"], logged(world) - entries) == (
        ("refusal", 0) if winner else ("update", 1)
    )
    await bob.view()
    assert ending(ann) == ending(bob) == winner


@pytest.mark.parametrize("is_move_first", [False, True], ids=["flag first", "move first"])
async def test_a_move_on_one_server_races_the_flag_on_another(world, node, is_move_first):
    second = await world.start()
    code, ann, bob = await begin(world, "chess", node, second, A_MINUTE_EACH)
    await second.join(code, ann.guest)
    entries, request = logged(world), ann.guest.request(ann.guest.choose())
    await world.wait(59.999)

    async def let_the_flag_fall():
        world.clock.time += 0.001
        await second.rooms.tick()
        await second.rooms.settle()

    at_next_save(node, is_move_first, let_the_flag_fall)
    answer = await ann.ask(request)
    await world.wait(0)
    assert answer["type"] == ("update" if is_move_first else "refusal")
    assert logged(world) == entries + is_move_first
    assert (await ann.view())["view"] == (await bob.view())["view"]
    assert ending(ann) == (None if is_move_first else "black")


@games
async def test_the_database_is_down_for_a_while(world, node, game):
    code, *clients = await begin(world, game, node)
    await play(world, clients, 2)
    mover, other, request = await next_move(world, clients)
    entries, seen = logged(world), other.guest.latest

    with world.database.down():
        mover.send(request)
        assert await mover.closing() == ("unavailable", 1013)
        await world.wait(20)
        assert (await node.try_join(code, mover.guest))[1]["code"] == "unavailable"
        assert (await node.post()).status == 503
        assert (await node.http("GET", f"/api/rooms/{code}")).status == 503
        assert other.guest.latest == seen

    await world.wait(1)
    await world.wait(1)
    assert await other.present() == [other.guest.name]
    back = await node.join(code, mover.guest)
    assert (await back.ask(request))["type"] == "update"
    await assert_applied_once(world, [back, other], entries)


async def test_a_write_succeeds_but_the_databases_answer_is_lost(world, node):
    code, *clients = await begin(world, "ludo", node)
    mover, other, request = await next_move(world, clients)
    entries = logged(world)

    async def lose_the_answer():
        raise Unavailable("the connection was lost")

    at_next_save(node, True, lose_the_answer)
    mover.send(request)
    assert await mover.closing() == ("unavailable", 1013)
    back = await node.join(code, mover.guest)
    assert (await back.ask(request))["type"] == "confirmed"
    await assert_applied_once(world, [back, other], entries)


async def test_a_flag_falls_after_the_server_that_set_it_has_died(world, node):
    code, ann, _ = await begin(world, "chess", node, None, A_MINUTE_EACH)
    await node.kill()
    heirs = [await world.start(), await world.start()]

    async def phase():
        return json.loads((await heirs[0].http("GET", f"/api/rooms/{code}")).text)["phase"]

    # Their clocks waited for half a minute, in which they might have reconnected.
    await world.wait(30 + 59)
    assert await phase() == "playing"
    await world.wait(1 + GRACE_SECONDS)
    assert await phase() == "over"
    assert ending(await heirs[1].join(code, ann.guest)) == "black"


async def test_a_bot_acts_once_after_the_server_that_it_was_due_on_has_died(world, node):
    code = await node.create("ludo")
    ann = await node.join(code, "Ann")
    await ann.command(type="sit", colour="blue")
    await ann.command(type="fill-seat", colour="red", bot="classic")
    await ann.command(type="start")
    assert (ann.guest.view["turn"], logged(world)) == ("red", 0)
    await node.kill()

    await world.start()
    await world.start()
    await world.wait(1 + GRACE_SECONDS)
    assert logged(world) == 1


async def test_those_on_a_server_that_died_show_as_away_within_ten_seconds(world, node):
    second = await world.start()
    code, ann, bob = await begin(world, "ludo", node, second)
    await second.kill()
    await world.wait(LEASE_SECONDS - 1)
    assert await ann.present() == ["Ann", "Bob"]
    await world.wait(1)
    assert LEASE_SECONDS < 10
    assert await ann.present() == ["Ann"]
    await node.join(code, bob.guest)
    assert await ann.present() == ["Ann", "Bob"]


async def test_those_on_a_server_that_only_paused_show_as_back(world, node):
    second = await world.start()
    _, ann, _ = await begin(world, "ludo", node, second)
    second.is_dead = True
    await world.wait(LEASE_SECONDS)
    assert await ann.present() == ["Ann"]
    second.is_dead = False
    await world.wait(1)
    await world.wait(1)
    assert await ann.present() == ["Ann", "Bob"]
