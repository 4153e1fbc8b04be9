"""A worker that fails to boot, or dies, gives a clear message and loses no game."""

from playwright.sync_api import expect

from tests.browser import axe, storage
from tests.browser.chess.driver import Chess
from tests.browser.export.visits import visit
from tests.browser.ludo import Ludo
from tests.local.chess.helpers import MATE_IN_ONE, playing

# Lists the workers, spoils them while `isSpoilt`, and ends any wait for a dead one at once.
WATCH_WORKERS = """{
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(window.isSpoilt ? "data:text/javascript,throw Error('No memory')" : url, options);
      workers.push(this);
    }
    postMessage(call) {
      this.patience = patience;
      if (this.isDead) queueMicrotask(() => this.patience.abort());
      else super.postMessage(call);
    }
  };
  AbortSignal.timeout = () => (window.patience = new AbortController()).signal;
}"""

KILL = """(index) => {
  const worker = workers.at(index);
  worker.terminate();
  worker.isDead = true;
  worker.patience.abort();
}"""
CRASH = "(index) => workers.at(index).dispatchEvent(new ErrorEvent('error', { message: 'Ouch' }))"


def test_a_failed_boot_is_explained_and_a_death_loses_nothing_even_without_storage(
    pages_at, exported_file
):
    scripts = [WATCH_WORKERS, "window.isSpoilt = true", storage.OFF]
    page = visit(pages_at(exported_file.as_uri()), "?ludo", scripts=scripts)
    splash, ludo = page.get_by_role("dialog", name="Parlour is starting"), Ludo(page)
    expect(splash).to_contain_text("Python couldn’t start in this browser.")
    expect(splash).to_contain_text("No memory")
    expect(splash.get_by_role("button", name="Try again")).to_be_in_viewport()
    assert axe.violations(page) == []
    page.evaluate("isSpoilt = false")
    splash.get_by_role("button", name="Try again").click()
    expect(splash).to_be_hidden()

    expect(ludo.notices).to_contain_text("storage is full or turned off")
    ludo.notices.get_by_role("button", name="OK").click()
    ludo.prefer("Speed", "Fast")
    page.evaluate(KILL, -1)
    page.get_by_role("button", name="Dice", exact=True).dispatch_event("click")
    expect(ludo.notices).to_contain_text("Python stopped, and has been started again.")
    expect(splash).to_be_hidden()
    fast = ludo.options("Settings").get_by_role("button", name="Fast")
    expect(fast).to_have_attribute("aria-pressed", "true")

    for _ in range(2):
        expect(splash).to_be_hidden()
        page.evaluate(CRASH, -1)
    expect(splash).to_contain_text("Python keeps stopping. Your game is safe")
    expect(splash.get_by_role("button", name="Try again")).to_be_focused()


def test_a_chess_game_outlives_both_its_workers(pages_at, exported_file):
    page = visit(pages_at(exported_file.as_uri()), scripts=[WATCH_WORKERS])
    storage.write(page, "file chess", **playing(f"{MATE_IN_ONE}, black pawn d7").storage)
    page.goto("?chess")
    chess = Chess(page)
    chess.move("a1a2")
    chess.wait_for_turn()

    page.evaluate(KILL, 1)
    chess.move("a2a3")
    chess.wait_for_turn()
    expect(chess.notices).to_contain_text("it gave a hasty answer")
    pieces = chess.pieces()

    page.evaluate(CRASH, 0)
    expect(chess.notices).to_contain_text("Python stopped")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert chess.pieces() == pieces
    chess.notices.get_by_role("button", name="OK").click()
    chess.move("a3b3")
    chess.wait_for_turn()
    expect(chess.moves).to_have_count(6)
    expect(chess.notices).to_be_empty()


def test_progress_is_shown_for_as_long_as_python_boots(pages_at, exported_file):
    never_boots = "Worker.prototype.postMessage = () => {}"
    page = visit(pages_at(exported_file.as_uri()), "?chess", scripts=[never_boots])
    expect(page.get_by_role("dialog")).to_contain_text("Starting Python…")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.5")


def test_a_damaged_part_is_reported(pages_at, exported_file, tmp_path):
    damaged = tmp_path / "damaged.html"
    damaged.write_bytes(exported_file.read_bytes().replace(b'"ludo.js">H4', b'"ludo.js">XX'))
    page = visit(pages_at(damaged.as_uri()), "?ludo")
    expect(page.get_by_role("dialog")).to_contain_text("This file is cut short or damaged")


def test_a_file_that_is_cut_short_says_so(pages_at, exported_file, tmp_path):
    whole, cut = exported_file.read_bytes(), tmp_path / "cut.html"
    cut.write_bytes(whole[:-2000])
    page = visit(pages_at(cut.as_uri()), "?ludo")
    expect(page.get_by_role("dialog")).to_contain_text("This file is cut short or damaged")
