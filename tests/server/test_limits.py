import json
from types import SimpleNamespace

import pytest

from parlour.rooms.room import Room
from parlour.server.limits import LIMITS, Rate, Throttle, address_of
from parlour.server.refusals import Busy
from parlour.text import Message
from tests.server.helpers import hello
from tests.server.world import AWAY, begin, play
from tools.client import ROOT
from tools.guests import PONG

pytestmark = pytest.mark.anyio

TWO_THEN_ONE_A_MINUTE = Rate(2, 1 / 60)


def test_a_throttle_allows_a_burst_and_then_its_rate_for_each_key():
    now = 0
    throttle = Throttle(Rate(2, 0.25), Message("limit-work"), lambda: now)
    for key in "aab":
        throttle.spend(key)
    with pytest.raises(Busy) as refusal:
        throttle.spend("a")
    now = refusal.value.retry_after
    throttle.spend("a")
    assert (now, refusal.value.message) == (4, Message("limit-work"))
    now = 1000
    with pytest.raises(Busy):
        throttle.spend("a", cost=3)


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::5", "2001:db8::/64"),
        ("::1", "::1"),
    ],
)
def test_a_household_counts_as_one_address(host, address):
    assert address_of(SimpleNamespace(client=SimpleNamespace(host=host))) == address


@pytest.mark.parametrize("name", LIMITS._fields)
def test_the_manual_states_every_limit(name):
    page = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    (row,) = (line for line in page.splitlines() if line.endswith(f"| `{name}` |"))
    value = getattr(LIMITS, name)
    if isinstance(value, Rate):
        pace = (
            f"{value.per_second:,} a second"
            if value.per_second >= 1
            else f"one in {1 / value.per_second:g} seconds"
        )
        assert f"{value.burst:,} at once, then {pace}" in row
    else:
        assert f"| {value // 3600 if name == 'unvisited_seconds' else value:,}" in row


async def test_a_long_body_is_refused_whether_or_not_its_length_is_declared(node):
    declared = await node.http("POST", "/api/rooms", [], content_length="4097")
    streamed = await node.http("POST", "/api/rooms", [b" " * 4096, b" ", None])
    assert (declared.status, streamed.status) == (413, 413)
    assert "4,096 bytes" in json.loads(streamed.text)["error"]
    assert (await node.http("POST", "/api/rooms", b'{"game": "ludo"}'.ljust(4096))).status == 201


async def test_one_address_can_make_rooms_only_so_fast(world, caplog):
    node = await world.start(new_rooms=TWO_THEN_ONE_A_MINUTE)
    answers = [await node.post(address=AWAY) for _ in range(50)]
    assert [answer.status for answer in answers] == [201] * 2 + [429] * 48
    assert answers[-1].headers["retry-after"] == "60"
    assert caplog.text.count(f"Refused {AWAY}: Too many rooms") == 20
    assert (await node.post()).status == 201
    await world.wait(60)
    assert (await node.post(address=AWAY)).status == 201


async def test_servers_share_the_limit_on_rooms(world):
    first, second = await world.start(rooms=1), await world.start(rooms=1)
    await first.join(await first.create(), "Ann")
    assert (await second.post()).status == 429


async def test_after_too_many_wrong_codes_even_a_right_one_must_wait(world):
    node = await world.start(wrong_codes=TWO_THEN_ONE_A_MINUTE)
    code = await node.create()
    assert (await node.http("GET", "/r/ZZZZZZ", address=AWAY)).status == 404
    assert await (await node.try_join("ZZZZZZ", "Eve", AWAY))[0].closing() == ("missing", 1000)
    assert (await node.http("GET", f"/api/rooms/{code}", address=AWAY)).status == 429
    assert (await node.try_join(code, "Eve", AWAY))[1]["code"] == "busy"
    await node.join(code, "Ann")
    await world.wait(60)
    await node.join(code, "Eve", AWAY)


