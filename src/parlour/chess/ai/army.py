"""Random armies, chosen so that the game isn't over before it has begun."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Final

from parlour.chess import draft
from parlour.chess.ai import shopping
from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.shopping import Quota
from parlour.chess.core.actions import Action
from parlour.chess.core.check import checkers, is_in_check
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares, vacancies
from parlour.chess.core.piece import footprint
from parlour.chess.core.position import Position
from parlour.chess.core.squares import WHITE, Side, Square, ahead, distance, opponent, own_rank
from parlour.chess.core.turn import has_legal_action, whole_turns

EFFORT: Final = 30_000
"""Turns that may be tried out in vetting armies. It is a count, so that a seed repeats."""

_ARMY_EFFORT: Final = 60
"""What dealing one army counts as."""
_TRIES_WITH_KING_AT_HOME: Final = 150
_TRIES_WITH_QUOTA: Final = 100

# What a vetted army is proof against. Each grade includes those before it.
_PLAYABLE: Final = 0
_WHITE_FIRST: Final = 1
_WHITE_SECOND: Final = 2
_BLACK_FIRST: Final = 3


class _OutOfEffort(Exception):
    pass


def draft_army(
    setup: Position,
    side: Side,
    random: Random,
    quota: Quota | None = None,
    effort: int = EFFORT,
    picks: int = 1,
) -> Position | None:
    """The setup with the side's army: the strongest of `picks`. None if none makes it playable."""
    enough = shopping.fair_spend(setup, side)
    vet = _Vet(effort)
    best, best_grade = None, (0, _PLAYABLE)
    for army in _strongest_first(_playable_armies(setup, side, random, quota), side, picks):
        spend = min(enough, setup.points[side] - army.points[side])
        grade = (spend, vet.grade(army) if spend >= best_grade[0] else _PLAYABLE)
        if best is None or grade > best_grade:
            best, best_grade = army, grade
        vet.effort -= _ARMY_EFFORT
        if best_grade[0] == enough and (best_grade[1] == _BLACK_FIRST or vet.effort <= 0):
            break
    return best


def random_army(
    setup: Position, side: Side, random: Random, quota: Quota | None = None
) -> Position:
    """The setup, with the side's points spent as fully as its home ranks allow."""
    position = setup.copy()
    kinds = shopping.random_list(setup, side, random, quota)
    # Those that fit in the fewest places choose first.
    for kind in sorted(kinds, key=lambda kind: (not kind.large, kind.home_ranks)):
        if squares := vacancies(position, side, kind):
            square = max(squares, key=lambda each: _fitness(position, side, kind, each, random))
            draft.place(position, side, kind, square)
    return position


def _playable_armies(
    setup: Position, side: Side, random: Random, quota: Quota | None
) -> Iterator[Position]:
    """The King leaves its own square only if no army has been found that screens it there."""
    start = setup.king_of(side)
    squares = home_squares(side, setup.piece_at(start).kind)
    for square in sorted(squares, key=lambda square: distance(square, start)):
        moved = setup.copy()
        draft.relocate(moved, side, start, square)
        has_found = False
        for attempt in range(_TRIES_WITH_KING_AT_HOME if square == start else len(squares)):
            # Late on the quota gives way, since its kind may be the only screen there is.
            keeps_quota = has_found or attempt < _TRIES_WITH_QUOTA
            army = random_army(moved, side, random, quota if keeps_quota else None)
            if draft.why_unplayable(army, side) is None:
                has_found = True
                yield army
        if has_found:
            return


def _strongest_first(armies: Iterator[Position], side: Side, picks: int) -> Iterator[Position]:
    while batch := list(islice(armies, picks)):
        yield from sorted(batch, key=lambda army: -FITTED.material(army, side))


def _fitness(position: Position, side: Side, kind: Kind, square: Square, random: Random) -> float:
    """Chance, leaning toward Pawns in front, a guarded King, no own goal and no early check."""
    king = position.king_of(side)
    fitness = random.random() + 0.35 * (distance(square, king) == 1)
    if kind.pawnlike:
        fitness += int(own_rank(side, square))
    trial = position.copy()
    piece = trial.add(side, kind, square)
    if trial.endangered_by(piece):
        fitness -= 2
    # A check from the back rank may yet be screened by a piece in front.
    if own_rank(side, square) == 1 and piece in checkers(trial, opponent(side)):
        fitness -= 4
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
        for piece in army.upkeep_pieces:
            if hooks_of(piece.form).wanders is not None:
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
        for action, after in whole_turns(position):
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
