"""A lesson or an opponent is data: a set position, a fixed army, a budget, a goal."""

import pytest
from msgspec.structs import replace

from parlour.chess.ai.skills import SKILLS
from parlour.errors import ParlourError
from parlour.tables.chess import commands as do
from parlour.tables.chess.goals import GoalView
from parlour.tables.chess.scenario import Draft, PresetArmy, SetPosition, WinWithin
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from parlour.tables.seats import Aids, Seat
from parlour.tables.table import Unconfirmed
from tests.chess.helpers import all_but
from tests.tables.chess.helpers import (
    AS_BLACK,
    AS_WHITE,
    BOTS,
    MATE_IN_ONE,
    MEMBERS,
    ONE_DEVICE,
    ROOKS,
    act,
    army,
    draft_army,
    drafting,
    layout,
    own_view,
    refusal,
    remarks,
    reopened,
    scenario_for,
    status,
    stored,
    table_at,
    tell,
    think,
)

DONE = do.Done(is_confirmed=True)
PAWN, ROOK = "king:e1,pawn:e2", "rook:a1,king:g1"


def fixed(white=None, black=None):
    return Draft(tuple(code and PresetArmy(code, is_fixed=True) for code in (white, black)))


def test_a_set_position_may_have_black_to_move_and_is_undone_and_reviewed_like_any_game():
    table = table_at(ROOKS, AS_BLACK, turn="black", points=(1, 2), credits=(0, 1))
    before = stored(table)
    assert (own_view(table).points, own_view(table).credits) == (2, 1)
    act(table, "pawn@a7 a1a2")
    table = reopened(stored(table))
    assert len(table.answer(do.LookBack(0)).board.pieces) == 4
    tell(table, do.Undo())
    assert stored(table)["snapshot"]["phase"]["position"] == before["snapshot"]["phase"]["position"]


def test_each_side_has_its_own_budget():
    table = drafting(budgets=(10, 60))
    tell(table, do.Place("knight", "b1"), do.SetNeutrals(True))
    with pytest.raises(Unconfirmed, match="You still have 7 of your 10 points"):
        tell(table, do.Done())
    tell(table, DONE)
    table = reopened(stored(table))
    job = table.job()
    job.apply(job.fallback())
    assert table.position.points[0] == 7
    assert sum(piece.kind.cost for piece in table.position.army(1)) in range(57, 61)


def test_a_person_drafts_against_a_fixed_army_in_full_view_and_play_then_begins():
    table = reopened(stored(drafting(start=fixed(black="king:h1,rook:e2"))))
    assert layout(table) == "white king e1, black rook e7, black king h8"
    assert refusal(table, DONE) == "White's King would start in check."
    assert refusal(table, do.SetBan("rook", True)) == "This game’s settings can’t be changed."
    draft_army(table, PAWN)
    assert (table.view().phase, table.view().turn, table.job()) == ("play", "white", None)


@pytest.mark.parametrize(("seats", "phase"), [(AS_WHITE, "play"), (AS_BLACK, "setup")])
def test_black_alone_drafts_if_whites_army_is_fixed(seats, phase):
    table = think(drafting(seats, start=fixed(white=ROOK)))
    assert (table.army_code("white"), table.view().phase) == (ROOK, phase)


def test_two_fixed_armies_start_play_at_once():
    table = drafting(ONE_DEVICE, start=fixed(PAWN, ROOK))
    assert layout(table) == "white king e1, white pawn e2, black rook a8, black king g8"
    assert table.view().phase == "play"


def test_an_ai_that_can_find_no_army_against_a_fixed_one_says_so_once():
    battery = ",".join(f"rook:{file}2" for file in "abcdefgh")
    table = drafting(start=fixed(white=battery), bans=all_but("rook"), budgets=(43, 0))
    job = table.job()
    assert "No army that Black may draft" in remarks(job.apply(job.think()))[0]
    assert table.job() is None


def test_a_rematchs_armies_can_be_changed_and_black_is_not_shown_before_its_draft():
    table = drafting(MEMBERS, start=Draft((PresetArmy(PAWN), PresetArmy(ROOK))))
    assert layout(table) == "white king e1, white pawn e2, black king e8"
    tell(table, do.Place("pawn", "d2"))
    table = reopened(stored(table))
    tell(table, DONE)
    assert army(table) == ROOK
    tell(table, DONE)
    act(table, "d2d4 a8a1")
    assert [table.army_code(side) for side in ("white", "black")] == [
        "king:e1,pawn:d2,pawn:e2",
        ROOK,
    ]


def test_blacks_starting_army_is_placed_only_once_however_often_the_ai_drafts():
    table = think(drafting(AS_BLACK, start=Draft((None, PresetArmy(ROOK)))))
    tell(table, do.Erase("a8"), do.SetNeutrals(True))
    assert army(think(table)) == "king:g1"


