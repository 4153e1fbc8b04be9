"""Two tabs of one game keep in step, and neither acts on a game that it didn't show."""

from playwright.sync_api import expect

from parlour.tables.clocks import TimeControl
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.pages import FROZEN, NOTE_READIES, set_time_scale
from tests.local.chess.helpers import MATE_IN_ONE, act, for_two, playing
from tools.chromium import NO_WEBGL

DEAF = """{
  BroadcastChannel.prototype.postMessage = () => {};
  addEventListener("focus", (event) => event.stopImmediatePropagation(), true);
}"""
"""Tabs that hear nothing of each other, as when the browser has frozen one."""

HOLD_READY = """{
  const send = WebSocket.prototype.send;
  const held = new Promise((resolve) => { window.sendReady = resolve });
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type === "ready") held.then(() => send.call(this, text));
    else send.call(this, text);
  };
}"""
"""No clock runs until the test says so."""


def beside(ludo):
    second = Ludo(ludo.page.context.new_page())
    second.page.goto("/ludo")
    second.settle()
    return second


def test_a_tab_follows_the_other_without_the_focus_and_its_question_closes(pages):
    first = Chess.open(pages, for_two(MATE_IN_ONE))
    second = first.second_tab()
    second.press("Resign")
    expect(second.dialog).to_contain_text("White loses")
    first.move("a1a2")
    second.shows("a2, white rook")
    expect(second.dialog).to_be_hidden()
    second.move("g7g6")
    first.shows("g6, black pawn")


def test_a_question_closes_when_its_game_ends(pages):
    saves = playing("white pawn a2, black pawn g7", control=TimeControl(10, 0)).storage
    saves["records"]["ai"]["snapshot"]["clock"]["left"] = [1, 10_000]
    chess = Chess(pages.open("/chess", **saves, scripts=[NO_WEBGL, HOLD_READY]))
    chess.press("Resign")
    expect(chess.dialog).to_be_visible()
    chess.page.evaluate("sendReady()")
    expect(chess.result).to_contain_text("time")
    expect(chess.dialog).to_be_hidden()


def test_a_stale_tab_catches_up_in_place_of_acting(pages):
    won = playing(MATE_IN_ONE)
    act(won, "a1a8")
    stale = Chess.open(pages, won, scripts=[DEAF])
    live = stale.second_tab()
    live.press("New game")
    live.place("Rook", "b1")
    stale.press("New game")
    stale.shows("b1, white rook")


def test_a_stale_tab_takes_back_no_move_that_it_never_showed(pages):
    table = playing("white pawn a2, black pawn g7")
    act(table, "a2a3 g7g6")
    stale = Chess.open(pages, table, scripts=[DEAF], time_scale=FROZEN)
    stale.second_tab().move("a3a4")
    stale.press("Undo")
    stale.shows("a4, white pawn")
    assert stale.saved().view.actions == 3


def test_a_stale_tab_does_not_roll_for_the_next_person(pages):
    first = Ludo.open(pages, {"dice": [3], "red": [10]}, scripts=[DEAF], time_scale=FROZEN)
    second = beside(first)
    first.roll_button.click()
    expect(first.token(1)).to_be_enabled()
    second.roll_button.click()
    expect(second.token(1)).to_be_enabled()
    assert second.log() == [("red", 3, None)]


def test_only_the_tab_in_use_runs_the_bots_and_the_other_takes_over_when_it_closes(pages):
    first = Ludo.open(pages, {"die": 3, "red": [10]}, scripts=[NOTE_READIES])
    second = beside(first)
    set_time_scale(first.page, FROZEN)
    first.page.keyboard.press("1")
    second.expect_token(1, "cell 14")
    readies = second.page.evaluate("readies")
    # The second tab's pause before a bot's roll is over once a longer one is.
    second.page.evaluate("new Promise((resolve) => setTimeout(resolve, 5000))")
    assert (second.page.evaluate("readies"), second.log()) == (readies, [("red", 3, 1)])

    first.page.goto("/")
    expect(second.roll_button).to_be_enabled()
    assert {colour for colour, _, _ in second.log()} == {"red", "blue", "yellow", "green"}
