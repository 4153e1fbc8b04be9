"""The pages work for a player whose browser translates them, or whose keyboard isn't English."""

import pytest
from playwright.sync_api import expect

from parlour.tables.clocks import TimeControl
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.pages import FROZEN
from tests.local.chess.helpers import act, for_two

_TRANSLATE = """(isInOneStep) => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => each.data && !each.parentElement.closest("font"))) {
    const font = Object.assign(document.createElement("font"), { textContent: text.data });
    if (isInOneStep) {
      text.replaceWith(font);
    } else {
      text.before(font);
      text.remove();
    }
  }
}"""


def translate(page, is_in_one_step=True):
    """As a translator does it, but into the same words."""
    page.evaluate(_TRANSLATE, is_in_one_step)


@pytest.mark.parametrize("is_in_one_step", [True, False])
def test_translated_chess_says_what_an_untranslated_page_does(pages, is_in_one_step):
    chess = Chess.open(pages, time_scale=FROZEN)
    for step in (
        lambda: chess.place("Queen", "a1"),
        lambda: chess.place("Queen", "b1 c1"),
        lambda: chess.press("Done"),
    ):
        translate(chess.page, is_in_one_step)
        step()
    expect(chess.status).to_have_text("Black is drafting its army…")
    chess.has_pills("Points left: 16")
    # What hasn't changed keeps its translation, and what has can be translated again.
    expect(chess.page.locator("h1 font")).to_have_text("Point Draft Chess")
    translate(chess.page, is_in_one_step)
    expect(chess.status.locator("font")).to_have_text("Black is drafting its army…")


def test_the_phase_the_turn_and_the_clocks_stay_true_when_translated(pages):
    chess = Chess.open(
        pages, for_two("white pawn a2, black pawn g7", control=TimeControl(600, 180))
    )
    translate(chess.page)
    chess.move("a2a3")
    chess.has_pills("Turn: Black")
    expect(chess.page.get_by_role("timer").first).to_contain_text("White12:")
    translate(chess.page)
    chess.press("Resign", "Resign")
    translate(chess.page)
    chess.press("New game")
    chess.has_pills("Phase: Setup", "Turn: White", "Points left: 43")
    translated = chess.page.locator(".pills").text_content()
    chess.reload()
    assert chess.page.locator(".pills").text_content() == translated


def test_translated_ludo_shows_its_die(pages):
    ludo = Ludo.open(pages, {"dice": [5], "red": [10]}, time_scale=FROZEN)
    translate(ludo.page)
    ludo.roll_button.click()
    expect(ludo.die).to_have_text("5")
    expect(ludo.turn).to_have_text("Red — choose a token")


def test_chess_keys_work_on_any_layout(pages):
    table = for_two("white pawn a2, black pawn g7")
    act(table, "a2a3")
    chess = Chess.open(pages, table)

    def press(**key):
        chess.page.locator(":focus, body").last.dispatch_event("keydown", key)

    for back, forth in (
        ({"key": "х", "code": "BracketLeft"}, {"key": "ъ", "code": "BracketRight"}),  # noqa: RUF001
        (
            {"key": "[", "code": "Digit8", "ctrlKey": True, "altKey": True},
            {"key": "]", "code": "Digit6", "altKey": True},
        ),
    ):
        press(**back)
        chess.shows("a2, white pawn")
        press(**forth)
        chess.shows("a3, white pawn")
    press(key="لا", code="KeyB")
    expect(chess.page.locator(".square:focus")).to_have_count(1)
