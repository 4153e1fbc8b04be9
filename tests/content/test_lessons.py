"""Each lesson's positions are sound, and are about what the lesson says that they are."""

from itertools import pairwise

import pytest

from parlour.chess.ai.defence import Problem, defend, solutions
from parlour.chess.core.squares import BLACK, NEUTRAL, WHITE
from parlour.chess.formats.notation import action_text, layout_text, set_up
from parlour.chess.match import Match
from parlour.chess.pieces import SPECIAL
from parlour.chess.pieces.powers import POWERS
from parlour.content.lessons import FIRST, all_lessons
from parlour.text import Message
from parlour.text.english import say

LESSONS = all_lessons()
NEUTRALS = ("bear", "trader")
TOPICS = [lesson for lesson in LESSONS.values() if lesson.key != FIRST]
LONGEST_LINE = 110


def number_of(lesson, step):
    return lesson.steps.index(step) + 1 + bool(lesson.draft)


def for_each(lessons, part=slice(None)):
    cases = [
        pytest.param(lesson, step, id=f"{lesson.key}-{number_of(lesson, step)}")
        for lesson in lessons
        for step in lesson.steps[part]
    ]
    return pytest.mark.parametrize(("lesson", "step"), cases)


every_step = for_each(LESSONS.values())


def setup_of(lesson, step):
    return set_up(step.layout, lesson.settings, step.turn, step.points, step.credits)


def start(lesson, step):
    match = Match.begin(setup_of(lesson, step), seed=1)
    if step.lead:
        match.play(step.lead)
    return match


def taught_pieces(lesson, position):
    kind = position.rulebook.kinds["super" if lesson.power else lesson.key]
    return [piece for piece in position.all_pieces() if piece.kind is kind]


def start_without_its_subject(lesson, step):
    """The subject of the Traders' lesson includes the credits that they give."""
    setup = setup_of(lesson, step)
    for piece in taught_pieces(lesson, setup):
        setup.remove(piece)
    setup.turn, setup.credits = WHITE, (0, 0)
    return Match.begin(setup, seed=1)


def answers(match, task, turns):
    found = solutions(match.position, Problem(WHITE, turns, task))
    return {action_text(match.position, action) for action in found}


def after(match, action):
    twin = match.copy()
    twin.play(action)
    return twin


def endings(match, task, turns):
    """Where each accepted line ends, against the defence that the player meets."""
    position = match.position
    if match.result or (task and task.is_met(position, WHITE, turns)):
        yield match
    elif position.turn == BLACK:
        reply = defend(position, Problem(WHITE, turns, task)).action
        yield from endings(after(match, action_text(position, reply)), task, turns)
    else:
        for answer in answers(match, task, turns):
            next_ = after(match, answer)
            yield from endings(next_, task, turns - (next_.position.turn == BLACK))


def test_every_special_kind_neutral_and_power_has_a_lesson_in_order():
    assert list(LESSONS) == [FIRST, *(kind.key for kind in SPECIAL), *NEUTRALS, *POWERS]


@pytest.mark.parametrize("lesson", TOPICS, ids=lambda lesson: lesson.key)
def test_a_lesson_starts_with_the_players_piece_and_ends_against_blacks(lesson):
    def owners(step):
        return {piece.side for piece in taught_pieces(lesson, setup_of(lesson, step))}

    is_neutral = lesson.key in NEUTRALS
    assert len(lesson.steps) in (2, 3)
    assert lesson.power == (lesson.key if lesson.key in POWERS else None)
    assert (NEUTRAL if is_neutral else WHITE) in owners(lesson.steps[0])
    assert owners(lesson.steps[-1]) == {NEUTRAL if is_neutral else BLACK}


def test_the_first_lesson_is_one_game_with_the_pieces_that_were_drafted():
    lesson = LESSONS[FIRST]
    army = setup_of(lesson, lesson.steps[0]).pieces_of(WHITE)
    assert sorted(piece.kind.key for piece in army) == sorted(["king", *lesson.draft])
    for step, following in pairwise(lesson.steps):
        [end] = endings(start(lesson, step), step.task(lesson.settings), step.turns)
        assert layout_text(end.position) == layout_text(setup_of(lesson, following))


@every_step
def test_a_step_starts_with_its_goal_still_to_reach(lesson, step):
    match, task = start(lesson, step), step.task(lesson.settings)
    assert match.result is None
    assert match.position.turn == WHITE
    if task and task.is_active:
        assert task.why_unmet(match.position, WHITE) is not None


@every_step
def test_a_step_can_be_solved_in_its_turns_and_no_fewer_and_can_be_failed(lesson, step):
    match, task = start(lesson, step), step.task(lesson.settings)
    assert set() < answers(match, task, step.turns) < set(match.legal())
    if step.turns > 1:
        assert not answers(match, task, step.turns - 1)


@every_step
def test_every_accepted_line_ends_as_the_step_asks(lesson, step):
    """A stray checkmate would be accepted, and a draw would spoil the success."""
    task = step.task(lesson.settings)
    ends = endings(start(lesson, step), task, step.turns)
    assert {end.result and (end.result.winner or "draw") for end in ends} == {
        None if task else "white"
    }


@for_each(TOPICS, slice(-1))
def test_no_solution_works_without_the_piece_that_is_taught(lesson, step):
    task = step.task(lesson.settings)
    without = answers(start_without_its_subject(lesson, step), task, step.turns)
    assert answers(start(lesson, step), task, step.turns).isdisjoint(without)


@for_each(TOPICS, slice(-1, None))
def test_the_piece_to_beat_is_the_target_or_decides_what_works(lesson, step):
    task = step.task(lesson.settings)
    taught = {piece.id for piece in taught_pieces(lesson, setup_of(lesson, step))}
    if task is None or taught.isdisjoint(task.removes):
        without = answers(start_without_its_subject(lesson, step), task, step.turns)
        assert answers(start(lesson, step), task, step.turns) != without


@every_step
def test_a_step_is_set_in_one_line_that_says_if_it_takes_two_turns(lesson, step):
    line = say(Message(f"lesson-{lesson.key}-{number_of(lesson, step)}"))
    assert len(line) <= LONGEST_LINE
    assert ("in two turns" in line or ": two turns" in line) == (step.turns == 2)
