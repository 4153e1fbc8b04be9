"""A turn: its start, the action and any follow-ups, the upkeep, and chance."""

from collections.abc import Iterator

from parlour.chess.core.actions import BUY, END, USE, Action, target_of, unpack
from parlour.chess.core.check import is_in_check
from parlour.chess.core.effects import Effects
from parlour.chess.core.events import Event, Used
from parlour.chess.core.hooks import Upkeep, hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.luck import Luck, Outcome, draw, every_draw
from parlour.chess.core.moves import candidates, follow_ups, is_capture, piece_actions, victims
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.reactions import capture, promote
from parlour.chess.core.square_sets import only
from parlour.chess.core.squares import NOWHERE, SQUARE_NAMES, WHITE, Side, Square, opponent
from parlour.chess.core.status import NOBODY


def advance(
    before: Position, action: Action, events: list[Event] | None = None, luck: Luck | None = None
) -> Position | None:
    """The position in which the next action is due, or None if this candidate isn't legal.

    Without `luck` the chance step is left out.
    """
    position = until_chance(before, action, events)
    if position is None or position.chaser != NOBODY:
        return position
    if luck is not None and not position.has_lost_a_king:
        draw(Effects(position, events), luck)
    return next_turn(position, events)


def outcomes(before: Position, action: Action) -> list[Outcome]:
    """Each position that `advance` could give, whatever the luck. None at all if it isn't legal."""
    position = until_chance(before, action, None)
    if position is None:
        return []
    if position.chaser != NOBODY:
        return [(1.0, position)]
    ends = [(1.0, position)] if position.has_lost_a_king else every_draw(position)
    return [(odds, next_turn(end, None)) for odds, end in ends]


def until_chance(before: Position, action: Action, events: list[Event] | None) -> Position | None:
    """The first half of `advance`. It stops sooner, with a `chaser`, if a follow-up is due."""
    effects = _act(before, action, events)
    position = effects.position
    if position.chaser != NOBODY and _is_any_legal(position, follow_ups(position)):
        return position if is_legal(before, action) else None
    _upkeep(effects, before)
    return position if is_safe(position, before.turn) else None


def next_turn(position: Position, events: list[Event] | None) -> Position:
    """The second half. It changes the position in place."""
    _pass_turn(position)
    if len(position.upkeep_pieces) > 0 and not position.has_lost_a_king:
        start_turn(Effects(position, events))
    return position


def after_action(before: Position, action: Action) -> Position:
    """The action alone, with its chain reactions, whether or not it is legal."""
    return _act(before, action, None).position


def null_move(position: Position) -> Position:
    """As if the side to move could skip its turn. The rules forbid it, but a search may wonder."""
    after = position.copy()
    _pass_turn(after)
    return after


def after_upkeep(before: Position, action: Action, events: list[Event] | None = None) -> Position:
    """What legality is judged on: the action and the upkeep, with any follow-up declined."""
    effects = _act(before, action, events)
    _upkeep(effects, before)
    return effects.position


def is_safe(position: Position, side: Side) -> bool:
    if position.king_of(side) == NOWHERE:
        return False
    return position.king_of(opponent(side)) == NOWHERE or not is_in_check(position, side)


def is_legal(position: Position, action: Action) -> bool:
    return is_safe(after_upkeep(position, action), position.turn)


def foresee(position: Position, action: Action) -> tuple[bool, bool]:
    """Whether it is legal, and whether it has side effects. It is quicker than listing events."""
    effects = _act(position, action, None)
    _upkeep(effects, position)
    return is_safe(effects.position, position.turn), effects.has_side_effects


def legal_actions(position: Position) -> list[Action]:
    return [action for action in sorted(candidates(position)) if is_legal(position, action)]


def has_legal_action(position: Position) -> bool:
    """It tries the King first, which nearly always has one, and spares listing the rest."""
    if position.chaser == NOBODY and not position.has_lost_a_king:
        king = position.piece_at(position.king_of(position.turn))
        if not position.is_held(king) and _is_any_legal(position, piece_actions(position, king)):
            return True
    return _is_any_legal(position, candidates(position))


def _is_any_legal(position: Position, actions: list[Action]) -> bool:
    for action in actions:
        if is_legal(position, action):
            return True
    return False


def successors(position: Position) -> Iterator[tuple[Action, Position]]:
    """Each legal action with where it leads, chance left out."""
    for action in sorted(candidates(position)):
        after = advance(position, action)
        if after is not None:
            yield action, after


def whole_turns(position: Position) -> Iterator[tuple[Action, Position]]:
    """Each way to finish this turn: its last action, and the end. There can be millions."""
    for action, after in successors(position):
        if after.chaser == NOBODY:
            yield action, after
        else:
            yield from whole_turns(after)


