"""How a scenario's goal stands."""

from typing import Final, Literal

from parlour.chess.core.endings import Result
from parlour.chess.core.squares import PLAYER_NAMES, PlayerName
from parlour.chess.core.status import NOBODY
from parlour.tables.chess.history import History
from parlour.tables.chess.scenario import TaskWithin, WinWithin
from parlour.tables.codec import Data

OFF_THE_BOARD: Final = ("timeout", "resignation", "agreement", "abandonment", "inactivity")
"""The endings that no action brought about, so that no undo takes them back."""

GoalState = Literal["open", "met", "missed"]


class GoalView(Data, frozen=True):
    side: PlayerName
    turns_left: int
    state: GoalState


def standing_of(
    goal: WinWithin | TaskWithin, history: History, result: Result | None, is_refuted: bool
) -> GoalView:
    """Missing the goal doesn't end the game, so that a wrong try can be played out."""
    entries = history.entries
    left = goal.turns - sum(e.side == goal.side and e.digest is not None for e in entries)
    state: GoalState
    if is_refuted:
        state = "missed"
    elif result is not None and result.winner is not None:
        is_by_last_turn = result.reason not in OFF_THE_BOARD and left == 0
        is_in_time = left > 0 or (is_by_last_turn and entries[-1].side == goal.side)
        state = "met" if result.winner == goal.side and is_in_time else "missed"
    elif isinstance(goal, TaskWithin):
        state = _task_state(goal, history, left, is_drawn=result is not None)
    else:
        state = "open" if left > 0 and result is None else "missed"
    return GoalView(goal.side, max(0, left), state)


def _task_state(goal: TaskWithin, history: History, left: int, is_drawn: bool) -> GoalState:
    position, side = history.match.position, PLAYER_NAMES.index(goal.side)
    if position.chaser == NOBODY and goal.task.is_met(position, side, left):
        return "met"
    awaits_reply = bool(goal.task.keeps) and position.turn != side
    return "open" if (left > 0 or awaits_reply) and not is_drawn else "missed"
