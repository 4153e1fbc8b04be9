"""Which requests get the page that looks for saved games. The browser tests follow it."""

import re

import pytest

from tests.server.helpers import get
from tools.serving import Server


def other_origin(server, host, path, **headers):
    headers = {"Host": host.format(port=server.port), "Accept": "text/html"} | headers
    found = re.search(r'data-other="([^"]+)"', get(server, path, **headers).text)
    return found and found[1].removesuffix(f":{server.port}")


@pytest.mark.parametrize(
    ("host", "path", "headers", "other"),
    [
        ("localhost:{port}", "/", {}, "http://127.0.0.1"),
        ("localhost:{port}", "/r/ABCDE", {}, "http://127.0.0.1"),
        ("localhost:{port}", "/ludo", {"Cookie": "parlour-stay=1/ludo"}, "http://127.0.0.1"),
        ("127.0.0.1:{port}", "/?find", {}, "http://localhost"),
        ("127.0.0.1:{port}", "/", {}, None),
        ("localhost:{port}", "/healthz", {}, None),
        ("localhost:{port}", "/api/rooms/ABCDE", {}, None),
        ("localhost:{port}", "/", {"Accept": "*/*"}, None),
        ("localhost:{port}", "/", {"X-Forwarded-For": "192.0.2.7"}, None),
        ("localhost:1", "/", {}, None),
        ("192.0.2.7:{port}", "/?find", {}, None),
    ],
)
def test_only_a_page_opened_on_this_machine_looks_elsewhere(server, host, path, headers, other):
    assert other_origin(server, host, path, **headers) == other


def test_a_server_with_a_public_url_sends_nobody_elsewhere():
    with Server(options=["--public-url", "https://games.example"]) as server:
        assert other_origin(server, "localhost:{port}", "/") is None
