"""The brief's four levels of play, and Expert's strength."""

from collections.abc import Collection
from random import Random
from typing import Final, Literal

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.scores import WIN
from parlour.chess.ai.thinking import think
from parlour.chess.core.actions import Action
from parlour.chess.core.check import is_in_check
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import result_of
from parlour.chess.core.position import Position
from parlour.chess.core.squares import opponent
from parlour.chess.core.turn import legal_actions, successors

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard", "expert")
Player = Literal["easy", "normal"] | Budget
"""How a bot chooses: as one of the two levels that don't search, or by a search of this budget."""

STRENGTHS: Final = range(11)
"""Expert's slider. At 0 it searches just as Hard does."""
MOST_SECONDS: Final = 1.7
DRAFT_CARE: Final[dict[Level, int]] = {"easy": 0, "normal": 0, "hard": 3, "expert": 10}
"""How hard each level works at its army."""

HARD: Final = Budget(depth=3, nodes=4_000, seconds=0.4)
EXPERT: Final = Budget(depth=60, nodes=400_000, seconds=MOST_SECONDS)

_CHECK_APPEAL: Final = 60
_NORMAL_NOISE: Final = 25
_NORMAL_PLAN: Final = 4
"""What Normal's sense of position is divided by, so that any capture or check outweighs it."""


def player_for(level: Level, strength: int = STRENGTHS[-1]) -> Player:
    return level if level == "easy" or level == "normal" else budget_for(level, strength)


def budget_for(level: Level, strength: int = STRENGTHS[-1]) -> Budget:
    """Each notch of Expert's strength searches about 1.6 times as much as the one below."""
    if level != "expert" or strength == 0:
        return HARD
    share = strength / STRENGTHS[-1]
    nodes = round(HARD.nodes * (EXPERT.nodes / HARD.nodes) ** share)
    return Budget(EXPERT.depth, nodes, HARD.seconds * (1 - share) + EXPERT.seconds * share)


def choose(position: Position, seen: Collection[str], player: Player, random: Random) -> Action:
    """`seen` holds the digests of the game's positions."""
    if isinstance(player, Budget):
        return think(position, seen, player, random).best
    return pick(position, seen, player, legal_actions(position), random)


def pick(
    position: Position, seen: Collection[str], level: Level, actions: list[Action], random: Random
) -> Action:
    """Easy's or Normal's choice among some legal actions."""
    return random.choice(actions) if level == "easy" else _greedy(position, seen, actions, random)


def _greedy(
    position: Position, seen: Collection[str], actions: list[Action], random: Random
) -> Action:
    """Goes for captures and checks, without a thought for the reply."""
    side, evaluator = position.turn, Evaluator(FITTED)

    def appeal(after: Position) -> int:
        result = result_of(after)
        if result is not None and result.winner is not None:
            return WIN
        if result is not None or digest(after) in seen:
            return min(0, FITTED.material(after, side)) - _CHECK_APPEAL
        static_eval = evaluator.evaluate(after) * (1 if after.turn == side else -1)
        material = FITTED.material(after, side)
        plan = (static_eval - material) // _NORMAL_PLAN + random.randrange(_NORMAL_NOISE)
        return material + plan + _CHECK_APPEAL * is_in_check(after, opponent(side))

    choices = (successor for successor in successors(position) if successor[0] in actions)
    return max(choices, key=lambda successor: appeal(successor[1]))[0]
