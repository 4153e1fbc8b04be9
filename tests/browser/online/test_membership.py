"""Moving to another device, removing a watcher, and emotes."""

import pytest
from playwright.sync_api import expect

from parlour.server import addresses
from tests.browser.online.own_server import own_server
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import FROZEN, switch

server = pytest.fixture(own_server)


def private_path(visitor):
    visitor.press("Move to another device")
    link = visitor.page.get_by_label("Your private link").locator("code").inner_text()
    return link[link.index("/r/") :]


def test_a_seat_moves_to_another_device_and_back(pages, server, monkeypatch):
    monkeypatch.setattr(addresses, "on_a_private_network", lambda: "127.0.0.2")
    laptop = Visitor(pages, new_room(server, "ludo"), size=(844, 390)).enter("Ann", "Red")
    laptop.press("Move to another device", "Open to this network")
    expect(laptop.page.locator(".private-link .qr")).to_be_in_viewport(ratio=1)
    laptop.press("Move to another device")
    phone = Visitor(pages, private_path(laptop))
    expect(phone.button("Give up seat: Red")).to_be_visible()
    assert "#" not in phone.page.url
    expect(laptop.page.get_by_text("has moved to another device")).to_be_visible()

    laptop.page.goto(private_path(phone))
    expect(laptop.button("Give up seat: Red")).to_be_visible()
    expect(phone.seats).to_have_count(0)


def test_a_watcher_mutes_emotes_and_is_removed(pages, server):
    ann = Visitor(pages, new_room(server, "ludo")).enter("Ann", "Red")
    cy = Visitor(pages, ann.path, time_scale=FROZEN).enter("Cy")
    ann.page.get_by_label("Blue’s bot").select_option(index=1)
    ann.press("Start game", "Emotes", "Good luck")
    expect(cy.members).to_contain_text("Ann says: Good luck")
    cy.press("Emotes")
    switch(cy.page, "Mute emotes").click()
    expect(cy.members).not_to_contain_text("Good luck")
    cy.page.reload()
    cy.press("Emotes")
    expect(switch(cy.page, "Mute emotes")).to_have_attribute("aria-pressed", "true")

    ann.press("Room", "Remove Cy", "Remove")
    expect(cy.page.get_by_text("The host has removed you")).to_be_visible()
