"""Choosing a preset, seeing where a move lands, and playing on for the other places."""

import re

from playwright.sync_api import expect

from parlour.ludo.board import path
from parlour.tables.seats import Seat
from tests.browser.ludo import Ludo
from tests.browser.pages import FROZEN, PHONE, switch
from tests.ludo.helpers import on_cell

NAVY = (0x16, 0x21, 0x3F)


def test_the_first_screen_gives_the_length_and_one_tap_shows_the_presets(pages):
    ludo = Ludo.open(pages, size=(320, 568), touch=True)
    ludo.page.get_by_text("YOU VS 3 BOTS Classic · 30 min").tap()
    presets = ludo.dialog.get_by_role("group", name="Presets").get_by_role("button")
    expect(presets).to_contain_text(["Classic 30 min", "Quick 6 min", "Family 20 min"])
    expect(presets.last).to_be_in_viewport(ratio=1)
    start = ludo.dialog.get_by_role("button", name="Start a game with these")
    expect(start).to_be_in_viewport(ratio=1)
    ludo.dialog.get_by_label("Green’s seat").select_option("Empty")
    expect(presets.first).to_contain_text("15 min")
    presets.nth(1).tap()
    expect(switch(ludo.dialog, "Quick game")).to_have_attribute("aria-pressed", "true")
    start.tap()
    expect(ludo.page.get_by_text("YOU VS 2 BOTS Quick · 4 min")).to_be_visible()
    ludo.expect_token(1, "cell 1")


def test_a_finger_rolls_the_die_sees_each_landing_and_its_danger_and_can_tap_one(pages):
    position = {"dice": [4], "red": [1, 20], "blue": [on_cell(22, 1)]}
    ludo = Ludo.open(pages, position, size=PHONE, touch=True, time_scale=FROZEN)
    ludo.die.tap()
    expect(ludo.die).to_have_text("4")
    expect(ludo.die.locator("circle")).to_have_count(4)
    expect(ludo.token(2)).to_have_accessible_name(re.compile("cell 25, in reach of Blue$"))
    ludo.await_paint()
    safe, risky = path(0)[5], path(0)[24]
    assert [NAVY in ludo.pixels(*cell, size=2) for cell in (safe, risky)] == [False, True]
    ludo.page.touchscreen.tap(*ludo.spot_of_cell(*safe))
    ludo.expect_token(1, "cell 6")


def test_a_win_is_celebrated_and_the_rest_can_play_on_through_a_reload(pages):
    seats = (Seat("red", name="Ann"), Seat("blue", name="Bo"), Seat("yellow", name="Cy"))
    tokens = {"red": [56, 57, 57, 57], "blue": [55, 57, 57, 57]}
    ludo = Ludo.open(pages, {"die": 1, "dice": [2], "seats": seats, **tokens}, motion=True)
    ludo.page.evaluate("performance.now = () => 0")
    ludo.page.mouse.click(*ludo.spot_of(1))
    expect(ludo.page.locator(".effects")).to_be_visible()
    ludo.result.get_by_role("button", name="Play for 2nd").click()
    expect(ludo.turn).to_have_text("Bo’s turn (Blue)")
    ludo.page.reload()
    ludo.roll_button.click()
    ludo.page.mouse.click(*ludo.spot_of(1))
    expect(ludo.result.get_by_role("heading")).to_contain_text("Ann wins!")
    expect(ludo.result.get_by_role("rowheader")).to_have_text(["1 Ann", "2 Bo", "3 Cy"])
    expect(ludo.result.get_by_role("button", name="Play for 2nd")).to_be_hidden()
