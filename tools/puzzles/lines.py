"""The ways that a win goes, against each of the most stubborn defences."""

from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

from parlour.chess.ai.meter import Meter
from parlour.chess.ai.proof import Prover
from parlour.chess.core.actions import BUY, END, Action, origin_of, verb_of
from parlour.chess.core.check import checkers
from parlour.chess.core.events import Event
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import Side, opponent
from parlour.chess.core.turn import advance, legal_actions
from tools.puzzles.solving import Win

_MOST_LINES: Final = 24
"""For each solution. A quiet key can leave hundreds, and most of those are alike."""


class Step(NamedTuple):
    before: Position
    action: Action
    events: list[Event]
    after: Position

    @property
    def actor(self) -> Piece | None:
        """None for a purchase, or for a follow-up that is declined."""
        if self.action == END or verb_of(self.action) == BUY:
            return None
        return self.before.piece_at(origin_of(self.action))


Line = tuple[Step, ...]


def take(position: Position, action: Action) -> Step | None:
    """With the first outcome of any chance. None if the action isn't legal."""
    events: list[Event] = []
    after = advance(position, action, events, lambda _, names: names[0] if names else None)
    return None if after is None else Step(position, action, events, after)


def lines_of(position: Position, win: Win) -> list[Line]:
    walk = _Walk(position.turn)
    each_key = (walk.lines(position, action, win.turns) for action in win.actions)
    return [line for lines in each_key for line in islice(lines, _MOST_LINES)]


def own_steps(line: Line) -> list[Step]:
    """The winner's."""
    return [step for step in line if step.before.turn == line[0].before.turn]


def finishers(line: Line) -> list[Piece]:
    """The pieces that give the mate, or the one whose action destroys the King."""
    striker = own_steps(line)[-1].actor
    mating = checkers(line[-1].after, opponent(line[0].before.turn))
    return mating or ([striker] if striker else [])


class _Walk:
    def __init__(self, winner: Side) -> None:
        self._winner, self._prover = winner, Prover((), Meter())

    def lines(self, position: Position, action: Action, turns: int) -> Iterator[Line]:
        step = take(position, action)
        assert step is not None
        after = step.after
        turns -= position.turn == self._winner and after.turn != self._winner
        choices = self._choices(after, turns)
        if not choices:
            yield (step,)
        for choice, left in choices:
            for rest in self.lines(after, choice, left):
                yield (step, *rest)

    def _choices(self, position: Position, turns: int) -> list[tuple[Action, int]]:
        """One quickest win, or every reply that puts it off longest, with the turns then left."""
        legal = legal_actions(position)
        if position.turn == self._winner:
            quickest = self._prover.quickest_win(position, legal, turns)
            return [quickest] if quickest else []
        lengths = [(reply, self._length_after(position, reply, turns)) for reply in legal]
        longest = max((length for _, length in lengths), default=0)
        return [(reply, length) for reply, length in lengths if length == longest]

    def _length_after(self, position: Position, reply: Action, turns: int) -> int:
        step = take(position, reply)
        assert step is not None
        if step.after.turn != self._winner:
            return turns
        sooner = self._prover.quickest_win(step.after, legal_actions(step.after), turns - 1)
        return sooner[1] if sooner else turns
