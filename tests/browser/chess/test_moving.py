"""Picking pieces up and putting them down, by mouse and by finger."""

import re

from playwright.sync_api import expect

from tests.browser.chess.devices import Finger
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import for_two

SKIRMISH = "white pawn e2, white knight b1, black pawn d5, black rook a8, black pawn h7"


def test_pieces_move_by_click_and_by_drag(pages):
    chess = Chess.open(pages, for_two(SKIRMISH))
    chess.pick("e2")
    assert (chess.marked("selected"), chess.marked("move")) == (["e2"], ["e3", "e4"])
    chess.pick("e2")
    assert chess.marked("move") == []
    chess.pick("b1 e2 e4")
    assert chess.marked("last-move") == ["e2", "e4"]
    chess.pick("d5")
    assert (chess.marked("move"), chess.marked("capture")) == (["d4"], ["e4"])
    chess.drag("d5", "e4")
    chess.shows("d5, empty", "e4, black pawn")

    chess.drag("b1", "b4")
    chess.says("The Knight can't move to b4.")
    chess.page.set_viewport_size({"width": 600, "height": 900})
    chess.drag("b1", "c3")
    chess.shows("b1, empty", "c3, white knight")


def test_the_first_moves_are_made_by_touch_on_a_phone(pages):
    chess = Chess.on_a_phone(pages, webgl=True)
    chess.place("Pawn", "d2 e2")
    chess.place("Rook", "a1")
    for control in (chess.board, chess.page.locator(".palette"), chess.button("Done")):
        expect(control).to_be_in_viewport(ratio=0.99)
    expect(chess.page.get_by_text("Points left: 36")).to_be_in_viewport(ratio=1)
    assert chess.page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 390]
    chess.press("Done", "Done anyway")
    chess.wait_for_turn()
    chess.move("e2e3")
    chess.wait_for_turn()
    expect(chess.moves).to_have_text(["white Pawn e2–e3", re.compile("^black ")])


def test_a_tap_that_drifts_stays_a_tap_and_a_drag_never_scrolls(pages):
    chess = Chess.open(pages, for_two(SKIRMISH), size=(390, 480), touch=True)
    assert chess.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    finger = Finger(chess.page)
    (x, y), width = chess.centre("e2"), chess.square("e2").bounding_box()["width"]
    finger.stroke((x + 0.35 * width, y), (x + 0.65 * width, y))
    expect(chess.square("e2")).to_have_attribute("aria-pressed", "true")
    finger.stroke(chess.centre("b1"), chess.centre("c3"))
    chess.shows("b1, empty", "c3, white knight")
    assert chess.page.evaluate("scrollY") == 0


def test_any_piece_shows_its_rule_state_and_reach(pages):
    layout = "white pawn a2, black taser d5 shield, black guard b7, black witch g6"
    chess = Chess.open(pages, for_two(layout))
    chess.square("d5").hover()
    expect(chess.inspector).to_contain_text("Black taser on d5 · shielded from one hit")
    assert chess.marked("reach") == ["c5", "d4", "d6", "e5"]
    chess.page.keyboard.press("b")
    for key in ["ArrowLeft"] * 3 + ["ArrowUp"] * 5:
        chess.page.keyboard.press(key)
    expect(chess.inspector).to_contain_text("wall")

    phone = Chess.on_a_phone(pages, for_two(layout))
    phone.pick("g6")
    expect(phone.inspector).to_contain_text("Black witch on g6 · charging")
    expect(phone.inspector).to_be_in_viewport()
    assert phone.marked("reach") == ["f6", "g5", "g7", "h6"]
