"""Why an action isn't legal, in a player's words."""

import re
from typing import Final

from parlour.chess.core.actions import Action
from parlour.chess.core.check import checkers
from parlour.chess.core.effects import REVENGE
from parlour.chess.core.events import Destroyed, Event
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares, is_at_limit, piece_actions
from parlour.chess.core.patterns import STILL
from parlour.chess.core.piece import Piece, footprint
from parlour.chess.core.position import Position
from parlour.chess.core.squares import (
    NEUTRAL,
    NOWHERE,
    SIDE_NAMES,
    SQUARE_NAMES,
    WHITE,
    Side,
    Square,
    between,
    distance,
    facing,
    heading,
    parse_square,
    shifted,
)
from parlour.chess.core.targets import why_no_target
from parlour.chess.core.turn import rehearse
from parlour.chess.explain.story import count
from parlour.chess.formats.notation import action_text, find_action

_BY_A_PIECE: Final = re.compile(r"([a-h][1-8])(\*?)([a-h][1-8])")
_PURCHASE: Final = re.compile(r"([a-z-]+)@([a-h][1-8])")
_NO_CREDIT: Final = "A purchase needs a Shop credit. Sell a piece to a Trader to get one."


def why_not(position: Position, text: str) -> str:
    """For an action that is known not to be legal."""
    if (action := find_action(position, text)) is not None:
        return _why_unsafe(position, action)
    if text == "end":
        return "There is no follow-up to decline, and no passing."
    if chaser := position.find(position.chaser):
        return _why_no_follow_up(position, chaser, text)
    if parts := _BY_A_PIECE.fullmatch(str(text)):
        origin, target = parse_square(parts[1]), parse_square(parts[3])
        return _why_out_of_reach(position, origin, target, is_ability=bool(parts[2]))
    if parts := _PURCHASE.fullmatch(str(text)):
        return _why_no_purchase(position, parts[1], parse_square(parts[2]))
    return f"{text!r} is not an action. Actions look like e2e4, d4*e5, knight@b1 or end."


def why_not_placed(position: Position, side: Side, kind: Kind, square: Square) -> str | None:
    """Why the side can't draft or buy the kind there, walls and credits aside. None if it can."""
    return _why_unavailable(position, side, kind) or why_no_room(position, side, kind, square)


def why_nowhere(position: Position, side: Side, kind: Kind) -> str | None:
    """Why the side can put the kind on no square at all, walls and credits aside."""
    if reason := _why_unavailable(position, side, kind):
        return reason
    if any(not position.pieces_on(footprint(kind, home)) for home in home_squares(side, kind)):
        return None
    place = "back rank has" if kind.home_ranks == 1 else "home ranks have"
    return f"Your {place} no free {'2×2 block' if kind.large else 'square'} for the {kind.name}."


def why_not_bought(position: Position, kind: Kind) -> str:
    """For a kind that the side to move is known to have no legal purchase of."""
    if chaser := position.find(position.chaser):
        return _follow_up_first(chaser)
    if not position.credits[position.turn]:
        return _NO_CREDIT
    if reason := why_nowhere(position, position.turn, kind):
        return reason
    homes = (footprint(kind, home) for home in home_squares(position.turn, kind))
    if not any(all(map(position.is_free, squares)) for squares in homes):
        return f"Walls take the last room for the {kind.name}."
    return f"Wherever you put the {kind.name}, your King would not be safe."


def _why_unavailable(position: Position, side: Side, kind: Kind) -> str | None:
    if kind not in position.rulebook.shops[side]:
        return f"The {kind.name} isn't on offer in this game."
    if is_at_limit(position, side, kind):
        return f"A side can have only one {kind.name}."
    if kind.cost > position.points[side]:
        points = position.points[side]
        return f"The {kind.name} costs {count(kind.cost, 'point')}, and you have {points} left."
    return None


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
        return f"The {_placed(other)} is in the way."
    return None


