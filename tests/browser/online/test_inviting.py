import pytest
from playwright.sync_api import expect

from parlour.server import addresses
from tests.browser.online.own_server import own_server
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import Pages

NETWORK = "127.0.0.2"
"""Stands in for this machine's address on a network."""

_AS_ON_PLAIN_HTTP = "delete Navigator.prototype.clipboard"


server = pytest.fixture(own_server)


def test_the_default_server_gives_no_link_until_it_is_opened_and_then_one_that_works(
    browser, pages, server, monkeypatch
):
    monkeypatch.setattr(addresses, "on_a_private_network", lambda: NETWORK)
    ann = Visitor(pages, new_room(server, "chess"), scripts=(_AS_ON_PLAIN_HTTP,))
    ann.enter("Ann", "White")
    invitation = ann.page.get_by_label("Invitation")
    expect(invitation.get_by_role("button")).to_have_text(["Invite friends on this network"])
    expect(invitation.locator("a, .qr")).to_have_count(0)

    ann.press("Invite friends on this network", "Copy link")
    origin = server.url.replace("127.0.0.1", NETWORK)
    expect(invitation.get_by_role("link")).to_have_attribute("href", origin + ann.path)
    expect(invitation.get_by_role("img", name="QR code of the link")).to_be_visible()
    advice = ann.page.get_by_role("status")
    expect(advice).to_have_text("The link is copied.")

    elsewhere = Pages(browser, origin)
    ben = Visitor(elsewhere, "/")
    ben.page.get_by_label("Or join with a code").press("ControlOrMeta+v")
    ben.press("Join")
    ben.enter("Ben", "Black")
    expect(advice).to_have_text("Every seat is taken.")
    elsewhere.close()
    assert elsewhere.faults == []
