"""A browser keeps `localhost` and `127.0.0.1` apart, and a player reaches their data by either."""

import json

import pytest

from tests.browser import storage
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.pages import PATIENCE_MS
from tests.ludo.helpers import saved
from tests.server.helpers import post
from tools.chromium import NO_WEBGL


@pytest.fixture
def page(browser):
    """Not one of `pages`, which may not leave their origin."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_WEBGL)
        yield context.new_page()


def arrive(page, typed, title):
    """Gives the address at which the real page opens."""
    page.goto("about:blank")
    page.goto(typed, wait_until="commit")
    page.wait_for_selector("#app *, .entrance", state="attached")
    assert title in page.title()
    return page.url


def store(page, origin, cell):
    page.goto(f"{origin}/healthz")
    storage.write(page, "ludo", record=saved(red=[cell - 1]))
    # A stamp above the first shows that it has been played.
    storage.put(page, {"ludo": storage.entries(page)["ludo"] | {"stamp": 2}})


def test_a_player_is_brought_to_their_games_and_never_away_from_any(page, server):
    own, named = server.url, f"http://localhost:{server.port}"
    assert arrive(page, f"{own}/?find", "Parlour") == f"{own}/"
    assert arrive(page, f"{named}/chess?a=%20b#c", "Chess") == f"{own}/chess?a=%20b#c"

    # Games that were opened at localhost, but never played, are nothing to stay for.
    Chess(page)
    arrive(page, f"{own}/ludo", "Ludo")
    Ludo(page).settle()
    opened = storage.entries(page)
    page.goto(f"{named}/healthz")
    storage.put(page, opened)
    assert arrive(page, f"{named}/", "Parlour") == f"{own}/"

    store(page, named, 5)
    assert arrive(page, f"{own}/?find", "Parlour") == f"{named}/"

    store(page, own, 9)
    assert arrive(page, f"{own}/?find", "Parlour") == f"{own}/"
    for origin, cell in ((named, 5), (own, 9)):
        assert arrive(page, f"{origin}/ludo#c", "Ludo") == f"{origin}/ludo#c"
        Ludo(page).expect_token(1, f"cell {cell}")


def test_a_seat_taken_at_localhost_is_kept_while_solo_games_go_to_their_data(page, server):
    own, named = server.url, f"http://localhost:{server.port}"
    code = json.loads(post(server, "/api/rooms", {"game": "ludo"}).text)["code"]
    assert arrive(page, f"{named}/r/{code}", "Ludo") == f"{own}/r/{code}"

    page.goto(f"{named}/healthz")
    key = f"parlour.online.1.token.{code}"
    page.evaluate("key => localStorage.setItem(key, 'a'.repeat(32))", key)
    assert arrive(page, f"{named}/r/{code}", "Ludo") == f"{named}/r/{code}"
    assert arrive(page, f"{named}/ludo", "Ludo") == f"{own}/ludo"
