"""Whatever a command throws away can be brought back."""

import pytest
from msgspec.structs import replace

from parlour.chess.pieces.custom import Design
from parlour.local.chess.commands import (
    CreateRoom,
    DeleteArmy,
    DeleteRoom,
    LeaveRoom,
    NewGame,
    Rematch,
    RestoreArmy,
)
from parlour.local.chess.profile import MOST_ARMIES, SavedArmy
from parlour.tables.chess.commands import (
    LoadArmy,
    RandomArmy,
    ResetSetup,
    SaveDesign,
    SetBan,
    SetPack,
    UndoDraft,
)
from parlour.tables.chess.guide import guide
from parlour.text.english import say
from tests.local.browser import Refused
from tests.local.chess.helpers import (
    COLOURS,
    EASY,
    MATE_IN_ONE,
    ROOKS,
    act,
    army,
    draft_army,
    drafting,
    for_two,
    listed,
    load,
    playing,
    preferring,
    shown,
)

FOX = Design("Fox")
MINE = "custom:b1,king:g1,giant:c2,rook:a1"


def draft_of(browser):
    return army(browser), browser.private.points, browser.view.settings


@pytest.mark.parametrize("side", COLOURS)
@pytest.mark.parametrize(
    "command",
    [
        ResetSetup(),
        RandomArmy(),
        LoadArmy("king:e1,giraffe:a1"),
        SetPack("chaos", False),
        SetBan("rook", True),
        SaveDesign(None),
        SaveDesign(Design("Whale", cost=43)),
    ],
    ids=lambda command: type(command).__name__,
)
def test_a_draft_comes_back_with_the_settings_that_allowed_it(command, side):
    browser = drafting(profile=preferring(replace(EASY, design=FOX), side=side))
    browser.send(LoadArmy(MINE))
    before = draft_of(browser)
    browser.send(command)
    assert draft_of(browser) != before
    assert (browser.send(UndoDraft()), draft_of(browser)) == ([], before)


@pytest.mark.parametrize("command", [RandomArmy(), SaveDesign(None)], ids=["army", "piece"])
def test_blacks_draft_comes_back_in_a_room(command):
    browser = drafting(profile=replace(EASY, design=FOX))
    browser.send(CreateRoom())
    draft_army(browser, guide().ready_armies[0].code)
    browser.send(LoadArmy(MINE))
    before = draft_of(browser)
    browser.send(command)
    assert draft_of(browser) != before
    assert (browser.send(UndoDraft()), draft_of(browser)) == ([], before)


@pytest.mark.parametrize("command", [NewGame(), Rematch()], ids=["new", "rematch"])
def test_a_game_against_the_ai_that_was_abandoned_comes_back(command):
    browser = playing(ROOKS)
    act(browser, "a1a2 b8b7")
    before = shown(browser)
    browser.send(command)
    load(browser, browser.replaced.file)
    assert shown(browser) == before


@pytest.mark.parametrize("command", [NewGame(), DeleteRoom("ABCDE")], ids=["new", "delete"])
def test_a_rooms_game_comes_back_under_its_code(command):
    browser = for_two(ROOKS, custom=FOX)
    act(browser, "a1a2")
    before = browser.record
    browser.send(command)
    assert say(browser.replaced.summary) == "Room ABCDE (Black to move, after 1 action)"
    load(browser, browser.replaced.file)
    assert (browser.record, sorted(listed(browser))) == (before, ["ABCDE"])


def test_a_finished_game_and_an_empty_draft_need_no_way_back():
    browser = playing(MATE_IN_ONE)
    act(browser, "a1a8")
    for _ in range(2):
        assert (browser.send(NewGame()), browser.replaced) == ([], None)


def test_deleting_a_room_that_cant_be_read_asks_first():
    browser = for_two(ROOKS)
    browser.send(LeaveRoom())
    browser.records["ABCDE"]["format"] = 9
    with pytest.raises(Refused, match="can’t be read") as raised:
        browser.send(DeleteRoom("ABCDE"))
    assert raised.value.code == "unconfirmed"
    browser.send(DeleteRoom("ABCDE", is_confirmed=True))
    assert (listed(browser), list(browser.records)) == ({}, ["ai"])


def test_a_deleted_army_comes_back_even_past_the_limits():
    armies = tuple(SavedArmy(f"{'x' * 40} ({n})", "king:a1") for n in range(MOST_ARMIES + 1))
    browser = drafting(profile=replace(EASY, armies=armies))
    browser.send(DeleteArmy(armies[-1].name))
    for _ in range(2):
        browser.send(RestoreArmy(armies[-1]))
        assert browser.local.armies == armies
