"""The AI's whole draft: it plans, places and vets armies until one will do."""

from collections.abc import Iterator
from math import inf
from random import Random
from typing import Final, NamedTuple

from parlour.chess import draft
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.drafting import placing
from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.drafting.ideas import IdeaKey
from parlour.chess.ai.drafting.planning import Planner
from parlour.chess.ai.drafting.shopping import MOST_UNSPENT, Shopper
from parlour.chess.ai.drafting.strength import ArmyWeights, Strength
from parlour.chess.ai.drafting.vetting import BLACK_FIRST, PLAYABLE, Vet
from parlour.chess.ai.thinking import think
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, WHITE, Side, distance, opponent

EFFORT: Final = 30_000
"""Turns that may be tried out against the enemy's army. It is a count, so that a seed repeats."""

_ARMY_EFFORT: Final = 150
"""What placing one army counts as."""
_EFFORT_TO_UNHINDER: Final = 3_000
"""It may go this far past its effort, for an army that freezes or walls in none of its pieces."""
_TRIES_WITH_KING_AT_HOME: Final = 150
_TRIES_WITH_QUOTA: Final = 100
_FIRST_TURNS: Final = Budget(depth=2, nodes=600, seconds=inf)


class Quota(NamedTuple):
    """A kind that an army should hold, or else should not. Spending enough comes first."""

    kind: Kind
    is_wanted: bool


class _Wishes(NamedTuple):
    weights: ArmyWeights
    care: int
    quota: Quota | None


class _Grade(NamedTuple):
    """What makes one army better than another, with the most important first."""

    spend: int
    is_unhindered: bool
    safety: int


class Drafted(NamedTuple):
    position: Position
    idea: IdeaKey | None


def draft_army(
    setup: Position,
    side: Side,
    random: Random,
    care: int = 0,
    quota: Quota | None = None,
    effort: int = EFFORT,
    weights: ArmyWeights = ARMY_WEIGHTS,
) -> Drafted | None:
    """The setup with the side's army. None if no army makes the game playable.

    With any `care` it answers the enemy's army, if that is on the board.
    """
    enough, vet = Shopper(setup, side, MOST_UNSPENT).least_spend, Vet(effort)
    best, best_grade = None, _Grade(0, False, PLAYABLE)
    for armies in _playable_armies(setup, side, _Wishes(weights, care, quota), random):
        if len(armies) > 1 and vet.effort > 0:
            armies.sort(key=lambda army: -_outlook(army.position, side, vet, random))
        for army in armies:
            spend = min(enough, setup.points[side] - army.position.points[side])
            grade = _Grade(spend, not draft.hindered(army.position, side), BLACK_FIRST)
            if best is None or grade > best_grade:
                grade = grade._replace(safety=vet.grade(army.position))
            if best is None or grade > best_grade:
                best, best_grade = army, grade
            vet.effort -= _ARMY_EFFORT
            is_spent = vet.effort <= (0 if best_grade.is_unhindered else -_EFFORT_TO_UNHINDER)
            is_flawless = best_grade == (enough, True, BLACK_FIRST)
            if is_flawless or (is_spent and best_grade.spend == enough):
                return best
    return best


def _playable_armies(
    setup: Position, side: Side, wishes: _Wishes, random: Random
) -> Iterator[list[Drafted]]:
    """Plan after plan, each placed in as many ways as the care calls for.

    The King leaves its own square only if no army has been found that screens it there.
    """
    start = setup.king_of(side)
    squares = home_squares(side, setup.piece_at(start).kind)
    for square in sorted(squares, key=lambda square: distance(square, start)):
        moved = setup.copy()
        draft.relocate(moved, side, start, square)
        has_found = False
        for attempt in range(_TRIES_WITH_KING_AT_HOME if square == start else len(squares)):
            # Late on the quota gives way, since its kind may be the only screen there is.
            quota = wishes.quota if has_found or attempt < _TRIES_WITH_QUOTA else None
            # Each new plan takes less care, which keeps the whole draft within its second.
            care = wishes.care // (1 + attempt) if square == start else 0
            armies = _placings(moved, side, _Wishes(wishes.weights, care, quota), random)
            playable = [each for each in armies if not draft.why_unplayable(each.position, side)]
            if playable:
                has_found = True
                yield playable
        if has_found:
            return


def _placings(setup: Position, side: Side, wishes: _Wishes, random: Random) -> list[Drafted]:
    weights, care, quota = wishes
    wanted = [quota.kind] if quota and quota.is_wanted else []
    shunned = [quota.kind] if quota and not quota.is_wanted else []
    shopper = Shopper(setup, side, MOST_UNSPENT, shunned)
    enemy = draft.kinds_bought(setup, opponent(side))
    seen = enemy if enemy or side == BLACK else None
    idea, kinds = Planner(shopper, weights, care, seen, random).plan(wanted)
    ways = (
        placing.place(setup, side, kinds, Strength(weights), random) for _ in range(1 + care // 2)
    )
    return [Drafted(position, idea) for position in ways]


def _outlook(setup: Position, side: Side, vet: Vet, random: Random) -> int:
    """The side's score after the best first turns."""
    search = think(draft.first_turn(setup, WHITE), (), _FIRST_TURNS, random)
    vet.effort -= search.nodes
    return search.score if side == WHITE else -search.score
