"""Which actions to try first. Each is packed under its urgency, and the most urgent is last."""

from typing import Final

from parlour.chess.actions import END, JUMP, MOVE, USE, Action, origin_of, target_of, verb_of
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.check import is_threatened
from parlour.chess.moves import TACTICS, candidates, victims
from parlour.chess.piece import Piece
from parlour.chess.position import Position
from parlour.chess.squares import NOWHERE, opponent, own_rank
from parlour.chess.turn import aftermath

NO_ACTION: Final[Action] = END + 1
MAX_PLY: Final = 96

_ACTION_BITS: Final = 15
_ACTIONS: Final = 1 << _ACTION_BITS

# Bands of urgency. Quiet actions lie under them all, by how often they have cut a search off.
_REMEMBERED: Final = 1 << 26
_TACTIC: Final = 1 << 24
_KILLER: Final = 1 << 22
_SACRIFICE: Final = 1 << 21

_REGICIDE: Final = 50_000
_PROMOTION: Final = 800
_EVEN_TRADE: Final = 50


def remembered(action: Action) -> int:
    """The rank of the action that was best when this position was last searched."""
    return _REMEMBERED << _ACTION_BITS | action


def action_in(ranked: int) -> Action:
    return ranked & (_ACTIONS - 1)


def is_quiet(ranked: int) -> bool:
    """Nothing recommends it beyond its history."""
    return ranked >> _ACTION_BITS < _SACRIFICE


def gain_in(ranked: int) -> int:
    """What a tactic is expected to win."""
    return ((ranked >> _ACTION_BITS) - _TACTIC) >> 4


class Orderer:
    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        self._history = [0] * (2 * _ACTIONS)
        self._killers = [NO_ACTION] * (2 * MAX_PLY + 2)

    def rank(self, position: Position, scope: int, tried: Action, ply: int) -> list[int]:
        """The candidates, less one that has been tried already."""
        ranked: list[int] = []
        first, second = self._killers[2 * ply], self._killers[2 * ply + 1]
        for action in candidates(position, scope):
            if action == tried:
                continue
            urgency = self._urgency(position, action)
            if urgency == 0 and action == first:
                urgency = _KILLER + 1
            elif urgency == 0 and action == second:
                urgency = _KILLER
            elif urgency == 0:
                urgency = self._history[position.turn * _ACTIONS + action]
            ranked.append(urgency << _ACTION_BITS | action)
        ranked.sort()
        return ranked

    def tactics(self, position: Position) -> list[int]:
        """Only the actions that seem to win something."""
        ranked: list[int] = []
        for action in candidates(position, TACTICS):
            urgency = self._urgency(position, action)
            if urgency >= _TACTIC:
                ranked.append(urgency << _ACTION_BITS | action)
        ranked.sort()
        return ranked

    def note_cutoff(self, position: Position, action: Action, depth: int, ply: int) -> None:
        """Tactics have a rank of their own, so only actions onto an empty square are noted."""
        if position.board[target_of(action)] is not None:
            return
        entry = position.turn * _ACTIONS + action
        self._history[entry] = min(self._history[entry] + depth * depth, _SACRIFICE - 1)
        if self._killers[2 * ply] != action:
            self._killers[2 * ply + 1] = self._killers[2 * ply]
            self._killers[2 * ply] = action

    def _urgency(self, position: Position, action: Action) -> int:
        """0 for a quiet action."""
        verb = verb_of(action)
        if verb != MOVE and verb != JUMP and verb != USE:
            return 0
        piece, target = position.piece_at(origin_of(action)), target_of(action)
        if verb == USE:
            aimed_at = position.board[target]
            is_hostile = aimed_at is not None and aimed_at.is_enemy_of(piece)
            return self._played_out(position, action) if is_hostile and not piece.form.period else 0
        if verb == JUMP or piece.kind.large:
            return self._played_out(position, action) if victims(position, action) else 0
        promotes = piece.kind.advances and own_rank(piece.side, target) == 7
        victim = position.board[target]
        if victim is None or victim.kind.buys:
            return _TACTIC + (_PROMOTION << 4) if promotes else 0
        if promotes or self._is_odd(piece, victim):
            return self._played_out(position, action)
        gain, stake = self._appraiser.worth(victim), self._appraiser.worth(piece)
        if stake > gain + _EVEN_TRADE and is_threatened(position, target, opponent(piece.side)):
            return _SACRIFICE + gain
        return _TACTIC + (gain << 4) + max(0, 15 - stake // 100)

    def _is_odd(self, captor: Piece, victim: Piece) -> bool:
        """Whether the capture does anything but swap one piece for another."""
        return (
            not victim.is_ordinary
            or victim.form.when_destroyed is not None
            or self._appraiser.of(captor.form).is_odd_captor
        )

    def _played_out(self, position: Position, action: Action) -> int:
        """Blasts, revenge, shields and infection are judged by the rules themselves."""
        after = aftermath(position, action)
        if after.has_lost_a_king:
            return (
                _SACRIFICE if after.kings[position.turn] == NOWHERE else _TACTIC + (_REGICIDE << 4)
            )
        appraiser, side = self._appraiser, position.turn
        gain = appraiser.material(after, side) - appraiser.material(position, side)
        return _TACTIC + (gain << 4) if gain > 0 else _SACRIFICE
