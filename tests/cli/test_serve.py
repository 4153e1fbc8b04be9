"""What `parlour serve` makes of its options, and of the machine that it finds."""

import re
import sys

import pytest
from typer.testing import CliRunner

from parlour.cli import app
from parlour.cli.serve import check_proxies
from tests.server.helpers import get, post
from tools.serving import Server

ODD_MACHINE = """
import mimetypes, sqlite3
from parlour.cli import app
for suffix in (".js", ".css", ".svg", ".html"):
    mimetypes.add_type("text/plain", suffix)
sqlite3.sqlite_version_info = (3, 31, 1)
app()
"""


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--host", "192.0.2.1", "no address or name of this machine"),
        ("--host", "é..x", "no address or name of this machine"),
        ("--host", "", "no address or name of this machine"),
        ("--proxy", "localhost", "can't match 'localhost'"),
        ("--proxy", "127.0.0.1:8080", "with no name or port"),
        ("--proxy", "10.0.0.1 10.0.0.2", "can't match '10.0.0.1 10.0.0.2'"),
        ("--proxy", "10.0.0.1,*", "* alone"),
        ("--proxy", "", "can't match ''"),
        ("--proxy", "10.0.0.5/24", "Give 10.0.0.5 or 10.0.0.0/24"),
        ("--proxy", "0.0.0.0", "no connection comes from there"),
        ("--proxy", "::1", "needs an IPv4 address"),
    ],
)
def test_an_address_that_cannot_work_gets_one_line_that_says_why(option, value, cause):
    result = CliRunner().invoke(app, ["serve", "--port", "0", "--no-browser", option, value])
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in line


@pytest.mark.parametrize("proxies", ["*", "10.0.0.5, 192.168.0.0/24,", "::1,10.0.0.5", "0.0.0.0/0"])
def test_proxies_that_can_match_are_taken(proxies):
    assert check_proxies(proxies, "0.0.0.0") is None


def test_wrong_media_types_and_an_old_sqlite_leave_the_games_playable(tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        Server([sys.executable, "-c", ODD_MACHINE], log=log) as server,
    ):
        paths = ["/ludo", *re.findall(r'"(/assets/[^"]+)"', get(server, "/ludo").text)]
        types = {get(server, path).headers.get_content_type() for path in paths}
        assert types == {"text/html", "text/javascript", "text/css", "image/svg+xml"}
        assert post(server, "/api/rooms", {"game": "ludo"}).status == 503
    (line,) = (tmp_path / "log").read_text().splitlines()
    assert "this Python has SQLite 3.31.1" in line
