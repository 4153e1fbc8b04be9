"""The captures, promotions, sales and hostile abilities, each ranked by what it seems to win."""

from typing import Final

from parlour.chess.ai import ranks
from parlour.chess.ai.appraisal import HEAVY, Appraiser
from parlour.chess.ai.exchange import risk
from parlour.chess.ai.ranks import KING_DESTROYED, Ranked, ranked
from parlour.chess.core import moves
from parlour.chess.core.actions import MOVE, USE, Action, pack, unpack
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece, is_near_promotion
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import NO_SQUARES, SquareSet, first_in, last_rank, only
from parlour.chess.core.squares import NOWHERE, Square, opponent
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import after_action

_EVEN_TRADE: Final = 50


def tactics(position: Position, appraiser: Appraiser) -> list[Ranked]:
    """The best is last."""
    found: list[Ranked] = []
    if position.chaser != NOBODY:
        _add_those(found, position, moves.follow_ups(position), appraiser)
    else:
        for piece in position.pieces_of(position.turn):
            if not position.is_held(piece):
                _add_tactics(found, position, piece, appraiser)
    if len(found) > 1:
        found.sort()
    return found


def is_tactic(position: Position, action: Action) -> bool:
    verb, origin, target = unpack(action)
    if verb > USE:
        return False
    piece = position.piece_at(origin)
    if verb == USE:
        return (
            piece.form.period == 0 and position.squares_of(opponent(piece.side)) & only(target) != 0
        )
    is_promotion_or_sale = only(target) & (promotion_squares(piece) | position.traders) != 0
    return is_promotion_or_sale or moves.is_capture(position, piece, action)


def promotion_squares(piece: Piece) -> SquareSet:
    """A longer leap to the last rank counts as quiet."""
    return last_rank(piece.side) if is_near_promotion(piece) else NO_SQUARES


def _add_tactics(
    found: list[Ranked], position: Position, piece: Piece, appraiser: Appraiser
) -> None:
    hooks, enemies = hooks_of(piece.form), position.squares_of(opponent(piece.side))
    if hooks.moves is not None:
        _add_those(found, position, hooks.moves(position, piece), appraiser)
    else:
        fan = position.fan_of(piece)
        targets = moves.taken_squares(position, piece, fan)
        if is_near_promotion(piece):
            targets |= moves.free_squares(position, piece, fan) & promotion_squares(piece)
        while targets:
            target = first_in(targets)
            targets &= targets - 1
            priority = _priority(position, piece, target, appraiser)
            found.append(ranked(priority, pack(MOVE, piece.square, target)))
        if fan.jumped & position.occupied:
            _add_those(found, position, moves.jumps(position, piece, fan), appraiser)
    if hooks.ability is not None and piece.form.period == 0:
        aim = piece.form.aim
        if aim is None or aim.fan(piece.side, piece.square).threats & enemies:
            _add_those(found, position, moves.ability_actions(position, piece), appraiser)


def _add_those(
    found: list[Ranked], position: Position, actions: list[Action], appraiser: Appraiser
) -> None:
    for action in actions:
        if is_tactic(position, action):
            found.append(ranked(_played_out(position, action, appraiser), action))


def _priority(position: Position, piece: Piece, target: Square, appraiser: Appraiser) -> i64:
    victim, appraisal = position.occupant(target), appraiser.of(piece.form)
    is_odd_victim = victim is not None and (
        not victim.is_ordinary or victim.form.hooks.acts_on_death or victim.kind.buys
    )
    if appraisal.is_odd_captor or is_odd_victim:
        return _played_out(position, pack(MOVE, piece.square, target), appraiser)
    gain, worth = i64(0) if victim is None else appraiser.worth(victim), appraiser.worth(piece)
    promotion = piece.form.promotion
    if promotion is not None and promotion_squares(piece) & only(target):
        gain += max(0, appraiser.of(promotion).value - worth)
    elif worth > gain + _EVEN_TRADE:
        loss = risk(appraiser, position, piece, target) - gain
        if loss > _EVEN_TRADE:
            return ranks.sacrifice(loss)
    return ranks.tactic(gain) + HEAVY - appraisal.weight


def _played_out(position: Position, action: Action, appraiser: Appraiser) -> i64:
    """Blasts, revenge, shields and infection are judged by the rules themselves."""
    after = after_action(position, action)
    if after.has_lost_a_king:
        is_own = after.king_of(position.turn) == NOWHERE
        return ranks.sacrifice(KING_DESTROYED) if is_own else ranks.tactic(KING_DESTROYED)
    gain = appraiser.gain(position, after)
    return ranks.tactic(gain) if gain > 0 else ranks.sacrifice(-gain)
