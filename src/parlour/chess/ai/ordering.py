"""Which actions to try first. Each is packed under its priority, and the highest is last."""

from typing import Final

from parlour.chess.ai.appraisal import HEAVY, Appraiser
from parlour.chess.ai.exchange import risk
from parlour.chess.core.actions import JUMP, MOVE, NO_ACTION, USE, Action, unpack
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import TACTICS, candidates, victims
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece, is_near_promotion
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import only
from parlour.chess.core.squares import NOWHERE, Square, own_rank
from parlour.chess.core.turn import after_action

Ranked = i64

_ACTION_BITS: Final = 15
_ACTIONS: Final = 1 << _ACTION_BITS

# Bands of priority, in 15 bits, since Python sorts ints of 30 bits the quickest.
_MOST_HISTORY: Final = 8000
"""Quiet actions lie within this of _QUIET, by how often they have cut a search off."""
_QUIET: Final = 8100
_SACRIFICE: Final = 16_200
_COUNTER: Final = 19_000
_KILLER: Final = 19_001
_TACTIC: Final = 20_000

_KING_DESTROYED: Final = 3000
_EVEN_TRADE: Final = 50


def action_in(ranked: Ranked) -> Action:
    return ranked & (_ACTIONS - 1)


def as_first(action: Action) -> Ranked:
    return _TACTIC << _ACTION_BITS | action


def is_promising(ranked: Ranked) -> bool:
    """A tactic that seems to win something."""
    return ranked >> _ACTION_BITS >= _TACTIC


def is_quiet(ranked: Ranked) -> bool:
    """Nothing recommends it beyond its history."""
    return ranked >> _ACTION_BITS < _SACRIFICE


def is_sacrifice(ranked: Ranked) -> bool:
    return _SACRIFICE <= ranked >> _ACTION_BITS < _COUNTER


def gain_in(ranked: Ranked) -> int:
    """What a promising tactic wins at first."""
    return ((ranked >> _ACTION_BITS) - _TACTIC) >> 2


def loss_in(ranked: Ranked) -> int:
    """What a sacrifice gives up."""
    return _COUNTER - 1 - (ranked >> _ACTION_BITS)


def history_in(ranked: Ranked) -> int:
    """Of a quiet action, from -100 to 100."""
    return ((ranked >> _ACTION_BITS) - _QUIET) * 100 // _MOST_HISTORY


class Orderer:
    def __init__(self, appraiser: Appraiser, plies: int) -> None:
        self._appraiser = appraiser
        self._history = [0] * (2 * _ACTIONS)
        self._counters: dict[Action, Action] = {}
        self._killers = [NO_ACTION] * (2 * plies + 2)

    def tactics(self, position: Position) -> list[Ranked]:
        """The captures, promotions and hostile abilities."""
        ranked: list[Ranked] = []
        for action in candidates(position, TACTICS):
            if is_tactic(position, action):
                ranked.append(self._priority(position, action) << _ACTION_BITS | action)
        if len(ranked) > 1:
            ranked.sort()
        return ranked

    def add_the_rest(
        self, ranked: list[Ranked], position: Position, scope: int, last: Action, ply: int
    ) -> None:
        """`last` is the action that led here."""
        first, second = self._killers[2 * ply], self._killers[2 * ply + 1]
        counter, offset = self._counters.get(last, NO_ACTION), position.turn * _ACTIONS
        for action in candidates(position, scope):
            if is_tactic(position, action):
                continue
            if action == first:
                priority = _KILLER + 1
            elif action == second:
                priority = _KILLER
            elif action == counter:
                priority = _COUNTER
            else:
                priority = _QUIET + self._history[offset + action]
            ranked.append(priority << _ACTION_BITS | action)
        ranked.sort()

    def note_cutoff(
        self, position: Position, tried: list[Action], last: Action, depth: int, ply: int
    ) -> None:
        """The last of `tried` cut the search off, and those before it failed to."""
        action = tried.pop()
        if is_tactic(position, action):  # Those have their own rank.
            return
        reward = min(40 * depth * depth + 60 * depth, _MOST_HISTORY // 3)
        self._learn(position.turn * _ACTIONS + action, reward)
        for other in tried:
            self._learn(position.turn * _ACTIONS + other, -reward)
        self._counters[last] = action
        if self._killers[2 * ply] != action:
            self._killers[2 * ply + 1] = self._killers[2 * ply]
            self._killers[2 * ply] = action

    def _learn(self, entry: i64, reward: i64) -> None:
        """The nearer a record is to its limit, the less it moves that way."""
        known: i64 = self._history[entry]
        size = reward if reward > 0 else -reward
        self._history[entry] = known + reward - known * size // _MOST_HISTORY

    def _priority(self, position: Position, action: Action) -> int:
        verb, origin, target = unpack(action)
        piece, victim = position.piece_at(origin), position.board[target]
        if verb != MOVE or self._is_odd(piece, victim):
            return self._played_out(position, action)
        gain = 0 if victim is None else self._appraiser.worth(victim)
        if (promotion := _promotion_on(target, piece)) is not None:
            gain += max(0, self._appraiser.of(promotion).value - self._appraiser.worth(piece))
        elif self._appraiser.worth(piece) > gain + _EVEN_TRADE:
            loss = risk(self._appraiser, position, piece, target) - gain
            if loss > _EVEN_TRADE:
                return _sacrifice(loss)
        return _tactic(gain) + HEAVY - self._appraiser.of(piece.form).weight

    def _is_odd(self, captor: Piece, victim: Piece | None) -> bool:
        """Whether the capture does anything but swap one piece for another."""
        if self._appraiser.of(captor.form).is_odd_captor:
            return True
        return victim is not None and (not victim.is_ordinary or victim.form.hooks.acts_on_death)

    def _played_out(self, position: Position, action: Action) -> int:
        """Blasts, revenge, shields and infection are judged by the rules themselves."""
        after, side = after_action(position, action), position.turn
        if after.has_lost_a_king:
            return _SACRIFICE if after.king_of(side) == NOWHERE else _tactic(_KING_DESTROYED)
        gain = self._appraiser.material(after, side) - self._appraiser.material(position, side)
        return _tactic(gain) if gain > 0 else _sacrifice(-gain)


def is_tactic(position: Position, action: Action) -> bool:
    verb, origin, target = unpack(action)
    if verb > USE:
        return False
    piece = position.piece_at(origin)
    if verb == JUMP or (verb == MOVE and piece.kind.large):
        return len(victims(position, action)) > 0
    if not position.occupied & only(target):
        return verb == MOVE and _promotion_on(target, piece) is not None
    other = position.piece_at(target)
    if verb == USE:
        return other.is_enemy_of(piece) and not piece.form.period
    return not other.kind.buys


def _promotion_on(square: Square, piece: Piece) -> Kind | None:
    """A longer leap to the last rank counts as quiet, since TACTICS doesn't list it."""
    is_promoted = is_near_promotion(piece) and own_rank(piece.side, square) == 7
    return piece.form.promotion if is_promoted else None


def _tactic(gain: int) -> int:
    return _TACTIC + (min(gain, _KING_DESTROYED) << 2)


def _sacrifice(loss: int) -> int:
    return max(_SACRIFICE, _COUNTER - 1 - loss)
