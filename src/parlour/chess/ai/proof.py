"""Whether a win is forced, by trying every reply and every outcome of chance."""

from collections.abc import Callable, Collection
from typing import Final

from parlour.chess.ai.meter import Meter
from parlour.chess.ai.transpositions import key_of
from parlour.chess.core.actions import NO_ACTION, Action
from parlour.chess.core.check import is_in_check, lacks_material
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import QUIET_TURNS
from parlour.chess.core.moves import candidates
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import has_legal_action, legal_actions, outcomes

_MOST_REMEMBERED: Final = 200_000


class Prover:
    """`turns` are the winner's own, this one included. Its meter may raise OutOfBudget.

    It remembers what it has settled, so a question that was cut short can be asked again.
    `seen` holds the digests of the game's positions: a win may not go back to one of them.
    """

    def __init__(
        self, seen: Collection[str], meter: Meter, guess: Callable[[Position], Action] | None = None
    ) -> None:
        self._seen, self._meter, self._guess = frozenset(seen), meter, guess
        self._settled: dict[int, Action] = {}
        """The action that wins or that escapes, by the position and the turns left."""
        self._killers: dict[int, Action] = {}

    def quickest_win(
        self, position: Position, actions: list[Action], most_turns: int
    ) -> tuple[Action, int] | None:
        """The first of the actions that wins soonest, with the turns that it takes."""
        for turns in range(1, most_turns + 1):
            for action in actions:
                if self.wins_with(position, action, turns):
                    return action, turns
        return None

    def line(self, position: Position, action: Action, turns: int) -> list[Action]:
        """How a `quickest_win` goes against the most stubborn defence, with the first luck."""
        winner, line = position.turn, []
        while action != NO_ACTION:
            line.append(action)
            before, (_, position) = position, outcomes(position, action)[0]
            turns -= int(before.turn == winner and position.turn != winner)
            if position.turn == winner:
                action = self._settled.get(_key(position, turns, True), NO_ACTION)
            else:
                legal = [*legal_actions(position), NO_ACTION][0]
                action = self._settled.get(_key(position, turns - 1, False), NO_ACTION)
                action = legal if action == NO_ACTION else action
        return line

    def wins_with(self, position: Position, action: Action, turns: int) -> bool:
        """Whether the action is legal, and wins within that many turns."""
        ends = outcomes(position, action)
        for _, after in ends:
            self._meter.count()
            if after.chaser != NOBODY:
                if self._find(after, turns, True) == NO_ACTION:
                    return False
            elif not self.is_lost(after, turns - 1):
                return False
        return len(ends) > 0

    def is_lost(self, position: Position, turns: int) -> bool:
        """Whether the side to move has lost, or does within that many of the winner's turns."""
        if position.has_lost_a_king:
            return True
        is_free = position.chaser == NOBODY
        if is_free and is_in_check(position, position.turn) and not has_legal_action(position):
            return True
        if turns == 0 or (is_free and self._is_drawn(position)):
            return False
        return self._find(position, turns, False) == NO_ACTION and has_legal_action(position)

    def escapes_with(self, position: Position, action: Action, turns: int) -> bool:
        """Whether the loser's action is legal, and with some luck lasts that many turns."""
        for _, after in outcomes(position, action):
            self._meter.count()
            if after.chaser != NOBODY:
                if not self.is_lost(after, turns):
                    return True
            elif (
                after.has_lost_a_king
                or self._is_drawn(after)
                or self._find(after, turns, True) == NO_ACTION
            ):
                return True
        return False

    def _find(self, position: Position, turns: int, is_winner: bool) -> Action:
        """The first action that wins, or for the other side the first that escapes."""
        key, stage = _key(position, turns, is_winner), 2 * turns + int(is_winner)
        if key in self._settled:
            return self._settled[key]
        found = NO_ACTION
        for action in self._likeliest_first(position, stage):
            if is_winner:
                is_found = self.wins_with(position, action, turns)
            else:
                is_found = self.escapes_with(position, action, turns)
            if is_found:
                found = self._killers[stage] = action
                break
        if len(self._settled) >= _MOST_REMEMBERED:
            self._settled.clear()
        self._settled[key] = found
        return found

    def _likeliest_first(self, position: Position, stage: int) -> list[Action]:
        actions = candidates(position)
        guess = NO_ACTION if self._guess is None else self._guess(position)
        for likely in (self._killers.get(stage, NO_ACTION), guess):
            if likely in actions:
                actions.remove(likely)
                actions.insert(0, likely)
        return actions

    def _is_drawn(self, position: Position) -> bool:
        if position.quiet_turns >= QUIET_TURNS or lacks_material(position):
            return True
        return len(self._seen) > 1 and digest(position) in self._seen


def _key(position: Position, turns: int, is_winner: bool) -> int:
    """The count of quiet turns matters only if the draw could come first."""
    quiet = position.quiet_turns if position.quiet_turns + 2 * turns >= QUIET_TURNS else 0
    return int(key_of(position)) << 20 | quiet << 12 | turns << 1 | int(is_winner)
