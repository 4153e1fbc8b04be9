"""Random armies, chosen so that the game isn't over before it has begun."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from parlour.chess import draft
from parlour.chess.actions import Action
from parlour.chess.check import is_in_check
from parlour.chess.hazards import whole_turns
from parlour.chess.kinds import Kind
from parlour.chess.moves import home_squares, is_at_limit
from parlour.chess.piece import footprint
from parlour.chess.position import Position
from parlour.chess.squares import BLACK, WHITE, Side, Square, ahead, distance, own_rank
from parlour.chess.turn import has_legal_action

LEAST_SPEND: Final = 40
EFFORT: Final = 30_000
"""Turns that may be tried out in vetting armies. It is a count, so that a seed repeats."""

_ARMY_EFFORT: Final = 60
"""What dealing one army counts as."""
_TRIES_ON_THE_THRONE: Final = 150
_FOOT_SOLDIER_WEIGHT: Final = 6

# What a vetted army is proof against. Each grade includes those before it.
_PLAYABLE: Final = 0
_WHITE_FIRST: Final = 1
_WHITE_SECOND: Final = 2
_BLACK_FIRST: Final = 3


class Quota(NamedTuple):
    """A kind that an army must hold if it may, or else must not hold."""

    kind: Kind
    is_wanted: bool


class _OutOfEffort(Exception):
    pass


def muster(
    setup: Position, random: Random, quota: Quota | None = None, effort: int = EFFORT
) -> Position | None:
    """The setup with Black's army. None if no army makes it playable."""
    vet = _Vet(effort)
    best, best_grade = None, (0, 0)
    for army in _playable_armies(setup, random, quota):
        spend = min(LEAST_SPEND, draft.BUDGET - army.points[BLACK])
        grade = (spend, vet.grade(army) if spend >= best_grade[0] else _PLAYABLE)
        if best is None or grade > best_grade:
            best, best_grade = army, grade
        vet.effort -= _ARMY_EFFORT
        if best_grade == (LEAST_SPEND, _BLACK_FIRST) or vet.effort <= 0:
            break
    return best


def random_army(
    setup: Position, side: Side, random: Random, quota: Quota | None = None
) -> Position:
    """The setup, with the side's points spent as fully as its home ranks allow."""
    position = setup.copy()
    king = position.kings[side]
    shop = position.rulebook.shops[side]
    if quota is not None and not quota.is_wanted:
        shop = tuple(kind for kind in shop if kind is not quota.kind)
    first = None if quota is None else quota.kind
    while choices := _choices(position, side, shop):
        weights = [_FOOT_SOLDIER_WEIGHT if kind.advances else 1 for kind in choices]
        kind = first if first and first in choices else random.choices(list(choices), weights)[0]
        first = None
        square = max(choices[kind], key=lambda s: _fitness(position, side, kind, s, king, random))
        draft.place(position, side, kind, square)
    return position


def _playable_armies(setup: Position, random: Random, quota: Quota | None) -> Iterator[Position]:
    """The King leaves its own square only if no army has been found that screens it there."""
    throne = setup.kings[BLACK]
    squares = home_squares(BLACK, setup.piece_at(throne).kind)
    for square in sorted(squares, key=lambda square: distance(square, throne)):
        moved = setup.copy()
        draft.relocate(moved, BLACK, throne, square)
        has_found = False
        for _ in range(_TRIES_ON_THE_THRONE if square == throne else len(squares)):
            army = random_army(moved, BLACK, random, quota)
            if draft.why_not_done(army, BLACK) is None:
                has_found = True
                yield army
        if has_found:
            return


def _choices(position: Position, side: Side, shop: tuple[Kind, ...]) -> dict[Kind, list[Square]]:
    """The kinds to buy next, and where each fits: those that leave the most still spendable."""
    points = position.points[side]
    fitting = {
        kind: squares
        for kind in shop
        if kind.cost <= points and not is_at_limit(position, side, kind)
        if (squares := _vacancies(position, side, kind))
    }
    room = sum(position.board[s] is None for s in range(64) if own_rank(side, s) < 2)
    prices = frozenset((kind.cost, 4 if kind.large else 1) for kind in fitting)

    def left_over(kind: Kind) -> int:
        rest = points - kind.cost
        unspent = rest - _most_spendable(prices, rest, room - (4 if kind.large else 1))
        return max(unspent, draft.BUDGET - LEAST_SPEND)

    least = min(map(left_over, fitting), default=0)
    return {kind: squares for kind, squares in fitting.items() if left_over(kind) == least}


def _vacancies(position: Position, side: Side, kind: Kind) -> list[Square]:
    return [s for s in home_squares(side, kind) if not position.pieces_on(footprint(kind, s))]


@lru_cache(maxsize=8192)
def _most_spendable(prices: frozenset[tuple[int, int]], points: int, room: int) -> int:
    """`prices` holds each cost on offer, with the squares that it takes up."""
    most = 0
    for cost, size in sorted(prices, reverse=True):
        if most < points and cost <= points and size <= room:
            most = max(most, cost + _most_spendable(prices, points - cost, room - size))
    return most


def _fitness(
    position: Position, side: Side, kind: Kind, square: Square, king: Square, random: Random
) -> float:
    """Chance, leaning toward Pawns in front, a guarded King, and no hazard to its own side."""
    fitness = random.random() + 0.35 * (distance(square, king) == 1)
    if kind.advances:
        fitness += own_rank(side, square)
    if kind.caution is not None:
        trial = position.copy()
        fitness -= 2 * (kind.caution(trial, trial.add(side, kind, square)) is not None)
    if ahead(side, king) in footprint(kind, square):
        fitness += 0.35
    return fitness


class _Vet:
    def __init__(self, effort: int) -> None:
        self.effort = effort
        self._winning_starts: set[Action] = set()

    def grade(self, army: Position) -> int:
        start = army.copy()
        # A wanderer may step out of any line, so it is not counted on as a screen.
        for piece in army.restless:
            if piece.form.wanders is not None:
                start.remove(piece)
        grade = _PLAYABLE
        try:
            openings = list(self._turns(draft.first_turn(start, WHITE)))
            if any(_is_lost(after) for _, after in openings):
                return grade
            grade = _WHITE_FIRST
            # What beat the last army is the likeliest to beat this one.
            openings.sort(key=lambda opening: opening[0] not in self._winning_starts)
            for action, after in openings:
                if self._is_doomed(after):
                    self._winning_starts.add(action)
                    return grade
            grade = _WHITE_SECOND
            return grade if any(self._can_win(after) for _, after in openings) else _BLACK_FIRST
        except _OutOfEffort:
            return grade

    def _turns(self, position: Position) -> Iterator[tuple[Action, Position]]:
        for _, action, after in whole_turns(position):
            self.effort -= 1
            if self.effort < 0:
                raise _OutOfEffort
            yield action, after

    def _can_win(self, position: Position) -> bool:
        return any(_is_lost(after) for _, after in self._turns(position))

    def _is_doomed(self, position: Position) -> bool:
        """Whether every reply lets the other side win at once."""
        replies = (after for _, after in self._turns(position))
        return has_legal_action(position) and all(map(self._can_win, replies))


def _is_lost(position: Position) -> bool:
    if position.has_lost_a_king:
        return True
    return is_in_check(position, position.turn) and not has_legal_action(position)
