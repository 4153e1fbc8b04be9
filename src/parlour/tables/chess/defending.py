"""The thinking at a puzzle's or a lesson's table: the defender's reply, and a hint's solution."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from parlour.chess.ai import defence
from parlour.chess.ai.bot import Situation
from parlour.chess.ai.defence import Problem
from parlour.chess.core.squares import PLAYER_NAMES
from parlour.chess.formats.notation import action_text
from parlour.errors import IllegalAction
from parlour.tables.chess.analysis import BestLines, EngineLine
from parlour.tables.chess.drafting import Remarked
from parlour.tables.chess.jobs import DEADLINE, situation_of
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.scenario import SetPosition, TaskWithin
from parlour.tables.table import Analysis, Hurry, Job, Stepwise
from parlour.text import Message


class _Question(NamedTuple):
    situation: Situation
    problem: Problem
    known_solution: str | None


def defence_job(play: PlayPhase) -> Job[tuple[str, bool]] | None:
    if play.is_stopped or play.position.turn in play.scenario.people:
        return None
    start = play.scenario.start
    if isinstance(start, SetPosition) and (lead := _as_first_action(play, start.lead)):
        return Job(lambda: (lead, False), play.take_defence)
    glance, question = partial(_glance, situation_of(play)), _open_question(play)
    think = glance if question is None else partial(_defend, question)
    return Job(think, play.take_defence, DEADLINE, glance, remark=Remarked)


def solution_of(play: PlayPhase) -> Analysis:
    """Its one line is a proved action. It has none if the goal can no longer be forced."""
    if not play.is_assisted:
        raise IllegalAction(Message("hint-not-taken"))
    if not play.may_act(play.position.turn) or (question := _open_question(play)) is None:
        raise IllegalAction(Message("goal-settled"))
    return Analysis(Stepwise(_solve, question), DEADLINE, Hurry(0, partial(_unhurried, question)))


def _open_question(play: PlayPhase) -> _Question | None:
    goal, standing = play.scenario.goal, play.goal
    if standing is None or standing.state != "open":
        return None
    task = goal.task if isinstance(goal, TaskWithin) else None
    problem = Problem(PLAYER_NAMES.index(standing.side), standing.turns_left, task)
    start = play.scenario.start
    known = _as_first_action(play, start.solution) if isinstance(start, SetPosition) else None
    return _Question(situation_of(play), problem, known)


def _as_first_action(play: PlayPhase, action: str | None) -> str | None:
    """None once play has begun, or if it isn't legal."""
    history = play.history
    return action if not history.entries and action in history.match.legal() else None


def _defend(question: _Question) -> tuple[str, bool]:
    position = question.situation.restored()
    action, refutes = defence.defend(position, question.problem)
    return action_text(position, action), refutes


def _glance(situation: Situation) -> tuple[str, bool]:
    position = situation.restored()
    return action_text(position, defence.glance(position)), False


def _unhurried(question: _Question, seconds: float) -> Stepwise[BestLines]:
    """A proof is no use unless it is finished."""
    return Stepwise(_solve, question)


def _solve(question: _Question, pause_every: float) -> Iterator[BestLines]:
    action = question.known_solution or _search(question)
    yield BestLines((EngineLine(action, (), 0, None),) if action else (), question.problem.turns)


def _search(question: _Question) -> str | None:
    position = question.situation.restored()
    action = defence.quickest_solution(position, question.problem)
    return None if action is None else action_text(position, action)
