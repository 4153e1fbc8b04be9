"""Whatever a command throws away can be brought back."""

from dataclasses import replace

import pytest

from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess.armies import STARTERS
from parlour.tables.chess.profile import MOST_ARMIES, Army, ParkedGame
from parlour.tables.table import Unconfirmed
from tests.tables.chess.helpers import (
    EASY,
    MATE_IN_ONE,
    act,
    draft_army,
    drafting,
    in_room,
    load,
    playing,
    refusal,
    room_codes,
    way_back,
)

ROOKS = "white rook a1, black rook b8"
FOX = Design("Fox")
MINE = "custom:b1,king:g1,giant:c2,rook:a1"


def restoring(view):
    """As the page builds it."""
    return do.RestoreDraft(view.army, view.settings.packs, view.settings.bans, view.settings.custom)


def draft_of(table):
    view = table.view()
    return view.army, view.points, view.settings


@pytest.mark.parametrize(
    "command",
    [
        do.ResetSetup(),
        do.RandomArmy(),
        do.LoadArmy("king:e1,giraffe:a1"),
        do.SetPack("chaos", False),
        do.SetBan("rook", True),
        do.SaveDesign(None),
        do.SaveDesign(Design("Whale", cost=43)),
    ],
    ids=lambda command: type(command).__name__,
)
def test_a_draft_comes_back_with_the_settings_that_allowed_it(command):
    table = drafting(profile=replace(EASY, design=FOX))
    table.handle(do.LoadArmy(MINE))
    before, undo = draft_of(table), restoring(table.view())
    table.handle(command)
    assert table.view().army != undo.army
    assert (table.handle(undo), draft_of(table)) == ([], before)


@pytest.mark.parametrize("command", [do.RandomArmy(), do.SaveDesign(None)], ids=["army", "piece"])
def test_blacks_draft_comes_back_in_a_room(command):
    table = drafting(profile=replace(EASY, design=FOX))
    table.handle(do.CreateRoom())
    draft_army(table, STARTERS[0].code)
    table.handle(do.LoadArmy(MINE))
    before, undo = draft_of(table), restoring(table.view())
    table.handle(command)
    assert table.view().army != undo.army
    assert (table.handle(undo), draft_of(table)) == ([], before)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"army": "?"}, "can’t be read"),
        ({"packs": ("magic",)}, "no pack"),
        ({"design": Design(cost=999)}, "cost must be"),
    ],
)
def test_a_draft_that_makes_no_sense_is_not_restored(change, words):
    table = drafting()
    assert words in refusal(table, replace(restoring(table.view()), bans=("rook",), **change))


@pytest.mark.parametrize("command", [do.NewGame(), do.Rematch()], ids=["new", "rematch"])
def test_a_game_against_the_ai_that_was_abandoned_comes_back(command):
    table = playing(ROOKS)
    act(table, "a1a2 b8b7")
    before = table.view()
    load(table, way_back(table.handle(command)).file)
    assert table.view() == before


@pytest.mark.parametrize("command", [do.NewGame(), do.DeleteRoom("ABCDE")], ids=["new", "delete"])
def test_a_rooms_game_comes_back_under_its_code(command):
    table = in_room(ROOKS, custom=FOX)
    act(table, "a1a2")
    before, replaced = table.record(), way_back(table.handle(command))
    assert replaced.summary == "Room ABCDE (Black to move, after 1 action)"
    load(table, replaced.file)
    assert (table.record(), room_codes(table)) == (before, ["ABCDE"])


def test_a_finished_game_and_an_empty_draft_need_no_way_back():
    table = playing(MATE_IN_ONE)
    act(table, "a1a8")
    assert table.handle(do.NewGame()) == table.handle(do.NewGame()) == []


def test_deleting_a_room_that_cant_be_read_asks_first():
    table = drafting(profile=replace(EASY, parked=(ParkedGame("ABCDE", "", "PDC9:."),)))
    with pytest.raises(Unconfirmed, match="can’t be read"):
        table.handle(do.DeleteRoom("ABCDE"))
    table.handle(do.DeleteRoom("ABCDE", is_confirmed=True))
    assert room_codes(table) == []


def test_a_deleted_army_comes_back_even_past_the_limits():
    armies = tuple(Army(f"{'x' * 40} ({n})", "king:a1") for n in range(MOST_ARMIES + 1))
    table = drafting(profile=replace(EASY, armies=armies))
    table.handle(do.DeleteArmy(armies[-1].name))
    for _ in range(2):
        table.handle(do.RestoreArmy(armies[-1]))
        assert table.profile().armies == armies
