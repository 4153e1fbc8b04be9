"""Leaving a room, and finding it again."""

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.chess.driver import Chess
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import DESKTOP

SMALL = {"size": (320, 568), "touch": True}
SIZES = [(320, 568), (844, 390), DESKTOP]

_EXPIRE = """() => {
  const message = { key: "room-expired", values: {} };
  const refusal = { type: "refusal", id: null, code: "missing", message };
  socket.onmessage({ data: JSON.stringify(refusal) });
}"""


def boxes(page):
    """Where the board and the header's own buttons are, at each size of screen."""
    found = []
    page.wait_for_selector(".board")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += [each.bounding_box() for each in page.locator(".board, header > .button").all()]
    return found


def test_every_page_offers_the_room_and_says_whose_turn_it_is(pages):
    ann = Visitor(pages, "/ludo")
    page, link = ann.page, ann.page.get_by_role("link", name="Room with Ben")
    places = {}
    for path in ("/ludo", "/chess"):
        page.goto(path)
        places[path] = boxes(page)
    ann.press("Play with friends", "New room")
    path = ann.enter("Ann").path
    ann.press("Give up seat: White")
    expect(ann.watchers).to_contain_text("Ann")
    page.reload()
    ann.press("Sit here: Black")
    ben = Visitor(pages, path).enter("Ben", "White")
    ann.press("Start game")
    expect(ann.members).to_be_visible()

    page.goto("/")
    expect(link).to_contain_text("Ben’s turn")
    Chess(ben.page).press("Random army", "Done")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(link).to_contain_text("Your turn")
    assert axe.violations(page) == []
    for game, place in places.items():
        page.goto(game)
        expect(link).to_contain_text("Your turn")
        assert boxes(page) == place
    link.click()
    expect(page).to_have_url(path)

    page.goto("/ludo")
    ann.press(f"Dismiss room {path.removeprefix('/r/')}")
    expect(link).to_have_count(0)


def test_rooms_use_the_piece_that_was_saved_last(pages, server):
    ann = Visitor(pages, new_room(server, "chess")).enter("Ann", "Black")
    path, chess, brought = ann.path, Chess(ann.page), ann.page.locator(".brought")

    def save(name):
        chess.press("Piece Creator")
        chess.field("Name").fill(name)
        chess.press("Save piece")

    save("Owl")
    save("Elk")
    chess.press("Undo")
    chess.reload()
    chess.press("Piece Creator")
    expect(chess.field("Name")).to_have_value("Owl")
    ann.page.goto("/chess")
    chess.press("Options")
    save("Fox")
    ann.page.goto(path)
    expect(brought).to_contain_text("Black’s Fox")


@pytest.mark.parametrize(("game", "dialog"), [("ludo", None), ("chess", "Piece Almanac")])
def test_a_room_that_expires_says_so_in_plain_sight(pages, server, game, dialog):
    pages.tolerate("404")
    ann = Visitor(pages, new_room(server, game), **SMALL).enter("Ann")
    ann.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    if dialog:
        ann.press(dialog)
    ann.page.evaluate(_EXPIRE)
    expect(ann.page.get_by_text("This room has expired")).to_be_in_viewport(ratio=1)
    expect(ann.page.get_by_role("heading", name="This room has closed")).to_be_focused()
    ann.page.goto("/r/BBBBBB")
    ann.page.get_by_label("Or join with a code").scroll_into_view_if_needed()
    ann.page.reload()
    expect(ann.page.get_by_text("the room may have expired")).to_be_in_viewport(ratio=1)
    expect(ann.page.get_by_role("link", name="Return to your room")).to_have_count(0)


def test_a_lobby_whose_script_is_lost_offers_a_reload(pages, server):
    pages.tolerate("ERR_FAILED")
    ann = Visitor(pages, "/")
    ann.page.route("**/assets/pages-*.js", lambda route: route.abort())
    ann.page.goto(new_room(server, "ludo"))
    expect(ann.button("Reload")).to_be_visible()
    ann.page.unroute_all()
    ann.press("Reload")
    expect(ann.page.get_by_label("Your name")).to_be_focused()
