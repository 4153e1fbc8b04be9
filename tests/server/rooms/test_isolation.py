"""One client's trouble, or one room's, stays its own. So do its secrets."""

import json
import logging
import re

import pytest

from parlour.rooms.room import Room
from tests.server.world import begin, on_turn, play
from tools.guests import Guest

pytestmark = pytest.mark.anyio


def seed_of(world, code):
    ((head,),) = world.database.query(f"SELECT head FROM rooms WHERE code = '{code}'")
    return re.search(r'"seed":"(\w+)"', head)[1]


async def test_a_watcher_who_stops_reading_is_dropped_and_holds_nobody_up(world):
    node = await world.start(unsent_characters=30_000)
    code, ann, bob = await begin(world, "ludo", node)
    watcher = await node.join(code, "Cy")
    watcher.is_reading.clear()
    watcher.is_silent = True
    await play(world, [ann, bob], 40)
    assert await ann.present() == ["Ann", "Bob"]
    watcher.is_reading.set()
    assert await watcher.closing() == ("busy", 1013)


async def test_a_burst_of_questions_lets_other_rooms_have_their_turn(node, monkeypatch):
    eve, ann = [await node.join(await node.create(), name) for name in ("Eve", "Ann")]
    served, receive = [], Room.receive

    def note(room, member, message, now):
        served.append(message.id)
        return receive(room, member, message, now)

    monkeypatch.setattr(Room, "receive", note)
    for _ in range(50):
        eve.send({"type": "ask", "id": 1, "query": None})
    await ann.ask({"type": "ask", "id": 2, "query": None})
    assert served.index(2) < 3


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (b"{}", "malformed"),
        ("{", "malformed"),
        ("", "malformed"),
        (Guest("Twice").join(), "malformed"),
        ("x" * 16_001, "oversized"),
        (r'{"type": "ask", "id": 1, "query": "\ud800"}', "malformed"),
        (
            {"type": "request", "id": 2**53, "revision": 0, "command": {"type": "stand"}},
            "malformed",
        ),
        ({"type": "analyse", "id": 1, "revision": 0}, "illegal"),
    ],
    ids=["binary", "broken", "empty", "second join", "long", "surrogate", "huge id", "analysis"],
)
async def test_the_game_goes_on_after_a_bad_message(world, node, message, code):
    _, ann, bob = await begin(world, "ludo", node)
    ann.send(message)
    assert (await ann.next())["code"] == code
    await play(world, [ann, bob], 1)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"token": "short"}, "malformed"),
        ({"name": None}, "stranger"),
        ({"build": "older"}, "outdated"),
    ],
)
async def test_a_join_that_is_refused_closes_the_socket(node, changes, code):
    client = node.open(f"/api/rooms/{await node.create()}/socket")
    client.send(client.guest.join() | changes)
    assert await client.closing() == (code, 1000)


async def test_a_socket_must_join_before_it_commands(node):
    client = node.open(f"/api/rooms/{await node.create()}/socket")
    client.send({"type": "request", "id": 1, "revision": 1, "command": {"type": "start"}})
    assert await client.closing() == ("malformed", 1000)


async def test_an_error_halfway_through_a_step_changes_nothing_and_tells_no_secret(
    world, node, monkeypatch, caplog
):
    code, *clients = await begin(world, "ludo", node)
    mover, receive = await on_turn(world, clients), Room.receive
    (other,), board, seed = set(clients) - {mover}, mover.guest.view, seed_of(world, code)

    def fail(*arguments):
        receive(*arguments)
        raise KeyError(seed, int(seed, 16), mover.guest.token)

    with monkeypatch.context() as patch:
        patch.setattr(Room, "receive", fail)
        mover.send(mover.guest.request({"type": "roll"}))
        assert await mover.closing() == ("failed", 1011)
    assert f"'/api/rooms/{code}/socket' failed" in caplog.text
    assert "KeyError: ('[hidden]', [hidden], '[hidden]')" in caplog.text
    mover = await node.join(code, mover.guest)
    assert mover.guest.view == board
    await play(world, [mover, other], 2)


async def test_a_room_that_cannot_be_read_is_left_as_it_is_and_harms_no_other(world, node, caplog):
    broken = await node.create()
    world.database.query("""UPDATE rooms SET head = '{"format": 99}', wake_at = 0""")
    _, ann, bob = await begin(world, "ludo", node)
    await play(world, [ann, bob], 3)
    (complaint,) = caplog.messages
    assert complaint.endswith("saved by a newer version of Parlour.")
    assert (await node.try_join(broken, "Cy"))[1]["code"] == "failed"
    assert (await node.http("GET", f"/api/rooms/{broken}")).status == 500
    assert ('{"format": 99}',) in world.database.query("SELECT head FROM rooms")


@pytest.mark.parametrize("game", ["ludo", "chess"])
async def test_no_seed_or_token_reaches_a_client_or_the_log(world, node, game, caplog):
    caplog.set_level(logging.DEBUG, "parlour")
    code, ann, bob = await begin(world, game, node)
    await play(world, [ann, bob], 4)
    summary = await node.http("GET", f"/api/rooms/{code}")
    seed, tokens = seed_of(world, code), [ann.guest.token, bob.guest.token]
    told = "".join([*ann.texts, *bob.texts, summary.text, caplog.text])
    stored = json.dumps(world.database.query("SELECT * FROM rooms"))
    assert f"Room {code}: member 2 came from 127.0.0.1" in told
    assert [secret for secret in (seed, str(int(seed, 16)), *tokens) if secret in told] == []
    assert [token for token in tokens if token in stored] == []
