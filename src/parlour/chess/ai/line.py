"""The line that a search is following, from the root to the position that it is looking at."""

from collections.abc import Collection
from typing import Final

from parlour.chess.ai.appraisal import Appraiser
from parlour.chess.ai.scores import WIN
from parlour.chess.ai.terms import Pair
from parlour.chess.ai.transpositions import key_of
from parlour.chess.ai.typical_luck import with_typical_form
from parlour.chess.core.actions import NO_ACTION, Action
from parlour.chess.core.check import lacks_material
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import QUIET_TURNS
from parlour.chess.core.luck import has_wanderers
from parlour.chess.core.native import i64
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import has_legal_action, next_turn, until_chance

MAX_PLY: Final = 96
_SHORTEST_CYCLE: Final = 4


class Node:
    """What is known of the position at one ply."""

    def __init__(self, parent: "Node | None") -> None:
        self.parent: Node = self if parent is None else parent
        self.child: Node = self
        self.ply: i64 = 0 if parent is None else parent.ply + 1
        self.turns: i64 = 0
        """How many have ended since the root. A follow-up is a ply, but no turn."""
        self.key: i64 = 0
        self.last: Action = NO_ACTION
        """The action that led here."""
        self.is_guess = False
        """Whether chance changed a kind on the way here."""
        self.static_eval: i64 = WIN
        """How it looks, or WIN if it is in check or in the midst of a turn."""
        self.positional: Pair = 0
        """The evaluation's positional terms, which are the first guess for the next position's."""
        self.is_improving = False
        self.is_principal = False
        self.may_prune = False
        self.killer: Action = NO_ACTION
        self.older_killer: Action = NO_ACTION
        self.counter: Action = NO_ACTION

    def lead_to(self, after: Position, action: Action) -> None:
        child = self.child
        child.last, child.turns = action, self.turns + (1 if after.chaser == NOBODY else 0)


class Line:
    """`seen` holds the digests of the game's positions."""

    def __init__(self, root: Position, seen: Collection[str], appraiser: Appraiser) -> None:
        self.has_guessed = has_wanderers(root)
        """Whether any line has met chance, so that a win which it finds may need luck."""
        self.root = node = Node(None)
        node.key = key_of(root)
        for _ in range(MAX_PLY + 1):
            node.child = Node(node)
            node = node.child
        self._seen, self._appraiser = frozenset(seen), appraiser
        self._was_seen: dict[int, bool] = {}

    def play(self, position: Position, action: Action, node: Node) -> Position | None:
        """As `advance`, but a change of kind gives the typical one, and a wanderer stands still."""
        after = until_chance(position, action, None)
        if after is None:
            return None
        node.lead_to(after, action)
        node.child.is_guess = False
        if after.chaser != NOBODY:
            return after
        if after.fate is not None and not after.has_lost_a_king:
            self.has_guessed = node.child.is_guess = True
            after = with_typical_form(after, self._appraiser)
        return next_turn(after, None)

    def is_drawn(self, position: Position, node: Node, in_check: bool) -> bool:
        """A position that comes round once could come round again, so it counts as a draw."""
        if position.quiet_turns >= QUIET_TURNS or lacks_material(position):
            return not in_check or has_legal_action(position)
        if node.turns == 1 and not in_check and not has_legal_action(position):
            return True
        if position.quiet_turns < _SHORTEST_CYCLE:
            return False
        earlier = node
        while earlier.ply > 0 and node.ply - earlier.ply < position.quiet_turns:
            earlier = earlier.parent
            if earlier.key == node.key:
                return True
        # The game's own past is kept as digests, which are too slow for more than these.
        if node.turns > 2 or (node.turns == 2 and not node.parent.is_principal):
            return False
        if node.key not in self._was_seen:
            self._was_seen[node.key] = digest(position) in self._seen
        return self._was_seen[node.key]
