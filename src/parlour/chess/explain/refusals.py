"""Why an action isn't legal, in a player's words."""

import re
from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.actions import Action
from parlour.chess.core.auras import NO_AURAS, Auras
from parlour.chess.core.check import checkers
from parlour.chess.core.effects import REVENGE
from parlour.chess.core.events import Destroyed, Event
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares, is_at_limit, piece_actions, vacancies
from parlour.chess.core.patterns import STILL
from parlour.chess.core.piece import Piece, footprint
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SIDE_NAMES, SQUARE_NAMES, Side, Square, parse_square
from parlour.chess.core.targets import in_the_way, why_no_target
from parlour.chess.core.turn import after_upkeep
from parlour.chess.explain.story import blow
from parlour.chess.formats.notation import action_text, find_action
from parlour.text import Message, Text, quoted

_BY_A_PIECE: Final = re.compile(r"([a-h][1-8])(\*?)([a-h][1-8])")
_PURCHASE: Final = re.compile(r"([a-z-]+)@([a-h][1-8])")


def why_not(position: Position, text: str) -> Message:
    """For an action that is known not to be legal."""
    if (action := find_action(position, text)) is not None:
        return _why_unsafe(position, action)
    if text == "end":
        return Message("no-passing")
    if chaser := position.find(position.chaser):
        return _why_no_follow_up(position, chaser, text)
    if parts := _BY_A_PIECE.fullmatch(str(text)):
        origin, target = parse_square(parts[1]), parse_square(parts[3])
        return _why_out_of_reach(position, origin, target, is_ability=bool(parts[2]))
    if parts := _PURCHASE.fullmatch(str(text)):
        return _why_no_purchase(position, parts[1], parse_square(parts[2]))
    return Message("not-an-action", text=quoted(text))


def why_not_placed(position: Position, side: Side, kind: Kind, square: Square) -> Message | None:
    """Why the side can't draft or buy the kind there, walls and credits aside. None if it can."""
    return _why_unavailable(position, side, kind) or why_no_space(position, side, kind, square)


def why_nowhere(position: Position, side: Side, kind: Kind) -> Message | None:
    """Why the side can put the kind on no square at all, walls and credits aside."""
    if reason := _why_unavailable(position, side, kind):
        return reason
    if vacancies(position, side, kind):
        return None
    if kind.large:
        return Message("place-no-block", kind=kind.name)
    return Message("place-no-square", kind=kind.name, ranks=kind.home_ranks)


def why_not_bought(position: Position, kind: Kind) -> Message:
    """For a kind that the side to move is known to have no legal purchase of."""
    if chaser := position.find(position.chaser):
        return _follow_up_first(chaser)
    if not position.credits[position.turn]:
        return Message("buy-needs-credit")
    if reason := why_nowhere(position, position.turn, kind):
        return reason
    homes = (footprint(kind, home) for home in home_squares(position.turn, kind))
    if not any(all(map(position.is_free, home)) for home in homes):
        return Message("buy-walled-out", kind=kind.name)
    return Message("buy-never-safe", kind=kind.name)


def _why_unavailable(position: Position, side: Side, kind: Kind) -> Message | None:
    if kind not in position.rulebook.shops[side]:
        return Message("place-not-offered", kind=kind.name)
    if is_at_limit(position, side, kind):
        return Message("place-only-one", kind=kind.name)
    if (price := position.rulebook.price(kind)) > position.points[side]:
        # An army that is over its budget has fewer than none.
        left = max(0, position.points[side])
        return Message("place-too-dear", kind=kind.name, cost=price, left=left)
    return None


def why_no_space(position: Position, side: Side, kind: Kind, square: Square) -> Message | None:
    if square not in home_squares(side, kind):
        back, front = (1, 2) if side == squares.WHITE else (8, 7)
        if kind.large:
            return Message("place-by-corner", kind=kind.name, rank=max(back, front))
        if kind.home_ranks == 1:
            return Message("place-on-back-rank", kind=kind.name)
        return Message("place-at-home", back=back, front=front)
    others = position.pieces_on(footprint(kind, square))
    return in_the_way(others[0]) if others else None


