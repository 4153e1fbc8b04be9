"""Both sides of a puzzle or a lesson: the actions that solve it, and the most stubborn defence."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Final, NamedTuple

from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.meter import Meter, OutOfBudget
from parlour.chess.ai.proof import Prover
from parlour.chess.ai.task_proof import TaskProver
from parlour.chess.ai.thinking import think
from parlour.chess.core.actions import Action
from parlour.chess.core.position import Position
from parlour.chess.core.squares import Side
from parlour.chess.core.turn import legal_actions
from parlour.chess.tasks import Task

MOST_NODES: Final = 400_000
"""Far more than any puzzle or lesson takes. It bounds a position from anywhere else."""
_GLANCE: Final = Budget(depth=2, nodes=800, seconds=inf)


@dataclass(frozen=True, slots=True)
class Problem:
    side: Side
    """The one that solves it."""
    turns: int
    """That side's own that are left, any that it is in included."""
    task: Task | None = None
    """None if it is to win."""

    def prover(self) -> Prover | TaskProver:
        meter = Meter()
        meter.limit(MOST_NODES, should_stop=lambda: False)
        return TaskProver(self.task, self.side, meter) if self.task else Prover((), meter)


class Defence(NamedTuple):
    action: Action
    refutes: bool
    """Whether the problem can then no longer be solved by force."""


def solutions(position: Position, problem: Problem) -> Iterator[Action]:
    """Every action that solves it in time. Raises OutOfBudget."""
    prover = problem.prover()
    actions = legal_actions(position)
    return (action for action in actions if prover.wins_with(position, action, problem.turns))


def quickest_solution(position: Position, problem: Problem) -> Action | None:
    try:
        for turns in range(1, problem.turns + 1):
            # A task that only keeps pieces can't be met early.
            if turns == problem.turns or problem.task is None or problem.task.is_active:
                for action in solutions(position, Problem(problem.side, turns, problem.task)):
                    return action
    except OutOfBudget:
        pass
    return None


def defend(position: Position, problem: Problem) -> Defence:
    """An action that holds out longest. Among those, the one that looks best comes first."""
    likeliest, prover = glance(position), problem.prover()
    actions = sorted(legal_actions(position), key=lambda action: action != likeliest)
    try:
        # With no turn left, only a task that keeps pieces is still open.
        for turns in range(problem.turns, 0, -1) or ([0] if problem.task else []):
            for action in actions:
                if prover.escapes_with(position, action, turns):
                    return Defence(action, refutes=turns == problem.turns)
    except OutOfBudget:
        pass
    return Defence(likeliest, refutes=False)


def glance(position: Position) -> Action:
    """A short search's choice, which is the same every time."""
    return think(position, (), _GLANCE, Random(0)).best
