import math

import pytest

from parlour.server.rooms import room_time
from parlour.server.store import notifications
from tests.server.databases import PostgreSQLDatabase, SQLiteDatabase
from tests.server.world import World
from tools.postgresql import Cluster


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture
def sqlite(tmp_path):
    return SQLiteDatabase(tmp_path / "rooms.sqlite3")


@pytest.fixture
def postgresql(cluster):
    return PostgreSQLDatabase(cluster)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """An empty database of each kind in turn."""
    return request.getfixturevalue(request.param)


@pytest.fixture
async def worlds(monkeypatch):
    """No notification arrives, so that nothing happens between a test's own steps."""
    monkeypatch.setattr(notifications, "listen", lambda *arguments: None)
    # A jump of the clock stands for time in which the servers ran, unless a test says otherwise.
    monkeypatch.setattr(room_time, "OUTAGE_SECONDS", math.inf)
    made = []
    yield lambda database: made.append(World(database)) or made[-1]
    for each in made:
        await each.close()


@pytest.fixture
def world(sqlite, worlds):
    return worlds(sqlite)


@pytest.fixture
async def node(world):
    return await world.start()
