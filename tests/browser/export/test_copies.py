"""The playable copy that saving offers."""

import json

from msgspec.structs import replace
from playwright.sync_api import expect

from parlour.export import assets, file
from parlour.local.chess.profile import SavedArmy
from tests.browser import storage
from tests.browser.chess.driver import Chess
from tests.browser.export.visits import choose_file, copy_key, downloaded, save_copy, visit
from tests.browser.ludo import Ludo
from tests.local.chess.helpers import EASY, MATE_IN_ONE, earned, playing
from tests.samples import sample

BACKUP = "Save a backup of everything"
FIRST_FORMAT = sample("copy-1.txt")
MARKUP = "</script><!--<script>é"


def slots_in(copy):
    element = copy.read_bytes().removeprefix(file.html())
    return json.loads(element[element.index(b"{") : element.rindex(b"<")])["slots"]


def test_a_backup_goes_from_the_server_to_a_copy_to_its_backup_and_back(pages, pages_at, tmp_path):
    profile = replace(EASY, armies=(SavedArmy(MARKUP, "king:e1"),))
    served = Chess.open(pages, playing(MATE_IN_ONE, profile=profile))
    first = save_copy(served, tmp_path / "first.html", BACKUP)
    assert first.read_bytes().startswith(file.html())

    page = visit(pages_at(first.as_uri()), first.as_uri())
    chess = Chess(page)
    assert chess.pieces() == served.pieces()
    chess.move("a1a8")
    second = save_copy(chess, tmp_path / "second.html", BACKUP)
    assert second.read_bytes().startswith(file.html())
    # What has been played since counts for more than what the copy carries.
    chess.reload()
    expect(chess.result).to_contain_text("White wins")

    served.press("Options", "Load Offline File")
    served.field("Choose a saved file").set_input_files(second)
    served.press("Load this file")
    expect(served.result).to_contain_text("White wins")
    arrived = served.saved()
    assert (arrived.local.armies, "First crown" in earned(arrived)) == (profile.armies, True)


def test_a_copy_holds_the_game_alone_and_is_stored_apart(pages, pages_at, tmp_path):
    private = playing(MATE_IN_ONE, profile=replace(EASY, armies=(SavedArmy("Secret", "king:e1"),)))
    served = Ludo.open(pages, {"red": [12]}, preferences={"shapes": True})
    storage.write(served.page, "chess", **private.storage)
    served.options("Saves")
    copy = downloaded(served.page, "Save a playable copy", tmp_path / "copy.html")
    record = storage.read(served.page, "ludo")["record"]
    assert slots_in(copy) == {"ludo": {"record": record, "profile": None}}
    everything = slots_in(downloaded(served.page, BACKUP, tmp_path / "backup.html"))
    assert everything["chess"] == private.storage
    assert everything["ludo"]["profile"]["preferences"]["shapes"]

    served.page.goto("/chess")
    (shared,) = slots_in(save_copy(Chess(served.page), tmp_path / "chess.html")).values()
    assert (shared["record"]["game"], shared["profile"]) == ("chess", None)

    page = visit(pages_at(copy.as_uri()), "?games")
    other = {"stamp": 1, "record": "another file’s game", "profile": None}
    storage.put(page, {"file ludo": other})
    page.goto(copy.as_uri())
    expect(Ludo(page).roll_button).to_be_enabled()
    assert storage.read(page, copy_key(page, "ludo"))["record"] == record
    assert storage.entries(page)["file ludo"] == other


def test_a_copy_of_the_first_format_is_loaded_and_a_bad_one_is_refused_with_its_cause(pages):
    chess, blank = Chess.open(pages), assets.page("file")
    chess.press("Options", "Load Offline File")
    for cause, content in {
        "holds no saved game": blank,
        "cut short or damaged": blank + FIRST_FORMAT[:500],
        "newer version": blank + FIRST_FORMAT.replace('{"format":1', '{"format":99', 1),
    }.items():
        choose_file(chess, content.encode())
        expect(chess.remark).to_contain_text(cause)
    choose_file(chess, (blank + FIRST_FORMAT).replace("\n", "\r\n").encode("utf-8-sig"))
    chess.press("Load this file")
    chess.shows("c3, white bomber", "c6, black rook")


def test_a_copy_that_cannot_be_made_says_so(pages):
    chess = Chess.open(pages)
    pages.tolerate("503")
    chess.page.route("/parlour.html", lambda route: route.fulfill(status=503))
    chess.press("Options", "Playable copy and backup", "Save a playable copy")
    expect(chess.remark).to_have_text("The copy couldn’t be made. The server answered 503.")
    expect(chess.button("Save a playable copy")).to_be_enabled()