def _why_unsafe(position: Position, action: Action) -> str:
    side, kinds = position.turn, position.rulebook.kinds
    king = position.piece_at(position.king_of(side))
    events: list[Event] = []
    after = rehearse(position, action, events)
    for event in events:
        if isinstance(event, Destroyed) and event.piece.id == king.id:
            how = "by" if event.cause == REVENGE else "in"
            return f"Your King would die {how} the {kinds[event.by.form].name}'s {event.cause}."
    checker = checkers(after, side)[0]
    now = position.current(checker) or checker
    if now.square != checker.square:
        where = SQUARE_NAMES[checker.square]
        return f"Your King would be in check from the {_placed(now)}, once it reaches {where}."
    uncopied = after.copy()
    uncopied.last_patterns = position.last_patterns
    if checker not in checkers(uncopied, side):
        return f"Your King would be in check from the {_placed(now)}, which would copy that move."
    still = "still " if now in checkers(position, side) else ""
    return f"Your King would {still}be in check from the {_placed(now)}."


def _why_out_of_reach(position: Position, origin: Square, target: Square, is_ability: bool) -> str:
    piece = position.board[origin]
    if piece is None:
        return f"There is no piece on {SQUARE_NAMES[origin]}."
    if piece.side != position.turn:
        owner = "neither side" if piece.side == NEUTRAL else SIDE_NAMES[piece.side].title()
        return f"The {piece.kind.name} on {SQUARE_NAMES[origin]} belongs to {owner}."
    if piece.square != origin:
        return _misnamed(piece)
    text = f"{SQUARE_NAMES[origin]}{'*' * is_ability}{SQUARE_NAMES[target]}"
    return (
        _why_held(position, piece)
        or _what_hinders(position, piece, text)
        or (_why_no_use if is_ability else _why_no_move)(position, piece, target)
    )


def _why_held(position: Position, piece: Piece) -> str | None:
    if piece.status.stun:
        return f"The {piece.kind.name} is stunned for {count(piece.status.stun, 'more turn')}."
    for other in position.pieces_on(piece.surroundings):
        if other.form.freezes:
            return f"The {piece.kind.name} is frozen by the {_placed(other)}."
    return None


def _what_hinders(position: Position, piece: Piece, text: str) -> str | None:
    """Lift every curse, wall and aura, and put them back one by one until the action is gone."""
    trial, freed = _unhindered(position, piece)
    if not _offers(trial, freed, text) or _offers(position, piece, text):
        return None
    for other in position.auras.sources:
        trial = trial.with_auras(trial.auras.sources + ([] if other is piece else [other]))
        if _offers(trial, freed, text):
            continue
        if other.form.pacifies:
            return f"The {piece.kind.name} is pacified by the {_placed(other)}, and can't attack."
        return f"A wall of the {_placed(other)} is in the way."
    return f"The {piece.kind.name} is cursed: it reaches only one square this turn."


def _unhindered(position: Position, piece: Piece) -> tuple[Position, Piece]:
    """A copy with no wall or aura, and the piece in it with no curse."""
    trial = position.copy()
    freed = piece.with_status(piece.status._replace(curse=0))
    trial.replace(piece, freed)
    return trial.with_auras([]), freed


def _why_no_use(position: Position, piece: Piece, target: Square) -> str:
    name, occupant, ability = piece.kind.name, position.board[target], piece.form.ability
    if ability is None:
        return f"The {name} has no ability to use."
    if not piece.is_charged:
        return f"The {name} is ready in {count(piece.form.period - piece.status.charge, 'turn')}."
    trial, freed = _unhindered(position, piece)
    if reason := why_no_target(trial, freed, ability, target):
        return reason
    if occupant is not None and occupant.square != target:
        text = f"{SQUARE_NAMES[piece.square]}*{SQUARE_NAMES[occupant.square]}"
        return _what_hinders(position, piece, text) or _misnamed(occupant)
    return f"The {name} can't use its ability on {SQUARE_NAMES[target]}."


def _why_no_move(position: Position, piece: Piece, target: Square) -> str:
    name, where, occupant = piece.kind.name, SQUARE_NAMES[target], position.board[target]
    geometry = position.pattern_of(piece).geometry
    if geometry == STILL.geometry:
        how = "only by itself" if piece.form.upkeep else "only by its power"
        return f"The {name} moves {how}."
    if occupant is not None and (reason := _why_not_onto(position, piece, occupant, target)):
        return reason
    trial, freed = _unhindered(position, piece)
    path = position.pieces_on((*between(piece.square, target), *footprint(piece.kind, target)))
    # Clear the path from its far end, but the target last: some moves exist only as captures.
    others = sorted(
        (other for other in path if other is not piece),
        key=lambda other: (other is occupant, -distance(piece.square, other.square)),
    )
    for other in others:
        trial.remove(other)
        if _offers(trial, freed, SQUARE_NAMES[piece.square] + where):
            return _why_blocked(position, piece, other)
    fan = position.pattern_of(piece).fan(piece.side, piece.square)
    if (occupant is None or occupant.kind.buys) and target in (to for _, to in fan.jumps):
        return f"The {name} reaches {where} only by jumping an enemy, onto a free square."
    if any(piece.square + ray.step == target and not ray.moves for ray in fan.rays):
        return f"The {name} goes to {where} only to capture."
    return f"The {name} can't move to {where}."


