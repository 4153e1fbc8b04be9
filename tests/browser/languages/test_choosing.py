"""The browser chooses a language, and the player may choose another."""

import pytest
from playwright.sync_api import expect

from tests.browser import axe, storage
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.online.visitor import Visitor, new_room
from tests.local.chess.helpers import ROOKS, playing
from tests.text.languages import words


def fetched_by(page):
    return page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")


@pytest.mark.parametrize(
    ("locale", "language"), [("es-MX", "es"), ("pt-PT", "pt-BR"), ("hi-IN", "hi"), ("zh-CN", "en")]
)
def test_a_page_loads_the_browsers_language_and_no_other(pages, locale, language):
    page = pages.open("/ludo", locale=locale)
    page.get_by_role("button", name=words(language, "ludo-roll-dice")).click()
    expect(page.locator("html")).to_have_attribute("lang", language)
    folders = {url.split("/")[-2] for url in fetched_by(page) if "/words-" in url}
    assert folders == {language}
    assert axe.violations(page) == []


def test_the_switch_changes_the_open_page_and_other_tabs_and_lasts(pages):
    chess = Chess.open(pages, playing(ROOKS))
    home = chess.page.context.new_page()
    home.goto("/")
    expect(home.get_by_text("Play Ludo")).to_be_visible()
    chess.press("Options", "Settings")
    chess.field("Language").select_option("Deutsch")
    expect(chess.dialog).to_have_accessible_name(words("de", "label-settings"))
    expect(home.get_by_text(words("de", "home-tagline"))).to_be_visible()
    chess.reload()
    chess.says(words("de", "status-your-move"))


def test_a_language_that_cannot_be_fetched_leaves_the_page_as_it_was(pages):
    pages.tolerate("ERR_FAILED")
    page = pages.open("/")
    page.route("**/fr/*", lambda route: route.abort())
    page.get_by_label("Language").select_option("Français")
    expect(page.get_by_text("That language couldn’t be loaded.")).to_be_visible()
    expect(page.get_by_label("Language")).to_have_value("en")
    page.reload()
    expect(page.get_by_text("Play Ludo")).to_be_visible()


@pytest.mark.parametrize("folder", ["common", "later"])
def test_words_that_fail_to_load_are_fetched_again(pages, folder):
    """The refusal comes before any press, so it has to ask for its own folder."""
    pages.tolerate("ERR_FAILED")
    page = pages.open("/", locale="de")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.route(f"**/{folder}.txt", lambda route: route.abort(), times=2)
    page.goto("/ludo#game=cut")
    expect(page.locator(".notices")).to_contain_text(words("de", "link-refused", cause="").strip())


def test_a_piece_is_named_in_the_case_that_the_sentence_needs(pages):
    chess = Chess.open(pages, locale="de")
    chess.pick("e1")
    chess.says("Wähle ein anderes Startfeld für den König.")


def test_a_game_is_stored_alike_in_any_language(pages):
    stored = []
    for locale in ("en-GB", "hi"):
        chess = Chess.open(pages, playing(ROOKS), locale=locale)
        chess.move("a1a2")
        chess.wait_for_turn()
        stored.append(storage.read(chess.page, "chess"))
    assert len(stored[0]["record"]["log"]) == 3
    assert stored[0] == stored[1]


def test_each_member_of_a_room_reads_their_own_language(pages, server):
    ann = Visitor(pages, new_room(server, "ludo")).enter("Ann", "Red")
    ben = Visitor(pages, ann.path, locale="es")
    ben.page.get_by_label(words("es", "naming-field")).fill("Ben")
    ben.page.keyboard.press("Enter")
    ben.page.get_by_role("button", name=words("es", "seat-sit")).first.click()
    expect(ann.seats).to_contain_text("Ben")
    ann.press("Start game")
    expect(Ludo(ann.page).turn).to_have_text("Your turn (Red)")
    expect(Ludo(ben.page).turn).to_have_text(words("es", "ludo-to-roll", name="Ann"))
