"""One sentence on why an action is good. It says only what playing out the engine's line shows."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Final

from parlour.chess.core.check import is_in_check
from parlour.chess.core.effects import CAPTURE, LINK
from parlour.chess.core.endings import result_of
from parlour.chess.core.events import (
    Attacked,
    Changed,
    Destroyed,
    Event,
    Sold,
    Spawned,
    Survived,
    Transformed,
)
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SIDE_NAMES, Side, opponent
from parlour.chess.core.status import NOBODY, PieceState
from parlour.chess.core.turn import outcomes
from parlour.chess.explain.lines import Step, steps_of
from parlour.chess.explain.story import blow
from parlour.chess.explain.threats import Threats
from parlour.text import Message, Text

_WORTH_A_PLAN: Final = 2
"""In points. A smaller gain, some turns off, is too likely to be only where the search stopped."""
_WORTH_SAVING: Final = 3


def reason_for(
    position: Position, line: Sequence[str], wins_in: int | None, loses_in: int | None
) -> Message:
    """`wins_in` and `loses_in` are given only if the line is forced."""
    if loses_in is not None:
        return Message("reason-holds-out")
    told = _Line(position, line)
    return (
        told.ending(wins_in)
        or told.capture(least_gain=0)
        or told.promotion()
        or told.plan()
        or told.rescue()
        or told.lesser_effect()
        or Message("reason-none")
    )


def gain_in(position: Position, line: Sequence[str], wins_in: int | None) -> Message | None:
    """Like `reason_for`, but only if the line wins the game or some material."""
    told = _Line(position, line)
    return told.ending(wins_in) or told.capture(least_gain=1) or told.promotion() or told.plan()


class _Line:
    """Each method gives a sentence, or None if the line doesn't bear it out."""

    def __init__(self, position: Position, line: Sequence[str]) -> None:
        self._position, self._rulebook = position, position.rulebook
        self._side, self._enemy = position.turn, opponent(position.turn)
        turns = groupby(steps_of(position, line), key=lambda step: step.before.turn)
        self._turns: list[list[Step]] = [list(steps) for _, steps in turns]
        self._last = self._turns[0][-1]
        """Of the first turn."""

    def ending(self, wins_in: int | None) -> Message | None:
        results = {result_of(end) for _, end in outcomes(self._last.before, self._last.action)}
        result = results.pop() if len(results) == 1 else None
        if result and result.reason == "king-destroyed":
            deaths = (event for event in self._events(1) if isinstance(event, Destroyed))
            death = next(each for each in deaths if self._rulebook.kinds[each.piece.kind].royal)
            return Message("reason-destroys-king", **blow(death, self._rulebook))
        if result and result.winner:
            return Message("reason-mates")
        if wins_in is not None:
            return Message("reason-wins", turns=wins_in)
        return Message("reason-draws") if result and not result.winner else None

    def capture(self, least_gain: int) -> Message | None:
        """The cost counts the reply too, so that a trade isn't called a gain."""
        taken, cost = self._losses(self._enemy, 1), self._losses(self._side, 2)
        if not taken or self._worth(taken) - self._worth(cost) < least_gain:
            return None
        events = [each for each in self._events(1) if self._is_loss(each, self._enemy)]
        first, *others = dict.fromkeys(map(self._blow_in, events))
        return Message(
            "reason-takes",
            first=first,
            others=tuple(others),
            how="infect" if all(isinstance(each, Changed) for each in events) else "take",
            pieces=self._names(taken, self._enemy),
            cost=self._names(cost, self._side),
        )

    def promotion(self) -> Message | None:
        lost = {piece.id for piece in self._losses(self._side, 2)}
        for event in self._events(1):
            if isinstance(event, Transformed) and self._is_own(event.piece):
                kinds = self._rulebook.kinds
                old, new = kinds[event.before.form].name, kinds[event.piece.form].name
                if event.piece.id not in lost:
                    return Message("reason-promotes", kind=old, form=new)
        return None

    def plan(self) -> Message | None:
        """A gain counts once it has outlasted a reply, and only if it lasts to the line's end."""
        count = len(self._turns)
        ends = [*range(4, count, 2), count] if count > 2 else []
        if not ends or self._gain(ends[-1]) < _WORTH_A_PLAN:
            return None
        turns = next(end for end in ends if self._gain(end) >= _WORTH_A_PLAN)
        return Message(
            "reason-leads-to",
            pieces=self._names(self._losses(self._enemy, turns), self._enemy),
            cost=self._names(self._losses(self._side, turns), self._side),
        )

    def rescue(self) -> Message | None:
        last = self._last
        if is_in_check(self._position, self._side):
            return Message("reason-escapes-check")
        if last.is_left_to_chance or last.after.chaser != NOBODY:
            return None
        threats = [
            each
            for each in Threats(self._position, self._side).found
            # What a mimic threatens depends on the action, so no action saves a piece from it.
            if not each.attacker.form.mimics
            if each.victim.kind.royal or self._rulebook.price(each.victim.kind) >= _WORTH_SAVING
        ]
        # The Bear may walk out of the way of an attack.
        for _, after in outcomes(last.before, last.action) if threats else ():
            later = Threats(after, self._side)
            exposed = {each.victim.id for each in later.found}
            safe = {piece.id for piece in after.pieces_of(self._side)} - exposed
            threats = [each for each in threats if later.is_complete and each.victim.id in safe]
        if not threats:
            return None
        victim, attacker = threats[0].victim.kind.name, threats[0].attacker.kind.name
        return Message("reason-saves", kind=victim, attacker=attacker)

    def lesser_effect(self) -> Message | None:
        for event in self._events(1):
            if sentence := self._sentence(event):
                return sentence
        last = self._last
        is_certain = not last.is_left_to_chance and last.after.chaser == NOBODY
        is_check = is_certain and is_in_check(last.after, self._enemy)
        return Message("reason-checks") if is_check else None

    def _sentence(self, event: Event) -> Message | None:
        if not isinstance(event, Changed | Survived | Sold | Spawned):
            return None
        kind, is_own = self._rulebook.kinds[event.piece.kind].name, self._is_own(event.piece)
        match event:
            case Changed(how="stunned") if not is_own:
                return Message("reason-stuns", kind=kind)
            case Survived() if event.piece.side == SIDE_NAMES[self._enemy]:
                return Message("reason-strips", kind=kind, lost=event.lost)
            case Sold():
                return Message("reason-sells", kind=kind)
            case Spawned():
                return Message("reason-adds", kind=kind)
        return None

    # What the first so many turns do

    def _events(self, turns: int) -> list[Event]:
        return [event for turn in self._turns[:turns] for step in turn for event in step.events]

    def _losses(self, side: Side, turns: int) -> list[PieceState]:
        events = (each for each in self._events(turns) if isinstance(each, Destroyed | Changed))
        return [event.piece for event in events if self._is_loss(event, side)]

    def _gain(self, turns: int) -> int:
        """If the line stops before a reply, whatever attacked last is taken to be lost."""
        won, lost = self._losses(self._enemy, turns), self._losses(self._side, turns)
        last_turn = (event for step in self._turns[turns - 1] for event in step.events)
        exposed = [event.piece for event in last_turn if isinstance(event, Attacked)][-1:]
        return self._worth(won) - self._worth(lost) - self._worth(exposed) * (turns % 2)

    def _is_own(self, piece: PieceState) -> bool:
        return piece.side == SIDE_NAMES[self._side]

    @staticmethod
    def _is_loss(event: Event, side: Side) -> bool:
        if isinstance(event, Changed):
            return event.how == "converted" and event.piece.side == SIDE_NAMES[opponent(side)]
        return isinstance(event, Destroyed) and event.piece.side == SIDE_NAMES[side]

    def _worth(self, pieces: list[PieceState]) -> int:
        return sum(self._rulebook.price(self._rulebook.kinds[piece.kind]) for piece in pieces)

    # Words

    def _blow_in(self, event: Event) -> Message:
        kinds = self._rulebook.kinds
        if isinstance(event, Changed) and event.target is not None:
            return Message("reason-piece", kind=kinds[event.target.kind].name)
        assert isinstance(event, Destroyed)
        if event.cause == CAPTURE:
            return Message("reason-piece", kind=kinds[event.by.kind].name)
        if event.cause == LINK:
            return Message("reason-link")
        return Message("reason-blow", **blow(event, self._rulebook))

    def _names(self, pieces: list[PieceState], side: Side) -> tuple[Text, ...]:
        """The dearest first, as in "the Queen, a Rook and 2 Pawns"."""
        counts = Counter(self._rulebook.kinds[piece.kind] for piece in pieces)
        standing = Counter(piece.kind for piece in self._position.pieces_of(side))
        return tuple(
            Message("reason-pieces", kind=kind.name, count=counts[kind], standing=standing[kind])
            for kind in sorted(counts, key=lambda kind: -self._rulebook.price(kind))
        )
