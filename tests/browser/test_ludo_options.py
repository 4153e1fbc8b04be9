"""Ludo Loop's seats, house rules, dice, files and end screen."""

import hashlib
import re
from itertools import combinations
from operator import ne
from pathlib import Path
from statistics import fmean

from playwright.sync_api import expect

from parlour import chance
from parlour.ludo.board import path
from parlour.ludo.rules import HOUSE_RULES
from parlour.tables.seats import Seat
from tests.browser import axe, storage
from tests.browser.ludo import Ludo, ending_of, log_of
from tests.browser.pages import FROZEN, PHONE, switch
from tests.browser.test_ludo_looks import colour_of
from tests.local.browser import as_json
from tests.local.ludo.helpers import TEXT, verdict_on
from tests.ludo.helpers import new_table, own_view, words_of

MIXED = (
    Seat("red"),
    Seat("blue", "classic"),
    Seat("yellow", "runner"),
    Seat("green", "classic"),
)


def test_two_people_set_up_a_quick_game_and_play_it_to_the_end_screen(pages):
    ludo = Ludo.open(pages, {})
    options = ludo.options("Game")
    for colour, occupant in (("Blue", "Empty"), ("Yellow", "Person"), ("Green", "Empty")):
        options.get_by_label(f"{colour}’s seat").select_option(label=occupant)
    options.get_by_label("Red’s name").press_sequentially("Ann 1 m")
    options.get_by_label("Yellow’s name").fill("<b>Bo</b>")
    switch(options, "Quick game").click()
    options.get_by_role("button", name="Start a game").click()
    expect(ludo.badge).to_have_text("2 PLAYERS")
    expect(ludo.turn).to_have_text("Ann 1 m’s turn (Red)")
    expect(ludo.roll_button).to_be_focused()
    assert ludo.commands() == ["set-up"]

    # The game that was set up, but near its end and with dice that are known.
    names = {"red": "Ann 1 m", "yellow": "<b>Bo</b>"}
    table = new_table(18, tuple(Seat(colour, name=name) for colour, name in names.items()))
    seed, (record, ending) = chance.as_text(18), ending_of(table, rolls=3)
    assert storage.read(ludo.page, "ludo")["record"]["scenario"] == record["scenario"]
    storage.write(ludo.page, "ludo", record=record)
    ludo.page.reload()
    ludo.play(ending, names, ludo.page.mouse.click)

    standings = table.view().result.standings
    expect(ludo.result.locator("tbody :is(th, td)")).to_have_text(
        [
            str(cell)
            for each in standings
            for cell in (
                f"{each.place} {names[each.colour]}",
                each.finished,
                each.captured,
                each.lost,
            )
        ]
    )
    expect(ludo.result.locator("polyline")).to_have_count(2)
    assert ludo.log() == log_of(table)
    ludo.page.reload()
    ludo.result.get_by_role("button", name="Check the dice").click()
    expect(ludo.dialog).to_contain_text(seed)
    wins = ludo.options("Saves").get_by_role("row", name=names[standings[0].colour])
    expect(wins.get_by_role("cell")).to_have_text(["1", "1"])
    heading = ludo.dialog.get_by_text("Games", exact=True).bounding_box()
    assert heading["width"] > heading["height"]


def test_a_game_with_every_house_rule_is_finished_saved_and_verified(pages):
    table = new_table(11, MIXED, HOUSE_RULES)
    record, ending = ending_of(table, rolls=3)
    ludo = Ludo.open(pages, record=record, size=PHONE, touch=True)
    expect(ludo.page.get_by_text("A 6 brings a token out")).to_be_visible()
    ludo.play(ending, ["red"], ludo.page.touchscreen.tap)
    expect(ludo.result).to_contain_text(words_of(own_view(table).prompt)[0])
    assert ludo.log() == log_of(table)
    with ludo.page.expect_download() as saving:
        ludo.options("Saves").get_by_role("button", name="Save this game").click()
    assert f"fits: {table.result.rolls} rolls" in verdict_on(Path(saving.value.path()).read_bytes())


def test_a_bad_set_up_is_explained_and_can_be_mended(pages):
    ludo = Ludo.open(pages, {"red": [5]})
    options = ludo.options("Game")
    options.get_by_label("Red’s name").fill("Blue")
    options.get_by_role("button", name="Start a game").click()
    expect(options.get_by_role("alert")).to_contain_text("Two players are called “Blue”")
    ludo.options("Settings")
    expect(ludo.options("Game").get_by_label("Red’s name")).to_have_value("Blue")
    ludo.page.keyboard.press("Escape")
    ludo.expect_token(1, "cell 6")


