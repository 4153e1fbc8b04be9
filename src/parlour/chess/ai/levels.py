"""The four levels of play."""

from dataclasses import dataclass, replace
from random import Random
from typing import Final, Literal

from parlour.chess.actions import Action
from parlour.chess.ai.evaluation import material
from parlour.chess.ai.search import Budget, best_action
from parlour.chess.check import is_in_check
from parlour.chess.endings import result_of
from parlour.chess.match import MatchState
from parlour.chess.notation import action_text
from parlour.chess.position import Position
from parlour.chess.settings import Settings, rulebook_for
from parlour.chess.squares import opponent
from parlour.chess.state import restore
from parlour.chess.turn import legal_actions, successors

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard", "expert")

BUDGETS: Final[dict[Level, Budget]] = {
    "hard": Budget(depth=3, nodes=12_000, seconds=0.8),
    "expert": Budget(depth=12, nodes=80_000, seconds=2.0),
}
LONGEST_THOUGHT: Final = max(budget.seconds for budget in BUDGETS.values())

_CHECK_APPEAL: Final = 90
_WIN_APPEAL: Final = 100_000
_NORMAL_WHIM: Final = 80
"""Less than a Pawn or a check, so either always beats a quiet move."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position to answer, as plain data that can go to another process."""

    settings: Settings
    match: MatchState
    level: Level
    whim: int
    """Seeds the AI's own choices, and tells nothing of the game's luck."""
    seconds: float = LONGEST_THOUGHT


def solve(puzzle: Puzzle) -> str:
    """A legal action. The game must not be over."""
    position = restore(puzzle.match.position, rulebook_for(puzzle.settings))
    random = Random(puzzle.whim)
    if puzzle.level == "easy":
        action = random.choice(legal_actions(position))
    elif puzzle.level == "normal":
        action = _greedy(position, random)
    else:
        budget = BUDGETS[puzzle.level]
        budget = replace(budget, seconds=min(budget.seconds, puzzle.seconds))
        action = best_action(position, puzzle.match.seen, budget, random)
    return action_text(position, action)


def _greedy(position: Position, random: Random) -> Action:
    """Goes for captures and checks, without a thought for the reply."""
    side = position.turn

    def appeal(after: Position) -> int:
        gives_check = is_in_check(after, opponent(side))
        result = result_of(after) if gives_check or after.has_lost_a_king else None
        if result is not None and result.winner is not None:
            return _WIN_APPEAL
        return material(after, side) + _CHECK_APPEAL * gives_check + random.randrange(_NORMAL_WHIM)

    return max(successors(position), key=lambda successor: appeal(successor[1]))[0]
