"""Screen readers, the keyboard's and the gamepad's shortcuts, and axe-core's rules."""

import pytest
from playwright.sync_api import expect

from parlour.tables.clocks import TimeControl
from tests.browser import axe
from tests.browser.chess.devices import SIMULATED_PAD, Gamepad
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import MATE_IN_ONE, act, for_two, playing

OPTIONS = ["Ban Modes", "Piece Creator", "Load Offline File", "Upcoming"]
CHOICES = "white cannibal d4, white witch a2 ready, black knight d5, black pawn a7"


def violations_along(chess, *steps):
    """Of the screen as it is, and as it is after each step's presses."""
    found = axe.violations(chess.page)
    for step in steps:
        chess.press(*step)
        found += [f"After {step}: {line}" for line in axe.violations(chess.page)]
    return found


def test_axe_finds_nothing_in_the_draft_or_its_modals(pages):
    steps = [
        ("Close", name) for name in ("Armies", "Piece Almanac", "Achievements", "Play with friends")
    ]
    in_a_room = [("Rooms",), ("New room", "Copy game state"), ("Play", "Done"), ("Done anyway",)]
    assert violations_along(Chess.open(pages), ("Packs",), *steps, *in_a_room) == []


def test_axe_finds_nothing_in_the_options(pages):
    chess = Chess.open(pages)
    chess.press("Options")
    steps = [("Back", name) for name in OPTIONS]
    assert violations_along(chess, ("Settings",), *steps) == []
    expect(chess.dialog).to_contain_text("Room Multiplayer Planned")


@pytest.mark.parametrize("opener", [Chess.open, Chess.on_a_phone], ids=["desktop", "phone"])
def test_axe_finds_nothing_in_play(pages, opener):
    game = for_two(CHOICES, control=TimeControl(3600, 0), neutrals=True, credits=(1, 0))
    chess = opener(pages, game)
    chess.pick("d4 d5")
    steps = [("Cancel", "Shop (1)", "Fullscreen"), ("Exit fullscreen", "Resign"), ("Resign",)]
    assert violations_along(chess, *steps) == []
    expect(chess.result).to_be_visible()


def test_moves_and_results_are_announced(pages):
    chess = Chess.open(pages, playing(MATE_IN_ONE))
    announced = chess.page.locator(".announcement[aria-live]")
    chess.pick("a1")
    expect(chess.square("a8")).to_have_accessible_description("Move to a8.")
    chess.pick("a8")
    expect(announced).to_contain_text("White's Rook moves from a1 to a8.")
    expect(chess.page.get_by_role("status")).to_have_text("Checkmate — White wins.")
    chess.press("Undo")
    expect(announced).to_have_text("Taken back to action 0.")
    chess.move("h1g1")
    expect(announced).to_contain_text("Black's")


def test_keys_erase_cancel_and_return_the_focus_from_a_modal(pages):
    chess = Chess.open(pages)
    keys = chess.page.keyboard
    chess.palette_item("Rook").press("Enter")
    keys.press("Enter")
    chess.shows("e2, white rook")
    chess.square("a5").hover()
    keys.press("Delete")
    chess.shows("e2, empty")
    keys.press("Escape")
    expect(chess.palette_item("Rook")).to_have_attribute("aria-pressed", "false")
    chess.button("Options").press("Enter")
    expect(chess.button("Settings")).to_be_focused()
    keys.press("Escape")
    expect(chess.dialog).to_be_hidden()
    expect(chess.button("Options")).to_be_focused()


def test_a_gamepad_brings_its_hints_and_shortcuts(pages):
    game = playing(MATE_IN_ONE)
    act(game, "h1g1")
    game.think()
    chess = Chess.open(pages, game, scripts=[SIMULATED_PAD])
    hints = chess.page.get_by_role("list", name="Gamepad buttons")
    expect(hints).to_be_hidden()
    pad = Gamepad(chess)
    expect(hints).to_be_in_viewport(ratio=1)
    pad.push("Y")
    pad.tilt(0.9, 0.2)
    expect(chess.square("f2")).to_be_focused()
    pad.push("LB")
    chess.says("Looking back: action 1 of 2.")
    pad.push("RB", "Start", "A")
    expect(chess.dialog).to_have_accessible_name("Settings")
    pad.push("B")
    expect(chess.dialog).to_have_accessible_name("Options")
    pad.push("B")
    expect(chess.dialog).to_be_hidden()
    pad.unplug()
    expect(hints).to_be_hidden()
