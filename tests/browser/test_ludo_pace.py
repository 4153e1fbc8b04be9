"""Ludo Loop's speeds and automatic steps, and what it sounds like."""

import pytest
from playwright.sync_api import expect

from parlour.tables.ludo.export import file_of
from tests.browser.chess.devices import SIMULATED_PAD, Gamepad
from tests.browser.ludo import Ludo
from tests.browser.pages import FROZEN, NOTE_SOUNDS, set_time_scale
from tests.ludo.helpers import on_cell, record_of

THREE_BOT_TURNS = {
    "turn": "blue",
    "dice": [5, 5, 5],
    "red": [33],
    "blue": [2],
    "yellow": [2],
    "green": [2],
}

NOTE_PAUSES = """{
  const wait = setTimeout;
  window.paused = 0;
  window.setTimeout = (run, delay) => { paused += delay; return wait(run, delay) };
}"""


@pytest.mark.parametrize(
    ("speed", "least", "most"),
    [("fast", 500, 850), ("normal", 4000, 8000), ("relaxed", 8000, 14000)],
)
def test_the_milliseconds_that_three_long_bot_turns_are_given(pages, speed, least, most):
    ludo = Ludo.open(
        pages, THREE_BOT_TURNS, preferences={"speed": speed}, motion=True, scripts=[NOTE_PAUSES]
    )
    expect(ludo.roll_button).to_be_enabled()
    assert least < ludo.page.evaluate("paused") < most
    ludo.await_paint()
    blues_old_cell = ludo.pixels(10, 14)[0]
    assert (blues_old_cell == (0x3B, 0x86, 0xEA)) == (speed == "fast")


def test_a_capture_stays_on_show_until_the_player_has_played(pages):
    position = {**THREE_BOT_TURNS, "red": [33, 3]}
    ludo = Ludo.open(pages, position, preferences={"speed": "fast"})
    note = ludo.page.get_by_text("Yellow captured your token 1.")
    ludo.roll_button.click()
    expect(ludo.token(2)).to_be_enabled()
    expect(note).to_be_visible()
    set_time_scale(ludo.page, FROZEN)
    ludo.page.keyboard.press("2")
    expect(note).to_be_hidden()


def test_with_auto_roll_the_hud_does_not_ask_for_a_roll(pages):
    ludo = Ludo.open(pages, {}, preferences={"auto_roll": True}, time_scale=FROZEN)
    expect(ludo.status).to_have_text("Rolling for you…")


def test_a_tap_on_the_board_skips_an_animation(pages):
    ludo = Ludo.open(pages, {"die": 6, "red": [5]}, motion=True, time_scale=FROZEN)
    ludo.page.keyboard.press("1")
    ludo.expect_token(1, "cell 6")
    ludo.board.click()
    ludo.expect_token(1, "cell 12")


def test_auto_roll_and_auto_move_wait_for_the_options_to_close_and_stop_at_a_real_choice(pages):
    ludo = Ludo.open(pages, {"dice": [6, 1]})
    ludo.prefer("Auto-roll", "ON")
    ludo.prefer("Auto-move", "ON")
    expect(ludo.options("Dice")).to_contain_text("Hash")
    assert ludo.log() == []
    ludo.page.keyboard.press("Escape")
    expect(ludo.status).to_contain_text("You rolled a 1")
    assert ludo.log() == [("red", 6, None), ("red", 6, 1), ("red", 1, None)]
    assert ludo.commands() == ["set-preferences"] * 2 + ["roll", "move", "roll"]


def test_an_automatic_roll_leaves_the_way_back_to_a_replaced_game(pages):
    ludo = Ludo.open(pages, {"die": 2, "red": [5, 9]}, preferences={"auto_roll": True})
    ludo.choose_file(file_of(record_of(dice=[6])))
    ludo.dialog.get_by_role("button", name="Load this file").click()
    expect(ludo.token(1)).to_have_accessible_name("Token 1, home: move to cell 1")
    assert ludo.commands() == ["load-file", "roll"]
    ludo.page.get_by_role("button", name="Undo").click()
    expect(ludo.token(1)).to_have_accessible_name("Token 1, cell 6: move to cell 8")


