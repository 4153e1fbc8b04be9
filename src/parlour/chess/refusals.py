"""Why an action isn't legal, in a player's words."""

import re
from typing import Final

from parlour.chess.actions import Action
from parlour.chess.check import checkers, is_in_check
from parlour.chess.effects import REVENGE
from parlour.chess.events import Destroyed, Event
from parlour.chess.kinds import Kind
from parlour.chess.moves import home_squares, is_at_limit, piece_actions
from parlour.chess.notation import action_text, find_action
from parlour.chess.piece import Piece, footprint
from parlour.chess.position import Position
from parlour.chess.squares import (
    NEUTRAL,
    SIDE_NAMES,
    SQUARE_NAMES,
    WHITE,
    Side,
    Square,
    between,
    parse_square,
)
from parlour.chess.story import count
from parlour.chess.turn import rehearse

_BY_A_PIECE: Final = re.compile(r"([a-h][1-8])(\*?)([a-h][1-8])")
_PURCHASE: Final = re.compile(r"([a-z-]+)@([a-h][1-8])")


def why_not(position: Position, text: str) -> str:
    """For an action that is known not to be legal."""
    if (action := find_action(position, text)) is not None:
        return _why_unsafe(position, action)
    if text == "end":
        return "There is no follow-up to decline, and no passing."
    if chaser := position.pieces.get(position.chaser):
        where = SQUARE_NAMES[chaser.square]
        return f"Take one of the follow-ups of the {chaser.form.name} on {where}, or end the turn."
    if parts := _BY_A_PIECE.fullmatch(str(text)):
        origin, target = parse_square(parts[1]), parse_square(parts[3])
        return _why_out_of_reach(position, origin, target, is_ability=bool(parts[2]))
    if parts := _PURCHASE.fullmatch(str(text)):
        return _why_no_purchase(position, parts[1], parse_square(parts[2]))
    return f"{text!r} is not an action. Actions look like e2e4, d4*e5, knight@b1 or end."


def why_not_placed(position: Position, side: Side, kind: Kind, square: Square) -> str | None:
    """Why the side can't draft or buy the kind there, walls and credits aside. None if it can."""
    if kind not in position.rulebook.shops[side]:
        return f"The {kind.name} isn't on offer in this game."
    if kind.cost > position.points[side]:
        points = position.points[side]
        return f"The {kind.name} costs {count(kind.cost, 'point')}, and you have {points} left."
    if is_at_limit(position, side, kind):
        return f"A side can have only one {kind.name}."
    return why_no_room(position, side, kind, square)


def why_no_room(position: Position, side: Side, kind: Kind, square: Square) -> str | None:
    if square not in home_squares(side, kind):
        back, front = (1, 2) if side == WHITE else (8, 7)
        if kind.large:
            top = max(back, front)
            return f"A {kind.name} is placed by its top-left square: a{top} to g{top}."
        if kind.home_ranks == 1:
            return f"The {kind.name} starts on the back rank only."
        return f"Pieces start on your home ranks, {back} and {front}."
    for other in position.pieces_on(footprint(kind, square)):
        return f"The {other.form.name} on {SQUARE_NAMES[other.square]} is in the way."
    return None


def _why_unsafe(position: Position, action: Action) -> str:
    side, kinds = position.turn, position.rulebook.kinds
    events: list[Event] = []
    after = rehearse(position, action, events)
    for event in events:
        if isinstance(event, Destroyed) and event.piece.id == _king(position).id:
            how = "by" if event.cause == REVENGE else "in"
            return f"Your King would die {how} the {kinds[event.by.form].name}'s {event.cause}."
    checker = checkers(after, side)[0]
    culprit = f"the {checker.kind.name} on {SQUARE_NAMES[checker.square]}"
    if checker.form.mimics:
        culprit += ", which would copy that move"
    still = "still " if is_in_check(position, side) else ""
    return f"Your King would {still}be in check from {culprit}."


def _king(position: Position) -> Piece:
    return position.piece_at(position.kings[position.turn])


def _why_out_of_reach(position: Position, origin: Square, target: Square, is_ability: bool) -> str:
    piece = position.board[origin]
    if piece is None:
        return f"There is no piece on {SQUARE_NAMES[origin]}."
    name = f"The {piece.form.name}"
    if piece.side != position.turn:
        owner = "neither side" if piece.side == NEUTRAL else SIDE_NAMES[piece.side].title()
        return f"{name} on {SQUARE_NAMES[origin]} belongs to {owner}."
    if piece.square != origin:
        return f"{name} is named by its top-left square, {SQUARE_NAMES[piece.square]}."
    if piece.status.stun:
        return f"{name} is stunned for {count(piece.status.stun, 'more turn')}."
    if position.is_frozen(piece):
        return f"{name} is frozen by the piece beside it."
    if is_ability and piece.form.ability is None:
        return f"{name} has no ability to use."
    if is_ability and not piece.is_charged:
        return f"{name} is ready in {count(piece.form.period - piece.status.charge, 'turn')}."
    text = f"{SQUARE_NAMES[origin]}{'*' * is_ability}{SQUARE_NAMES[target]}"
    plainly = "use its ability on" if is_ability else "move to"
    return _what_hinders(position, piece, target, text) or (
        f"{name} can't {plainly} {SQUARE_NAMES[target]}."
    )


def _what_hinders(position: Position, piece: Piece, target: Square, text: str) -> str | None:
    """The curse, wall or aura without which the piece could act so."""
    unhindered = position.copy()
    unhindered.auras = ()
    freed = piece.with_status(piece.status._replace(curse=0))
    unhindered.replace(piece, freed)
    if all(action_text(position, action) != text for action in piece_actions(unhindered, freed)):
        occupant = position.board[target]
        is_enemy_king = occupant is not None and occupant.kind.royal and occupant.side != piece.side
        return "A King is never captured: checkmate it." if is_enemy_king else None
    crossed = (*between(piece.square, target), *footprint(piece.kind, target))
    for wall in position.walls(piece):
        if wall in crossed:
            return f"There is a wall on {SQUARE_NAMES[wall]}."
    if piece.status.curse:
        return f"The {piece.form.name} is cursed: it reaches only one square this turn."
    if position.is_pacified(piece):
        return f"The {piece.form.name} is pacified by the enemy beside it, and can't attack."
    return None


def _why_no_purchase(position: Position, key: str, square: Square) -> str:
    kind = position.rulebook.kinds.get(key)
    if kind is None:
        return f"There is no kind of piece called {key!r}."
    if not position.credits[position.turn]:
        return "A purchase needs a Shop credit. Sell a piece to a Trader to get one."
    return why_not_placed(position, position.turn, kind, square) or "There is a wall in the way."
