import pytest
from websockets import InvalidStatus

from tests.server.helpers import exchange, get, hello, open_socket


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8743", 200),
        ("[::1]:8743", 200),
        ("elsewhere.example", 403),
        ("localhost.elsewhere.example", 403),
        ("[", 403),
    ],
)
def test_a_page_is_served_only_under_this_machines_names(server, host, status):
    assert get(server, "/", Host=host).status == status


def test_the_servers_own_page_may_open_a_socket(server):
    with open_socket(server, origin=server.url) as socket:
        assert exchange(socket, hello())["type"] == "sync"


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("127.0.0.1", "http://elsewhere.example"),
        ("127.0.0.1", "http://127.0.0.1:1"),
        ("127.0.0.1", "null"),
        ("elsewhere.example", "http://elsewhere.example:{port}"),
    ],
)
def test_a_socket_from_another_origin_or_for_another_host_is_refused(server, host, origin):
    with (
        pytest.raises(InvalidStatus, match="403"),
        open_socket(server, host, origin.format(port=server.port)),
    ):
        pass
