import pytest

from parlour.local.chess.commands import DeleteArmy, SaveArmy
from parlour.local.chess.profile import MOST_ARMIES, SavedArmy
from parlour.tables.chess.commands import Place
from parlour.tables.chess.guide import guide
from parlour.text.english import say
from tests.local.chess.helpers import (
    ROOKS,
    drafting,
    playing,
    refusal,
)


def test_ready_armies_have_names_that_a_player_could_give_theirs():
    browser, names = drafting(), [say(ready.name) for ready in guide().ready_armies]
    for name in names:
        browser.send(SaveArmy(name))
    assert [saved.name for saved in browser.local.armies] == names


def test_an_army_is_saved_under_a_tidied_name_and_deleted():
    browser = drafting()
    browser.send(Place("rook", "a1"))
    browser.send(SaveArmy("  My \n rook "))
    assert browser.local.armies == (SavedArmy("My rook", "rook:a1,king:e1"),)
    assert "already have" in refusal(browser, SaveArmy("My rook"))
    browser.send(DeleteArmy("My rook"))
    assert "no saved army" in refusal(browser, DeleteArmy("My rook"))


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "a name"), (" \u200b", "a name"), ("a\0", "control"), ("x" * 41, "40 characters")],
)
def test_a_bad_name_is_refused(name, words):
    assert words in refusal(drafting(), SaveArmy(name))


def test_only_so_many_armies_are_kept():
    browser = drafting()
    for number in range(MOST_ARMIES):
        browser.send(SaveArmy(str(number)))
    assert "Delete one" in refusal(browser, SaveArmy("One more"))


def test_an_army_is_saved_only_from_a_draft():
    assert "The draft is over" in refusal(playing(ROOKS), SaveArmy("Rook"))
