"""Double taps, slow replies, and things that change under a finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import DESKTOP, PHONE, set_press_gap, switch

SIZES = [(320, 568), PHONE, (844, 390), DESKTOP]

_HOLD_REPLIES = """{
  window.commands = [];
  window.held = null;
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { command } = JSON.parse(text);
    if (command) commands.push(command.type);
    send.call(this, text);
  };
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) {
      const isHeld = ({ data }) => held && JSON.parse(data).type !== "ping";
      set.call(this, hear && ((e) => (isHeld(e) ? held.push(() => hear(e)) : hear(e))));
    },
  });
}"""

_COUNT_POSTS = """{
  const real = fetch;
  window.posts = 0;
  window.fetch = (path, request) => {
    posts += request?.method === "POST";
    return real(path, request);
  };
}"""


def hold(page):
    page.evaluate("() => { held = []; commands = [] }")


def release(page):
    """Returns the commands that were sent since `hold`, once all have been answered."""
    page.evaluate("() => { const due = held; held = null; due.forEach((hear) => hear()) }")
    expect(page.locator("main[aria-busy=true]")).to_have_count(0)
    return page.evaluate("commands")


def centre(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(visitor, name, gap, is_reply_between):
    page, point = visitor.page, centre(visitor.button(name))
    hold(page)
    page.mouse.click(*point)
    if is_reply_between:
        release(page)
        page.evaluate("() => { held = [] }")
    set_press_gap(page, gap)
    page.mouse.click(*point)
    set_press_gap(page, 1000)
    return release(page)


def test_a_second_press_makes_no_second_room_while_the_first_is_opening(pages):
    ann = Visitor(pages, "/", scripts=(_COUNT_POSTS,))
    # With no content to go to, the browser stays on the page, as it does while one loads.
    ann.page.route("**/r/*", lambda route: route.fulfill(status=204))
    for path, way, button in (
        ("/", (), "New Ludo room"),
        ("/ludo", ("Play with friends",), "New room"),
        ("/chess", ("Play with friends",), "New room"),
    ):
        ann.page.goto(path)
        ann.press(*way)
        point = centre(ann.button(button))
        with ann.page.expect_event("requestfailed"):
            ann.page.mouse.click(*point)
        ann.page.mouse.click(*point)
        assert ann.page.evaluate("posts") == 1


def test_a_double_tap_in_a_ludo_room_is_one_command_and_discards_no_game(pages, server):
    ann = Visitor(pages, new_room(server, "ludo"), scripts=(_HOLD_REPLIES,)).enter("Ann")
    ben = Visitor(pages, ann.path).enter("Ben")
    for timing in ((100, False), (900, False), (100, True), (450, True)):
        ben.press("Sit here: Blue")
        assert tap_twice(ann, "Unseat: Blue", *timing) == ["fill-seat"]
        assert tap_twice(ann, "Sit here: Red", *timing) == ["sit"]
        assert tap_twice(ann, "Give up seat: Red", *timing) == ["stand"]

    hold(ann.page)
    for state in ("ON", "OFF", "ON"):
        switch(ann.page, "Quick game", state).click()
    assert release(ann.page) == ["set-rule"] * 3
    expect(switch(ben.page, "Quick game")).to_have_attribute("aria-pressed", "true")

    ann.press("Sit here: Red")
    ben.press("Sit here: Blue")
    ann.press("Start game", "Room")
    for size in SIZES:
        ann.page.set_viewport_size({"width": size[0], "height": size[1]})
        assert tap_twice(ann, "Back to the lobby", 900, True) == []
        if ann.button("Cancel").count():
            ann.press("Cancel")

    expect(ann.page.get_by_text(re.compile(r"kept until at least \d+ \w+ \d{4}"))).to_be_visible()
    with ann.page.expect_download() as download:
        ann.press("Save this game as a file")
    ann.press("Back to the lobby", "End this game for everyone")
    expect(ben.page.get_by_text("Waiting for Ann to start.")).to_be_visible()
    ann.page.goto("/ludo")
    Ludo(ann.page).options("Saves")
    ann.page.get_by_label("Choose a saved file").set_input_files(download.value.path())
    ann.press("Load this file")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
    expect(ann.page.locator(".hud")).to_contain_text("Ann")


@pytest.mark.parametrize("is_online", [False, True])
def test_ten_presses_add_ten_however_late_the_replies(pages, server, is_online):
    path = new_room(server, "chess") if is_online else "/chess"
    ann = Visitor(pages, path, scripts=(_HOLD_REPLIES,))
    ann.enter("Ann") if is_online else ann.press("Options", "Settings", "Expert")
    ann.press("15+10")
    expect(ann.page.locator("main[aria-busy=true]")).to_have_count(0)
    hold(ann.page)
    for name, times in (("Minutes each: more", 10), ("Seconds added a move: less", 2)):
        ann.button(name).click(click_count=times)
    if not is_online:
        strength = ann.page.get_by_label("Expert’s strength")
        before = int(strength.input_value())
        ann.button("Weaker").click(click_count=3)
    release(ann.page)
    expect(ann.page.get_by_label("Minutes each", exact=True)).to_have_value("25")
    expect(ann.page.get_by_label("Seconds added a move", exact=True)).to_have_value("8")
    if not is_online:
        assert Chess(ann.page).saved().local.preferences.strength == before - 3


def test_in_a_chess_room_a_draft_is_undone_an_offer_moves_nothing_and_questions_close(
    pages, server
):
    ann = Visitor(pages, new_room(server, "chess")).enter("Ann", "White")
    ben = Visitor(pages, ann.path).enter("Ben", "Black")
    white, black = Chess(ann.page), Chess(ben.page)
    black.press("Piece Creator")
    black.choose("Long-range shots", "ON")
    black.press("Save piece")
    brought = ann.page.locator(".brought")
    expect(brought).to_contain_text(re.compile(r"Changed from \d to the suggested price"))
    white.choose("Any price", "ON")
    expect(brought).to_contain_text(re.compile(r"Below the suggested price of \d+"))

    white.press("Start game")
    white.drag("e1", "d1")
    white.place("Rook", "a1")
    for slip in ("Reset Setup", "Random army"):
        before = white.pieces()
        white.press(slip)
        white.press("Undo last change")
        assert white.pieces() == before
    white.press("Done", "Done anyway")
    black.place("Rook", "a8")
    black.press("Done", "Done anyway")

    for size, action in zip(SIZES, ("a1b1", "a8b8", "b1c1", "b8c8"), strict=True):
        ann.page.set_viewport_size({"width": size[0], "height": size[1]})
        place = centre(white.button("Resign"))
        black.press("Offer draw")
        white.says("Ben offers a draw.")
        expect(white.button("Accept")).to_be_in_viewport()
        assert centre(white.button("Resign")) == place
        white.press("Decline")
        mover = white if "1" in action else black
        mover.says("Your move.")
        mover.move(action)
        white.settle()

    white.press("Resign")
    black.press("Resign", "Resign")
    expect(white.result).to_contain_text("Ann wins")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
