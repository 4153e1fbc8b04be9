import pytest

from parlour.tables.protocol import MAX_MESSAGE
from tests.ludo.helpers import saved
from tests.server.helpers import exchange, hello, open_socket


@pytest.mark.parametrize(
    ("message", "code"),
    [(b"{}", "malformed"), ("{", "malformed"), ("x" * (MAX_MESSAGE + 1), "oversized")],
    ids=["binary", "broken", "long"],
)
def test_the_game_goes_on_after_a_refusal(server, message, code):
    with open_socket(server) as socket:
        exchange(socket, hello(saved(dice=[6])))
        assert exchange(socket, message)["code"] == code
        roll = {"type": "request", "id": 1, "revision": 1, "command": {"type": "roll"}}
        assert exchange(socket, roll)["view"]["die"] == 6


def test_a_bot_takes_one_step_for_each_ready(server):
    with open_socket(server) as socket:
        exchange(socket, hello(saved(turn="blue", dice=[1])))
        steps = [exchange(socket, {"type": "ready", "revision": revision}) for revision in (1, 2)]
        assert [step["events"][0]["type"] for step in steps] == ["rolled", "moved"]


def test_each_socket_has_a_table_of_its_own(server):
    with open_socket(server) as first, open_socket(server) as second:
        seeds = {exchange(socket, hello())["save"]["head"]["seed"] for socket in (first, second)}
        assert len(seeds) == 2
