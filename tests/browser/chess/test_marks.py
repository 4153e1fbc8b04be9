"""Threats, the move list, premoves, and arrows."""

import re

from playwright.sync_api import expect

from parlour.tables.clocks import TimeControl
from tests.browser import axe
from tests.browser.chess.devices import SIMULATED_PAD, Finger, Gamepad
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import act, for_two, playing

# The AI waits for the page's ready, which waits here until `release()`.
WITHHOLD_READIES = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type !== "ready") return send.call(this, text);
    window.release = () => send.call(this, text);
  };
}"""


def has_marks(chess, kind, count):
    expect(chess.page.locator(f".marker.{kind}")).to_have_count(count)


def test_threats_are_marked_and_told_and_the_list_leads_to_any_position(pages):
    game = for_two("white rook a1, white pawn d4, white knight d2, black ninja e5, black pawn a5")
    act(game, "a1a5 e5d5")
    chess = Chess.open(pages, game)
    expect(chess.page.get_by_role("img", name="Black has lost: Pawn.")).to_have_text(
        "Whiteleads by 3"
    )
    chess.page.keyboard.press("t")
    has_marks(chess, "threat", 2)
    told = "The Ninja on d5 can destroy the Knight on d2, in a follow-up"
    expect(chess.page.locator(".threat-list")).to_contain_text(told)
    expect(chess.square("d2")).to_have_attribute("aria-description", f"{told}.")
    assert axe.violations(chess.page) == []

    chess.press("Threats")
    has_marks(chess, "threat", 0)
    chess.pick("d5")
    has_marks(chess, "could-capture", 1)
    assert {"d2", "f4"} < set(chess.marked("could-follow-up"))

    chess.hit(chess.moves.first)
    chess.shows("e5, black ninja")
    expect(chess.story).to_have_text("White's Rook on a1 captures Black's Pawn on a5.")


def test_a_premove_is_shown_cancelled_played_or_dropped(pages):
    layout = "white rook a1, white pawn g5, white pawn h6, black king h8, black pawn a7"
    game = playing(f"{layout}, white pawn a5", control=TimeControl(3600, 0))
    chess = Chess.open(pages, game, scripts=[WITHHOLD_READIES])

    def let_the_ai_move():
        chess.page.wait_for_function("() => window.release")
        chess.page.evaluate("release(), release = null")

    chess.page.wait_for_function("() => window.release")
    chess.page.evaluate("release = null")
    chess.move("a1b1")
    chess.drag("b1", "c1")
    chess.says("Premove: b1 to c1.")
    chess.pick("e4")
    has_marks(chess, "premove", 0)
    chess.move("b1d1")
    let_the_ai_move()
    chess.shows("d1, white rook")

    # A Pawn with nothing to capture.
    chess.settle()
    chess.move("g5f6")
    has_marks(chess, "premove", 1)
    let_the_ai_move()
    expect(chess.status).to_have_text("Your move.")
    has_marks(chess, "premove", 0)
    chess.move("d1e1")
    chess.shows("e1, white rook", "g5, white pawn")


def test_arrows_and_rings_are_drawn_by_every_device(pages):
    chess = Chess.open(pages, for_two("white rook a1"), touch=True, scripts=[SIMULATED_PAD])
    mouse, keys = chess.page.mouse, chess.page.keyboard

    def right_drag(start, end):
        mouse.move(*chess.centre(start))
        mouse.down(button="right")
        mouse.move(*chess.centre(end))
        mouse.up(button="right")

    for stroke in ("a1 a5", "c3 c3", "b2 b4", "b2 b4"):
        right_drag(*stroke.split())
    chess.square("e2").focus()
    for key in ("d", "ArrowUp", "d"):
        keys.press(key)
    expect(chess.page.locator(".announcement")).to_have_text("Arrow from e2 to e3")
    Gamepad(chess).push("X", "Right", "X")
    chess.press("Draw arrows")
    chess.pick("h4 h4")
    Finger(chess.page).stroke(chess.centre("a1"), chess.centre("d1"))
    has_marks(chess, "drawing", 6)
    assert chess.marked("drawing") == ["a5", "c3", "d1", "e3", "f3", "h4"]
    expect(chess.square("c3")).to_have_attribute("aria-description", re.compile("Ring on c3"))
    # By mouse, since a browser takes a tap that comes just after a swipe to be stopping it.
    chess.button("Draw arrows").click()
    chess.pick("a1")
    has_marks(chess, "drawing", 0)
