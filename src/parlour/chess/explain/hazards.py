"""What a player would want to be told before taking a legal action."""

from collections import Counter, deque
from typing import Final

from parlour.chess.core.actions import Action
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import REPETITIONS, result_of
from parlour.chess.core.events import Attacked, Destroyed, Event
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.moves import candidates
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SIDE_NAMES, opponent
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import advance, after_action
from parlour.chess.explain.story import blow
from parlour.text import Message

MOST_FOLLOW_UPS: Final = 300
"""How many of the enemy's are tried. Chains of captures can be played in millions of ways."""


def hazards(position: Position, action: Action, seen: Counter[str]) -> tuple[Message, ...]:
    """`seen` counts the game's positions so far, by their digests."""
    events: list[Event] = []
    after = advance(position, action, events)
    if after is None or after.has_lost_a_king:
        return ()
    kinds, enemy = position.rulebook.kinds, SIDE_NAMES[opponent(position.turn)]
    found = [
        Message("hazard-own-piece", kind=kinds[event.target.kind].name)
        for event in events
        if isinstance(event, Attacked) and event.target.side == event.piece.side
    ]
    # A follow-up may yet put things right, and declining it is judged in its turn.
    if after.chaser != NOBODY:
        return tuple(found)
    result = result_of(after, seen[digest(after)] + 1)
    if result is None:
        if danger := _danger_to_the_king(after):
            found.append(danger)
    elif result.reason == "stalemate":
        found.append(Message("hazard-stalemate", side=enemy))
    elif result.reason == "repetition":
        found.append(Message("hazard-repetition", times=REPETITIONS))
    return tuple(found)


def _danger_to_the_king(position: Position) -> Message | None:
    """Whether the side to move could destroy the other's King in this turn, shortest ways first."""
    if not any(piece.form.explodes or _hits_by_itself(piece) for piece in position.all_pieces()):
        return None
    enemy, tries_left = SIDE_NAMES[position.turn], MOST_FOLLOW_UPS
    waiting = deque((position, action) for action in sorted(first_actions(position)))
    is_complete = True
    while waiting:
        before, action = waiting.popleft()
        after = advance(before, action) if _exposes_the_king(before, action) else None
        if after is None:
            continue
        if after.has_lost_a_king:
            death = _death_of_the_king(before, action)
            culprit = blow(death, position.rulebook)
            return Message("hazard-king", side=enemy, square=death.by.square, **culprit)
        if after.chaser != NOBODY:
            follow_ups = sorted(candidates(after))
            waiting += ((after, each) for each in follow_ups[:tries_left])
            is_complete = is_complete and len(follow_ups) <= tries_left
            tries_left = max(0, tries_left - len(follow_ups))
    return None if is_complete else Message("hazard-king-unchecked", side=enemy)


def first_actions(position: Position) -> list[Action]:
    """An open Shop is hundreds of actions, which can harm only through an upkeep that hits."""
    if any(map(_hits_by_itself, position.army(position.turn))):
        return candidates(position)
    without_shop = position.copy()
    without_shop.credits = (0, 0)
    return candidates(without_shop)


def _exposes_the_king(before: Position, action: Action) -> bool:
    """Whether the waiting King is then dead, or within reach of a blast later in the turn.

    Only a neighbour's blast can destroy a King, and only a piece that follows up can yet bring one.
    """
    position = after_action(before, action)
    if position.has_lost_a_king:
        return True
    king = position.piece_at(position.king_of(opponent(position.turn)))
    near, chaser = position.pieces_on(king.surroundings), position.find(position.chaser)
    return any(_could_blast(piece, king) for piece in ([*near, chaser] if chaser else near))


def _could_blast(piece: Piece, king: Piece) -> bool:
    if piece.form.explodes:
        return piece.form.friendly_fire or piece.is_enemy_of(king)
    return _hits_by_itself(piece)


def _hits_by_itself(piece: Piece) -> bool:
    upkeep = hooks_of(piece.form).upkeep
    return upkeep is not None and upkeep.can_hit


def _death_of_the_king(before: Position, action: Action) -> Destroyed:
    events: list[Event] = []
    advance(before, action, events)
    deaths = (event for event in events if isinstance(event, Destroyed))
    return next(death for death in deaths if before.rulebook.kinds[death.piece.kind].royal)
