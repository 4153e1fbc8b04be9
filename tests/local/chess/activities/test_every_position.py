"""Every lesson and every puzzle, played through the table in each way that solves it."""

import pytest

from parlour.chess.ai.defence import Problem, quickest_solution
from parlour.content.lessons import all_lessons
from parlour.content.puzzles import GRADES, all_puzzles
from parlour.local.chess.activities import lessons, puzzles
from parlour.tables.chess.commands import Act, Undo
from parlour.tables.chess.table import ChessTable
from tests.local.chess.activities.helpers import right_actions, wrong_action


def after(table, action):
    twin = ChessTable.resume(table.record(), table.position.rulebook)
    twin.handle(twin.player, Act(action))
    return answered(twin)


def answered(table):
    while job := table.job():
        job.apply(job.think())
    return table


def ends_of(table, right=None):
    """The table at the end of each solution."""
    if table.playing().is_settled:
        return [table]
    right = right or right_actions(table)
    assert right, "The defence has found a way out."
    return [end for action in right for end in ends_of(after(table, action))]


def check_a_wrong_try(table, right):
    tried = after(table, wrong_action(table, right))
    while not tried.playing().is_settled:
        assert tried.view().chaser is not None, "The defender has let a wrong try go on."
        tried = after(tried, "end")
    assert tried.playing().goal.state == "missed"
    tried.handle(tried.player, Undo())
    assert tried.view().board == table.view().board
    assert tried.playing().goal == table.playing().goal


@pytest.mark.parametrize("lesson", all_lessons().values(), ids=all_lessons())
def test_each_step_of_a_lesson_takes_every_solution_and_takes_back_a_wrong_try(lesson):
    for number in range(bool(lesson.draft), lesson.length):
        table = answered(lessons.start(lesson, number, seed=number))
        lead = table.scenario.start.lead
        assert [entry.action for entry in table.history.entries] == [lead] * bool(lead)
        right = right_actions(table)
        assert {end.playing().goal.state for end in ends_of(table, right)} == {"met"}
        check_a_wrong_try(table, right)


@pytest.mark.parametrize("grade", GRADES)
def test_each_puzzle_takes_every_solution_against_the_most_stubborn_defence(grade):
    for seed, puzzle in enumerate(each for each in all_puzzles() if each.grade == grade):
        table = puzzles.start(puzzle, seed)
        for end in ends_of(table, puzzle.solutions):
            goal, has_luck = end.playing().goal, any(each.luck for each in end.history.entries)
            assert (goal.state, end.result.winner) == ("met", puzzle.turn), puzzle.id
            assert goal.turns_left == 0 or has_luck, puzzle.id
        if puzzle.wins_in < 3:
            check_a_wrong_try(table, puzzle.solutions)


def test_a_hint_is_the_quickest_solution():
    puzzle = next(each for each in all_puzzles() if each.wins_in == 1)
    table = puzzles.start(puzzle, 1)
    side = table.position.turn
    quickest = quickest_solution(table.position, Problem(side, 1))
    assert quickest is not None
    assert quickest_solution(table.position, Problem(side, 2)) == quickest
