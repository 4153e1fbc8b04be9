"""Abilities and purchases can run to hundreds, so only those that do most are searched.

The deeper the search, the more of them. Any that gives check or wins material is one of them.
"""

from typing import Final

from parlour.chess.ai import ranks
from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.line import Node
from parlour.chess.ai.ranks import (
    COUNTER,
    KILLER,
    SPARE,
    Ranked,
    ranked,
)
from parlour.chess.ai.tactics import is_tactic
from parlour.chess.core import moves
from parlour.chess.core.actions import Action, origin_of, target_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.kinds import Kind
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import only, size_of, spread
from parlour.chess.core.squares import Square, opponent
from parlour.chess.core.turn import after_upkeep, is_safe

_FRESH_DEPTH: Final = 3
"""Nearer to the leaves, an ability is taken to do what it did when it was last played out."""
_FORCING: Final = 150
"""What a check counts as. An action that does this much is always searched."""
_ILLEGAL: Final = -3000
_THREAT: Final = 15
_HISTORY_A_POINT: Final = 30


class Shortlist:
    def __init__(self, appraiser: Appraiser, evaluator: Evaluator) -> None:
        self._appraiser, self._evaluator = appraiser, evaluator
        self._effects: dict[int, int] = {}

    def add_abilities(
        self, queue: list[Ranked], position: Position, user: Piece, node: Node, depth: i64
    ) -> None:
        """Each is played out by the rules, and judged by what that does to the evaluation."""
        listed: list[Ranked] = []
        before: int | None = None
        for action in moves.ability_actions(position, user):
            if is_tactic(position, action):
                continue
            target = position.occupant(target_of(action))
            key = (user.fingerprint ^ (0 if target is None else target.key)) & ~63 | target_of(
                action
            )
            effect = self._effects.get(key) if 0 < depth < _FRESH_DEPTH else None
            if effect is None:
                before = self._evaluator.evaluate(position) if before is None else before
                effect = self._effects[key] = self._effect(position, action, before)
            listed.append(ranked(_priority(effect, True), action))
        _add_the_best(queue, listed, node, depth)

    def _effect(self, position: Position, action: Action, before: int) -> int:
        after = after_upkeep(position, action)
        if not is_safe(after, position.turn):
            return _ILLEGAL
        if after.has_lost_a_king:
            return -_ILLEGAL
        effect = self._evaluator.evaluate(after) - before
        return max(effect, _FORCING) if is_in_check(after, opponent(position.turn)) else effect

    def add_purchases(
        self, queue: list[Ranked], position: Position, node: Node, depth: i64
    ) -> None:
        """Each is judged by its worth, less what its points would buy, and by its square."""
        side, shop = position.turn, self._appraiser.shop
        kinds, had = position.rulebook.shops[side], shop.worth(position, side, 0, 0)
        listed: list[Ranked] = []
        last: i64 = -1
        gain: i64 = 0
        for action in moves.purchases(position):
            kind = kinds[origin_of(action)]
            if origin_of(action) != last:
                last = origin_of(action)
                left = shop.worth(position, side, position.rulebook.price(kind), 1)
                gain = min(shop.when_new(kind) + left - had, _FORCING // 2)
            effect = self._placed(position, kind, target_of(action), gain)
            listed.append(ranked(_priority(effect, False), action))
        _add_the_best(queue, listed, node, depth)

    def _placed(self, position: Position, kind: Kind, square: Square, gain: i64) -> i64:
        enemies = position.squares_of(opponent(position.turn))
        hit = kind.pattern.fan(position.turn, square).attacks(position.occupied) & enemies
        if hit & position.kings:
            return _FORCING
        if kind.has_aura or kind.aim is not None:
            hit |= spread(only(square)) & enemies
        place: i64 = self._appraiser.of(kind).early_places[64 * position.turn + square]
        return min(gain + _THREAT * size_of(hit) + place // 2, _FORCING - 1)


def _priority(effect: i64, may_surprise: bool) -> i64:
    if effect >= _FORCING:
        return COUNTER if effect == _FORCING else ranks.tactic(effect)
    history = _HISTORY_A_POINT * effect if effect > 0 else 2 * effect
    return ranks.quiet(history, may_surprise)


def _add_the_best(queue: list[Ranked], listed: list[Ranked], node: Node, depth: i64) -> None:
    listed.sort()
    spare = len(listed) - (1 + depth * depth)
    for each in listed:
        action = ranks.action_in(each)
        if ranks.is_quiet(each) and (action == node.killer or spare > 0):
            each = ranked(KILLER if action == node.killer else SPARE, action)
        queue.append(each)
        spare -= 1
