"""The exported file, opened from file:// with the network off."""

import pytest
from playwright.sync_api import expect

from parlour.chess.ai.levels import LEVELS
from parlour.tables.chess.commands import LoadArmy, Pause
from parlour.tables.clocks import TimeControl
from tests.browser import axe, storage
from tests.browser.chess.driver import Chess
from tests.browser.chess.test_whole_games import winning_line
from tests.browser.export.visits import downloaded, load, stored_chess, visit, win_ludo
from tests.browser.pages import PHONE
from tests.local.chess.helpers import MATE_IN_ONE, drafting, exported, playing

PAWNS = "white pawn a2, white pawn b2, white pawn c2, white pawn d2, black pawn g7, black pawn f7"

# A search waits in the page until `release()`.
WITHHOLD_SEARCHES = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call) {
    if (call[0] !== "think") return post.call(this, call);
    Worker.prototype.postMessage = post;
    window.release = () => post.call(this, call);
  };
}"""


@pytest.fixture
def page(pages_at, exported_file):
    """At the home page. It may ask for nothing but the file itself."""
    page, requests = visit(pages_at(exported_file.as_uri())), set()
    page.context.set_offline(True)
    page.context.on("request", lambda request: requests.add(request.url.partition("?")[0]))
    yield page
    assert {url for url in requests if not url.startswith(("blob:", "data:"))} == {
        exported_file.as_uri()
    }


def test_the_home_page_leads_to_ludo_and_to_the_licences(page):
    page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    expect(page.get_by_role("link", name="Licences")).to_be_visible()
    assert axe.violations(page) == []
    win_ludo(page, "file ludo")
    assert all(key.startswith("file ludo") for key in storage.entries(page))
    page.get_by_role("link", name="Licences").click()
    expect(page.get_by_text("Mozilla Public License Version 2.0")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]


def test_all_of_chess_is_played(page, tmp_path):
    game = drafting()
    game.send(LoadArmy("king:e1,rook:a1"))
    storage.write(page, "file chess", **game.storage)
    page.get_by_role("link", name="Point Draft Chess").click()
    chess = Chess(page)
    beat_easy(chess)
    review_and_share(chess)
    open_every_activity(chess)
    meet_every_level(chess)
    undo_during_a_search(chess)
    save_the_file_that_this_python_would(chess, tmp_path)
    run_out_of_time(chess)
    share_the_device_and_a_piece_of_ones_own(chess)
    page.goto("?chess#army=king:e1,rook:h1")
    chess.shows("h1, white rook")
    chess.press("Options", "Upcoming", "Play with friends")
    expect(chess.dialog).to_contain_text("rooms need a server")


def beat_easy(chess):
    """Along a line that this Python has found, so Pyodide's AI must answer just as it does."""
    chess.place("Queen", "c2 d2 e2 f2")
    chess.place("Pawn", "b2 g2")
    chess.press("Done")
    chess.wait_for_turn()
    chess.press("Hint")
    chess.says("Hint: look at")
    for move in winning_line(stored_chess(chess.page, "file chess")):
        chess.move(move)
        chess.wait_for_turn()
    expect(chess.result).to_contain_text("White wins")
    chess.press("Achievements")
    expect(chess.dialog).to_contain_text("First crown (unlocked)")
    chess.press("Close")


def review_and_share(chess):
    chess.press("Share", "Copy game link")
    fragment = chess.field("Copied game link").input_value()
    assert fragment.startswith("#game=")
    chess.page.evaluate("hash => { location.hash = hash }", f"{fragment}&review")
    expect(chess.page.get_by_role("img", name="White’s chances. At the start")).to_be_visible()
    chess.press("Analysis board")
    expect(chess.page.get_by_role("heading", level=1)).to_have_text("Analysis")
    chess.press("Your game")
    expect(chess.button("Rematch")).to_be_visible()


def open_every_activity(chess):
    """The menu reads all the content, and a wrong try is refuted in the second worker."""
    chess.press("More to play", "Daily")
    expect(chess.button("Solve it")).to_be_visible()
    chess.press("Lessons", "Bomber")
    chess.shows("g1, white king")
    chess.move("g1h1")
    expect(chess.page.locator(".wrong-try")).not_to_be_empty()
    chess.press("Your game")
    expect(chess.button("Rematch")).to_be_visible()


def meet_every_level(chess):
    load(chess, exported(playing(PAWNS)).encode("utf-16"))
    for level, file in zip(LEVELS, "abcd", strict=True):
        chess.field("AI level").select_option(level)
        chess.settle()
        chess.move(f"{file}2{file}3")
        chess.wait_for_turn()
    expect(chess.moves).to_have_count(2 * len(LEVELS))
    expect(chess.notices).to_be_empty()


def undo_during_a_search(chess):
    before = chess.pieces()
    chess.page.evaluate(WITHHOLD_SEARCHES)
    chess.move("a3a4")
    chess.page.wait_for_function("() => window.release !== undefined")
    chess.says("Black is thinking…")
    chess.press("Undo")
    assert chess.pieces() == before
    chess.field("AI level").select_option("easy")
    chess.settle()
    chess.move("b3b4")
    chess.page.evaluate("release()")
    chess.wait_for_turn()
    expect(chess.moves).to_have_count(2 * len(LEVELS) + 2)


def save_the_file_that_this_python_would(chess, folder):
    chess.press("Options")
    saved = downloaded(chess.page, "Save Offline File", folder / "game.json")
    assert saved.read_text(encoding="utf-8") == exported(stored_chess(chess.page, "file chess"))
    chess.press("Close")


def run_out_of_time(chess):
    game = playing(MATE_IN_ONE, control=TimeControl(60, 0))
    game.ready()
    game.wait(59.8)
    game.send(Pause(True))
    load(chess, exported(game).encode())
    chess.press("Resume clocks")
    expect(chess.result).to_contain_text("Out of time — Black wins")


def share_the_device_and_a_piece_of_ones_own(chess):
    chess.press("Play with friends", "Rooms", "New room", "Play", "Options", "Piece Creator")
    chess.field("Name").fill("Fox")
    chess.press("Use 🦊", "Save piece")
    chess.place("Fox", "a1")
    chess.press("Done", "Done anyway", "Black is ready", "Random army", "Done", "White is ready")
    chess.shows("a1, white Fox")
    chess.has_pills("Phase: Play")
