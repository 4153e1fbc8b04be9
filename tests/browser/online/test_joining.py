import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import cut_socket

SMALL = {"size": (320, 568), "touch": True}

_NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError") },
})"""


def test_the_home_page_makes_a_room_and_takes_its_code_however_it_is_typed(pages, server):
    pages.tolerate("404")
    ann = Visitor(pages, "/")
    ann.press("New chess room")
    ann.enter("Ann")
    code = ann.page.locator(".code").inner_text()
    link = f"{server.url}/r/{code}"

    ben = Visitor(pages, "/r/BBBBBB", **SMALL)
    field = ben.page.get_by_label("Or join with a code")
    alert = ben.page.locator(".entrance").get_by_role("alert")
    expect(ben.page.get_by_text("There is no room at that link.")).to_be_in_viewport(ratio=1)
    for typed, why in ((" - ", "Type the room’s code"), ("BBBBBB", "no room")):
        field.fill(typed)
        field.evaluate("field => field.scrollIntoView({ block: 'end' })")
        field.press("Enter")
        expect(alert).to_contain_text(why)
        expect(alert).to_be_in_viewport(ratio=1)
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (f" {code[:3].lower()} – {code[3:]}\u200b.", wide, f"Come and play: {link}!"):
        ben.page.goto("/")
        field.fill(typed)
        field.press("Enter")
        expect(ben.page.get_by_text("Ann is the host. There is a seat for you.")).to_be_visible()
        assert ben.page.url == link


def test_a_name_stays_text_and_one_that_is_taken_can_be_changed(pages, server):
    ann = Visitor(pages, new_room(server, "ludo")).enter("<img src=x>", "Red")
    ben = Visitor(pages, ann.path)
    ben.give_name("<IMG src=x>")
    expect(ben.page.locator("main").get_by_role("alert")).to_contain_text("called “<img src=x>”")
    expect(ben.page.get_by_label("Your name")).to_be_focused()
    ben.enter("Ben")
    expect(ben.seats).to_contain_text("<img src=x> (connected) host")
    ben.press("Change my name")
    ben.give_name("x" * 20_000)
    expect(ben.notices).to_contain_text("16,000 characters")
    ben.give_name("Benedict")
    expect(ann.watchers).to_have_text("Benedict (connected)")
    ben.page.close()
    expect(ann.watchers).to_have_text("Benedict (away)")


@pytest.mark.parametrize("game", ["ludo", "chess"])
def test_each_page_of_a_room_fits_a_small_phone_and_axe_finds_no_fault(pages, game):
    ann = Visitor(pages, f"/{game}", **SMALL)

    def check():
        assert ann.fits()
        assert axe.violations(ann.page) == []

    if game == "ludo":
        badge = ann.page.locator(".badge")
        assert badge.evaluate("badge => badge.scrollWidth <= badge.clientWidth")
        ann.press("Play with friends")
    else:
        ann.press("Options", "Upcoming")
        ann.page.get_by_role("dialog").get_by_role("button", name="Play with friends").click()
    check()
    ann.press("New room")
    expect(ann.page.get_by_text("you will be the host")).to_be_visible()
    check()
    seats = ("Red", "Blue") if game == "ludo" else ("White", "Black")
    ann.enter("W" * 12)
    expect(ann.button(f"Give up seat: {seats[0]}")).to_be_visible()
    Visitor(pages, ann.path).enter("M" * 12, seats[1])
    expect(ann.seats).to_contain_text("MMM")
    check()
    ann.press("Start game")
    expect(ann.members).to_contain_text("MMM")
    check()
    ann.press("Room")
    check()


def test_a_room_can_be_entered_set_up_and_played_by_keyboard_alone(pages, server):
    ann = Visitor(pages, new_room(server, "ludo"))
    keys = ann.page.keyboard

    def tab_to(target):
        for _ in range(20):
            keys.press("Tab")
            if target.evaluate("each => each === document.activeElement"):
                return
        raise AssertionError(f"Tab never reached {target}.")

    expect(ann.page.get_by_label("Your name")).to_be_focused()
    keys.type("Ann M 1\n")
    expect(ann.page.get_by_role("heading", level=1)).to_be_focused()
    tab_to(ann.button("Sit here: Red"))
    keys.press("Space")
    expect(ann.button("Give up seat: Red")).to_be_focused()
    tab_to(ann.page.get_by_label("Blue’s bot"))
    keys.press("ArrowDown")
    expect(ann.button("Start game")).to_be_enabled()
    tab_to(ann.button("Start game"))
    keys.press("Enter")
    expect(ann.members).to_contain_text("Ann M 1")
    expect(ann.button("Roll dice")).to_be_enabled()
    keys.press("Space")
    ann.press("Options", "Dice")
    expect(ann.page.get_by_role("figure").first).to_contain_text("1 roll")


def test_a_silent_connection_shows_within_ten_seconds_and_is_replaced(pages, server):
    ann = Visitor(pages, new_room(server, "ludo"), time_scale=1)
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(3600)
    ann.page.reload()
    ann.enter("Ann", "Red")
    ben = Visitor(pages, ann.path).enter("Ben")
    ann.go_deaf()
    expect(ben.seats).to_contain_text("Ann (away)")
    ben.press("Sit here: Blue")
    expect(ann.notices).to_be_empty()
    for _ in range(100):
        ann.page.clock.run_for(100)
        if ann.notices.inner_text():
            break
    assert "Can’t reach Parlour" in ann.notices.inner_text()
    ann.page.clock.resume()
    expect(ann.seats).to_contain_text("Ben (connected)")
    expect(ann.notices).to_be_empty()
    expect(ben.seats).to_contain_text("Ann (connected) host")


def test_a_killed_server_loses_nothing_and_a_command_waits_for_it(pages, server):
    pages.tolerate("ERR_CONNECTION_REFUSED")
    ann = Visitor(pages, new_room(server, "ludo"), time_scale=0.2).enter("Ann", "Red")
    server.kill()
    try:
        expect(ann.notices).to_contain_text("Can’t reach Parlour")
        ann.press("Sit here: Green")
    finally:
        server.start()
    expect(ann.button("Give up seat: Green")).to_be_visible()
    expect(ann.notices).to_be_empty()


def test_with_storage_off_the_page_warns_and_still_reconnects_to_its_seat(pages, server):
    ann = Visitor(pages, new_room(server, "ludo"), scripts=(_NO_STORAGE,)).enter("Ann")
    expect(ann.notices).to_contain_text("would lose your place in the room")
    cut_socket(ann.page, delivered=False)
    ann.press("Sit here: Red")
    expect(ann.seats).to_contain_text("Ann (connected) you, host")


def test_what_version_1_stored_still_brings_back_the_seat_and_the_preferences(pages, server):
    path = new_room(server, "ludo")
    stored = {
        "parlour.online.1.name": "Ann",
        f"parlour.online.1.token.{path.removeprefix('/r/')}": "0123456789abcdef" * 2,
        "parlour.online.1.ludo": '{"preferences":{"shapes":true,"sound":false}}',
    }
    script = f"Object.assign(localStorage, {json.dumps(stored)})"
    ann = Visitor(pages, path, scripts=(script,))
    expect(ann.page.get_by_label("Your name")).to_have_value("Ann")
    ann.press("Enter", "Sit here: Red")
    ann.page.get_by_label("Blue’s bot").select_option("classic")
    elsewhere = Visitor(pages, path, scripts=(script,))
    elsewhere.press("Start game", "Options")
    shapes = elsewhere.page.get_by_label("Shapes").get_by_role("button", pressed=True)
    expect(shapes).to_have_text("ON")
    expect(ann.page).to_have_title(re.compile("Your turn"))
