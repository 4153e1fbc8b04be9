"""Two people at one device, and a game passed between devices as text."""

import textwrap

from playwright.sync_api import expect

from tests.browser.chess.driver import Chess
from tests.browser.pages import PHONE
from tests.local.chess.helpers import MATE_IN_ONE, for_two, playing


def test_the_board_turns_to_face_each_player_after_a_handover(pages):
    chess = Chess.open(pages, size=PHONE)
    chess.press("Play with friends", "Rooms", "New room")
    chess.choose("Flip the board each turn", "ON")
    chess.press("Play")
    expect(chess.board).to_be_in_viewport(ratio=0.99)
    chess.place("Rook", "a1")
    chess.press("Done", "Done anyway")
    expect(chess.dialog).to_contain_text("Pass the device to Black")
    chess.press("Black is ready")
    assert chess.bottom_left() == "h8"
    chess.place("Giant", "g8")
    chess.drag("h7", "c7")
    chess.shows("b8, black giant", "c7, black giant")
    chess.press("Done", "Done anyway", "White is ready")
    assert chess.bottom_left() == "a1"
    chess.move("a1a2")
    chess.drag("e8", "f7")
    chess.shows("f7, black king")
    chess.press("Draw", "Draw")
    expect(chess.result).to_contain_text("Both players agreed to a draw.")


def test_a_room_is_joined_by_a_sloppy_code_while_the_game_against_the_ai_waits(pages):
    chess = Chess.open(pages, playing(MATE_IN_ONE))
    chess.press("Play with friends", "Rooms", "New room")
    code = chess.dialog.locator(".code").inner_text()
    chess.press("Leave room")
    chess.shows("a1, white rook")
    chess.press("Play with friends", "Rooms")
    expect(chess.button(f"Join {code}")).to_be_visible()
    chess.field("Room code").fill("OOOOO")
    chess.press("Join")
    expect(chess.remark).to_contain_text("There is no room OOOOO on this device.")
    chess.field("Room code").fill(f" {code[:2]} {code[2:]} ".lower())
    chess.press("Join")
    chess.has_pills("Phase: Setup", f"Room {code}")
    chess.press("Play with friends", "Rooms", f"Delete room {code}")
    chess.shows("a1, white rook")


def test_a_copied_game_goes_on_in_another_browser_with_its_rules(pages):
    layout = "white pawn a2, black super e6 ready, black pawn g7"
    sender = Chess.open(pages, for_two(layout, power="pawn-promoter"))
    sender.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sender.move("a2a4")
    sender.press("Play with friends", "Rooms", "Copy game state")
    expect(sender.remark).to_have_text("The game state is copied.")
    text = sender.page.evaluate("navigator.clipboard.readText()")

    chess = Chess.open(pages)
    chess.press("Play with friends", "Rooms")
    chess.field("Game state from another device").fill(text[:80])
    chess.press("Open game")
    expect(chess.remark).to_contain_text("cut short")
    chess.field("Game state from another device").fill(textwrap.fill(text, 60))
    chess.press("Open game", "Promote (e6)")
    chess.pick("g7")
    chess.shows("a4, white pawn", "g7, black queen")
