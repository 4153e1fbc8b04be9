"""What Ludo Loop draws, read back from its canvas and its layout."""

import colorsys

from playwright.sync_api import expect

from bench.page import busy_frames
from parlour.ludo.board import COLOURS, FINISH, path
from parlour.tables.ludo.record import ONE_AGAINST_THREE
from parlour.tables.seats import Seat
from tests.browser import axe
from tests.browser.ludo import MARGIN, SPAN, Ludo
from tests.browser.pages import DESKTOP, FROZEN, PHONE

HUES = {"red": 346, "blue": 214, "yellow": 42, "green": 168}
BESIDE_THE_NUMBER = 0.3

NOTE_NUMBERS = """() => {
  const write = CanvasRenderingContext2D.prototype.fillText;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    written.push([text, y / this.canvas.width, x / this.canvas.width]);
    write.call(this, text, x, y);
  };
}"""


def colour_of(pixel):
    """The seat whose strong colour this is, if any."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*pixel)
    near = (colour for colour in HUES if abs(HUES[colour] - 360 * hue) < 10)
    return next(near, None) if saturation > 0.6 else None


def luminance(pixel):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in pixel]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(pixels):
    levels = [luminance(pixel) + 0.05 for pixel in pixels]
    return max(levels) / min(levels)


def test_every_seat_is_drawn_on_the_rules_cell_at_every_progress(pages):
    ludo = Ludo.open(pages, {}, scale=2)
    for first in range(0, FINISH, 4):
        steps = range(first, min(first + 4, FINISH))
        ludo.load(dict.fromkeys(COLOURS, steps))
        for seat, colour in enumerate(COLOURS):
            cells = [path(seat)[progress] for progress in steps]
            drawn = ludo.squares([(row, column + BESIDE_THE_NUMBER) for row, column in cells])
            assert [colour_of(*each) for each in drawn] == [colour] * len(steps), (colour, steps)


def test_each_seat_has_its_corner_and_its_wedge(pages):
    ludo = Ludo.open(pages, {})
    for colour, (down, across) in zip(COLOURS, [(-1, -1), (-1, 1), (1, 1), (1, -1)], strict=True):
        border, wedge = (7 + 4 * down, 7 + 6.35 * across), (7 + down / 2, 7 + across / 2)
        assert [colour_of(ludo.pixels(*place)[0]) for place in (border, wedge)] == [colour] * 2


def test_numbers_and_highlights_have_contrast_in_every_colour(pages):
    ludo = Ludo.open(pages, {"die": 2, **dict.fromkeys(COLOURS, (2,))}, size=PHONE, scale=3)
    for seat in range(4):
        assert contrast(ludo.pixels(*path(seat)[2], size=0.4)) >= 4.5
    row, column = path(0)[2]
    assert contrast(ludo.pixels(row, column + 0.49) + ludo.pixels(0, 0)) >= 7


def test_hovering_over_a_token_or_focusing_it_rings_the_cell_where_it_would_land(pages):
    ludo = Ludo.open(pages, {"die": 3, "red": [1]})
    row, column = path(0)[4]

    def ring():
        ludo.await_paint()
        return colour_of(ludo.pixels(row, column + 0.5)[0])

    assert ring() is None
    ludo.page.mouse.move(*ludo.spot_of(1))
    assert ring() == "red"
    ludo.page.mouse.move(0, 0)
    assert ring() is None
    ludo.token(1).focus()
    assert ring() == "red"


def test_a_token_hops_through_every_cell_and_then_its_victim_flies_home(pages):
    ludo = Ludo.open(pages, {"die": 6, "red": [8], "blue": [-1, 1]}, motion=True)
    ludo.page.clock.install(time=0)
    ludo.page.clock.pause_at(3600)
    ludo.page.keyboard.press("1")
    ludo.expect_token(1, "cell 9")
    ludo.page.evaluate(NOTE_NUMBERS)
    ludo.page.clock.run_for(2000)
    ludo.expect_token(1, "cell 15")

    # Sixteen numbers are written a frame, the token in the air last.
    airborne = [
        (number, round(y * SPAN - MARGIN - 0.6), round(x * SPAN - MARGIN - 0.5))
        for number, y, x in ludo.page.evaluate("written")[15::16]
    ]
    trail = list(dict.fromkeys(place for place in airborne if place[0] in "12"))
    assert trail[:7] == [("1", *cell) for cell in path(0)[8:15]]
    assert len([place for place in trail[7:] if place[0] == "2"]) > 5


def test_everything_fits_and_the_longest_messages_move_nothing(pages):
    seats = (Seat("red"), *ONE_AGAINST_THREE[1:3], Seat("green", "classic", "Maximilianus"))
    stuck = {"green": [-1, 55, 12], "red": [1, 1], "rules": ("blockades",)}
    position = {"turn": "green", "dice": [3], "seats": seats, **stuck}
    ludo = Ludo.open(pages, {})

    def layout(width, height):
        ludo.page.set_viewport_size({"width": width, "height": height})
        ludo.await_paint()
        overflow = """() => [...document.querySelectorAll("html, .report, .badge")]
          .map((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight])"""
        assert ludo.page.evaluate(overflow) == [[0, 0]] * 3, (width, height)
        parts = (ludo.board, ludo.die, ludo.roll_button, ludo.new_game_button)
        return [part.bounding_box() for part in parts]

    def layouts():
        sizes = (DESKTOP, PHONE, (320, 568), (844, 390), (1920, 1080))
        return {size: layout(*size) for size in sizes}

    at_first = layouts()
    ludo.load(position)
    expect(ludo.status).to_contain_text("would overshoot, or meet a blockade. Your turn")
    assert layouts() == at_first
    ludo.turn.evaluate("turn => { turn.textContent = 'Yellow bot is thinking…' }")
    assert layouts() == at_first


def test_the_result_leaves_the_board_in_view_and_every_word_can_be_read(pages):
    seats = (Seat("red"), Seat("blue"), *ONE_AGAINST_THREE[2:])
    ludo = Ludo.open(pages, {"red": [57] * 4, "seats": seats})
    again = ludo.result.get_by_role("button", name="Rematch")
    for width, height in [(320, 568), PHONE, (844, 390), DESKTOP, (1024, 768), (768, 1024)]:
        ludo.page.set_viewport_size({"width": width, "height": height})
        for part in (ludo.board, again, ludo.badge):
            expect(part).to_be_in_viewport(ratio=0.99)
        board, card = ludo.board.bounding_box(), ludo.result.bounding_box()
        assert card["x"] >= board["x"] + board["width"] or card["y"] >= board["y"] + board["height"]
        assert ludo.badge.evaluate("badge => badge.scrollWidth <= badge.clientWidth")
        sizes = "cells => cells.map((cell) => parseFloat(getComputedStyle(cell).fontSize))"
        assert min(ludo.result.locator("th, td, figcaption").evaluate_all(sizes)) >= 12


def test_a_stack_hides_neither_the_rival_on_the_next_cell_nor_the_ring_around_it(pages):
    ludo = Ludo.open(pages, {"die": 1, "red": [0, 0, 0], "blue": [40]}, scale=2)
    ludo.page.mouse.move(*ludo.spot_of(3))
    ludo.await_paint()
    row, column = path(0)[1]
    across = [ludo.pixels(row, column + aside)[0] for aside in (-0.5, -0.3, 0.3, 0.5)]
    assert list(map(colour_of, across)) == ["red", "blue", "blue", "red"]


def test_the_third_six_lights_its_box(pages):
    position = {"dice": [6], "sixes": 2, "rules": ("three-sixes",)}
    ludo = Ludo.open(pages, position, time_scale=FROZEN)
    corner_of_the_box = (3.9, 1.04)
    assert colour_of(ludo.pixels(*corner_of_the_box)[0]) is None
    ludo.roll_button.click()
    expect(ludo.status).to_contain_text("a third 6")
    ludo.await_paint()
    assert colour_of(ludo.pixels(*corner_of_the_box)[0]) == "red"


def test_no_frame_is_drawn_while_the_game_waits_for_the_player(pages):
    ludo = Ludo.open(pages, {"dice": [6]}, motion=True)
    ludo.roll_button.click()
    expect(ludo.token(1)).to_be_enabled()
    ludo.await_paint()
    assert busy_frames(ludo.page, 20) == 0


def test_frames_are_drawn_while_a_token_moves(pages):
    ludo = Ludo.open(pages, {"die": 6}, motion=True, time_scale=FROZEN)
    ludo.page.keyboard.press("1")
    ludo.expect_token(1, "home")
    assert busy_frames(ludo.page, 5) > 0


def test_axe_finds_no_fault_at_a_roll_a_choice_or_a_win(pages):
    ludo = Ludo.open(pages, {})
    assert axe.violations(ludo.page) == []
    for position in ({"die": 6, "red": [3, 30]}, {"red": [57] * 4}):
        ludo.load(position)
        assert axe.violations(ludo.page) == [], position
