"""Save Offline File and Load Offline File."""

import json
import re

import pytest
from playwright.sync_api import expect

from parlour.tables.files import LARGEST_FILE
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import MATE_IN_ONE, act, playing


def save(chess):
    with chess.page.expect_download() as download:
        chess.press("Options", "Save Offline File")
    return download.value.path().read_text(encoding="utf-8")


def choose(chess, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    chess.field("Choose a saved file").set_input_files(file)


def test_a_file_is_previewed_then_loaded_and_loses_no_unlock(pages):
    sender = Chess.open(pages, playing("white super e3 ready, black rook c6", power="curse-dealer"))
    text = save(sender)
    won = playing(MATE_IN_ONE)
    act(won, "a1a8")
    chess = Chess.open(pages, won)
    chess.press("Options", "Load Offline File")
    choose(chess, json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16"))
    expect(chess.dialog).to_contain_text("Opens a game against the AI: White to move")
    chess.shows("a8, white rook")
    chess.press("Load this file")
    assert chess.pieces() == sender.pieces()
    expect(chess.button("Curse (e3)")).to_be_visible()
    chess.press("Achievements")
    expect(chess.dialog).to_contain_text("First crown (unlocked)")


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(pages):
    chess = Chess.open(pages)
    chess.place("Rook", "a1")
    text, before = save(chess), chess.saved().storage
    chess.press("Load Offline File")
    for cause, content in {
        "cut short": text[:200],
        "wasn’t saved by Point Draft Chess": '{"name": "something else"}',
        "newer": json.dumps({**json.loads(text), "format": 99}),
        "It is empty.": "",
        "larger than": " " * (LARGEST_FILE + 1),
    }.items():
        choose(chess, content.encode())
        expect(chess.remark).to_contain_text(cause)
        expect(chess.button("Load this file")).to_have_count(0)
    assert chess.saved().storage == before


def test_a_preview_comes_into_view_and_the_replaced_game_comes_back(pages):
    chess = Chess.open(pages, playing("white queen c4"), size=(320, 568))
    text = save(chess)
    body, fits = chess.dialog.locator(".body"), "body => body.scrollWidth <= body.clientWidth"
    assert body.evaluate(fits)
    chess.press("Playable copy and backup")
    expect(chess.button("Save a backup of everything")).to_be_visible()
    assert body.evaluate(fits)
    chess = Chess.open(pages, playing(MATE_IN_ONE), size=(844, 390))
    before = chess.pieces()

    def load():
        chess.press("Options", "Load Offline File")
        choose(chess, text.encode())
        expect(chess.button("Load this file")).to_be_in_viewport(ratio=0.99)
        chess.press("Load this file")
        chess.shows("c4, white queen")

    load()
    chess.hit(chess.notices.get_by_role("button", name="Undo"))
    chess.shows("a1, white rook")
    load()
    chess.reload()
    chess.press("Options", "Load Offline File")
    chess.hit(chess.button(re.compile("^Restore")).first)
    chess.shows("a1, white rook")
    assert chess.pieces() == before


def test_a_file_bears_the_players_date_and_its_url_outlasts_the_click(pages):
    late_evening = """{
      const now = Date.parse("2031-04-10T03:30:00Z");
      window.Date = class extends Date { constructor(time = now) { super(time) } };
      Date.prototype.getTimezoneOffset = () => 7 * 60;
      URL.revokeObjectURL = () => console.error("The download's URL was revoked.");
    }"""
    chess = Chess.open(pages, scripts=[late_evening])
    save(chess)
    expect(chess.remark).to_have_text("Saved as point-draft-chess-2031-04-09.json.")


def test_saving_with_the_server_down_says_so(pages, server):
    chess = Chess.open(pages)
    chess.press("Options")
    pages.expect_outage()
    server.kill()
    try:
        chess.press("Save Offline File")
        expect(chess.remark).to_contain_text("Can’t reach Parlour")
    finally:
        server.start()


@pytest.mark.parametrize("is_granted", [True, False])
def test_a_browser_that_may_clear_its_data_is_named_once(pages, is_granted):
    answer = f"navigator.storage.persist = async () => window.asked = {json.dumps(is_granted)}"
    chess = Chess.open(pages, scripts=[answer])
    for square, notes in (("a1", int(not is_granted)), ("b1", 0)):
        chess.place("Rook", square)
        assert chess.page.evaluate("window.asked") is is_granted
        chess.press("Options")
        expect(chess.button("Save Offline File")).to_be_visible()
        expect(chess.dialog.get_by_text("may clear its data")).to_have_count(notes)
        chess.reload()
