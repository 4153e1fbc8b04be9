"""The AI's whole draft, and the two that it makes for a player: Random army and Fill the rest."""

from collections.abc import Callable, Iterator
from math import inf
from random import Random
from typing import Final, NamedTuple

from parlour.chess import draft
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.drafting import placing
from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.drafting.ideas import IdeaKey
from parlour.chess.ai.drafting.planning import Planner, usual_liking
from parlour.chess.ai.drafting.shopping import MOST_UNSPENT, Shopper
from parlour.chess.ai.drafting.strength import ArmyWeights, Strength
from parlour.chess.ai.drafting.vetting import BLACK_FIRST, PLAYABLE, Vet
from parlour.chess.ai.thinking import think
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, WHITE, Side, distance, opponent
from parlour.chess.pieces import custom, standard

EFFORT: Final = 30_000
"""Turns that may be tried out against the enemy's army. It is a count, so that a seed repeats."""

_ARMY_EFFORT: Final = 150
"""What placing one army counts as."""
_EFFORT_TO_UNHINDER: Final = 3_000
"""It may go this far past its effort, for an army that freezes or walls in none of its pieces."""
_CAREFUL_PLANS: Final = 6
"""If these all fail, any playable army will do, and careless ones are quicker to make."""
_TRIES_WITH_KING_AT_HOME: Final = 150
_TRIES_WITH_QUOTA: Final = 100
_TRIES_FOR_A_PLAYER: Final = 12
_ROUNDS_FOR_A_PLAYER: Final = 12
_FIRST_TURNS: Final = Budget(depth=2, nodes=600, seconds=inf)


class Quota(NamedTuple):
    """A kind that an army should hold, or else should not. Spending enough comes first."""

    kind: Kind
    is_wanted: bool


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
    for armies in _playable_armies(setup, side, weights, care, quota, random):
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
            if best_grade.spend == enough and (
                is_spent or best_grade == (enough, True, BLACK_FIRST)
            ):
                return best
    return best


def random_army(setup: Position, side: Side, random: Random) -> Position:
    """As the AI drafts when it takes no care."""
    planner = Planner(Shopper(setup, side, MOST_UNSPENT), ARMY_WEIGHTS, 0, None, random)
    return _for_a_player(setup, side, lambda: planner.plan([]).kinds, random)


def fill(setup: Position, side: Side, random: Random) -> Position:
    """Spends what is left on standard pieces, and on more of the kinds that the side has."""
    held = _army(setup, side)
    wanted = {*standard.KINDS, *(kind for kind in held if kind.key not in custom.KEYS)}
    shopper = Shopper(setup, side, None, set(setup.rulebook.shops[side]) - wanted)

    def liking(kind: Kind) -> float:
        return usual_liking(kind) or 1

    def merit(kinds: list[Kind]) -> float:
        return Strength().of(held + kinds)

    def shop() -> list[Kind]:
        first = shopper.buy([], liking, random)
        return shopper.improve(first, liking, merit, _ROUNDS_FOR_A_PLAYER, random)

    return _for_a_player(setup, side, shop, random)


def _for_a_player(
    setup: Position, side: Side, shop: Callable[[], list[Kind]], random: Random
) -> Position:
    """The first army that is all placed, that Done takes and that draws no new caution."""
    tried, known = [], len(draft.cautions(setup, side))
    for _ in range(_TRIES_FOR_A_PLAYER):
        kinds = shop()
        army = placing.place(setup, side, kinds, Strength(), random)
        faults = (
            draft.why_not_done(army, side) is not None,
            len(kinds) + len(setup.pieces_of(side)) - len(army.pieces_of(side)),
            max(0, len(draft.cautions(army, side)) - known),
        )
        tried.append((faults, army))
        if not any(faults):
            break
    return min(tried, key=lambda each: each[0])[1]


def _army(setup: Position, side: Side) -> list[Kind]:
    return [piece.kind for piece in draft.drafted(setup, side) if not piece.kind.royal]


def _playable_armies(
    setup: Position,
    side: Side,
    weights: ArmyWeights,
    care: int,
    quota: Quota | None,
    random: Random,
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
            kept = quota if has_found or attempt < _TRIES_WITH_QUOTA else None
            taken = care if square == start and attempt < _CAREFUL_PLANS else 0
            armies = _placings(moved, side, weights, taken, kept, random)
            if playable := [
                each for each in armies if not draft.why_unplayable(each.position, side)
            ]:
                has_found = True
                yield playable
        if has_found:
            return


def _placings(
    setup: Position,
    side: Side,
    weights: ArmyWeights,
    care: int,
    quota: Quota | None,
    random: Random,
) -> list[Drafted]:
    wanted = [quota.kind] if quota and quota.is_wanted else []
    shunned = [quota.kind] if quota and not quota.is_wanted else []
    shopper = Shopper(setup, side, MOST_UNSPENT, shunned)
    enemy = _army(setup, opponent(side))
    seen = enemy if enemy or side == BLACK else None
    idea, kinds = Planner(shopper, weights, care, seen, random).plan(wanted)
    return [
        Drafted(
            placing.place(setup, side, kinds, Strength(weights), random), idea.key if idea else None
        )
        for _ in range(1 + care // 2)
    ]


def _outlook(setup: Position, side: Side, vet: Vet, random: Random) -> int:
    """The side's score after the best first turns."""
    search = think(draft.first_turn(setup, WHITE), (), _FIRST_TURNS, random)
    vet.effort -= search.nodes
    return search.score if side == WHITE else -search.score
