"""Which puzzle is served, its hints, and what its record keeps."""

import pytest

from parlour.chess.ai import defence
from parlour.chess.pieces.powers import POWERS
from parlour.content.puzzles import GRADES, THEMES, all_puzzles
from parlour.local.chess.activities import puzzles
from parlour.local.chess.activities.commands import GoOn, OpenDaily, OpenPuzzle, TakeClue
from parlour.local.chess.progress import Progress
from parlour.tables.chess.commands import TakeHint, Undo
from parlour.text import Message
from parlour.text.english import say
from tests.local.browser import Refused
from tests.local.chess.activities.helpers import (
    TODAY,
    attempt,
    hint,
    listed,
    miss,
    opened,
    progress,
    right_actions,
    said,
    solve,
    table_of,
    with_progress,
)
from tests.local.chess.helpers import drafting, earned, refusal


def record(**counts):
    """Such as `clean_2=5`, for five clean solutions at grade 2."""
    outcomes = {}
    for name, count in counts.items():
        outcome, grade = name.split("_")
        ids = [each.id for each in all_puzzles() if each.grade == int(grade)]
        outcomes |= dict.fromkeys([id for id in ids if id not in outcomes][:count], outcome)
    return Progress(puzzles=outcomes)


def id_of(browser):
    return browser.local.temporary.activity.id


@pytest.mark.parametrize(
    ("counts", "grade"),
    [
        ({}, 1),
        ({"clean_1": 3}, 1),
        ({"clean_1": 6}, 2),
        ({"clean_1": 6, "clean_2": 10}, 3),
        ({"clean_1": 6, "tried_2": 3}, 1),
        ({"clean_1": 6, "clean_2": 10, "helped_3": 4}, 2),
        ({"clean_3": 20, "clean_4": 20, "clean_5": 5}, 5),
    ],
)
def test_the_grade_rises_with_clean_solutions_and_falls_with_others(counts, grade):
    assert puzzles.grade_for(record(**counts)) == grade
    assert {puzzles.serve(record(**counts), None, seed).grade for seed in range(5)} == {grade}


def test_a_player_who_solves_them_all_gets_each_once_and_meets_every_grade_in_order():
    outcomes, grades = {}, []
    for seed in range(len(all_puzzles())):
        puzzle = puzzles.serve(Progress(puzzles=outcomes), None, seed)
        outcomes[puzzle.id] = "clean"
        grades.append(puzzle.grade)
    assert len(outcomes) == len(all_puzzles())
    assert list(dict.fromkeys(grades)) == list(GRADES)


def test_a_filter_holds_for_the_puzzles_that_follow_and_a_skip_counts_for_nothing():
    browser = opened(OpenPuzzle("bomber"))
    for _ in range(4):
        last = id_of(browser)
        assert "bomber" in puzzles.puzzle_for(last).themes
        browser.send(GoOn())
        assert id_of(browser) != last
    assert progress(browser).puzzles == {}
    with pytest.raises(Refused, match="called 'queen'"):
        drafting().ask(OpenPuzzle("queen"))


def test_a_filter_says_that_it_is_on_and_when_it_has_nothing_else_to_solve():
    last, *others = (each.id for each in all_puzzles() if "bear" in each.themes)
    browser = opened(OpenPuzzle("bear"), with_progress(puzzles=dict.fromkeys(others, "helped")))
    assert id_of(browser) == last
    assert say(browser.local.activity.title).startswith("Bear puzzles")
    (news,) = browser.send(GoOn())
    assert news["text"]["key"] == "puzzle-filter-over"
    assert id_of(browser) not in (last, *others)
    assert say(browser.local.activity.title).startswith("Grade")


@pytest.mark.parametrize("theme", THEMES)
def test_a_solved_puzzle_gives_the_rule_that_it_turned_on(theme):
    others = (each.id for each in all_puzzles() if each.themes[0] != theme)
    browser = opened(OpenPuzzle(theme), with_progress(puzzles=dict.fromkeys(others, "helped")))
    solve(browser)
    rule = Message(f"{'power' if theme in POWERS else 'kind'}-{theme}-rule")
    assert said(browser.local.activity.note).endswith(f"Its rule: {say(rule)}")


def test_a_first_try_with_no_hint_is_clean():
    browser = opened(OpenPuzzle())
    solve(browser)
    assert progress(browser).puzzles == {id_of(browser): "clean"}
    assert said(browser.local.activity.note).startswith("Solved at the first try.")
    assert listed(browser).puzzles.solved == 1


@pytest.mark.parametrize("slip", [TakeClue(), TakeHint(), None])
def test_a_hint_or_a_wrong_try_is_stored_at_once_and_outlasts_the_tab(slip):
    browser = opened(OpenPuzzle())
    fresh = dict(browser.temporary)
    if slip:
        browser.send(slip)
    else:
        miss(browser)
        browser.send(Undo())
    assert progress(browser).puzzles == {id_of(browser): "tried"}
    browser.temporary = fresh
    solve(browser.reload())
    assert progress(browser).puzzles == {id_of(browser): "helped"}


def test_the_first_hint_names_the_piece_that_the_win_depends_on():
    browser = opened(OpenPuzzle())
    assert "depends on" not in said(browser.local.activity.prompt)
    browser.send(TakeClue())
    assert "The win depends on the " in said(browser.local.activity.prompt)
    assert not browser.local.activity.offers_clue
    assert "can’t be done here" in refusal(browser, TakeClue())


def test_only_a_hint_after_the_first_action_needs_a_search(monkeypatch):
    browser = opened(OpenDaily(TODAY, "puzzle"))
    miss(browser)
    browser.send(Undo())
    with monkeypatch.context() as patch:
        patch.setattr(defence, "MOST_NODES", 0)
        first = hint(browser)
    assert first in right_actions(table_of(browser))
    attempt(browser, first)
    assert hint(browser) in right_actions(table_of(browser))


def test_the_tenth_puzzle_earns_an_achievement():
    browser = opened(OpenPuzzle(), with_progress(puzzles=record(helped_1=9).puzzles))
    solve(browser)
    assert earned(browser) == {"Puzzler"}
