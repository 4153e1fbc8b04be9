"""Save Offline File and Load Offline File."""

import json

from playwright.sync_api import expect

from parlour.tables.chess.files import LARGEST_FILE
from tests.browser.chess.driver import Chess
from tests.tables.chess.helpers import MATE_IN_ONE, act, playing, stored


def save(chess):
    with chess.page.expect_download() as download:
        chess.press("Options", "Save Offline File")
    return download.value.path().read_text(encoding="utf-8")


def choose(chess, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    chess.field("Saved file").set_input_files(file)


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
    text, before = save(chess), stored(chess.table())
    chess.press("Load Offline File")
    for cause, content in {
        "cut short": text[:200],
        "wasn’t saved by Point Draft Chess": '{"name": "something else"}',
        "newer": json.dumps({**json.loads(text), "format": 99}),
        "it is empty": "",
        "larger than": " " * (LARGEST_FILE + 1),
    }.items():
        choose(chess, content.encode())
        expect(chess.remark).to_contain_text(cause)
        expect(chess.button("Load this file")).to_have_count(0)
    assert stored(chess.table()) == before
