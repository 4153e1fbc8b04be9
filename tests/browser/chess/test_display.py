"""The layouts: wide, narrow, fullscreen, and the two fixed shapes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chess.driver import NO_FULLSCREEN, Chess
from tests.local.chess.helpers import for_two

BUSY_TURNS = "white ninja d4, white super e3 ready, white pawn a2, black pawn d5, black pawn g7"


@pytest.mark.parametrize("has_api", [True, False], ids=["desktop", "phone without the API"])
def test_fullscreen_keeps_everything_that_a_game_needs(pages, has_api):
    opener, scripts = (Chess.open, []) if has_api else (Chess.on_a_phone, [NO_FULLSCREEN])
    game = for_two(BUSY_TURNS, power="shield-totem", neutrals=True, points=(3, 0), credits=(1, 0))
    chess = opener(pages, game, scripts=scripts)
    chess.press("Fullscreen")
    chess.page.wait_for_function("has => !!document.fullscreenElement === has", arg=has_api)
    expect(chess.page.locator(".sidebar")).to_have_count(0)
    expect(chess.board).to_be_in_viewport(ratio=0.99)
    chess.move("d4d5")
    chess.press("End turn")
    chess.move("g7g6")
    expect(chess.page.locator(".game-buttons")).to_be_in_viewport(ratio=1)
    chess.press("Shield (e3)")
    chess.pick("a2")
    expect(chess.badge("a2", "shield")).to_be_visible()
    chess.move("g6g5")
    chess.press("Shop (1)")
    chess.has_pills("Points left: 3")
    chess.place("Knight", "b1")
    chess.shows("b1, white knight")
    chess.press("New game")
    chess.place("Chainer", "a1")
    chess.shows("a1, white chainer")
    expect(chess.button("Done")).to_be_in_viewport(ratio=1)
    chess.press("Exit fullscreen")
    expect(chess.page.locator(".sidebar")).to_have_count(1)
    chess.page.wait_for_function("() => !document.fullscreenElement")


def test_the_presets_keep_their_shape_with_the_sidebar_left_of_the_board(pages):
    chess = Chess.open(pages, size=(1300, 850))
    chess.press("Options", "Settings")
    for preset, ratio in {"16:9": 16 / 9, "4:3": 4 / 3, "Fill": 1300 / 850}.items():
        chess.choose("Display", preset)
        game, sidebar, board = (
            chess.page.locator(part).bounding_box() for part in ("main", ".sidebar", ".board")
        )
        assert game["width"] / game["height"] == pytest.approx(ratio, abs=0.01)
        assert board["width"] == pytest.approx(board["height"], abs=1)
        assert sidebar["x"] + sidebar["width"] <= board["x"]
        expect(chess.board).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", [(360, 640), (844, 390)], ids=["small", "on its side"])
def test_a_cramped_phone_shows_the_board_palette_points_and_done_together(pages, size):
    chess = Chess.open(pages, size=size, touch=True)
    for _ in ("windowed", "fullscreen"):
        points = chess.page.locator(".pill.points")
        for part in (chess.board, chess.palette_item("Pawn"), points, chess.button("Done")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert chess.square("a1").bounding_box()["width"] >= 36
        chess.press(re.compile("fullscreen", re.IGNORECASE))
