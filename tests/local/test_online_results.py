"""Results from rooms, in each game's profile."""

import pytest

from parlour.local import limits
from parlour.local.files import LoadFile, PreviewFile
from parlour.local.online_results import AddOnlineResults, OnlineTally
from parlour.tables.files import write
from parlour.text.english import say
from tests.local.browser import Browser, Refused, as_upload

pytestmark = pytest.mark.parametrize("game", ["ludo", "chess"])


def with_results(game, **results):
    browser = Browser(game)
    browser.send(AddOnlineResults(results))
    return browser


def test_each_counts_once_and_apart_from_games_against_bots(game):
    browser = with_results(game, a="win", b="loss")
    browser.send(AddOnlineResults({"b": "loss", "c": "draw", "d": "win"}))
    assert browser.reload().local.online == OnlineTally(wins=2, draws=1, losses=1)
    assert browser.local.tallies == Browser(game).local.tallies


def test_two_devices_merge_them_exactly_and_the_preview_says_so(game):
    phone, laptop = with_results(game, a="win", b="loss"), with_results(game, b="loss", c="win")
    backup = as_upload(write(game, game=phone.record, profile=phone.profile))
    assert "It adds 1 online result to your records." in map(
        say, laptop.ask(PreviewFile(backup)).lines
    )
    for _ in range(2):
        laptop.send(LoadFile(backup))
        assert laptop.local.online == OnlineTally(wins=2, draws=0, losses=1)


def test_a_full_profile_refuses_them_so_that_the_page_keeps_them(game, monkeypatch):
    browser = with_results(game, a="win")
    monkeypatch.setattr(limits, "LARGEST_PROFILE", 1)
    with pytest.raises(Refused, match="too many"):
        browser.send(AddOnlineResults({"b": "win"}))
    browser.send(AddOnlineResults({"a": "win"}))
    assert browser.local.online.wins == 1
