"""Which of the actions that are no tactic to try first, by how they have fared in this search."""

from typing import Final

from parlour.chess.ai import ranks
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.line import Node
from parlour.chess.ai.ranks import COUNTER, KILLER, MOST_HISTORY, Ranked, ranked
from parlour.chess.ai.shortlist import Shortlist
from parlour.chess.ai.tactics import is_tactic, promotion_squares
from parlour.chess.core import moves
from parlour.chess.core.actions import MOVE, NO_ACTION, Action, pack, unpack
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import BOARD, SquareSet, first_in, only, spread
from parlour.chess.core.squares import opponent
from parlour.chess.core.status import NOBODY

_PLACEMENT: Final = 20
"""The history that a move is credited with, for each point by which its square is better."""
_MOVES: Final = 64 * 64
"""An action below this is a move, by its origin and target."""


class Orderer:
    def __init__(self, appraiser: Appraiser, evaluator: Evaluator) -> None:
        self._appraiser = appraiser
        self._shortlist = Shortlist(appraiser, evaluator)
        self._history = [0] * (2 * _MOVES)
        self._counters = [NO_ACTION] * _MOVES

    def add_killers(self, queue: list[Ranked], position: Position, node: Node) -> None:
        """The quiet moves that cut off at this ply, or after the same action, and can be made here.

        One of them often cuts off again, before any other has to be listed.
        """
        counter: Action = self._counters[node.last % _MOVES]
        is_known = counter == node.killer or counter == node.older_killer
        node.counter = NO_ACTION if is_known else counter
        if _is_quiet_move(position, node.counter):
            queue.append(ranked(COUNTER, node.counter))
        if _is_quiet_move(position, node.older_killer):
            queue.append(ranked(KILLER, node.older_killer))
        if _is_quiet_move(position, node.killer):
            queue.append(ranked(KILLER, node.killer))

    def add_the_rest(
        self, queue: list[Ranked], position: Position, node: Node, depth: i64, surprises_only: bool
    ) -> None:
        """Adds the candidates that `tactics` and `add_killers` leave out, and sorts the queue."""
        if position.chaser != NOBODY:
            self._add_those(queue, position, moves.candidates(position), node)
        else:
            for piece in position.pieces_of(position.turn):
                if position.is_held(piece):
                    continue
                hooks = hooks_of(piece.form)
                if hooks.moves is None:
                    self._add_moves(queue, position, piece, node, surprises_only)
                elif not surprises_only:
                    self._add_those(queue, position, hooks.moves(position, piece), node)
                if hooks.ability is not None and piece.is_charged:
                    self._shortlist.add_abilities(queue, position, piece, node, depth)
            if position.has_credit:
                self._shortlist.add_purchases(queue, position, node, depth)
        queue.sort()

    def note_cutoff(self, position: Position, tried: list[Action], node: Node, depth: i64) -> None:
        """The last of `tried` cut the search off, and those before it failed to."""
        action = tried.pop()
        if is_tactic(position, action):  # Those have their own rank.
            return
        reward = min(35 * depth * depth + 55 * depth, MOST_HISTORY // 3)
        self._learn(position, action, reward)
        for other in tried:
            self._learn(position, other, -reward)
        self._counters[node.last % _MOVES] = action
        if node.killer != action:
            node.killer, node.older_killer = action, node.killer

    def _add_moves(
        self,
        queue: list[Ranked],
        position: Position,
        piece: Piece,
        node: Node,
        surprises_only: bool,
    ) -> None:
        targets = moves.free_squares(position, piece, position.fan_of(piece))
        if not targets:
            return
        surprises = _surprising_squares(position, piece)
        targets &= ~promotion_squares(piece) & (surprises if surprises_only else BOARD)
        places, offset = self._appraiser.of(piece.form).early_places, 64 * piece.side
        here: i64 = places[offset + piece.square]
        while targets:
            target = first_in(targets)
            targets &= targets - 1
            action = pack(MOVE, piece.square, target)
            if action != node.killer and action != node.older_killer and action != node.counter:
                there: i64 = places[offset + target]
                history = self._history_of(position, action) + _PLACEMENT * (there - here)
                queue.append(ranked(ranks.quiet(history, surprises & only(target) != 0), action))

    def _add_those(
        self, queue: list[Ranked], position: Position, actions: list[Action], node: Node
    ) -> None:
        for action in actions:
            if not is_tactic(position, action):
                priority = ranks.quiet(self._history_of(position, action), False)
                queue.append(ranked(KILLER if action == node.killer else priority, action))

    def _history_of(self, position: Position, action: Action) -> i64:
        if action >= _MOVES:
            return 0
        return self._history[position.turn * _MOVES + action]

    def _learn(self, position: Position, action: Action, reward: i64) -> None:
        """The nearer a history is to its limit, the less it moves that way."""
        if action < _MOVES:
            known, size = self._history_of(position, action), reward if reward > 0 else -reward
            learned = known + reward - known * size // MOST_HISTORY
            self._history[position.turn * _MOVES + action] = learned


def _is_quiet_move(position: Position, action: Action) -> bool:
    """Whether `_add_moves` would list it."""
    verb, origin, target = unpack(action)
    is_own = verb == MOVE and position.squares_of(position.turn) & only(origin) != 0
    if not is_own or position.occupied & only(target) or position.chaser != NOBODY:
        return False
    piece = position.piece_at(origin)
    if position.is_held(piece) or hooks_of(piece.form).moves is not None:
        return False
    targets = moves.free_squares(position, piece, position.fan_of(piece))
    return targets & ~promotion_squares(piece) & only(target) != 0


def _surprising_squares(position: Position, piece: Piece) -> SquareSet:
    """Where it would give check, or bring an aura or a blast near the King.

    Any square may surprise if it acts just by standing there.
    """
    if piece.form.harms_neighbours:
        return BOARD
    enemy = opponent(piece.side)
    king = position.king_of(enemy)
    # It checks from wherever its own pattern, turned about, would reach from the King.
    checks = position.pattern_of(piece).fan(enemy, king).attacks(position.occupied)
    if piece.form.has_aura or piece.form.explodes:
        return checks | spread(spread(only(king)))
    return checks
