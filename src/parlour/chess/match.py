"""A game in progress: the position, what it has repeated, and its luck."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from parlour import chance
from parlour.chess.core.effects import Effects
from parlour.chess.core.endings import (
    NO_MATE_LEFT,
    Result,
    digest,
    result_of,
    was_drawn_in_first_edition,
)
from parlour.chess.core.events import Event
from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.position import Position
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import Chance, advance, legal_actions, start_turn
from parlour.chess.explain.refusals import why_not
from parlour.chess.formats import state
from parlour.chess.formats.notation import action_text, find_action
from parlour.chess.formats.state import PositionState
from parlour.errors import IllegalAction

_EDITION: Final = 2


@dataclass(frozen=True, slots=True)
class MatchState:
    """Everything about a match but its rulebook and its seed."""

    position: PositionState
    seen: tuple[str, ...]
    """The digest of the position at the start of each turn so far."""
    draws: int
    """How often chance has been asked."""
    edition: int = field(default=1, compare=False)
    """Of the rules under which the position arose, so that a game that they ended stays over."""


@dataclass(frozen=True, slots=True)
class Outcome:
    events: list[Event]
    luck: tuple[str, ...]
    """What chance chose: a form, a square for the Bear, both or neither."""


class Match:
    def __init__(
        self, position: Position, seed: int, seen: tuple[str, ...], draws: int, edition: int
    ) -> None:
        self.position = position
        self.seen = seen
        self._seed = seed
        self._draws = draws
        self._edition = edition
        self._is_from_first_edition = edition == 1
        self.result = self._judge()

    @classmethod
    def begin(cls, setup: Position, seed: int) -> Match:
        """Start the first turn of a position that has just been set up."""
        position = setup.copy()
        start_turn(Effects(position, None))
        return cls(position, seed, (digest(position),), 0, _EDITION)

    @classmethod
    def restore(cls, saved: MatchState, rulebook: Rulebook, seed: int) -> Match:
        """Raises ValueError, naming the cause, if no match could be in that state."""
        if not saved.seen:
            raise ValueError("The game has no first position.")
        position = state.restore(saved.position, rulebook)
        return cls(position, seed, saved.seen, saved.draws, saved.edition)

    def state(self) -> MatchState:
        return MatchState(state.state_of(self.position), self.seen, self._draws, self._edition)

    def legal(self) -> list[str]:
        actions = [] if self.result else legal_actions(self.position)
        return sorted(action_text(self.position, action) for action in actions)

    def play(self, text: str, logged: tuple[str, ...] = ()) -> Outcome:
        """Raises IllegalAction, with the reason, and changes nothing if the action isn't legal.

        A replay gives the luck that was `logged`, since a room's saved copy has another seed.

        A game of the first edition may have played on past what is now a lack of material. So that
        its log replays, that draw doesn't stop it here: a table asks `result` first.
        """
        if self.result and not (self.result == NO_MATE_LEFT and self._is_from_first_edition):
            raise IllegalAction("The game is over.")
        events: list[Event] = []
        drawn: list[str] = []

        def luck(_: Chance, outcomes: list[str]) -> str | None:
            if not outcomes:
                return None
            choice = chance.draw(self._seed, "chance", self._draws + len(drawn), len(outcomes))
            if len(drawn) < len(logged) and logged[len(drawn)] in outcomes:
                choice = outcomes.index(logged[len(drawn)])
            drawn.append(outcomes[choice])
            return drawn[-1]

        action = find_action(self.position, text)
        after = None if action is None else advance(self.position, action, events, luck)
        if after is None:
            raise IllegalAction(why_not(self.position, text))
        self.position = after
        self._draws += len(drawn)
        self._edition = _EDITION
        if after.chaser == NOBODY:
            self.seen += (digest(after),)
        self.result = self._judge()
        return Outcome(events, tuple(drawn))

    def _judge(self) -> Result | None:
        result = result_of(self.position, self.seen.count(self.seen[-1]))
        if result is None and self._edition == 1 and was_drawn_in_first_edition(self.position):
            return NO_MATE_LEFT
        return result
