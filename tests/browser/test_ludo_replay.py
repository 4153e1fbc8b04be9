from playwright.sync_api import expect

from tests.browser import axe, storage
from tests.browser.ludo import Ludo
from tests.browser.pages import set_time_scale
from tests.local.browser import as_json
from tests.local.ludo.test_replays import finished_game


def test_a_past_game_is_replayed_beside_the_game_in_progress(pages):
    ludo = Ludo.open(pages, record=as_json(finished_game()[0].record()), size=(320, 568))
    page = ludo.page
    end = ludo.board.get_attribute("aria-label")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    press("Rematch")
    expect(ludo.roll_button).to_be_enabled()
    before = storage.read(page, "ludo")
    ludo.options("Saves")
    press("Past games")
    set_time_scale(page, 1)
    press("Replay")
    expect(page.get_by_label("Place in the game")).not_to_have_value("0")
    press("Pause the replay")
    assert axe.violations(page) == []
    press("Last position")
    expect(ludo.board).to_have_attribute("aria-label", end)
    page.reload()
    expect(ludo.board).to_have_attribute("aria-label", end)
    press("Your game")
    expect(ludo.roll_button).to_be_enabled()
    assert storage.read(page, "ludo") == before
