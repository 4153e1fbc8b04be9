"""A match with its log: taking actions, taking them back, and looking back over them."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Final, Self

from parlour.chess.core.actions import BUY, END, MOVE, Action, origin_of, target_of, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.digests import digest
from parlour.chess.core.events import Event
from parlour.chess.core.piece import footprint
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, PlayerName, names_of
from parlour.chess.explain import story
from parlour.chess.explain.lines import Step
from parlour.chess.formats import state
from parlour.chess.match import Match, replay, turn_digest
from parlour.errors import IllegalAction, InvalidData, ParlourError
from parlour.tables.chess.notation import Notation, notation_of
from parlour.tables.chess.saved import LogEntry, Opening
from parlour.text import Message, one_line

CHECKPOINT_SPACING: Final = 16
MOST_REPLAYED: Final = 64 * CHECKPOINT_SPACING
"""How many actions one look back may replay in a room, since rooms share an event loop."""


class History:
    def __init__(self, position: Position, log: Sequence[Opening | LogEntry], seed: int) -> None:
        """`position` is the present one. The log isn't replayed until the past is asked for."""
        self.entries = [entry for entry in log if isinstance(entry, LogEntry)]
        if not log or not isinstance(log[0], Opening) or len(self.entries) != len(log) - 1:
            raise InvalidData(Message("record-log-out-of-order"))
        self.opening = log[0]
        self._seed = seed
        self.match = self._match_at(position)
        self._checkpoints: list[Position] = []
        """The position at every sixteenth action, as far as the log is known to replay."""
        self._notations: dict[int, Notation] = {}
        """By their entries' places, those that have been worked out."""

    @classmethod
    def begin(cls, setup: Position, seed: int) -> Self:
        return cls.at(Match.begin(setup, seed).position, seed)

    @classmethod
    def at(cls, first: Position, seed: int) -> Self:
        """From a position whose turn has started already."""
        history = cls(first, [Opening(state.state_of(first), digest(first))], seed)
        history._checkpoints.append(first)
        return history

    def up_to(self, count: int, seed: int) -> Self:
        """A copy with that many actions, and other luck to come."""
        return type(self)(self.position_after(count), [self.opening, *self.entries[:count]], seed)

    def act(
        self, action: str, time_left: tuple[int, int] | None, luck: tuple[str, ...] | None = None
    ) -> list[Event]:
        """Raises IllegalAction, with the reason, and changes nothing if the action isn't legal."""
        before = self.match.position
        taken, events, drawn, reached = self.match.play(action, luck)
        side, squares = PLAYER_NAMES[before.turn], _squares_of(before, taken)
        told = tuple(self._story(before, action, events))
        after = self.match.position
        self._notations[len(self.entries)] = notation_of(Step(before, taken, events, after))
        self.entries.append(LogEntry(side, action, drawn, reached, told, squares, time_left))
        self._keep_checkpoint(len(self.entries), after)
        return events

    def checked_count(self, count: int) -> int:
        """Raises IllegalAction unless the game has had at least that many actions."""
        if not 0 <= count <= len(self.entries):
            raise IllegalAction(Message("history-out-of-range", actions=len(self.entries)))
        return count

    def start_of_last_turn(self, side: PlayerName) -> int | None:
        """How many actions came before that side's latest turn. None if it has had none."""
        count = len(self.entries)
        while count and self.entries[count - 1].side != side:
            count -= 1
        if count == 0:
            return None
        while count and self.entries[count - 1].side == side:
            count -= 1
        return count

    def go_back_to(self, count: int) -> None:
        """Keeps that many actions. Raises IllegalAction if the log doesn't replay."""
        self.check()
        position = self.position_after(count)
        del self.entries[count:], self._checkpoints[count // CHECKPOINT_SPACING + 1 :]
        self._notations = {place: each for place, each in self._notations.items() if place < count}
        self.match = self._match_at(position)

    def check(self) -> None:
        """Raises IllegalAction unless the log replays to the present position."""
        if digest(self.position_after(len(self.entries))) != digest(self.match.position):
            raise IllegalAction(Message("log-does-not-replay"))

    def limit_replay(self, count: int) -> None:
        """If that many actions are too far to replay, goes part way and raises IllegalAction."""
        furthest = max(0, len(self._checkpoints) - 1) * CHECKPOINT_SPACING + MOST_REPLAYED
        if count > furthest:
            self.position_after(furthest)
            raise IllegalAction(Message("log-still-replaying"))

    def position_after(self, count: int) -> Position:
        """Raises IllegalAction if the log doesn't replay that far."""
        try:
            self._checkpoints = self._checkpoints or [self._first_position()]
            nearest = min(count // CHECKPOINT_SPACING, len(self._checkpoints) - 1)
            position = self._checkpoints[nearest]
            for done in range(nearest * CHECKPOINT_SPACING, count):
                _, position = _replayed(position, self.entries[done], None)
                self._keep_checkpoint(done + 1, position)
        except ParlourError:
            raise IllegalAction(Message("log-does-not-replay")) from None
        return position

    def steps(self, start: int, stop: int) -> Iterator[Step]:
        """Replays the actions between those counts. Raises IllegalAction if they don't replay."""
        before = self.position_after(start)
        for done in range(start, stop):
            events: list[Event] = []
            try:
                action, after = _replayed(before, self.entries[done], events)
            except ParlourError:
                raise IllegalAction(Message("log-does-not-replay")) from None
            self._keep_checkpoint(done + 1, after)
            yield Step(before, action, events, after)
            before = after

    def notations(self, start: int, stop: int) -> list[Notation]:
        """Of the actions between those counts. One that doesn't replay is given as it is logged."""
        places = range(start, stop)
        if unknown := [place for place in places if place not in self._notations]:
            with suppress(IllegalAction):
                for place, step in enumerate(self.steps(unknown[0], unknown[-1] + 1), unknown[0]):
                    self._notations[place] = notation_of(step)
        for place in places:
            entry = self.entries[place]
            self._notations.setdefault(place, Notation(entry.side, one_line(entry.action)))
        return [self._notations[place] for place in places]

    def followed_by(self, added: Sequence[Opening | LogEntry]) -> Self | None:
        """A copy that has taken those actions too. None if they don't turn out as logged."""
        later = copy.copy(self)
        later.match, later.entries = self.match.copy(), self.entries.copy()
        later.share_checkpoints(self)
        for entry in added:
            if not isinstance(entry, LogEntry):
                return None
            try:
                played = later.match.play(entry.action)
            except IllegalAction:
                return None
            if (played.luck, played.digest) != (entry.luck, entry.digest):
                return None
            later.entries.append(entry)
            later._keep_checkpoint(len(later.entries), later.match.position)
        return later

    def share_checkpoints(self, earlier: Self) -> None:
        """`earlier` has the same rulebook, and its log is the beginning of this one's."""
        self._checkpoints, self._notations = earlier._checkpoints.copy(), earlier._notations.copy()

    def last_move(self, count: int) -> tuple[str, ...]:
        """The squares of the turn that led to that many actions, all its follow-ups included."""
        squares = set[str]()
        for index in reversed(range(count)):
            if self.entries[index].side != self.entries[count - 1].side:
                break
            squares.update(self.entries[index].squares)
        return tuple(sorted(squares))

    def seen_after(self, count: int) -> list[str]:
        """The digest of each position in which a turn has begun, as of that many actions."""
        return [self.opening.digest, *(each.digest for each in self.entries[:count] if each.digest)]

    def _match_at(self, position: Position) -> Match:
        seen = self.seen_after(len(self.entries))
        return Match(position, self._seed, seen, sum(len(entry.luck) for entry in self.entries))

    def _first_position(self) -> Position:
        first = state.restore(self.opening.position, self.match.position.rulebook)
        if digest(first) != self.opening.digest:
            raise InvalidData(Message("log-does-not-replay"))
        return first

    def _keep_checkpoint(self, count: int, position: Position) -> None:
        if count == len(self._checkpoints) * CHECKPOINT_SPACING:
            self._checkpoints.append(position)

    def _story(self, before: Position, action: str, events: list[Event]) -> Iterator[Message]:
        after, result = self.match.position, self.match.result
        if action == "end":
            yield Message("log-turn-ended", side=PLAYER_NAMES[before.turn])
        yield from story.tell(events, before.rulebook)
        if after.turn != before.turn and is_in_check(after, after.turn):
            yield Message("log-checkmate") if result and result.winner else Message("log-check")


def _replayed(
    before: Position, entry: LogEntry, events: list[Event] | None
) -> tuple[Action, Position]:
    action, after = replay(before, entry.action, entry.luck, events)
    if (PLAYER_NAMES[before.turn], turn_digest(after)) != (entry.side, entry.digest):
        raise InvalidData(Message("log-does-not-replay"))
    return action, after


def _squares_of(position: Position, action: Action) -> tuple[str, ...]:
    """The squares that an action left and reached."""
    if action == END:
        return ()
    origin, target = origin_of(action), target_of(action)
    if verb_of(action) == BUY:
        squares = footprint(position.rulebook.shops[position.turn][origin], target)
    else:
        piece = position.piece_at(origin)
        reached = footprint(piece.kind, target) if verb_of(action) == MOVE else (target,)
        squares = piece.footprint + reached
    return names_of(sorted(set(squares)))
