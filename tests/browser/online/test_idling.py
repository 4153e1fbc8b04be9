"""The warning to someone who keeps the others waiting, and the others' way on."""

import re

import pytest
from playwright.sync_api import expect

from parlour.rooms.members import PATIENCE
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.online.own_server import own_server
from tests.browser.online.visitor import Visitor, new_room

server = pytest.fixture(own_server)

_OVERLAPPED = """(banner, selector) => {
  const own = banner.getBoundingClientRect();
  const overlaps = ({ left, right, top, bottom }) =>
    left < own.right && own.left < right && top < own.bottom && own.top < bottom;
  return [...document.querySelectorAll(selector)]
    .filter((part) => overlaps(part.getBoundingClientRect()))
    .map((part) => part.className || part.tagName);
}"""


def skip(server, seconds, stirrer):
    """A page learns the time from the next step, which another member's emote brings."""
    server.clock.skip(1000 * seconds)
    stirrer.press("Emotes", "Hello")


def covered_by_the_warning(page, selector):
    """Those of these parts that it overlaps, at each size of screen."""
    banner, covered = page.get_by_role("region", name="Warning"), []
    for width, height in ((1280, 800), (844, 390), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        expect(banner).to_be_in_viewport(ratio=1)
        covered += [(width, part) for part in banner.evaluate(_OVERLAPPED, selector)]
    return covered


def test_a_ludo_player_is_warned_even_in_a_dialog_and_comes_back(pages, server):
    ann = Visitor(pages, new_room(server, "ludo"), size=(320, 568)).enter("Ann", "Red")
    ben = Visitor(pages, ann.path).enter("Ben", "Blue")
    ann.page.get_by_label("Patience").select_option("2 minutes")
    ann.press("Start game")
    ludo, note = Ludo(ann.page), ben.page.locator(".status-note")
    place = ludo.board.bounding_box()

    skip(server, 61, ben)
    expect(note).to_have_text(re.compile(r"A bot plays for Ann in 0:\d\d\."))
    expect(ann.page).to_have_title("⚠ Move now · Ludo Loop")
    assert ludo.board.bounding_box() == place
    assert covered_by_the_warning(ann.page, "header, .members, .board, .die, .actions") == []
    ann.press("Room")
    expect(ludo.dialog.get_by_role("timer")).to_be_in_viewport()
    assert covered_by_the_warning(ann.page, "dialog :is(header, .body)") == []

    server.clock.skip(60_000)
    expect(note).to_have_text("A bot is playing for Ann, who is idle.")
    ann.press("I’m back")
    expect(note).to_have_count(0)


def test_a_paused_ludo_game_names_nobody_as_thinking(pages, server):
    ann = Visitor(pages, new_room(server, "ludo")).enter("Ann", "Red")
    cy = Visitor(pages, ann.path).enter("Cy")
    ann.page.get_by_label("Blue’s bot").select_option(index=1)
    ann.press("Start game")
    expect(cy.members).to_be_visible()
    ann.page.goto("/")
    expect(cy.members).to_contain_text("away")
    server.clock.skip(PATIENCE.gone)
    expect(Ludo(cy.page).turn).to_have_text("Paused")
    ann.page.goto(cy.path)
    expect(Ludo(cy.page).turn).to_have_text("Ann is to roll…")


def test_any_key_answers_the_warning_in_a_draft_which_can_otherwise_be_left(pages, server):
    ann = Visitor(pages, new_room(server, "chess")).enter("Ann", "White")
    ben = Visitor(pages, ann.path).enter("Ben", "Black")
    ann.press("Start game")
    black, absence = Chess(ben.page), ben.page.locator(".absence")
    skip(server, 241, ben)
    expect(absence).to_contain_text("You can leave the draft in")
    expect(ann.button("I’m here")).to_be_visible()
    assert covered_by_the_warning(ann.page, "header, .members, .pills, .board, .status") == []
    ann.page.keyboard.press("Shift")
    expect(absence).to_be_empty()

    server.clock.skip(300_000)
    expect(absence).to_contain_text("Ann is idle.")
    black.press("Back to the lobby", "Back to the lobby")
    expect(ann.seats).to_be_visible()