def test_of_two_tabs_only_the_one_in_use_rolls_automatically(pages):
    first = Ludo.open(pages, {"dice": [6]})
    second = Ludo(first.page.context.new_page())
    second.page.goto("/ludo")
    second.settle()
    set_time_scale(first.page, FROZEN)
    first.prefer("Auto-roll", "ON")
    expect(second.status).to_have_text("Rolling for you…")
    # The second tab's pause before the roll is over once a longer one is.
    second.page.evaluate("new Promise((resolve) => setTimeout(resolve, 5000))")
    assert (second.commands(), second.log()) == ([], [])
    first.page.goto("/")
    expect(second.token(1)).to_be_enabled()
    assert second.log() == [("red", 6, None)]


def test_h_asks_for_hints_and_a_reload_remembers(pages):
    ludo = Ludo.open(pages, {"die": 5, "red": [3, 48], "blue": [on_cell(46, 1)]})
    ludo.page.keyboard.press("h")
    expect(ludo.status).to_contain_text("Hint: token 2.")
    ludo.page.reload()
    expect(ludo.status).to_contain_text("Hint: token 2.")


def test_a_roll_is_heard_until_m_mutes_it(pages):
    ludo = Ludo.open(pages, {"dice": [6]}, scripts=[NOTE_SOUNDS], time_scale=FROZEN)
    ludo.roll_button.click()
    ludo.page.wait_for_function("() => sounds.length > 0")
    ludo.page.keyboard.press("m")
    ludo.page.mouse.click(*ludo.spot_of(1))
    ludo.expect_token(1, "cell 1")
    assert ludo.page.evaluate("sounds.length") == 1


def test_auto_move_is_offered_once_after_three_moves_with_no_choice(pages):
    position = {"die": 6, "dice": [6, 6, 6], "red": [5, 57, 57, 57]}
    ludo = Ludo.open(pages, position)
    offer = ludo.page.get_by_role("button", name="Auto-move")

    def move_three_times():
        for moves in range(3):
            expect(offer).to_be_hidden()
            if moves:
                ludo.roll_button.click()
            ludo.page.mouse.click(*ludo.spot_of(1))
        ludo.expect_token(1, "cell 24")

    move_three_times()
    ludo.load(position)
    move_three_times()
    expect(offer).to_be_hidden()
    ludo.page.evaluate("localStorage.clear()")
    ludo.load(position)
    move_three_times()
    offer.click()
    expect(offer).to_be_hidden()
    ludo.settle()
    ludo.roll_button.click()
    ludo.expect_token(1, "cell 30")


def test_a_screen_reader_is_told_the_bots_moves_when_the_players_turn_comes(pages):
    expect(Ludo.open(pages, THREE_BOT_TURNS).announcements).to_have_text(
        "Blue moved token 1 by 5. Yellow captured your token 1! Green moved token 1 by 5. "
        "Your turn — roll the dice."
    )


def test_a_gamepad_rolls_chooses_a_token_and_works_the_options(pages):
    ludo = Ludo.open(pages, {"dice": [6], "red": [5]}, scripts=[SIMULATED_PAD], time_scale=FROZEN)
    pad = Gamepad(ludo)
    expect(ludo.roll_button).to_be_focused()
    pad.push("A")
    expect(ludo.token(1)).to_be_focused()
    pad.push("Right", "A")
    ludo.expect_token(2, "cell 1")
    pad.push("Start", "Right", "A", "Down", "A")
    expect(ludo.dialog.get_by_role("button", name="Relaxed")).to_have_attribute(
        "aria-pressed", "true"
    )
    pad.push("B")
    expect(ludo.dialog).to_be_hidden()
