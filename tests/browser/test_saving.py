"""A game outlasts its page, its socket and its server. Ludo stands for both games here."""

import json

import pytest
from playwright.sync_api import expect

from parlour.server.limits import LIMITS
from tests.browser import storage
from tests.browser.ludo import Ludo
from tests.browser.pages import FROZEN, cut_socket
from tests.ludo.helpers import saved

A_SIX_TO_PLAY = {"die": 6, "red": [10, 20]}

UNREADABLE = {
    "newer": {"stamp": 4, "record": {**saved(), "format": 99}, "profile": None},
    "impossible": {"stamp": 4, "record": saved(red=[99]), "profile": None},
    "too deep": {"stamp": 4, "record": json.loads("[" * 50 + "]" * 50), "profile": None},
    "unstamped": {"stamp": 0, "record": saved(), "profile": None},
}

PAD = """{
  const send = WebSocket.prototype.send;
  window.padded = [];
  WebSocket.prototype.send = function (text) {
    const { type, record, command } = JSON.parse(text);
    const isPadded = record?.snapshot.game.die === 6 || command?.type === "new-game";
    if (isPadded) padded.push(type);
    send.call(this, isPadded ? text.padEnd(%d) : text);
  };
}"""
"""Lengthens New game, and a hello whose game has a six to play."""


def roll_once(ludo):
    """Returns once the roll has been saved, if it can be, and shown."""
    ludo.roll_button.click()
    expect(ludo.status).to_contain_text("rolled a")


def test_a_reload_in_the_middle_of_a_roll_keeps_the_die(pages):
    ludo = Ludo.open(pages, {"dice": [5], "red": [10]})
    roll_once(ludo)
    ludo.page.reload()
    expect(ludo.die).to_have_text("5")
    expect(ludo.token(1)).to_be_enabled()
    assert ludo.log() == [("red", 5, None)]


@pytest.mark.parametrize("delivered", [False, True])
def test_a_move_is_played_exactly_once_when_the_socket_drops(pages, delivered):
    ludo = Ludo.open(pages, A_SIX_TO_PLAY)
    cut_socket(ludo.page, delivered=delivered)
    ludo.page.keyboard.press("1")
    ludo.expect_token(1, "cell 17")
    expect(ludo.roll_button).to_be_enabled()
    expect(ludo.notices).to_be_empty()
    assert ludo.commands() == ["move"] * (2 if delivered else 1)
    assert ludo.log() == [("red", 6, 1)]


def test_a_move_made_while_the_server_is_down_is_played_when_it_is_back(pages, server):
    ludo = Ludo.open(pages, A_SIX_TO_PLAY)
    pages.expect_outage()
    server.kill()
    try:
        expect(ludo.notices).to_contain_text("Can’t reach Parlour")
        ludo.page.keyboard.press("2")
    finally:
        server.start()
    ludo.expect_token(2, "cell 27")
    expect(ludo.notices).to_be_empty()
    assert ludo.log() == [("red", 6, 2)]
    # That first press would have fetched the rest of the page.
    expect(ludo.options("Dice")).to_contain_text("Hash")


@pytest.mark.parametrize("fault", [storage.OFF, storage.FULL], ids=["off", "full"])
def test_without_storage_the_game_says_so_and_plays_on(pages, fault):
    ludo = Ludo.open(pages, scripts=[fault], time_scale=FROZEN)
    expect(ludo.notices).to_contain_text("storage is full or turned off")
    ludo.notices.get_by_role("button", name="OK").click()
    roll_once(ludo)
    expect(ludo.notices).to_be_empty()


@pytest.mark.parametrize("kind", UNREADABLE)
def test_what_cannot_be_read_is_never_overwritten(pages, kind):
    entries = {"ludo": UNREADABLE[kind]}
    ludo = Ludo(pages.open("/ludo", entries=entries, time_scale=FROZEN))
    expect(ludo.notices).to_contain_text("It has been left as it is")
    roll_once(ludo)
    assert storage.entries(ludo.page) == entries

    ludo.notices.get_by_role("button", name="Set it aside").click()
    ludo.new_game_button.click()
    ludo.expect_new_game()
    assert ludo.log() == []

    ludo.options("Saves").get_by_role("button", name="Restore what was set aside").click()
    if kind == "unstamped":
        expect(ludo.dialog).to_be_hidden()
    else:
        expect(ludo.dialog.get_by_role("alert")).to_contain_text("can’t be loaded")
        stored = storage.entries(ludo.page)
        assert [stored[key] for key in stored if "set aside" in key] == [UNREADABLE[kind]]


def test_what_is_too_large_for_the_socket_is_sent_once_and_the_page_plays_on(pages):
    ludo = Ludo.open(pages, A_SIX_TO_PLAY, scripts=[PAD % (LIMITS.local_message_bytes + 1)])
    expect(ludo.notices).to_contain_text("It has been left as it is")
    ludo.new_game_button.click()
    expect(ludo.notices).to_contain_text("12,000,000 bytes at most")
    ludo.roll_button.click()
    expect(ludo.announcements).to_contain_text("rolled a")
    assert ludo.page.evaluate("padded") == ["hello", "request"]
