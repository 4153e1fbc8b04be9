"""What the enemy could do in its next turn: where each piece could act, and whom it could harm."""

from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple

from parlour.chess.core.actions import (
    BUY,
    END,
    JUMP,
    MOVE,
    USE,
    Action,
    origin_of,
    target_of,
    verb_of,
)
from parlour.chess.core.effects import CAPTURE, LINK
from parlour.chess.core.events import Attacked, Changed, Destroyed, Event, Splashed, Used
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import candidates, victims
from parlour.chess.core.patterns import Pattern
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, WHITE, Side, Square, opponent
from parlour.chess.core.status import NOBODY, PieceId
from parlour.chess.core.turn import advance, after_upkeep, next_turn
from parlour.chess.explain.hazards import MOST_FOLLOW_UPS, first_actions
from parlour.chess.explain.reach import squares_to_pick
from parlour.chess.explain.story import blow
from parlour.text import Message

Harm = Literal["destroyed", "infected", "stunned"]
ReachType = Literal["move", "capture", "ability", "sale", "follow-up"]

_HARMS: dict[str, Harm] = {"converted": "infected", "stunned": "stunned"}


class Threat(NamedTuple):
    victim: Piece
    harm: Harm
    attacker: Piece
    """The piece that would start it. Both are as they stand now."""
    text: Message


class Threats:
    """Against one side. If that is to move, it is as though it did nothing before its upkeep."""

    def __init__(self, position: Position, side: Side) -> None:
        self.reach: dict[PieceId, dict[tuple[Square, ReachType], None]] = {}
        """Each enemy piece's legal actions, in the order found."""
        self.is_complete = True
        """False if there were too many follow-ups to try."""
        self._position, self._side = position, side
        self._found: dict[tuple[PieceId, Harm, PieceId], Threat] = {}
        self._tries_left = MOST_FOLLOW_UPS
        self._copied: Kind | None = None
        """The kind whose move the enemy's mimics are taken to have copied."""
        if position.turn == side:
            self._try_after_passing()
        else:
            self._try_every_turn(position, first_actions(position))

    @property
    def found(self) -> list[Threat]:
        """The King's first, then the dearest victim's, and of those the cheapest attacker's."""
        price = self._position.rulebook.price

        def rank(threat: Threat) -> tuple[int, ...]:
            victim, attacker = threat.victim, threat.attacker
            return not victim.kind.royal, -price(victim.kind), victim.id, price(attacker.kind)

        return sorted(self._found.values(), key=rank)

    def _try_after_passing(self) -> None:
        events: list[Event] = []
        start = next_turn(after_upkeep(self._position, END, events), None)
        for death in (event for event in events if isinstance(event, Destroyed)):
            self._note(death, "destroyed", self._position.find(death.by.id), "upkeep")
        actions = first_actions(start)
        mimics = {piece.square for piece in start.pieces_of(start.turn) if piece.form.mimics}
        copying = [each for each in actions if verb_of(each) != BUY and origin_of(each) in mimics]
        self._try_every_turn(start, [action for action in actions if action not in copying])
        # A mimic will copy the move that is yet to be made, so each pattern is tried.
        for pattern, kind in self._patterns_to_copy().items() if mimics else ():
            start, self._copied = start.copy(), kind
            white, black = start.last_patterns
            start.last_patterns = (pattern, black) if self._side == WHITE else (white, pattern)
            own = (each for each in candidates(start) if verb_of(each) != BUY)
            self._try_every_turn(start, [each for each in own if origin_of(each) in mimics])

    def _patterns_to_copy(self) -> dict[Pattern, Kind | None]:
        """Each with a kind that moves so. An ability or a purchase leaves the last one standing."""
        position, patterns = self._position, dict[Pattern, Kind | None]()
        for action in sorted(candidates(position)):
            if verb_of(action) in (MOVE, JUMP):
                mover = position.piece_at(origin_of(action))
                patterns.setdefault(position.pattern_of(mover), mover.kind)
            else:
                patterns.setdefault(position.last_patterns[self._side], None)
        return patterns

    def _try_every_turn(self, start: Position, actions: list[Action]) -> None:
        waiting, seen = deque((start, action) for action in sorted(actions)), set[int]()
        while waiting:
            before, action = waiting.popleft()
            after = self._try(before, action)
            if after is not None and after.chaser != NOBODY and after.key not in seen:
                seen.add(after.key)
                follow_ups = sorted(candidates(after))
                waiting += ((after, each) for each in follow_ups[: self._tries_left])
                self.is_complete = self.is_complete and len(follow_ups) <= self._tries_left
                self._tries_left = max(0, self._tries_left - len(follow_ups))

    def _try(self, before: Position, action: Action) -> Position | None:
        events: list[Event] = []
        if (after := advance(before, action, events)) is None:
            return None
        actor = None
        if action != END and verb_of(action) != BUY:
            actor = self._position.find(before.piece_at(origin_of(action)).id)
        if actor is not None:
            marks = (
                (square, _type_of(before, action)) for square in squares_to_pick(before, action)
            )
            self.reach.setdefault(actor.id, {}).update(dict.fromkeys(marks))
        for event, harm, attacker in self._harms(events, actor):
            when = "follow-up" if before.chaser != NOBODY else "copying" if self._copied else ""
            self._note(event, harm, attacker, when if attacker is actor else "")
        return after

    def _harms(
        self, events: list[Event], actor: Piece | None
    ) -> Iterator[tuple[Destroyed | Changed, Harm, Piece | None]]:
        """A chain is the doing of whoever set it off, which may be a piece that acts by itself."""
        attacker, dead = actor, set[PieceId]()
        for event in events:
            if isinstance(event, Attacked | Used | Splashed) and event.piece.id not in dead:
                piece = self._position.find(event.piece.id)
                attacker = piece if piece and piece.side == opponent(self._side) else actor
            elif isinstance(event, Destroyed):
                dead.add(event.piece.id)
                yield event, "destroyed", attacker
            elif isinstance(event, Changed) and event.how in _HARMS:
                yield event, _HARMS[event.how], attacker

    def _note(
        self, event: Destroyed | Changed, harm: Harm, attacker: Piece | None, when: str
    ) -> None:
        victim = self._position.find(event.piece.id)
        if victim is None or victim.side != self._side or attacker is None:
            return
        if (key := (victim.id, harm, attacker.id)) not in self._found:
            text = Message(
                "threat",
                attacker=attacker.kind.name,
                origin=SQUARE_NAMES[attacker.square],
                harm=harm,
                victim=victim.kind.name,
                square=SQUARE_NAMES[victim.square],
                means=self._means(event, attacker),
                when=when,
                copied=self._copied.name if self._copied else "",
            )
            self._found[key] = Threat(victim, harm, attacker, text)

    def _means(self, event: Destroyed | Changed, attacker: Piece) -> Message | str:
        if isinstance(event, Changed) or (event.cause, event.by.id) == (CAPTURE, attacker.id):
            return "itself"
        if event.cause == LINK:
            return Message("threat-by-link")
        key = "threat-by-own" if event.by.id == attacker.id else "threat-by-other"
        return Message(key, **blow(event, self._position.rulebook))


def _type_of(position: Position, action: Action) -> ReachType:
    if position.chaser != NOBODY:
        return "follow-up"
    if verb_of(action) == USE:
        return "ability"
    if victims(position, action):
        return "capture"
    occupant = position.occupant(target_of(action))
    return "sale" if occupant is not None and occupant.kind.buys else "move"
