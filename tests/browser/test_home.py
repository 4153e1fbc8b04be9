import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.pages import DESKTOP


def test_the_home_page_leads_to_both_games_and_ludo_leads_back(pages):
    page = pages.open("/")
    page.get_by_role("link", name="Ludo Loop").click()
    expect(page).to_have_title("Ludo Loop")
    page.get_by_role("link", name="All games").click()
    expect(page.get_by_role("link", name="Point Draft Chess")).to_have_attribute("href", "/chess")


@pytest.mark.parametrize("size", [DESKTOP, (320, 568), (844, 390)])
def test_the_home_page_fits_and_axe_finds_no_fault(pages, size):
    page = pages.open("/", size=size)
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    expect(page.get_by_text("Play Ludo")).to_be_in_viewport(ratio=1)
    assert axe.violations(page) == []
