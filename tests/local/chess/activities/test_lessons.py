"""Taking a lesson: its steps, a wrong try, the offer of the first one, and what is kept."""

import pytest

from parlour.chess.pieces.custom import Design
from parlour.content.lessons import all_lessons
from parlour.local.chess.activities.commands import GoOn, OpenLesson, SkipFirstLesson, StartAgain
from parlour.local.chess.commands import NewGame, SetPreferences
from parlour.local.chess.profile import Preferences, Profile
from parlour.local.chess.study import TryDesign
from parlour.tables.chess.commands import Act, Done, Place, Resign, Undo
from parlour.tables.clocks import TimeControl
from parlour.text.english import say
from tests.local.browser import Refused
from tests.local.chess.activities.helpers import (
    attempt,
    hint,
    listed,
    miss,
    opened,
    past_the_first_draft,
    progress,
    right_actions,
    said,
    solve,
    table_of,
    with_progress,
)
from tests.local.chess.helpers import ROOKS, act, drafting, earned, palette, playing, refusal


def finish(browser):
    while not browser.local.activity.is_last_step:
        solve(browser)
        browser.send(GoOn())
    return solve(browser)


def test_the_first_lesson_is_offered_until_it_is_answered_or_a_game_is_finished():
    skipping, finishing = drafting(profile=Profile()), playing(ROOKS, profile=Profile())
    assert skipping.local.offers_first_lesson
    assert finishing.local.offers_first_lesson
    skipping.send(SkipFirstLesson())
    finishing.send(Resign())
    assert not skipping.reload().local.offers_first_lesson
    assert not finishing.reload().local.offers_first_lesson


def test_the_first_lesson_drafts_three_pieces_and_names_those_that_are_missing():
    browser = opened(OpenLesson("first"))
    assert sorted(palette(browser)) == ["bomber", "queen", "rook"]
    browser.send(Place("rook", "a1"))
    assert "still needs the Bomber and Queen" in refusal(browser, Done(is_confirmed=True))
    assert "can’t be done here" in refusal(browser, GoOn())


def test_the_first_lesson_ends_in_mate_and_earns_only_its_own_achievement():
    browser = past_the_first_draft()
    events = finish(browser)
    assert say(browser.view.ending.headline) == "Checkmate — White wins"
    assert events[-1]["type"] == "earned"
    assert earned(browser) == {"Opening bell"}
    assert progress(browser).lessons == ("first",)
    assert browser.profile["results"]["best"] == {}


def test_a_wrong_try_is_played_out_explained_and_taken_back():
    browser = past_the_first_draft()
    before = browser.view.board
    assert browser.local.activity.targets == ("c6",)
    attempt(browser, "c5b5")
    shown = browser.reload().local.activity
    assert (shown.state, browser.view.actions) == ("missed", 2)
    assert said(shown.note).startswith("Your try didn’t work. Black's ")
    assert "You have no piece on c6." in said(shown.note)
    assert refusal(browser, Act("e1f1")) == "This position is finished."
    browser.send(Undo())
    assert browser.view.board == before
    assert (browser.local.activity.state, browser.local.activity.note) == ("open", shown.note)


@pytest.mark.parametrize("command", [GoOn(), Undo(), Resign(), Done()])
def test_an_open_step_can_only_be_solved(command):
    assert "can’t be done here" in refusal(opened(OpenLesson("bomber")), command)


def test_a_hint_is_a_proved_solution():
    browser = opened(OpenLesson("giant"))
    assert hint(browser) in right_actions(table_of(browser))


def test_starting_again_brings_back_the_first_position():
    browser = opened(OpenLesson("bomber"))
    before = browser.view.board
    miss(browser)
    browser.send(StartAgain())
    assert (browser.view.board, browser.local.activity.note) == (before, ())


def test_a_lesson_goes_on_from_where_it_was_left_until_it_is_finished():
    browser, giant = opened(OpenLesson("giant")), OpenLesson("giant")
    steps = []
    for _ in range(all_lessons()["giant"].length + 1):
        steps.append(browser.local.temporary.activity.step)
        solve(browser)
        browser.leave_temporary().open_temporary(giant)
    assert steps == [0, 1, 2, 0]
    too_far = opened(giant, with_progress(lesson_steps={"giant": 9}))
    assert too_far.local.temporary.activity.step == 2


def test_a_lesson_leads_to_the_next_unfinished_one_and_the_last_to_none():
    others = tuple(key for key in all_lessons() if key not in ("bomber", "jester"))
    browser = opened(OpenLesson("jester"), with_progress(lessons=others))
    finish(browser)
    assert say(browser.local.activity.following) == "Next lesson: Bomber"
    browser.send(GoOn())
    finish(browser)
    assert browser.local.activity.following is None
    assert "Top of the class" in earned(browser)
    assert listed(browser).next_lesson is None


def test_every_piece_of_the_almanac_that_offers_a_lesson_has_one():
    browser = drafting()
    keys = [entry.key for entry in browser.guide.almanac if entry.group != "standard"]
    taught = {browser.ask(OpenLesson(key)).temporary.activity.key for key in keys}
    assert taught == set(all_lessons()) - {"first"}
    with pytest.raises(Refused, match="no lesson, puzzle or opponent called 'pawn'"):
        browser.ask(OpenLesson("pawn"))


def test_a_lesson_leaves_the_game_in_progress_and_its_clock_as_they_were():
    browser = playing(ROOKS, control=TimeControl(60, 0))
    act(browser, "a1a2 b8b7")
    before = browser.storage
    browser.open_temporary(OpenLesson("bomber"))
    browser.send(SetPreferences(Preferences(level="expert")))
    finish(browser)
    browser.wait(600)
    with pytest.raises(Refused):
        browser.send(NewGame())
    assert (browser.index, browser.records) == (before["index"], before["records"])
    assert browser.leave_temporary().view.phase == "play"


@pytest.mark.parametrize(
    "activity",
    [None, {"type": "at-lesson", "key": "bomber", "step": 9}, {"type": "at-puzzle", "id": "x"}],
)
@pytest.mark.parametrize("purpose", ["lesson", "puzzle", "ladder"])
def test_a_damaged_table_is_refused_with_its_cause(purpose, activity):
    browser = opened(OpenLesson("bomber"))
    browser.temporary["temporary"] |= {"purpose": purpose, "activity": activity}
    assert "can’t be opened again" in browser.reload().unreadable


def test_a_design_can_be_tried_without_saving_it():
    browser = opened(TryDesign(Design(name="Archer", attacks=("n",), shots=True)))
    browser.send(Act("d3*d5", is_confirmed=True))
    assert "Archer" in said(browser.view.latest.story)
    assert browser.profile["design"] is None
    with pytest.raises(Refused, match="move or capture"):
        browser.ask(TryDesign(Design(moves=(), attacks=())))