def _why_unsafe(position: Position, action: Action) -> Message:
    side = position.turn
    king = position.piece_at(position.king_of(side))
    events: list[Event] = []
    after = after_upkeep(position, action, events)
    for event in events:
        if isinstance(event, Destroyed) and event.piece.id == king.id:
            key = "king-would-die-by-revenge" if event.cause == REVENGE else "king-would-die"
            return Message(key, **blow(event, position.rulebook))
    checker = checkers(after, side)[0]
    now = position.current(checker) or checker
    if now.square != checker.square:
        return Message("check-after-step", **_placed(now), to=SQUARE_NAMES[checker.square])
    uncopied = after.copy()
    uncopied.last_patterns = position.last_patterns
    if checker not in checkers(uncopied, side):
        return Message("check-by-copy", **_placed(now))
    if now in checkers(position, side):
        return Message("check-stays", **_placed(now))
    return Message("check-exposed", **_placed(now))


def _why_out_of_reach(
    position: Position, origin: Square, target: Square, is_ability: bool
) -> Message:
    piece = position.occupant(origin)
    if piece is None:
        return Message("square-empty", square=SQUARE_NAMES[origin])
    if piece.side != position.turn:
        owner, where = SIDE_NAMES[piece.side], SQUARE_NAMES[origin]
        return Message("piece-not-yours", kind=piece.kind.name, square=where, side=owner)
    if piece.square != origin:
        return Message("piece-misnamed", **_placed(piece))
    text = f"{SQUARE_NAMES[origin]}{'*' * is_ability}{SQUARE_NAMES[target]}"
    return (
        _why_held(position, piece)
        or _what_hinders(position, piece, text)
        or (_why_no_use if is_ability else _why_no_move)(position, piece, target)
    )


def _why_held(position: Position, piece: Piece) -> Message | None:
    if piece.status.stun:
        return Message("piece-stunned", kind=piece.kind.name, turns=piece.status.stun)
    for other in position.pieces_on(piece.surroundings):
        if other.form.freezes:
            return Message("piece-frozen", kind=piece.kind.name, **_placed(other))
    return None


def _what_hinders(position: Position, piece: Piece, text: str) -> Message | None:
    """Lift every curse, wall and aura, and put them back one by one until the action is gone."""
    trial, freed = _unhindered(position, piece)
    if not _offers(trial, freed, text) or _offers(position, piece, text):
        return None
    for other in position.auras.sources:
        trial.auras = Auras(trial.auras.sources + ([] if other is piece else [other]))
        if _offers(trial, freed, text):
            continue
        if other.form.pacifies:
            return Message("piece-pacified", kind=piece.kind.name, **_placed(other))
        return Message("move-walled", **_placed(other))
    return Message("piece-cursed", kind=piece.kind.name)


def _unhindered(position: Position, piece: Piece) -> tuple[Position, Piece]:
    """A copy with no wall or aura, and the piece in it with no curse."""
    trial = position.copy()
    freed = piece.with_status(piece.status._replace(curse=0))
    trial.replace(piece, freed)
    trial.auras = NO_AURAS
    return trial, freed


def _why_no_use(position: Position, piece: Piece, target: Square) -> Message:
    name, occupant, ability = (
        piece.kind.name,
        position.occupant(target),
        hooks_of(piece.form).ability,
    )
    if ability is None:
        return Message("use-no-ability", kind=name)
    if not piece.is_charged:
        return Message("use-charging", kind=name, turns=piece.form.period - piece.status.charge)
    trial, freed = _unhindered(position, piece)
    if reason := why_no_target(trial, freed, ability, target):
        return reason
    if occupant is not None and occupant.square != target:
        text = f"{SQUARE_NAMES[piece.square]}*{SQUARE_NAMES[occupant.square]}"
        misnamed = Message("piece-misnamed", **_placed(occupant))
        return _what_hinders(position, piece, text) or misnamed
    return Message("use-not-there", kind=name, square=SQUARE_NAMES[target])


