"""Locks, achievements and the count of results."""

from playwright.sync_api import expect

from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import MATE_IN_ONE, playing


def test_a_locked_piece_says_how_to_unlock_it(pages):
    chess = Chess.open(pages)
    for name, task in {"Kamikaze": "Win a game.", "Jester": "Destroy an enemy Jester."}.items():
        chess.place(name, "")
        chess.says(f"The {name} is locked. To unlock it: {task}")
    chess.pick("a1")
    chess.shows("a1, empty")
    chess.press("Achievements")
    for name in ("If I die, you die!", "The joke is on you"):
        expect(chess.dialog).to_contain_text(f"{name} (locked)")


def test_a_win_counts_once_and_its_unlock_survives_a_restart_and_a_second_tab(pages, server):
    first = Chess.open(pages, playing(MATE_IN_ONE))
    second = first.second_tab()
    first.move("a1a8")
    expect(first.page.locator(".toast")).to_contain_text("Kamikaze unlocked")
    first.press("Undo")
    first.move("a1a8")
    second.press("Options", "Settings")
    second.choose("Sound", "OFF")
    expect(second.result).to_contain_text("White wins")

    pages.expect_outage()
    server.restart()
    first.reload()
    first.press("Achievements")
    expect(first.dialog).to_contain_text("If I die, you die! (unlocked)")
    first.press("Close", "Options", "Past games")
    easy = first.dialog.get_by_role("row", name="Easy")
    expect(easy.get_by_role("cell")).to_have_text(["1", "0", "0"])
    first.press("Close", "New game")
    first.place("Kamikaze", "a1")
    first.shows("a1, white kamikaze")


def test_killing_a_jester_unlocks_it(pages):
    layout = "white rook d1, white rook e1, black bomber d5, black bomber e5, black jester e6"
    chess = Chess.open(pages, playing(f"{layout}, black pawn a7"))
    chess.move("d1d5")
    chess.press("New game")
    chess.place("Jester", "a1")
    chess.shows("a1, white jester")
    chess.press("Achievements")
    expect(chess.dialog).to_contain_text("The joke is on you (unlocked)")


def test_no_word_of_the_results_is_broken_on_the_smallest_phone(pages):
    chess = Chess.open(pages, size=(320, 568), touch=True)
    chess.press("Options", "Past games")
    lines = chess.dialog.locator("th").evaluate_all(
        """cells => cells.map(cell => {
          const text = new Range();
          text.selectNodeContents(cell.firstElementChild ?? cell);
          return text.getClientRects().length;
        })"""
    )
    assert lines == [1] * 8