def test_the_dice_page_has_each_seats_faces_and_the_hash_but_not_yet_the_seed(pages):
    ludo = Ludo.open(pages, {"dice": [6]})
    ludo.roll_button.click()
    seed = storage.read(ludo.page, "ludo")["record"]["seed"]
    dice = ludo.options("Dice")
    seed_hash = hashlib.sha256(seed.encode()).hexdigest()
    expect(dice).to_contain_text(re.compile(rf"parlour ludo verify \S+ --hash {seed_hash}"))
    expect(dice.get_by_role("img")).to_have_count(4)
    expect(dice.get_by_role("img").first).to_have_accessible_name(re.compile("5: 0, 6: 1"))
    assert seed not in ludo.page.content()


def test_a_bad_file_changes_nothing_and_a_good_one_is_previewed_loaded_and_undone(pages):
    ludo = Ludo.open(pages, {"red": [5]})
    ludo.choose_file('{"parlour')
    expect(ludo.dialog.get_by_role("alert")).to_contain_text("cut short")
    ludo.choose_file(TEXT)
    expect(ludo.dialog).to_contain_text("Everything fits")
    assert ludo.commands() == []
    ludo.dialog.get_by_role("button", name="Load this file").click()
    expect(ludo.result).to_contain_text("Zoë wins!")
    expect(ludo.badge).to_have_text("ZOË VS 1 BOT")
    ludo.options("Saves").get_by_role("button", name="Restore").click()
    ludo.expect_token(1, "cell 6")
    ludo.new_game_button.click()
    ludo.expect_new_game()
    ludo.page.get_by_role("button", name="Undo").click()
    ludo.expect_token(1, "cell 6")


def test_each_house_rule_shows_on_the_board(pages):
    cells = {
        "safe-cells": (3, 14),
        "blockades": (0.5, 10.4),
        "three-sixes": (2.66, 1.4),
        "bonus-rolls": (4.4, 6.02),
        "six-to-start": (3.28, 3.05),
        "quick-game": (4.1, 4.1),
    }
    position = {"red": [2, 2], "sixes": 1}
    ludo = Ludo.open(pages, position)
    for (rule, cell), plain in zip(cells.items(), ludo.squares(cells.values()), strict=True):
        ludo.load({**position, "rules": (rule,)})
        assert ludo.pixels(*cell) != plain, rule


def test_shapes_tell_the_seats_apart_without_their_colours(pages):
    position = {"red": [2], "blue": [2], "yellow": [2], "green": [2]}
    ludo = Ludo.open(pages, position, scale=4, time_scale=FROZEN)

    def differences():
        """For each two tokens, the share of a cell that only one of them colours."""
        cells = ludo.squares([path(seat)[2] for seat in range(4)], size=1)
        masks = [[colour_of(pixel) is not None for pixel in cell] for cell in cells]
        return [fmean(map(ne, one, other)) for one, other in combinations(masks, 2)]

    alike = max(differences())
    ludo.prefer("Shapes", "ON")
    ludo.await_paint()
    assert min(differences()) > 1.5 * alike


def test_every_page_of_the_options_fits_across_and_passes_axe(pages):
    seats = (Seat("red", name="W" * 12), *MIXED[1:])
    table = new_table(11, seats, HOUSE_RULES)
    log_of(table)
    record = as_json(table.record())
    ludo = Ludo.open(pages, record=record, size=(320, 568), preferences={"shapes": True})
    overflow = """() => [...document.querySelectorAll("html, .body, .result")]
      .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className)"""
    assert axe.violations(ludo.page) == []
    for name, last in {
        "Game": "Start",
        "Settings": "Sound",
        "Dice": "Hash",
        "Saves": "Load",
    }.items():
        expect(ludo.options(name)).to_contain_text(last)
        for width, height in (PHONE, (320, 568)):
            ludo.page.set_viewport_size({"width": width, "height": height})
            assert ludo.page.evaluate(overflow) == [], (name, width)
        assert axe.violations(ludo.page) == [], name


def test_playing_with_friends_on_this_device_seats_a_second_person(pages):
    ludo = Ludo.open(pages)
    for name in ("Play with friends", "Choose who plays", "Start a game with these"):
        ludo.page.get_by_role("button", name=name).click()
    expect(ludo.dialog).to_be_hidden()
    seats = storage.read(ludo.page, "ludo")["record"]["scenario"]["seats"]
    assert [seat["colour"] for seat in seats if not seat.get("bot")] == ["red", "blue"]
