"""Each schema's database, dumped as a killed server left it. A sample is never edited."""

import json
from pathlib import Path

import pytest

from parlour.server.store import migrations
from tests.samples import sample
from tests.server.world import at_next_save, play
from tools.guests import Guest

SCRIPTS = Path(migrations.__file__).parent / "versions"

pytestmark = pytest.mark.anyio


def rejoin(node, code, digit):
    guest = Guest("Unread")
    guest.token = digit * 32
    return node.join(code, guest)


@pytest.mark.parametrize("schema", sorted(script.name[:4] for script in SCRIPTS.glob("*.py")))
async def test_its_players_get_their_seats_back_and_play_on(database, worlds, schema):
    database.restore(sample(f"{database.kind}-{schema}.sql"))
    world = worlds(database)
    node = await world.start()

    ludo, chess = [[await rejoin(node, code, who) for who in "ab"] for code in ("BCDFGH", "JKMNPQ")]
    assert [client.guest.member for client in ludo + chess] == [1, 2, 1, 2]
    assert ludo[0].guest.view["turn"] == {"sqlite": "red", "postgresql": "blue"}[database.kind]
    assert set(chess[0].guest.view["board"]["last_move"]) == {"e7", "e6"}
    await play(world, ludo, 2)
    await play(world, chess, 2)
    assert database.query("SELECT count(*) FROM entries") == [(9 + 4,)]


async def test_a_slow_blind_rematch_opens_with_its_hidden_army_and_its_history(database, worlds):
    database.restore(sample(f"{database.kind}-0004.sql"))
    node = await worlds(database).start()
    bob = await rejoin(node, "KRSTVW", "b")
    room = bob.guest.latest["room"]
    assert (room["days_a_move"], room["wanted"], room["standings"][0]["name"]) == (3, [2], "Ann")
    assert "queen" not in json.dumps(bob.guest.view["board"])
    revealed = await bob.command(type="done", is_confirmed=True)
    assert "queen" in json.dumps(revealed["view"]["board"])
    listed = await bob.ask({"type": "ask", "id": 1, "query": {"type": "list-games"}})
    (game,) = listed["answer"]["games"]
    assert game["summary"] == ["Ann (White) beat Bob (Black).", "Resignation."]


@pytest.mark.parametrize("is_written", [False, True], ids=["lost race", "won race"])
async def test_two_servers_upgrade_one_room_and_its_log_is_written_once(world, is_written):
    world.database.restore(sample("sqlite-0002.sql"))
    first, second, players = await world.start(), await world.start(), []
    numbers = "SELECT number FROM entries WHERE code = 'JKMNPQ' ORDER BY number"
    length = len(world.database.query(numbers))

    async def overtake():
        players.append(await rejoin(second, "JKMNPQ", "b"))

    at_next_save(first, is_written, overtake)
    players.append(await rejoin(first, "JKMNPQ", "a"))
    await play(world, players, 2)
    assert world.database.query(numbers) == [(each,) for each in range(length, 2 * length + 2)]
    assert players[0].guest.view == players[1].guest.view
