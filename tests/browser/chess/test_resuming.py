"""A game outlasts its page, its socket and its server, at any moment."""

import pytest
from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.chess.driver import Chess
from tests.browser.pages import FROZEN, cut_socket
from tests.local.chess.helpers import playing

NINJA = "white ninja d4, white pawn a2, black pawn d5, black pawn g7"


@pytest.fixture(params=["reload", "cut before", "cut after", "restart"])
def interrupt(request, pages, server):
    """Interrupts a page, at once or at its next command."""

    def run(chess):
        if request.param == "reload":
            chess.reload()
        elif request.param == "restart":
            pages.expect_outage()
            server.restart()
        else:
            cut_socket(chess.page, delivered=request.param == "cut after")

    return run


def test_a_draft_goes_on(pages, interrupt):
    chess = Chess.open(pages)
    chess.place("Rook", "a1")
    interrupt(chess)
    chess.place("Rook", "b1")
    chess.shows("a1, white rook", "b1, white rook")
    chess.has_pills("Points left: 33")
    expect(chess.notices).to_be_empty()


def test_a_follow_up_and_the_turn_after_it_go_on(pages, interrupt):
    chess = Chess.open(pages, playing(NINJA))
    chess.move("d4d5")
    interrupt(chess)
    chess.says("Follow-up")
    assert chess.marked("selected") == ["d5"]
    chess.press("End turn")
    chess.wait_for_turn()
    chess.pick("a2")
    interrupt(chess)
    chess.drag("a2", "a4")
    chess.wait_for_turn()
    sides = [entry["side"] for entry in chess.saved().record["log"][1:]]
    assert sides == ["white", "white", "black", "white", "black"]
    chess.shows("d5, white ninja", "a4, white pawn")


def test_the_ai_answers_a_move_that_was_made_before_the_page_closed(pages):
    chess = Chess.open(pages, playing(NINJA), time_scale=FROZEN)
    chess.move("a2a4")
    chess.says("Black is thinking…")
    chess = Chess.open(pages, chess.saved())
    expect(chess.moves).to_have_count(2)


def test_without_storage_the_game_says_so_and_plays_on(pages):
    chess = Chess.open(pages, scripts=[storage.OFF])
    expect(chess.notices).to_contain_text("storage is full or turned off")
    chess.press("OK", "Random army", "Done")
    chess.has_pills("Phase: Play")
