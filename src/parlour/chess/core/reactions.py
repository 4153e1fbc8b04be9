"""A capture, and all that effects set off in turn: blasts, linked deaths and promotions."""

from collections.abc import Callable

from parlour.chess.core.check import is_in_check
from parlour.chess.core.effects import CAPTURE, LINK, Effects
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.piece import Piece, is_due_to_promote
from parlour.chess.core.squares import NOWHERE, Side, Square
from parlour.chess.core.status import NOBODY


def capture(
    effects: Effects, attacker: Piece, victims: list[Piece], landing: Square, cause: str = CAPTURE
) -> Piece | None:
    """Resolve a capture with all that it sets off. With NOWHERE to land, the attacker stays.

    Returns the attacker, if it destroyed every victim and is still alive.
    """
    has_won = True
    for victim in victims:
        has_won = effects.strike(attacker, victim, cause) and has_won
    survivor = effects.current(attacker)
    if has_won and survivor is not None and landing != NOWHERE:
        survivor = effects.move(survivor, landing)
        on_landing = hooks_of(survivor.form).on_landing
        if on_landing is not None:
            on_landing(effects, survivor, attacker.square)
    settle(effects)
    if not has_won or effects.position.has_lost_a_king:
        return None
    _reward(effects, attacker, victims[0])
    return effects.current(attacker)


def settle(effects: Effects) -> None:
    """Play out what the deaths so far set off, oldest first, until nothing more dies."""
    while effects.deaths:
        dead, captor = effects.deaths.pop(0)
        when_destroyed = hooks_of(dead.form).when_destroyed
        if when_destroyed is not None:
            when_destroyed(effects, dead, effects.position.find(captor))
        linked = effects.position.find(dead.status.link)
        if linked is not None:
            effects.destroy(linked, LINK, dead, NOBODY)


def promote(effects: Effects) -> None:
    """Promote every piece that stands on its last rank, however it got there."""
    if not effects.may_promote or effects.position.has_lost_a_king:
        return
    for piece in effects.position.all_pieces():
        if not is_due_to_promote(piece):
            continue
        if piece.form.promotion is not None:
            effects.transform(
                piece, piece.form.promotion, "promoted", disguise=piece.kind.disguises
            )
        elif piece.form.crowned is not None:
            effects.widen(piece, piece.form.crowned, "crowned")
    effects.may_promote = False


def automatically(effects: Effects, side: Side, step: Callable[[Effects], object]) -> None:
    """Take a step that nobody chose, unless it would newly check or kill the side's King."""
    trial = effects.position.copy()
    step(Effects(trial, None))
    if trial.king_of(side) == NOWHERE:
        return
    if not is_in_check(trial, side) or is_in_check(effects.position, side):
        step(effects)


def _reward(effects: Effects, attacker: Piece, victim: Piece) -> None:
    """A disguised piece gets what its form earns, and then what its own kind does."""
    hooks = hooks_of(attacker.form)
    own = None if attacker.kind is attacker.form else hooks_of(attacker.kind).after_capture
    for hook in [hooks.after_capture, own]:
        if hook is not None and (survivor := effects.current(attacker)) is not None:
            hook(effects, survivor, victim)
    follow_up, position = hooks.follow_up, effects.position
    if follow_up and not attacker.status.cooldown and position.follow_ups < follow_up.limit:
        position.chaser = attacker.id