def perft(position: Position, depth: int) -> int:
    """The number of action sequences of that length, draws and chance left out."""
    if depth == 0:
        return 1
    count = 0
    for action in candidates(position):
        after = advance(position, action)
        if after is not None:
            count += perft(after, depth - 1)
    return count


def start_turn(effects: Effects) -> None:
    position = effects.position
    for piece in position.upkeep_pieces:
        turn_start = hooks_of(piece.form).turn_start if piece.side == position.turn else None
        if turn_start is not None:
            turn_start(effects, piece)
    for piece in position.upkeep_pieces:
        if piece.side == position.turn and not piece.is_charged:
            effects.charge(piece)


# The action


def _act(before: Position, action: Action, events: list[Event] | None) -> Effects:
    position = before.copy()
    position.chaser = NOBODY
    effects = Effects(position, events)
    if action == END:
        return effects
    verb, origin, target = unpack(action)
    if verb == BUY:
        kind = position.rulebook.shops[position.turn][origin]
        position.pay(position.turn, -position.rulebook.price(kind), credits=-1)
        effects.spawn(position.turn, kind, target, "bought")
        return effects
    piece = position.piece_at(origin)
    if before.chaser != NOBODY:
        piece = _begin_follow_up(effects, piece)
    if verb == USE:
        _use(effects, piece, target)
    else:
        _move(effects, piece, action)
    promote(effects)
    return effects


def _begin_follow_up(effects: Effects, piece: Piece) -> Piece:
    effects.position.follow_ups += 1
    follow_up = hooks_of(piece.form).follow_up
    if follow_up is None or not follow_up.cooldown:
        return piece
    return effects.set_status(piece, piece.status_with(cooldown=follow_up.cooldown))


def _use(effects: Effects, piece: Piece, square: Square) -> None:
    ability = hooks_of(piece.form).ability
    assert ability is not None
    if effects.log is not None:
        target = None if ability.on_square else effects.position.piece_at(square).state()
        where = SQUARE_NAMES[square]
        effects.log.append(Used(piece.state(), ability.key, where, target, ability.is_announced))
    if piece.form.period:
        piece = effects.set_status(piece, piece.status_with(charge=0))
    ability.use(effects, piece, square)


def _move(effects: Effects, piece: Piece, action: Action) -> None:
    position, target = effects.position, target_of(action)
    pattern = position.pattern_of(piece)
    after: Piece | None = None
    if is_capture(position, piece, action):
        capture(effects, piece, victims(position, action), target)
        after = position.occupant(target)
    elif position.traders & only(target):
        effects.sell(piece, target)
    else:
        after = effects.move(piece, target)
    if after is not None and after.id == piece.id and after.square == target:
        position.moved = piece.id
        if piece.kind.pawnlike:
            position.made_progress = True
        after_move = hooks_of(after.form).after_move
        if after_move is not None:
            after_move(effects, after, piece.square)
    # Only now, so that a victim that mimics was still as it had been before this move.
    white, black = position.last_patterns
    position.last_patterns = (pattern, black) if piece.side == WHITE else (white, pattern)


# The upkeep


def _upkeep(effects: Effects, before: Position) -> None:
    position = effects.position
    position.chaser = NOBODY
    if not position.upkeep_pieces:
        return
    upkeep = _next_upkeep(position, 0)
    while upkeep is not None and not position.has_lost_a_king:
        order = upkeep.order
        pieces = [each for each in position.upkeep_pieces if each.form.hooks.upkeep_order == order]
        upkeep.run(effects, pieces)
        upkeep = _next_upkeep(position, order)
    if not position.has_lost_a_king:
        _count_down(effects, before)


def _next_upkeep(position: Position, done: i64) -> Upkeep | None:
    """The first whose order comes after `done`."""
    first: Kind | None = None
    for piece in position.upkeep_pieces:
        order = piece.form.hooks.upkeep_order
        if order > done and (first is None or order < first.hooks.upkeep_order):
            first = piece.form
    return None if first is None else hooks_of(first).upkeep


def _count_down(effects: Effects, before: Position) -> None:
    for piece in effects.position.upkeep_pieces:
        earlier = before.current(piece) if piece.is_counting and piece.side == before.turn else None
        if earlier is not None and earlier.is_counting:
            now, was = piece.status, earlier.status
            stun, curse = _tick(now.stun, was.stun), _tick(now.curse, was.curse)
            cooldown = _tick(now.cooldown, was.cooldown)
            effects.set_status(piece, piece.status_with(stun=stun, curse=curse, cooldown=cooldown))


def _tick(turns: int, before: int) -> int:
    """A count that began in this turn doesn't run yet."""
    return turns - 1 if turns and before else turns


def _pass_turn(position: Position) -> None:
    position.quiet_turns = i64(0) if position.made_progress else position.quiet_turns + 1
    position.turn = opponent(position.turn)
    position.moved = NOBODY
    position.follow_ups = 0
    position.fate = None
    position.made_progress = False
