import pytest

from parlour.local.session import Session
from parlour.protocol import messages
from parlour.tables import codec
from tools import costly_games


def opened(table):
    """A session of local play with the game on its table."""
    record, session = table.record(), Session(lambda: 1, lambda: 0)
    hello = {"type": "hello", "build": "", "game": record.game, "revision": 0, "record": record}
    (sync,) = send(session, hello | {"index": None, "profile": None})
    assert sync.unreadable is None
    return session


def send(session, message):
    return session.receive(messages.read(codec.encode(message), ""))


@pytest.mark.parametrize(
    "build", [costly_games.chains_in_contact, costly_games.open_shop, costly_games.won_ludo]
)
def test_a_costly_game_opens_in_local_play_and_takes_its_command(build):
    table, command = build()
    request = {"type": "request", "id": 1, "revision": 0, "command": command}
    (reply,) = send(opened(table), request)
    assert isinstance(reply, messages.Update)
