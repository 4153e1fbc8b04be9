"""The defender's seat: its replies, when a goal is settled, and the scenarios that it refuses."""

import pytest
from msgspec.structs import replace

from parlour.chess.ai import defence
from parlour.chess.settings import Settings
from parlour.chess.tasks import Task
from parlour.errors import IllegalAction
from parlour.tables.chess.commands import Act
from parlour.tables.chess.opponents import DEFENDER
from parlour.tables.chess.scenario import Draft, Scenario, SetPosition, TaskWithin, WinWithin
from parlour.tables.chess.table import ChessTable
from parlour.tables.seats import Aids, Seat
from tests.tables.chess.helpers import reopened, status, stored

BACK_RANK = "white king h1, white rook a1, black king h8, black pawn g7, black pawn h7"
BLOCKABLE = f"{BACK_RANK}, black rook e5, white pawn h2"
"""After a1a8 the Rook can block on e8, and is then taken with mate."""
ATTACKED = "white knight d4, black rook d8, white king h1, black king h8"


def scenario(layout, goal):
    seats = Seat("white"), Seat("black", DEFENDER)
    return Scenario(seats, Aids(undo=True), Settings(), start=SetPosition(layout), goal=goal)


def tried(layout, goal, action, how="think"):
    table = ChessTable.start(scenario(layout, goal), seed=1)
    table.handle("white", Act(action))
    while job := table.job():
        job.apply(getattr(job, how)())
    return reopened(stored(table))


def test_a_right_try_is_answered_and_goes_on():
    table = tried(BLOCKABLE, WinWithin("white", 2), "a1a8")
    assert table.history.entries[-1].action == "e5e8"
    assert status(table) == "Your move. This is your last turn."


def test_a_wrong_try_is_refuted_at_once_though_turns_are_left():
    table = tried(BLOCKABLE, WinWithin("white", 2), "h2h3")
    assert (table.view().goal.turns_left, status(table)) == (1, "Not solved.")
    assert table.view().options.legal == ()


def test_a_slower_win_is_accepted_while_it_is_still_in_time():
    layout = "white king f7, white rook a1, black king h8, black pawn c6"
    assert tried(layout, WinWithin("white", 2), "a1a2").view().goal.state == "open"
    assert tried(layout, WinWithin("white", 1), "a1a2").view().goal.state == "missed"


@pytest.mark.parametrize(
    ("task", "action", "state", "actions"),
    [
        (Task(reaches=("f5",)), "d4f5", "met", 1),
        (Task(reaches=("f5",)), "d4b5", "missed", 2),
        (Task(keeps=(1,)), "d4f5", "met", 2),
        (Task(keeps=(1,)), "h1h2", "missed", 2),
        (Task(removes=(2,)), "d4e6", "missed", 2),
    ],
)
def test_a_task_is_judged_at_once_unless_it_keeps_a_piece(task, action, state, actions):
    table = tried(ATTACKED, TaskWithin("white", 1, task), action)
    assert (table.view().goal.state, table.view().actions, table.job()) == (state, actions, None)


def test_a_defence_that_is_cut_short_still_replies_and_refutes_nothing(monkeypatch):
    assert tried(BLOCKABLE, WinWithin("white", 2), "h2h3", "fallback").view().goal.state == "open"
    long = f"{BLOCKABLE}, white knight c3, white bishop d3", WinWithin("white", 3)
    assert tried(*long, "h2h3").view().goal.state == "missed"
    monkeypatch.setattr(defence, "MOST_NODES", 0)
    assert tried(*long, "h2h3").view().goal.state == "open"


@pytest.mark.parametrize(
    "change",
    [
        {"goal": None},
        {"goal": WinWithin("white", 4)},
        {"goal": WinWithin("black", 1)},
        {"goal": TaskWithin("white", 1, Task(gains=("dragon",)))},
        {"goal": TaskWithin("white", 1, Task(reaches=("z9",)))},
        {"goal": TaskWithin("white", 1, Task()), "seats": (Seat("white"), Seat("black", "easy"))},
        {"start": Draft()},
    ],
)
def test_a_goal_that_cannot_be_defended_is_refused(change):
    with pytest.raises(IllegalAction, match="A puzzle needs"):
        ChessTable.start(replace(scenario(BACK_RANK, WinWithin("white", 1)), **change), seed=1)
