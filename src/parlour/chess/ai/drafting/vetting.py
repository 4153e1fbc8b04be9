"""Checks that a game between two armies isn't over before it has begun."""

from collections.abc import Iterator
from typing import Final

from parlour.chess import draft
from parlour.chess.core.actions import Action
from parlour.chess.core.check import is_in_check
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.position import Position
from parlour.chess.core.squares import WHITE
from parlour.chess.core.turn import has_legal_action, whole_turns

# The wins that a game is proof against. Each grade includes those before it.
PLAYABLE: Final = 0
WHITE_FIRST: Final = 1
WHITE_SECOND: Final = 2
BLACK_FIRST: Final = 3


class _OutOfEffort(Exception):
    pass


class Vet:
    """It stops when it has tried `effort` turns, over all the armies that it is given."""

    def __init__(self, effort: int) -> None:
        self.effort = effort
        self._winning_starts: set[Action] = set()

    def grade(self, army: Position) -> int:
        start = army.copy()
        # A wanderer may step out of any line, so it is not counted on as a screen.
        for piece in army.upkeep_pieces:
            if hooks_of(piece.form).wanders is not None:
                start.remove(piece)
        grade = PLAYABLE
        try:
            openings = list(self._turns(draft.first_turn(start, WHITE)))
            if any(_is_lost(after) for _, after in openings):
                return grade
            grade = WHITE_FIRST
            # What beat the last army is the likeliest to beat this one.
            openings.sort(key=lambda opening: opening[0] not in self._winning_starts)
            for action, after in openings:
                if self._is_doomed(after):
                    self._winning_starts.add(action)
                    return grade
            grade = WHITE_SECOND
            return grade if any(self._can_win(after) for _, after in openings) else BLACK_FIRST
        except _OutOfEffort:
            return grade

    def white_wins_at_once(self, setup: Position) -> bool:
        try:
            return self._can_win(draft.first_turn(setup, WHITE))
        except _OutOfEffort:
            return False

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
