"""The daily challenge: which date a result belongs to, the streak, and the text to paste."""

from datetime import date, timedelta

import pytest

from parlour.content import daily
from parlour.local.chess.activities import lessons
from parlour.local.chess.activities.commands import GoOn, OpenDaily, OpenOpponent, TakeClue
from parlour.local.chess.progress import DailyPuzzle, DailyWin, Progress
from parlour.tables.chess.commands import Done, RandomArmy, Undo
from parlour.text.english import say
from tests.local.chess.activities.helpers import (
    TODAY,
    listed,
    miss,
    opened,
    progress,
    solve,
    with_progress,
)
from tests.local.chess.activities.test_ladder import FIRST, win
from tests.local.chess.helpers import drafting, earned, preferring, refusal

PUZZLE, DRAFT = OpenDaily(TODAY, "puzzle"), OpenDaily(TODAY, "draft")


def solved(*days_ago):
    return {TODAY - timedelta(days): DailyPuzzle(is_solved=True) for days in days_ago}


def test_it_is_the_same_whatever_the_seed_the_level_and_the_locks():
    veteran = preferring(with_progress(), level="expert")
    veteran = type(veteran)(preferences=veteran.preferences, achievements=("first-win", "joke"))
    for query in (PUZZLE, DRAFT):
        one, other = opened(query), drafting(seed=50, profile=veteran).open_temporary(query)
        assert one.view == other.view


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ((), 0),
        ((0,), 1),
        ((1, 2), 2),
        ((2, 3), 0),
        ((0, 1, 3, 4, 5), 2),
        ((-1, 0, 1), 3),
        ((-400, 1), 1),
    ],
)
def test_a_streak_is_the_run_of_dates_that_has_today_or_yesterday(days_ago, streak):
    assert Progress(daily_puzzles=solved(*days_ago)).streak(TODAY) == streak


def test_either_part_keeps_a_streak_but_a_mere_try_does_not():
    wins = {TODAY - timedelta(1): DailyWin(is_assisted=True, turns=30)}
    tried = {TODAY - timedelta(3): DailyPuzzle(misses=2)}
    assert Progress(daily_puzzles=solved(0, 2) | tried, daily_wins=wins).streak(TODAY) == 3


def test_a_puzzle_that_is_solved_after_midnight_counts_for_the_date_that_it_was_opened_on():
    browser, tomorrow = opened(PUZZLE), TODAY + timedelta(1)
    assert listed(browser, tomorrow).daily.day == tomorrow
    solve(browser)
    assert set(progress(browser).daily_puzzles) == {TODAY}
    new = listed(browser, tomorrow).daily
    assert (new.is_solved, new.streak, new.result) == (False, 1, ())
    assert "can’t be done here" in refusal(browser, GoOn())


def test_opening_it_again_forgets_no_slip_and_improves_no_result():
    browser = opened(PUZZLE)
    miss(browser)
    browser.send(Undo())
    browser.send(TakeClue())
    assert not browser.open_temporary(PUZZLE).local.activity.offers_clue
    solve(browser)
    solve(browser.open_temporary(PUZZLE))
    assert progress(browser).daily_puzzles == {TODAY: DailyPuzzle(True, misses=1, hints=1)}


def test_the_result_to_paste_has_both_parts_and_the_streak_and_names_no_piece():
    browser = opened(PUZZLE, with_progress(daily_puzzles=solved(*range(1, 7))))
    solve(browser)
    assert "Seven days running" in earned(browser)
    browser.open_temporary(DRAFT).send(RandomArmy())
    browser.send(Done(is_confirmed=True))
    win(browser)
    lines = [*map(say, listed(browser).daily.result)]
    assert lines == [
        "Point Draft Chess, 14 March 2027",
        "🧩 Puzzle: Solved on try 1, with no hint",
        "⚔️ Draft: Won on turn 0, unassisted",
        "🔥 Streak: 7 days",
    ]
    assert say(lessons.name_of(daily.puzzle_on(TODAY).themes[0])) not in " ".join(lines)
    assert browser.local.whats_next.streaks["2027-03-14"] == 7


def test_the_daily_draft_and_a_ladder_game_wait_side_by_side():
    browser = opened(DRAFT)
    browser.send(RandomArmy())
    browser.open_temporary(OpenOpponent(FIRST.key)).send(RandomArmy())
    kept = {slot: game.key for slot, game in progress(browser).unfinished.items()}
    assert kept == {"daily": "2027-03-14", "ladder": FIRST.key}


@pytest.mark.parametrize("day", [date.min, date(1970, 1, 1), date.max])
def test_a_clock_that_is_far_out_still_gets_a_challenge(day):
    browser = opened(OpenDaily(day, "draft"))
    assert listed(browser, day).daily.streak == 0
