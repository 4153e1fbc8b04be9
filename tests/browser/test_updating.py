"""A page that meets a newer server reloads itself once, and loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.ludo import Ludo
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import cut_socket

_AGEING = """{
  const send = WebSocket.prototype.send;
  const load = (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  WebSocket.prototype.send = function (text) {
    const message = JSON.parse(text);
    if (message.build && load <= sessionStorage.lastOldLoad) message.build = "older";
    send.call(this, JSON.stringify(message));
  };
}"""
"""Counts a tab's loads. Up to `lastOldLoad`, its page greets as one of another build."""


def update_server(page, *, old_loads=1, delivered=False):
    """The next command loses its socket, and the page then finds that it is outdated."""
    page.evaluate("loads => { sessionStorage.lastOldLoad = loads }", old_loads)
    cut_socket(page, delivered=delivered)


def loads(page):
    return int(page.evaluate("sessionStorage.loads"))


@pytest.mark.parametrize("old_loads", [1, 2])
def test_local_play_goes_on_with_its_move_and_only_the_first_reload_is_unasked(pages, old_loads):
    ludo = Ludo.open(pages, {"die": 6, "red": [10, 20]}, scripts=[_AGEING])
    ludo.settle()
    update_server(ludo.page, old_loads=old_loads)
    ludo.page.keyboard.press("1")
    if old_loads == 2:
        expect(ludo.notices).to_contain_text("Parlour has been updated.")
        assert loads(ludo.page) == 2
        ludo.notices.get_by_role("button", name="Reload").click()
    ludo.expect_token(1, "cell 17")
    expect(ludo.notices).to_be_empty()
    assert (loads(ludo.page), ludo.log()) == (old_loads + 1, [("red", 6, 1)])


@pytest.mark.parametrize("delivered", [False, True])
def test_a_member_keeps_their_place_and_their_command(pages, server, delivered):
    ann = Visitor(pages, new_room(server, "ludo"), scripts=(_AGEING,)).enter("Ann")
    update_server(ann.page, delivered=delivered)
    ann.press("Sit here: Red")
    expect(ann.button("Give up seat: Red")).to_be_visible()
    expect(ann.page.get_by_role("main")).to_have_attribute("aria-busy", "false")
    expect(ann.seats).to_contain_text("Ann (connected) you, host")
    expect(ann.page.locator(".next.error, .notice")).to_have_count(0)
    assert loads(ann.page) == 2
