import json
import re

import pytest

from parlour import __version__
from tests.server.helpers import get


@pytest.mark.parametrize(
    ("path", "title"), [("/", "Parlour"), ("/ludo", "Ludo Loop"), ("/chess", "Point Draft Chess")]
)
def test_each_page_is_served_with_all_that_it_names(server, path, title):
    page = get(server, path)
    assert f"<title>{title}</title>" in page.text
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self'")
    assets = re.findall(r'"(/assets/[^"]+)"', page.text)
    assert {get(server, asset).status for asset in assets} == {200}


def test_the_health_check_gives_the_version(server):
    assert json.loads(get(server, "/healthz").text) == {"status": "ok", "parlour": __version__}


@pytest.mark.parametrize("path", ["/draughts", "/assets/missing.js", "/assets/../../app.py"])
def test_nothing_else_is_served(server, path):
    assert get(server, path).status == 404
