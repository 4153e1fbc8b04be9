"""Each schema's database, dumped as a killed server left it. A sample is never edited."""

from pathlib import Path

import pytest

from parlour.server.store import migrations
from tests.samples import sample
from tests.server.world import play
from tools.guests import Guest

SCRIPTS = Path(migrations.__file__).parent / "versions"


@pytest.mark.anyio
@pytest.mark.parametrize("schema", sorted(script.name[:4] for script in SCRIPTS.glob("*.py")))
async def test_its_players_get_their_seats_back_and_play_on(database, worlds, schema):
    database.restore(sample(f"{database.kind}-{schema}.sql"))
    world = worlds(database)
    node = await world.start()

    async def rejoin(code):
        guests = [Guest("Ann"), Guest("Bob")]
        for guest, digit in zip(guests, "ab", strict=True):
            guest.token = digit * 32
        return [await node.join(code, guest) for guest in guests]

    ludo, chess = await rejoin("BCDFGH"), await rejoin("JKMNPQ")
    assert [client.guest.member for client in ludo + chess] == [1, 2, 1, 2]
    assert ludo[0].guest.view["turn"] == {"sqlite": "red", "postgresql": "blue"}[database.kind]
    assert set(chess[0].guest.view["board"]["last_move"]) == {"e7", "e6"}
    await play(world, ludo, 2)
    await play(world, chess, 2)
    assert database.query("SELECT count(*) FROM entries") == [(9 + 4,)]
