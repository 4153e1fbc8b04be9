"""Both games in WebKit and Firefox: served, exported and copied. Python boots slowly, so seldom."""

from parlour.export import file, site
from parlour.tables.chess.commands import LoadArmy
from parlour.tables.chess.guide import guide
from tests.browser import storage
from tests.browser.export.visits import copy_key, stored_chess
from tests.local.chess.helpers import drafting
from tests.ludo.helpers import saved
from tools.file_server import FileServer

LUDO = saved(red=[10], dice=(6,))
"""The six lets Red choose a token, and then roll again, so no bot has a turn."""

CHOOSER = "a.game"
LUDO_AT_REST = "body:not(:has(#splash)) main[data-waiting='false']"
CHESS_AT_REST = "body:not(:has(#splash)) main[aria-busy='false']"
WHITE_TO_MOVE = f"{CHESS_AT_REST}[data-phase='play']:has(.pill.turn.white)"


def take_a_ludo_turn(window):
    window.wait_for(LUDO_AT_REST)
    window.press("Roll dice")
    window.press_board_at("Token 1,")
    expect_that_ludo_turn(window)


def expect_that_ludo_turn(window):
    window.wait_for(f"{LUDO_AT_REST} button[aria-label='Token 1, cell 17']")


def move(window, key):
    """Gives the board, once the AI has answered."""
    before = stored_chess(window, key)
    legal = before.view.options.legal
    step = next(option.action for option in legal if option.type == "move" and option.is_plain)
    window.press(f"{step[:2]},")
    window.press(f"{step[2:]},")
    entries = len(before.record["log"]) + 2
    window.until(lambda: len(storage.read(window, key)["record"]["log"]) >= entries, "the AI")
    return chess_board(window)


def chess_board(window):
    window.wait_for(WHITE_TO_MOVE)
    return window.labels(".square")


def test_the_server_plays_ludo(window, server):
    window.goto(server.url)
    storage.write(window, "ludo", record=LUDO)
    window.goto(f"{server.url}/ludo")
    take_a_ludo_turn(window)
    # WebKit keeps the page that is left, which must not hold the storage from the next.
    window.goto(f"{server.url}/chess")
    window.wait_for(CHESS_AT_REST)
    window.back()
    window.press("Roll dice")
    window.until(lambda: len(storage.read(window, "ludo")["record"]["log"]) > 2, "the roll")


def test_the_server_plays_chess_and_its_copy_keeps_the_game(window, server, tmp_path):
    window.goto(server.url)
    game = drafting(seed=1)
    game.send(LoadArmy(guide().ready_armies[0].code))
    storage.write(window, "chess", **game.storage)
    window.goto(f"{server.url}/chess")
    window.wait_for(CHESS_AT_REST)
    window.press("Done")
    window.wait_for(WHITE_TO_MOVE)
    served = move(window, "chess")

    copy = tmp_path / "copy.html"
    copy.write_bytes(
        window.download("html", "Options", "Playable copy and backup", "Save a playable copy")
    )
    window.goto(copy.as_uri())
    assert chess_board(window) == served
    played_on = move(window, copy_key(window, "chess"))
    window.reload()
    assert chess_board(window) == played_on != served


def test_the_file_keeps_its_game_and_the_site_starts(window, tmp_path):
    file.write(path := tmp_path / "parlour.html")
    window.goto(path.as_uri())
    window.wait_for(CHOOSER)
    storage.write(window, "file ludo", record=LUDO)
    window.goto(f"{path.as_uri()}?ludo")
    take_a_ludo_turn(window)
    window.reload()
    expect_that_ludo_turn(window)

    site.write(tmp_path / "site")
    with FileServer(tmp_path / "site") as hosted:
        window.goto(hosted.url)
        window.wait_for("#colophon span:not(:empty)")
        storage.write(window, "ludo", record=LUDO)
    window.goto(f"{hosted.url}/?ludo")
    take_a_ludo_turn(window)