def _why_no_move(position: Position, piece: Piece, target: Square) -> Message:
    name, where, occupant = piece.kind.name, SQUARE_NAMES[target], position.occupant(target)
    geometry = position.pattern_of(piece).geometry
    if geometry == STILL.geometry:
        key = "move-only-by-itself" if hooks_of(piece.form).upkeep else "move-only-by-power"
        return Message(key, kind=name)
    if occupant is not None and (reason := _why_not_onto(position, piece, occupant, target)):
        return reason
    trial, freed = _unhindered(position, piece)
    passed = squares.between(piece.square, target)
    path = position.pieces_on(passed + footprint(piece.kind, target))
    # Clear the path from its far end, but the target last: some moves exist only as captures.
    others = sorted(
        (other for other in path if other is not piece),
        key=lambda other: (other is occupant, -squares.distance(piece.square, other.square)),
    )
    for other in others:
        trial.remove(other)
        if _offers(trial, freed, SQUARE_NAMES[piece.square] + where):
            return _why_blocked(position, piece, other)
    fan = position.pattern_of(piece).fan(piece.side, piece.square)
    if (occupant is None or occupant.kind.buys) and target in (to for _, to in fan.jumps):
        return Message("move-only-by-jump", kind=name, square=where)
    if any(piece.square + ray.step == target and not ray.moves for ray in fan.rays):
        return Message("move-only-to-capture", kind=name, square=where)
    return Message("move-out-of-reach", kind=name, square=where)


def _why_not_onto(
    position: Position, piece: Piece, occupant: Piece, target: Square
) -> Message | None:
    """What a player means by picking another piece: a capture, a jump or an ability."""
    ability, is_near = hooks_of(piece.form).ability, occupant.is_beside(piece.square)
    if occupant.kind.royal and occupant.is_enemy_of(piece):
        return Message("move-onto-king")
    if not piece.may_capture(occupant):
        return None
    # An ability with no charge has no button: it is used by picking its target.
    is_in_range = is_near or piece.form.hooks.has_own_threats
    if ability is not None and not piece.form.period and is_in_range:
        text = f"{SQUARE_NAMES[piece.square]}*{SQUARE_NAMES[occupant.square]}"
        if not _offers(position, piece, text):
            hindrance = _what_hinders(position, piece, text)
            return hindrance or _why_no_use(position, piece, occupant.square)
    return _why_no_jump(position, piece, occupant, target)


def _why_no_jump(position: Position, piece: Piece, victim: Piece, target: Square) -> Message | None:
    pattern, way = position.pattern_of(piece), squares.heading(piece.square, target)
    is_beside = squares.distance(piece.square, target) == 1
    if not is_beside or squares.facing(piece.side, way) not in pattern.geometry.jumps:
        return None
    name, landing = piece.kind.name, squares.shifted(target, way)
    if landing == squares.NOWHERE:
        return Message("jump-off-board", kind=name, victim=victim.kind.name)
    if (other := position.occupant(landing)) is not None:
        return Message("jump-blocked", kind=name, **_placed(other))
    where = SQUARE_NAMES[landing]
    advice = Message("jump-beyond", kind=name, square=where, victim=victim.kind.name)
    return _what_hinders(position, piece, SQUARE_NAMES[piece.square] + where) or advice


def _why_blocked(position: Position, piece: Piece, other: Piece) -> Message:
    name, geometry = piece.kind.name, position.pattern_of(piece).geometry
    if other.kind.buys and not piece.is_for_sale:
        return Message("move-not-for-sale", kind=name, **_placed(other))
    captures = geometry.jumps or any(line.captures for line in geometry.lines)
    if piece.may_capture(other) and not (captures or piece.form.hooks.has_own_threats):
        return Message("move-never-captures", kind=name, **_placed(other))
    return in_the_way(other)


def _why_no_follow_up(position: Position, chaser: Piece, text: str) -> Message:
    parts = _BY_A_PIECE.fullmatch(str(text))
    if parts and not parts[2] and parse_square(parts[1]) == chaser.square:
        target = parse_square(parts[3])
        victim = position.occupant(target)
        if victim is not None and chaser.may_capture(victim):
            return _why_no_jump(position, chaser, victim, target) or _follow_up_first(chaser)
    return _follow_up_first(chaser)


def _follow_up_first(chaser: Piece) -> Message:
    return Message("follow-up-first", **_placed(chaser))


def _offers(position: Position, piece: Piece, text: str) -> bool:
    return any(action_text(position, action) == text for action in piece_actions(position, piece))


def _placed(piece: Piece) -> dict[str, Text]:
    return {"other": piece.kind.name, "square": SQUARE_NAMES[piece.square]}


def _why_no_purchase(position: Position, key: str, square: Square) -> Message:
    kind = position.rulebook.kinds.get(key)
    if kind is None:
        return Message("position-no-such-kind", name=quoted(key))
    if not position.credits[position.turn]:
        return Message("buy-needs-credit")
    return why_not_placed(position, position.turn, kind, square) or Message("buy-onto-wall")
