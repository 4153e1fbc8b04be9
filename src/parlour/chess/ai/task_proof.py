"""Whether a task can be forced, by trying every reply and every outcome of chance."""

from parlour.chess.ai.meter import Meter
from parlour.chess.core.actions import Action
from parlour.chess.core.endings import result_of
from parlour.chess.core.moves import candidates
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, Side
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import outcomes
from parlour.chess.tasks import Task


class TaskProver:
    """It answers as a `Prover` does, with the task in place of a win. A win meets any task."""

    def __init__(self, task: Task, side: Side, meter: Meter) -> None:
        self._task, self._side, self._meter = task, side, meter

    def wins_with(self, position: Position, action: Action, turns: int) -> bool:
        ends = [after for _, after in outcomes(position, action)]
        return bool(ends) and all(
            self._is_forced(after, turns - (after.chaser == NOBODY)) for after in ends
        )

    def escapes_with(self, position: Position, action: Action, turns: int) -> bool:
        return not all(self._is_forced(after, turns) for _, after in outcomes(position, action))

    def _is_forced(self, position: Position, turns: int) -> bool:
        self._meter.count()
        result = result_of(position)
        if result is not None and result.winner is not None:
            return result.winner == PLAYER_NAMES[self._side]
        if position.chaser == NOBODY and self._task.is_met(position, self._side, turns):
            return True
        is_own_turn = position.turn == self._side
        if result is not None or (turns == 0 and (is_own_turn or not self._task.keeps)):
            return False
        if is_own_turn:
            return any(self.wins_with(position, each, turns) for each in candidates(position))
        return not any(self.escapes_with(position, each, turns) for each in candidates(position))
