"""The Piece Creator."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from parlour.chess.ai.values import suggested_cost
from parlour.chess.pieces.custom import Design
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import for_two

NAME, EMOJI = "<img src=x onerror=a()>", "<b>x</b>"
SWITCHES = {
    "shots": "Long-range shots",
    "knight_jumps": "Knight jumps",
    "chain": "Chain after a kill",
    "aura": "Chainer aura",
    "promotion": "Promotion",
    "revenge": "First-death revenge",
}


def test_a_design_is_sketched_priced_saved_and_deleted(pages):
    chess = Chess.open(pages)
    chess.press("Options", "Piece Creator")
    expect(chess.field("Name")).not_to_be_focused()
    marks = chess.dialog.locator(".diagram > svg :is(.move, .capture, .both)")
    expect(marks).to_have_count(8)
    chess.press("Moves back", "Attacks back-left")
    expect(marks).to_have_count(6)
    suggestion = chess.button(re.compile("Suggested"))
    modest = suggestion.inner_text()
    for label in SWITCHES.values():
        chess.choose(label, "ON")
    expect(suggestion).not_to_have_text(modest)
    chess.field("Name").fill("")
    chess.press("Save piece")
    expect(chess.remark).to_have_text("Your piece needs a name.")
    chess.field("Name").fill("Fox")
    chess.press("Use 🦊", "Cost: more", "Save piece")
    cost = suggested_cost(Design()) + 1
    fox = Design("Fox", "🦊", cost, ("n", "e", "w"), ("ne", "se", "nw"))
    assert chess.saved().local.design == replace(fox, **dict.fromkeys(SWITCHES, True))
    chess.place("Fox", "a1")
    chess.has_pills(f"Points left: {43 - cost}")
    chess.press("Options", "Piece Creator", "Delete piece")
    chess.shows("a1, empty")
    assert "Fox" not in chess.palette()


def test_markup_in_a_name_or_an_emoji_stays_text(pages):
    design = Design(NAME, EMOJI, shots=True)
    layout = "white custom b2, black knight f6, black pawn a7"
    chess = Chess.open(pages, for_two(layout, custom=design), webgl=True)
    expect(chess.board).to_have_attribute("data-drawn", "3d")
    chess.pick("b2")
    expect(chess.inspector).to_contain_text(NAME)
    chess.pick("f6")
    chess.shows(f"b2, white {NAME}", "f6, empty")
    expect(chess.log).to_contain_text(NAME)
    chess.press("Piece Almanac", "Custom")
    expect(chess.dialog).to_contain_text(NAME)
    expect(chess.page.locator("img, b")).to_have_count(0)
