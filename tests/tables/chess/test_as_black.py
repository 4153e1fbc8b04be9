"""A person takes Black against the AI, which then drafts first and moves first."""

import pytest

from parlour.chess.core.squares import WHITE
from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.clocks import TimeControl
from tests.chess.helpers import all_but
from tests.tables.chess.helpers import (
    AS_BLACK,
    ROOKS,
    act,
    army,
    as_assisted,
    draft_army,
    drafting,
    layout,
    own_view,
    palette,
    refusal,
    remarks,
    reopened,
    status,
    stored,
    table_at,
    tell,
    think,
)

ARMY = "rook:a1,king:g1,bomber:a2,pawn:g2"


def drafted_by_both():
    table = think(drafting(AS_BLACK))
    tell(table, do.LoadArmy(ARMY))
    return table


def test_the_ai_drafts_first_and_the_person_then_sees_its_army():
    table = drafting(AS_BLACK)
    assert status(table) == "White is drafting its army…"
    assert refusal(table, do.Done(is_confirmed=True)) == "It is White’s turn."
    think(table)
    assert (table.view().phase, table.view().turn, army(table)) == ("setup", "black", "king:e1")
    assert table.position.points[WHITE] <= 3
    assert status(table) == "You play Black. Pick a piece, then a square on rank 7 or 8."
    assert refusal(table, do.Place("giant", "h8")) == "A Giant is placed by a square from a8 to g8."


def test_the_ai_then_moves_first():
    table = think(drafting(AS_BLACK))
    draft_army(table, ",".join(f"pawn:{file}2" for file in "abcdefgh"))
    assert status(table).endswith("White is thinking…")
    assert not own_view(table).can_undo
    think(table)
    assert (status(table)[-10:], table.view().actions) == ("Your move.", 1)
    assert table.phase.easiest_level == "easy"
    assert refusal(table, do.Undo()) == "There is nothing to undo."


def test_the_locks_and_the_custom_piece_are_the_persons_and_not_the_ais():
    table = think(drafting(AS_BLACK, bans=all_but("jester"), custom=Design()))
    assert {key: item.is_locked for key, item in palette(table).items()} == {
        "custom": False,
        "jester": True,
    }
    assert {piece.kind.key for piece in table.position.army(WHITE)} == {"king", "jester"}


@pytest.mark.parametrize(
    "command",
    [
        do.SetPack("trickery", False),
        do.SetBan("pawn", True),
        do.SetNeutrals(True),
        do.SetPower("blaster"),
    ],
)
def test_the_ai_drafts_again_under_new_settings_without_seeing_the_persons_pieces(command):
    table, untouched = drafted_by_both(), drafting(AS_BLACK)
    tell(table, command)
    tell(untouched, command)
    assert table.army_code("white") == "king:e1"
    table = think(reopened(stored(table)))
    assert table.army_code("white") == think(untouched).army_code("white") != "king:e1"
    assert set(army(table).split(",")) >= {"rook:a1", "king:g1", "bomber:a2"}


def test_only_the_persons_refunds_are_reported():
    events = tell(drafted_by_both(), do.SetBan("pawn", True))
    assert remarks(events) == ["Removed and refunded: Pawn."]


def test_the_ai_keeps_its_army_when_only_the_clock_or_the_custom_piece_changes():
    table = drafted_by_both()
    before = layout(table)
    tell(table, do.SetClock(TimeControl(60, 0)))
    assert table.phase.offer_design(Design())
    assert (layout(table), table.job()) == (before, None)


def test_the_person_can_go_on_drafting_and_choosing_while_the_ai_drafts():
    table = drafting(AS_BLACK)
    tell(table, do.SetNeutrals(True), do.LoadArmy("king:e1,giraffe:a1"), do.Place("pawn", "e7"))
    assert (own_view(table).may_act, own_view(table).are_settings_open) == (True, True)
    assert table.answer(do.CopyArmy()).text == "pawn:e2,giraffe:a1,king:e1"
    assert army(think(table)) == "pawn:e2,giraffe:a1,king:e1"


def test_undo_goes_back_to_the_start_of_the_persons_last_turn():
    table = table_at(ROOKS, AS_BLACK)
    act(table, "a1a2")
    before = stored(table)
    act(table, "b8b7 a2a3")
    tell(table, do.Undo())
    assert stored(table) == as_assisted(before)


def test_the_person_resigns_as_black_while_the_ai_thinks():
    table = table_at(ROOKS, AS_BLACK)
    tell(table, do.Resign())
    assert table.result.winner == "white"


def test_nobody_sends_commands_for_the_ai():
    assert refusal(table_at(ROOKS, AS_BLACK), do.Act("a1a2"), "white") == "The AI plays White."