def _why_not_onto(position: Position, piece: Piece, occupant: Piece, target: Square) -> str | None:
    """What a player means by picking another piece: a capture, a jump or an ability."""
    ability, is_near = piece.form.ability, occupant.is_beside(piece.square)
    if occupant.kind.royal and occupant.is_enemy_of(piece):
        return "A King is never captured: checkmate it."
    if not piece.may_capture(occupant):
        return None
    # An ability with no charge has no button: it is used by picking its target.
    if ability is not None and not piece.form.period and (is_near or piece.form.threatens):
        text = f"{SQUARE_NAMES[piece.square]}*{SQUARE_NAMES[occupant.square]}"
        if not _offers(position, piece, text):
            hindrance = _what_hinders(position, piece, text)
            return hindrance or _why_no_use(position, piece, occupant.square)
    return _why_no_jump(position, piece, occupant, target)


def _why_no_jump(position: Position, piece: Piece, victim: Piece, target: Square) -> str | None:
    pattern, way = position.pattern_of(piece), heading(piece.square, target)
    if distance(piece.square, target) != 1 or facing(piece.side, way) not in pattern.geometry.jumps:
        return None
    jumps = f"The {piece.kind.name} captures by jumping"
    landing = shifted(target, way)
    if landing == NOWHERE:
        return f"{jumps}, and there is no square beyond the {victim.kind.name}."
    if (other := position.board[landing]) is not None:
        return f"{jumps}, and the {_placed(other)} leaves it nowhere to land."
    text = SQUARE_NAMES[piece.square] + SQUARE_NAMES[landing]
    advice = f"{jumps}: pick {SQUARE_NAMES[landing]}, beyond the {victim.kind.name}."
    return _what_hinders(position, piece, text) or advice


def _why_blocked(position: Position, piece: Piece, other: Piece) -> str:
    name, geometry = piece.kind.name, position.pattern_of(piece).geometry
    if other.kind.buys and not piece.is_for_sale:
        return f"The {name} can't be sold, so it can't move onto the {_placed(other)}."
    captures = geometry.jumps or piece.form.threatens or any(c.captures for c in geometry.lines)
    if piece.may_capture(other) and not captures:
        return f"The {_placed(other)} is in the way, and the {name} never captures."
    return f"The {_placed(other)} is in the way."


def _why_no_follow_up(position: Position, chaser: Piece, text: str) -> str:
    parts = _BY_A_PIECE.fullmatch(str(text))
    if parts and not parts[2] and parse_square(parts[1]) == chaser.square:
        target = parse_square(parts[3])
        victim = position.board[target]
        if victim is not None and chaser.may_capture(victim):
            return _why_no_jump(position, chaser, victim, target) or _follow_up_first(chaser)
    return _follow_up_first(chaser)


def _follow_up_first(chaser: Piece) -> str:
    return f"Take one of the follow-ups of the {_placed(chaser)}, or end the turn."


def _offers(position: Position, piece: Piece, text: str) -> bool:
    return any(action_text(position, action) == text for action in piece_actions(position, piece))


def _misnamed(piece: Piece) -> str:
    return f"The {piece.kind.name} is named by its top-left square, {SQUARE_NAMES[piece.square]}."


def _placed(piece: Piece) -> str:
    return f"{piece.kind.name} on {SQUARE_NAMES[piece.square]}"


def _why_no_purchase(position: Position, key: str, square: Square) -> str:
    kind = position.rulebook.kinds.get(key)
    if kind is None:
        return f"There is no kind of piece called {key!r}."
    if not position.credits[position.turn]:
        return _NO_CREDIT
    return why_not_placed(position, position.turn, kind, square) or "There is a wall in the way."
