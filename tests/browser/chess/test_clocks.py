"""Setting, pausing and running out of the clocks."""

import re

from playwright.sync_api import expect

from parlour.local.chess.commands import NewGame
from parlour.tables.chess.commands import Pause
from parlour.tables.clocks import TimeControl
from tests.browser.chess.driver import Chess
from tests.browser.pages import NOTE_READIES
from tests.local.chess.helpers import MATE_IN_ONE, draft_army, for_two, playing

AN_HOUR = TimeControl(3600, 180)


def clock(chess, player):
    return chess.page.get_by_role("timer", name=f"{player}’s clock")


def test_a_preset_can_be_adjusted_and_is_fixed_once_play_begins(pages):
    chess = Chess.open(pages)
    chess.press("Options", "Settings")
    chess.choose("Chess clocks", "5+3")
    chess.field("Minutes each").fill("90")
    chess.field("Minutes each").press("Enter")
    chess.settle()
    chess.press("Seconds added a move: more", "Close", "Random army", "Done")
    expect(clock(chess, "AI")).to_contain_text("90:00")
    assert chess.saved().view.clock.control == TimeControl(5400, 4)
    chess.press("Options", "Settings")
    expect(chess.button("5+3")).to_be_disabled()


def test_the_movers_clock_runs_gains_its_increment_and_can_be_paused(pages):
    chess = Chess.open(pages, for_two(MATE_IN_ONE, control=AN_HOUR))
    expect(clock(chess, "White")).to_contain_text("59:")
    expect(clock(chess, "Black")).to_contain_text("60:00")
    chess.press("Pause clocks")
    chess.move("a1a2")
    chess.says("The clocks are paused.")
    chess.shows("a1, white rook")
    chess.press("Resume clocks")
    chess.move("a1a2")
    expect(clock(chess, "White")).to_contain_text(re.compile("6[0-2]:"))


def test_a_fallen_flag_ends_the_game_in_every_tab(pages):
    game = playing(MATE_IN_ONE, control=AN_HOUR)
    game.send(Pause(is_paused=True))
    game.record["snapshot"]["clock"]["left"] = [1, 60_000]
    chess = Chess.open(pages, game)
    chess.press("Resume clocks")
    expect(chess.result).to_contain_text("Out of time — Black wins")
    expect(chess.page.get_by_role("timer", name="Your clock")).to_have_text("You0:00.0")
    chess.move("a1a8")
    chess.shows("a1, white rook")
    expect(chess.second_tab().result).to_contain_text("Out of time — Black wins")


def test_no_clock_runs_behind_the_handover_screen(pages):
    game = for_two(MATE_IN_ONE, control=AN_HOUR)
    game.send(NewGame())
    draft_army(game, "king:e1,pawn:e2")
    chess = Chess.open(pages, game, scripts=[NOTE_READIES])
    chess.press("Done", "Done anyway")
    expect(chess.button("White is ready")).to_be_visible()
    before = chess.page.evaluate("readies")
    chess.press("White is ready")
    expect(clock(chess, "White")).to_contain_text("59:")
    assert chess.page.evaluate("readies") == before + 1
