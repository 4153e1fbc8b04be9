"""Playing Ludo Loop by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from parlour.ludo.board import path
from parlour.tables.seats import Seat
from tests.browser.ludo import Ludo, ending_of, log_of
from tests.browser.pages import FROZEN, HURRIED, PHONE, set_time_scale
from tests.ludo.helpers import table_of

SHORT_GAME = 202
"""The seed of a game that Red wins quickly, by always moving its first legal token."""
RED_AND_BLUE = (Seat("red"), Seat("blue"))


def test_a_first_visit_shows_a_new_game_and_how_to_play(pages):
    ludo = Ludo.open(pages)
    ludo.expect_new_game()
    expect(ludo.page.get_by_role("heading", level=1)).to_have_text("LUDO LOOP")
    for words in ("YOU VS 3 BOTS", "A 1 or 6 brings a token out", "Tap a highlighted token"):
        expect(ludo.page.get_by_text(words)).to_be_visible()


def test_the_end_of_a_game_is_played_to_the_result_banner(pages):
    table = table_of(seed=SHORT_GAME)
    record, ending = ending_of(table, rolls=4)
    ludo = Ludo.open(pages, record=record)
    ludo.play(ending, ["red"], ludo.page.mouse.click)
    expect(ludo.result).to_contain_text("Red wins!")
    expect(ludo.turn).to_have_text("Red wins!")
    expect(ludo.roll_button).to_be_disabled()
    assert ludo.log() == log_of(table)
    ludo.result.get_by_role("button", name="Rematch").click()
    ludo.expect_new_game()


def test_the_first_moves_are_played_by_touch_on_a_phone(pages):
    log = log_of(table_of(seed=SHORT_GAME))
    red_rolls = [i for i, (colour, _, token) in enumerate(log) if colour == "red" and not token]
    opening = log[: red_rolls[4]]
    assert any(colour == "red" and token for colour, _, token in opening)
    ludo = Ludo.open(pages, {"seed": SHORT_GAME}, size=PHONE, touch=True, scale=3)
    ludo.play(opening, ["red"], ludo.page.touchscreen.tap)
    expect(ludo.roll_button).to_be_enabled()
    assert ludo.log() == opening


def test_a_bots_win_is_shown_as_its_own(pages):
    ludo = Ludo.open(pages, {"turn": "yellow", "dice": [6], "yellow": [57, 57, 57, 51]})
    expect(ludo.result).to_contain_text("Yellow wins!")
    assert ludo.log() == [("yellow", 6, None), ("yellow", 6, 4)]


def test_space_rolls_and_the_die_shown_is_the_die_played(pages):
    ludo = Ludo.open(pages, {"dice": [4], "red": [-1, 10]}, time_scale=FROZEN)
    ludo.page.keyboard.press("Space")
    expect(ludo.die).to_have_text("4")
    expect(ludo.turn).to_have_text("Red — choose a token")
    expect(ludo.token(2)).to_be_enabled()
    ludo.page.keyboard.press("1")
    ludo.page.keyboard.press("2")
    ludo.expect_token(2, "cell 15")
    assert ludo.commands() == ["roll", "move"]
    assert ludo.log() == [("red", 4, None), ("red", 4, 2)]


def test_space_then_tab_then_enter_moves_a_token_and_space_never_does(pages):
    position = {"dice": [2], "red": [-1, -1, 11], "blue": [0], "seats": RED_AND_BLUE}
    ludo = Ludo.open(pages, position, motion=True, time_scale=FROZEN)
    keyboard = ludo.page.keyboard
    ludo.settle()
    keyboard.press("Space")
    expect(ludo.die.locator(".cube")).to_be_attached()
    keyboard.press("Tab")
    expect(ludo.token(1)).to_be_focused()
    keyboard.press("Enter")
    keyboard.press("Escape")
    expect(ludo.token(3)).to_be_focused()
    keyboard.press("Shift+Tab")
    expect(ludo.roll_button).to_be_focused()
    keyboard.press("Tab")
    expect(ludo.token(3)).to_be_focused()
    expect(ludo.token(3)).to_have_accessible_name(
        "Token 3, cell 12: move to cell 14, capturing 1, in reach of Blue"
    )
    keyboard.press("Space")
    assert ludo.commands() == ["roll"]
    ludo.page.emulate_media(reduced_motion="reduce")
    keyboard.press("Enter")
    expect(ludo.status).to_contain_text("Red captured Blue’s token 1!")
    expect(ludo.roll_button).to_be_focused()


def test_digits_and_letters_work_on_other_layouts(pages):
    ludo = Ludo.open(pages, {"die": 2, "red": [3, 48, 57]}, time_scale=FROZEN)

    def press(key, code):
        ludo.settle()
        ludo.board.dispatch_event("keydown", {"key": key, "code": code})

    # Russian, Arabic and Greek
    for key, is_on in (("р", True), ("ا", False), ("η", True)):  # noqa: RUF001
        press(key, "KeyH")
        expect(ludo.status.filter(has_text="Hint")).to_have_count(int(is_on))
    press("٣", "Digit3")
    expect(ludo.status).to_have_text("Token 3 has already finished.")
    press("é", "Digit2")
    expect(ludo.status).to_have_text("You moved token 2 by 2.")


def test_a_game_plays_where_abort_signal_any_is_missing(pages):
    ludo = Ludo.open(pages, {"dice": [6]}, scripts=["delete AbortSignal.any"])
    ludo.roll_button.click()
    expect(ludo.token(1)).to_be_enabled()


def test_a_roll_with_no_move_stays_on_show_to_be_read(pages):
    ludo = Ludo.open(pages, {"dice": [6], "red": [56, 57, 57, 57]}, time_scale=FROZEN)
    ludo.roll_button.click()
    expect(ludo.status).to_have_text(
        "You rolled a 6 — no legal move: that would overshoot the finish."
    )
    expect(ludo.die).to_have_text("6")


def test_a_roll_with_no_move_passes_the_turn_by_itself(pages):
    ludo = Ludo.open(pages, {"dice": [6, 2, 3, 4], "red": [56, 57, 57, 57]})
    ludo.roll_button.click()
    expect(ludo.status).to_contain_text("Your turn — roll the dice.")
    expect(ludo.roll_button).to_be_enabled()
    assert [colour for colour, _, _ in ludo.log()] == ["red", "blue", "yellow", "green"]


def open_in(pages, phase):
    """The page, held for ever in that phase."""
    position = {
        "rolling": {"red": [5]},
        "choosing": {"red": [5], "die": 2},
        "hopping": {"red": [5], "die": 6},
        "passing": {"dice": [3]},
        "watching a bot": {"turn": "blue", "blue": [5], "red": [5], "die": 2},
        "won": {"red": [57] * 4},
    }[phase]
    ludo = Ludo.open(pages, position, motion=phase in ("rolling", "hopping"), time_scale=FROZEN)
    if phase == "rolling":
        ludo.roll_button.click()
        expect(ludo.die.locator(".cube")).to_be_attached()
    elif phase == "passing":
        ludo.roll_button.click()
        expect(ludo.die).to_have_text("3")
    elif phase == "hopping":
        ludo.page.mouse.click(*ludo.spot_of(1))
        ludo.expect_token(1, "cell 6")
    return ludo


@pytest.mark.parametrize(
    "phase", ["rolling", "choosing", "hopping", "passing", "watching a bot", "won"]
)
def test_out_of_turn_nothing_works_but_new_game_which_a_reload_then_shows(pages, phase):
    ludo = open_in(pages, phase)
    sent = ludo.commands()
    ludo.roll_button.click(force=True)
    ludo.page.keyboard.press("Space")
    if phase != "choosing":
        ludo.page.keyboard.press("1")
        ludo.page.mouse.click(*ludo.spot_of_cell(*path(0)[5]))
    ludo.new_game_button.click()
    ludo.expect_new_game()
    assert ludo.commands() == [*sent, "new-game"]
    ludo.page.reload()
    ludo.expect_new_game()
    assert ludo.log() == []


def test_space_after_new_game_rolls_and_does_not_start_another(pages):
    ludo = open_in(pages, "choosing")
    ludo.new_game_button.click()
    ludo.expect_new_game()
    ludo.page.keyboard.press("Space")
    assert ludo.commands() == ["new-game", "roll"]


def test_each_token_of_a_stack_can_be_picked_at_320_pixels(pages):
    ludo = Ludo.open(pages, {}, size=(320, 568), touch=True, time_scale=FROZEN)
    for height, progress in ((2, 0), (3, 53), (4, 10)):
        for token in range(1, height + 1):
            ludo.load({"die": 2, "red": [progress] * height})
            x, y = ludo.spot_of(token)
            ludo.page.touchscreen.tap(x + 6, y)
            expect(ludo.status).to_have_text(f"You moved token {token} by 2.")


def test_each_token_of_a_stack_can_be_picked_by_its_number(pages):
    ludo = Ludo.open(pages, {}, time_scale=FROZEN)
    for token in range(1, 5):
        ludo.load({"die": 2, "red": [10] * 4})
        expect(ludo.token(token)).to_be_enabled()
        ludo.page.keyboard.press(str(token))
        expect(ludo.status).to_have_text(f"You moved token {token} by 2.")


def test_a_press_means_its_own_token_and_says_why_that_cannot_move(pages):
    position = {"die": 3, "red": [-1, 56, 54, 11], "blue": [1, 1, 38], "rules": ("blockades",)}
    ludo = Ludo.open(pages, position, size=PHONE, touch=True, time_scale=FROZEN)
    tap = ludo.page.touchscreen.tap
    ludo.settle()
    for cell, reason in (
        (path(0)[56], "Token 2 would overshoot the finish."),
        (path(0)[11], "Token 4 has a blockade in its way."),
        (path(1)[38], "That is Blue’s token."),
    ):
        tap(*ludo.spot_of_cell(*cell))
        expect(ludo.status).to_have_text(reason)
    ludo.page.keyboard.press("1")
    expect(ludo.status).to_have_text("Token 1 needs a 1 or a 6 to come out.")
    expect(ludo.announcements).to_have_text("Token 1 needs a 1 or a 6 to come out.")
    tap(*ludo.spot_of_cell(14, 14))
    assert ludo.commands() == []
    row, column = path(0)[54]
    tap(*ludo.spot_of_cell(row, column + 1))
    expect(ludo.status).to_have_text("You brought token 3 to the finish.")


def test_no_press_that_was_under_way_erases_the_result(pages):
    position = {"die": 6, "red": [51, 57, 57, 57]}
    ludo = Ludo.open(pages, position, size=PHONE, touch=True, motion=True, time_scale=FROZEN)
    ludo.page.touchscreen.tap(*ludo.spot_of(1))
    ludo.expect_token(1, "cell 52")
    ludo.board.tap()
    expect(ludo.result).to_be_focused()
    again = ludo.result.get_by_role("button", name="Rematch")
    for key in ("Space", "Enter", "Tab", "Enter"):
        ludo.page.keyboard.press(key)
    ludo.new_game_button.tap(force=True)
    set_time_scale(ludo.page, HURRIED)
    again.tap(force=True)
    assert ludo.commands() == ["move"]
    again.tap()
    expect(ludo.result).to_be_hidden()
    expect(ludo.roll_button).to_be_focused()


@pytest.mark.parametrize(("size", "ratio"), [((844, 390), 3), ((1920, 1080), 1), ((853, 480), 1.5)])
def test_a_click_finds_its_token_after_rotating_resizing_or_zooming(pages, size, ratio):
    ludo = Ludo.open(pages, {"die": 2, "red": [20, 21, 22]}, size=PHONE, time_scale=FROZEN)
    metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": ratio, "mobile": False}
    devtools = ludo.page.context.new_cdp_session(ludo.page)
    devtools.send("Emulation.setDeviceMetricsOverride", metrics)
    ludo.await_paint()
    assert ludo.board.evaluate("canvas => canvas.width / canvas.clientWidth") == ratio
    ludo.page.mouse.click(*ludo.spot_of_cell(*path(0)[21]))
    expect(ludo.status).to_have_text("You moved token 2 by 2.")
