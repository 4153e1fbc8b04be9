"""Undo, Fill the rest, the ready armies, and what the draft points out."""

import pytest

from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess.draft_undo import MOST_STEPS
from parlour.tables.chess.guide import guide
from tests.tables.chess.helpers import (
    AS_BLACK,
    ONE_DEVICE,
    act,
    army,
    draft_army,
    drafting,
    offered,
    own_view,
    refusal,
    reopened,
    said,
    status,
    stored,
    tell,
    think,
)

CHANGES = (
    do.Place("bomber", "a2"),
    do.Relocate("e1", "g1"),
    do.SetPrices("fair"),
    do.FillArmy(),
    do.SetPack("chaos", False),
    do.SetNeutrals(True),
    do.RandomArmy(),
    do.LoadArmy("king:e1,giraffe:a1"),
    do.Erase("a1"),
)


def draft_of(table):
    return army(table), own_view(table).points, table.scenario.settings


def warnings(table):
    return [each for each in said(own_view(table).cautions) if "Unspent" not in each]


def test_undo_takes_back_each_change_in_turn_even_after_a_reload():
    table, states = drafting(), []
    for change in CHANGES:
        states.append(draft_of(table))
        tell(table, change)
    for state in reversed(states):
        table = reopened(stored(table))
        assert own_view(table).can_undo
        assert (tell(table, do.UndoDraft()), draft_of(table)) == ([], state)
    assert not own_view(table).can_undo


def test_a_command_that_changes_nothing_is_no_step_and_only_the_latest_steps_are_kept():
    table = drafting()
    tell(table, do.ResetSetup(), do.SetPrices("classic"))
    assert not own_view(table).can_undo
    tell(table, *[do.Place("pawn", "a2"), do.Erase("a2")] * MOST_STEPS)
    tell(table, *[do.UndoDraft()] * MOST_STEPS)
    assert "nothing to undo" in refusal(table, do.UndoDraft())


def test_black_cant_undo_whites_draft_but_keeps_its_own_while_the_ai_drafts():
    table = drafting(ONE_DEVICE)
    draft_army(table, "king:e1,rook:a1")
    assert "nothing to undo" in refusal(table, do.UndoDraft())
    table = drafting(AS_BLACK)
    tell(table, do.Place("rook", "a8"))
    tell(think(table), do.UndoDraft())
    assert army(table) == "king:e1"


@pytest.mark.parametrize("prices", ["classic", "fair"])
@pytest.mark.parametrize(
    "code",
    ["king:e1", "king:g1,chainer:a2", "king:e1,guard:c2,bomber:h2", "giant:a2,witch:h1,custom:c1"],
)
def test_fill_keeps_the_army_spends_every_point_and_harms_nothing(code, prices):
    for seed in range(3):
        table = drafting(seed=seed, custom=Design(cost=1))
        tell(table, do.LoadArmy(code), do.SetPrices(prices))
        before = army(table).split(",")
        tell(table, do.FillArmy())
        added = {each.partition(":")[0] for each in set(army(table).split(",")) - set(before)}
        assert set(before) <= set(army(table).split(","))
        assert added <= {
            "pawn",
            "knight",
            "bishop",
            "rook",
            "queen",
            *code.replace(":", ",").split(","),
        }
        assert (own_view(table).points, warnings(table), "custom" in added) == (0, [], False)
        assert refusal(table, do.FillArmy()) == "Your points are all spent."


def test_fill_says_when_nothing_fits():
    table = drafting(bans=("pawn",))
    tell(table, do.LoadArmy("queen:a1,queen:b1,queen:c1,queen:d1,rook:h1"))
    assert "No piece fits" in refusal(table, do.FillArmy())


@pytest.mark.parametrize(
    ("code", "warning"),
    [
        ("chainer:a2,rook:a1,pawn:b2", "moves away: the Rook on a1 and the Pawn on b2."),
        ("guard:b2,pawn:a1", "The Pawn on a1 is walled in"),
        ("guard:b2,pawn:a1,knight:a2", "The Pawn on a1 is walled in"),
        ("guard:b2,rook:a1,knight:b1", "The Rook on a1 is walled in"),
        ("guard:b2,rook:a1,pawn:a2,pawn:c2", None),
    ],
)
def test_the_draft_points_out_a_piece_that_its_own_side_freezes_or_walls_in(code, warning):
    table = drafting()
    tell(table, do.LoadArmy(code))
    assert [warning in each for each in warnings(table)] == ([True] if warning else [])
    assert len(table.view().palette.walled_in) == ("walled" in (warning or ""))


@pytest.mark.parametrize("prices", ["classic", "fair"])
def test_a_new_player_can_field_eight_ready_armies_whole_and_without_a_caution(prices):
    ready = [each for each in guide().ready_armies if each.prices == prices]
    assert len({each.code for each in ready}) >= 8
    for each in ready:
        table = drafting()
        tell(table, do.SetPrices(prices))
        assert tell(table, do.LoadArmy(each.code)) == []
        assert set(table.answer(do.CopyArmy()).text.split(",")) == set(each.code.split(","))
        assert own_view(table).cautions == (), each.name.key


def test_the_ais_army_is_named_until_the_player_has_moved():
    table = drafting()
    draft_army(table, "king:e1,pawn:a2")
    table = reopened(stored(think(table)))
    name = table.scenario.idea.replace("-", " ").title()
    assert status(table) == f"Black’s army is the {name}. Your move."
    act(table, offered(table)[0])
    assert "army" not in status(table)