def test_two_bots_draft_and_play_each_other_to_a_result():
    table = think(drafting(BOTS, seed=3, budgets=(15, 43)))
    assert (table.result.winner, table.phase.easiest_level) == ("black", "easy")
    assert reopened(stored(table)).view() == table.view()


@pytest.mark.parametrize(
    ("actions", "turns_left", "state"),
    [
        ("", 2, "open"),
        ("a1a8", 1, "met"),
        ("a1a2 c6c5", 1, "open"),
        ("a1a2 c6c5 a2a8", 0, "met"),
        ("a1a2 c6c5 a2a3", 0, "missed"),
        ("a1a2 c6c5 a2a3 c5c4 a3a8", 0, "missed"),
    ],
)
def test_a_goal_is_met_only_by_a_win_within_its_turns(actions, turns_left, state):
    table = table_at(f"{MATE_IN_ONE}, black pawn c6", goal=WinWithin("white", 2))
    for action in actions.split():
        act(table, action)
    assert reopened(stored(table)).view().goal == GoalView("white", turns_left, state)


def test_a_follow_up_is_part_of_its_turn_and_undo_reopens_a_missed_goal():
    table = table_at("white ninja a1, black pawn a2, black pawn h7", goal=WinWithin("white", 1))
    act(table, "a1a2")
    assert table.view().goal.state == "open"
    act(table, "end")
    assert table.view().goal.state == "missed"
    tell(table, do.Undo())
    assert table.view().goal == GoalView("white", 1, "open")


@pytest.mark.parametrize(
    ("turns", "loser", "state"),
    [(1, "black", "missed"), (2, "black", "met"), (2, "white", "missed")],
)
def test_a_resignation_meets_a_goal_only_if_there_were_turns_to_spare(turns, loser, state):
    table = table_at(ROOKS, ONE_DEVICE, goal=WinWithin("white", turns))
    act(table, "a1a2")
    table.handle(loser, do.Resign())
    assert table.view().goal.state == state


@pytest.mark.parametrize(
    ("actions", "line"),
    [
        ("", "Your move. Goal: White to win within 2 turns."),
        ("a1a2 c6c5", "Your move. Goal: White to win in 1 turn."),
        ("a1a8", "Checkmate — White wins. The goal is met."),
        ("a1a2 c6c5 a2a3", "Black is thinking… The goal is missed."),
    ],
)
def test_the_status_line_says_how_the_goal_stands(actions, line):
    table = table_at(f"{MATE_IN_ONE}, black pawn c6", goal=WinWithin("white", 2))
    for action in actions.split():
        act(table, action)
    assert status(table) == line


def test_a_goal_is_shown_during_the_draft():
    table = drafting(goal=WinWithin("white", 9))
    assert table.view().goal == GoalView("white", 9, "open")
    assert status(table).endswith(" Goal: White to win within 9 turns.")


@pytest.mark.parametrize(
    ("command", "words"),
    [(do.Undo(), "Undo is only"), (do.Pause(True), "be paused")],
)
def test_a_scenario_may_withhold_each_aid(command, words):
    scenario = replace(table_at(ROOKS, control=TimeControl(60, 0)).scenario, aids=Aids())
    table = ChessTable.start(scenario, 1)
    act(table, "a1a2 b8b7")
    assert words in refusal(table, command)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"seats": AS_WHITE[::-1]}, "two seats"),
        ({"seats": (Seat("white"), Seat("black", "genius"))}, "Black’s seat has a level"),
        ({"seats": (Seat("white", "expert", strength=11), Seat("black"))}, "White’s seat"),
        ({"seats": (Seat("white"), Seat("black", "skill"))}, "Black’s seat needs a skill from"),
        ({"seats": (Seat("white"), Seat("black", "skill", skill=SKILLS.stop))}, "needs a skill"),
        ({"seats": (Seat("white"), Seat("black", "hard", skill=SKILLS[0]))}, "must be “skill”"),
        ({"budgets": (43, 81)}, "from 0 to 80 points"),
        ({"control": TimeControl(1, 0)}, "from 10 seconds"),
        ({"start": SetPosition("white king e1")}, "no black King"),
        ({"start": fixed(black="pawn:e9")}, "can’t be read"),
        ({"start": fixed(black="giraffe:a1")}, "Giraffe \\(the Variant pack is off\\)"),
        ({"start": fixed("rook:e2", "king:e1")}, "Black's King would start in check"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused_with_the_cause(changes, words):
    with pytest.raises(ParlourError, match=words):
        ChessTable.start(scenario_for(**changes), 1)
