"""The four levels of play, and how hard each thinks."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Final, Literal

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.search import Search
from parlour.chess.ai.transpositions import WIN
from parlour.chess.ai.values import Values
from parlour.chess.core.actions import Action
from parlour.chess.core.check import is_in_check
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import result_of
from parlour.chess.core.position import Position
from parlour.chess.core.squares import opponent
from parlour.chess.core.turn import legal_actions, successors
from parlour.chess.formats.notation import action_text
from parlour.chess.formats.state import PositionState, restore
from parlour.chess.settings import Settings, rulebook_for

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard", "expert")
WITHOUT_SEARCH: Final[tuple[Level, ...]] = ("easy", "normal")
"""The levels that choose by `pick`."""

STRENGTHS: Final = range(11)
"""Expert's slider. At 0 it searches just as Hard does."""
MOST_SECONDS: Final = 1.7
ARMY_PICKS: Final[dict[Level, int]] = {"easy": 1, "normal": 1, "hard": 4, "expert": 10}
"""Of how many random armies each level takes the strongest."""

_MOVES_TO_BUDGET_FOR: Final = 30
_CHECK_APPEAL: Final = 60
_NORMAL_NOISE: Final = 25
_NORMAL_PLAN: Final = 4
"""What Normal's sense of position is divided by, so that any capture or check outweighs it."""


@dataclass(frozen=True, slots=True)
class Budget:
    """Nodes come first, so that a level is the same on any machine that is quick enough."""

    depth: int
    nodes: int
    seconds: float


HARD: Final = Budget(depth=3, nodes=4_000, seconds=0.4)
EXPERT: Final = Budget(depth=60, nodes=150_000, seconds=MOST_SECONDS)


@dataclass(frozen=True, slots=True)
class SearchRequest:
    """A position to answer, as plain data that can go to another process."""

    settings: Settings
    position: PositionState
    seen: frozenset[str]
    """The digests of the game's positions."""
    level: Level
    seed: int
    """Seeds the AI's own choices, and tells nothing of the game's luck."""
    seconds: float = MOST_SECONDS
    strength: int = STRENGTHS[-1]


def answer(request: SearchRequest) -> str:
    """A legal action. The game must not be over."""
    position = restore(request.position, rulebook_for(request.settings))
    full = budget_for(request.level, request.strength)
    budget = Budget(full.depth, full.nodes, min(full.seconds, request.seconds))
    action = choose(position, request.seen, request.level, budget, Random(request.seed))
    return action_text(position, action)


def budget_for(level: Level, strength: int = STRENGTHS[-1]) -> Budget:
    """Each notch of Expert's strength searches about 1.4 times as much as the one below."""
    if level != "expert" or strength == 0:
        return HARD
    share = strength / STRENGTHS[-1]
    nodes = round(HARD.nodes * (EXPERT.nodes / HARD.nodes) ** share)
    return Budget(EXPERT.depth, nodes, HARD.seconds * (1 - share) + EXPERT.seconds * share)


def time_for_a_move(left: float, increment: float) -> float:
    """In seconds, on a clock."""
    return min(left / 4, left / _MOVES_TO_BUDGET_FOR + increment / 2)


def choose(
    position: Position, seen: Collection[str], level: Level, budget: Budget, random: Random
) -> Action:
    """`seen` holds the digests of the game's positions. Easy and Normal need no budget."""
    if level in WITHOUT_SEARCH:
        return pick(position, seen, level, legal_actions(position), random)
    return think(position, seen, budget, random).best


def pick(
    position: Position, seen: Collection[str], level: Level, actions: list[Action], random: Random
) -> Action:
    """Easy's or Normal's choice among some legal actions."""
    return random.choice(actions) if level == "easy" else _greedy(position, seen, actions, random)


def think(
    position: Position,
    seen: Collection[str],
    budget: Budget,
    random: Random,
    appraiser: Appraiser | None = None,
) -> Search:
    """Search until the budget ends, or until thinking on could change nothing."""
    deadline, appraiser = time.monotonic() + budget.seconds, appraiser or Appraiser(Values())
    search = Search(position, seen, appraiser, random, lambda: time.monotonic() > deadline)
    while search.depth < budget.depth and not (search.is_forced or search.is_proved):
        if not search.deepen(budget.nodes):
            break
    return search


def _greedy(
    position: Position, seen: Collection[str], actions: list[Action], random: Random
) -> Action:
    """Goes for captures and checks, without a thought for the reply."""
    side, appraiser = position.turn, Appraiser(Values())
    evaluator = Evaluator(appraiser)

    def appeal(after: Position) -> int:
        result = result_of(after)
        if result is not None and result.winner is not None:
            return WIN
        if result is not None or digest(after) in seen:
            return min(0, appraiser.material(after, side)) - _CHECK_APPEAL
        static_eval = evaluator.evaluate(after) * (1 if after.turn == side else -1)
        material = appraiser.material(after, side)
        plan = (static_eval - material) // _NORMAL_PLAN + random.randrange(_NORMAL_NOISE)
        return material + plan + _CHECK_APPEAL * is_in_check(after, opponent(side))

    choices = (successor for successor in successors(position) if successor[0] in actions)
    return max(choices, key=lambda successor: appeal(successor[1]))[0]
