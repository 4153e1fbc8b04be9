"""How hard a puzzle is, by what makes a win hard for a person to see."""

from bisect import bisect_right
from typing import Final, NamedTuple

from parlour.chess.core.check import is_in_check
from parlour.chess.core.events import Attacked, Destroyed
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SIDE_NAMES, opponent
from parlour.chess.core.turn import legal_actions
from parlour.content.puzzles import GRADES
from tools.puzzles.lines import Line, Step, own_steps, take
from tools.puzzles.solving import Win

_PER_TURN: Final = 3
_QUIET_KEY: Final = 2
_DECOY_STEPS: Final = (3, 7)
"""A point for reaching each of these numbers of decoys."""
_GRADE_FLOORS: Final = (2, 4, 6, 7)
"""The least difficulty of each grade after the first."""


class Traits(NamedTuple):
    turns: int
    is_quiet: bool
    """The key neither checks nor hits a piece."""
    is_sacrifice: bool
    """The winner loses a piece, whatever the defence."""
    has_follow_up: bool
    decoys: int
    """Checks and captures that don't win as fast."""

    @property
    def difficulty(self) -> int:
        length = _PER_TURN * (self.turns - 1) + self.has_follow_up
        disguise = _QUIET_KEY * self.is_quiet + self.is_sacrifice
        return length + disguise + bisect_right(_DECOY_STEPS, self.decoys)

    @property
    def grade(self) -> int:
        return GRADES[bisect_right(_GRADE_FLOORS, self.difficulty)]


def traits_of(position: Position, win: Win, lines: list[Line]) -> Traits:
    """Where there are several solutions, the plainest counts."""
    others = (take(position, each) for each in legal_actions(position) if each not in win.actions)
    return Traits(
        turns=win.turns,
        is_quiet=not any(_is_forcing(line[0]) for line in lines),
        is_sacrifice=all(map(_costs_a_piece, lines)),
        has_follow_up=all(len(own_steps(line)) > win.turns for line in lines),
        decoys=sum(step is not None and _is_forcing(step) for step in others),
    )


def _is_forcing(step: Step) -> bool:
    hits = any(isinstance(event, Attacked | Destroyed) for event in step.events)
    return hits or is_in_check(step.after, opponent(step.before.turn))


def _costs_a_piece(line: Line) -> bool:
    winner = SIDE_NAMES[line[0].before.turn]
    events = (event for step in line for event in step.events)
    return any(isinstance(event, Destroyed) and event.piece.side == winner for event in events)
