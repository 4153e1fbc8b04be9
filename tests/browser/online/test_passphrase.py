import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.online.visitor import Visitor
from tools.serving import Server

PHRASE = "Caf\u00e9 au lait"
STORED = "parlour.online.1.passphrase"


@pytest.fixture
def server():
    with Server(seed=1, environment={"PARLOUR_PASSPHRASE": PHRASE}) as running:
        yield running


def test_the_passphrase_is_asked_for_once_and_never_of_a_guest(pages):
    pages.tolerate("403")
    ann = Visitor(pages, "/", size=(320, 568), touch=True)
    page = ann.page
    field, alert = page.get_by_label("Passphrase"), page.locator(".passphrase").get_by_role("alert")
    expect(ann.button("New chess room")).to_be_visible()
    expect(field).to_have_count(0)

    ann.press("New chess room")
    expect(alert).to_contain_text("needs a passphrase")
    expect(field).to_be_focused()
    expect(field).to_have_css("text-transform", "none")
    expect(field).to_have_attribute("autocapitalize", "none")
    expect(field).to_have_attribute("autocorrect", "off")
    page.keyboard.type("tea")
    ann.press("Continue")
    expect(alert).to_contain_text("passphrase is wrong")
    expect(alert).to_be_in_viewport(ratio=1)
    expect(field).to_be_focused()
    assert ann.fits()
    assert axe.violations(page) == []

    # Typing replaces the wrong one, and either game's button takes it.
    page.keyboard.type(f"{PHRASE} ")
    ann.press("New Ludo room")
    ann.enter("Ann")
    Visitor(pages, ann.path).enter("Ben", "Blue")

    page.goto("/ludo")
    ann.press("Play with friends", "New room")
    page.wait_for_url("**/r/*")

    # As if the server's owner had changed it since.
    page.evaluate("key => localStorage.setItem(key, 'an older one')", STORED)
    page.goto("/ludo")
    ann.press("Play with friends", "New room")
    expect(alert).to_contain_text("needs a passphrase")
    assert page.evaluate("key => localStorage.getItem(key)", STORED) is None
    page.keyboard.type(f"{PHRASE}\n")
    page.wait_for_url("**/r/*")