async def test_one_address_can_join_only_so_fast(world):
    node = await world.start(visits=TWO_THEN_ONE_A_MINUTE)
    code = await node.create()
    await node.join(code, "Ann", AWAY)
    assert (await node.http("GET", f"/api/rooms/{code}", address=AWAY)).status == 200
    assert "attempts to join" in (await node.try_join(code, "Bob", AWAY))[1]["message"]
    assert (await node.http("GET", f"/api/rooms/{code}", address=AWAY)).status == 429
    await node.join(code, "Bob")


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("sockets", "server is full"),
        ("sockets_per_address", "your network"),
    ],
)
async def test_a_socket_past_a_limit_is_told_which_until_another_closes(world, limit, words):
    node = await world.start(**{limit: 2})
    code, ann, bob = await begin(world, "ludo", node)
    extra, refusal = await node.try_join(code, "Cy")
    assert words in refusal["message"]
    assert await extra.closing() == ("busy", 1013)
    await play(world, [ann, bob], 1)
    await bob.cut()
    await node.join(code, "Cy")


async def test_a_member_with_too_many_pages_open_keeps_no_player_from_their_seat(world):
    node = await world.start(sockets_per_member=2)
    code, ann, bob = await begin(world, "ludo", node)
    spare = await node.join(code, bob.guest)
    extra, refusal = await node.try_join(code, bob.guest)
    assert "open in too many pages" in refusal["message"]
    assert await extra.closing() == ("busy", 1013)
    await ann.cut()
    await spare.cut()
    await play(world, [await node.join(code, ann.guest), await node.join(code, bob.guest)], 1)


async def test_a_member_who_makes_too_much_work_is_refused_on_any_socket(world, node, monkeypatch):
    code, ann, bob = await begin(world, "ludo", node)
    eve, receive = await node.join(code, "Eve"), Room.receive

    def labour(*arguments):
        world.clock.worked += LIMITS.work_milliseconds.burst / 1000
        return receive(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Room, "receive", labour)
        await eve.view()
    eve = await node.join(code, eve.guest)
    eve.send(eve.guest.request({"type": "stand"}))
    assert await eve.closing() == ("busy", 1013)
    await play(world, [ann, bob], 1)
    await world.wait(1)
    await (await node.join(code, eve.guest)).view()


async def test_local_sockets_count_with_the_rooms(world):
    node = await world.start(sockets=1)
    await node.join(await node.create(), "Ann")
    assert await node.open("/socket").closing() == ("busy", 1013)


async def test_a_flood_in_a_room_closes_only_the_socket_that_sent_it(world, node):
    code, ann, bob = await begin(world, "ludo", node)
    flooder = await node.join(code, "Eve")
    for _ in range(LIMITS.room_messages.burst):
        flooder.send(PONG)
    assert await flooder.closing() == ("busy", 1013)
    await play(world, [ann, bob], 1)


async def test_a_flood_closes_a_local_socket_unless_it_is_from_the_servers_own_machine(world):
    node = await world.start(local_messages=TWO_THEN_ONE_A_MINUTE)
    far, near = node.open("/socket", address=AWAY), node.open("/socket")
    for message in [hello()] * 3:
        far.send(message)
        near.send(message)
        assert (await near.next()).get("code") != "busy"
    assert await far.closing() == ("busy", 1013)


@pytest.mark.parametrize("limit", ["searches", "searches_per_address"])
async def test_with_the_search_queue_full_the_ai_says_so_and_answers_at_once(world, limit):
    client = (await world.start(**{limit: 0})).open("/socket")
    client.send(hello() | {"game": "chess"})
    await client.next()
    await client.command(type="random-army")
    waiting = await client.command(type="done")
    client.send({"type": "ready", "revision": waiting["revision"]})
    update = await client.next()
    assert "too busy for the AI to think" in update["events"][-1]["text"]
    assert update["view"]["phase"] == "play"
