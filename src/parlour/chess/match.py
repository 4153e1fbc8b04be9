"""A game in progress: the position, what it has repeated, and its luck."""

import copy
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

from parlour import chance
from parlour.chess.core.actions import Action
from parlour.chess.core.digests import digest
from parlour.chess.core.effects import Effects
from parlour.chess.core.endings import result_of
from parlour.chess.core.events import Event
from parlour.chess.core.luck import Chance, Luck
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import advance, legal_actions, start_turn
from parlour.chess.explain.refusals import why_not
from parlour.chess.formats.notation import action_text, find_action
from parlour.errors import IllegalAction
from parlour.text import Message


class Played(NamedTuple):
    action: Action
    events: list[Event]
    luck: tuple[str, ...]
    """What chance chose: a form, a square for the Bear, both or neither."""
    digest: str | None
    """Of the new position. None while a follow-up is due, since only whole turns repeat."""


class Match:
    def __init__(self, position: Position, seed: int, seen: Iterable[str], draws: int) -> None:
        self.position = position
        self.seen = Counter(seen)
        """How often each position has stood at the start of a turn, by its digest."""
        self.draws = draws
        """How often chance has been asked."""
        self._seed = seed
        self.result = result_of(position, self.seen[digest(position)])

    @classmethod
    def begin(cls, setup: Position, seed: int) -> Self:
        """Start the first turn of a position that has just been set up."""
        position = setup.copy()
        start_turn(Effects(position, None))
        return cls(position, seed, [digest(position)], 0)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.seen = self.seen.copy()
        return twin

    def legal(self) -> list[str]:
        actions = [] if self.result else legal_actions(self.position)
        return sorted(action_text(self.position, action) for action in actions)

    def play(self, text: str, luck: tuple[str, ...] | None = None) -> Played:
        """Raises IllegalAction, with the reason, and changes nothing if the action isn't legal.

        With the `luck` that it once had, it is taken again as `replay` would take it.
        """
        if self.result and luck is None:
            raise IllegalAction(Message("game-over"))
        events: list[Event] = []
        drawn = list(luck or ())

        def draw(_: Chance, outcomes: list[str]) -> str | None:
            if not outcomes:
                return None
            count = self.draws + len(drawn)
            drawn.append(outcomes[chance.draw(self._seed, "chance", count, len(outcomes))])
            return drawn[-1]

        chooser = draw if luck is None else _as_before(self.position, luck)
        action, after = _advance(self.position, text, events, chooser)
        reached = turn_digest(after)
        if reached is not None:
            self.seen[reached] += 1
        self.position, self.draws = after, self.draws + len(drawn)
        self.result = result_of(after, self.seen[reached] if reached else 0)
        return Played(action, events, tuple(drawn), reached)


def turn_digest(position: Position) -> str | None:
    return digest(position) if position.chaser == NOBODY else None


def replay(
    position: Position, text: str, luck: tuple[str, ...], events: list[Event] | None = None
) -> tuple[Action, Position]:
    """Takes an action again with the luck that it had, whatever chance could choose today.

    It looks for no result, since a game may have played on past what today's rules call a draw.
    Raises IllegalAction if the action isn't legal.
    """
    return _advance(position, text, events, _as_before(position, luck))


def _as_before(position: Position, luck: tuple[str, ...]) -> Luck:
    squares = (name for name in luck if name in SQUARE_NAMES)
    forms = (name for name in luck if name in position.rulebook.kinds)
    return lambda what, _: next(squares if what == "square" else forms, None)


def _advance(
    position: Position, text: str, events: list[Event] | None, luck: Luck
) -> tuple[Action, Position]:
    action = find_action(position, text)
    if action is None or (after := advance(position, action, events, luck)) is None:
        raise IllegalAction(why_not(position, text))
    return action, after
