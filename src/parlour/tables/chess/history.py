"""A match with its log: taking turns, taking them back, and looking back over them."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Final

from parlour.chess.ai.levels import LEVELS, Level
from parlour.chess.core.actions import BUY, END, MOVE, origin_of, target_of, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.endings import Result
from parlour.chess.core.events import Event
from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.piece import footprint
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, SQUARE_NAMES, WHITE
from parlour.chess.core.status import NOBODY
from parlour.chess.explain import story
from parlour.chess.formats.notation import find_action
from parlour.chess.match import Match
from parlour.errors import IllegalAction
from parlour.tables.chess.saved import Entry, InPlay, Opening, Turn

NO_REPLAY: Final = "The earlier moves can’t be replayed under today’s rules."


class Play:
    def __init__(self, match: Match, opening: Opening, turns: list[Turn], seed: int) -> None:
        self.match = match
        self.opening = opening
        self.turns = turns
        self.verdict: Result | None = None
        self.level: Level | None = None
        self.hint: str | None = None
        self.wants_hint = False
        self._seed = seed
        self._replayed: list[Match] = []
        """The match after each action, as far as is known: a reopened game starts with none."""

    @classmethod
    def begin(cls, setup: Position, seed: int) -> Play:
        start = setup.copy()
        start.turn = WHITE
        match = Match.begin(start, seed)
        play = cls(match, Opening(match.state()), [], seed)
        play._replayed.append(copy.copy(match))
        return play

    @classmethod
    def restore(cls, saved: InPlay, log: Sequence[Entry], rulebook: Rulebook, seed: int) -> Play:
        turns = [entry for entry in log if isinstance(entry, Turn)]
        if not log or not isinstance(log[0], Opening) or len(turns) != len(log) - 1:
            raise ValueError("The log must be one opening position, then turns.")
        play = cls(Match.restore(saved.match, rulebook, seed), log[0], turns, seed)
        play.verdict, play.level = saved.verdict, saved.level
        return play

    def state(self) -> InPlay:
        return InPlay(self.match.state(), self.verdict, self.level)

    @property
    def log(self) -> list[Entry]:
        return [self.opening, *self.turns]

    @property
    def result(self) -> Result | None:
        return self.verdict or self.match.result

    @property
    def can_undo(self) -> bool:
        return self.verdict is None and bool(self.turns)

    def act(self, action: str, time_left: tuple[int, int] | None) -> list[Event]:
        before = self.match.position
        outcome = self.match.play(action)
        told = story.tell(outcome.events, before.rulebook)
        side = PLAYER_NAMES[before.turn]
        if action == "end":
            told.insert(0, f"{side.title()} ends the turn.")
        after = self.match.position
        if after.turn != before.turn and is_in_check(after, after.turn):
            is_mate = self.match.result is not None and self.match.result.winner is not None
            told.append("Checkmate." if is_mate else "Check.")
        squares = _scene_of(before, action)
        if self._is_replayed_up_to(before):
            self._replayed.append(copy.copy(self.match))
        self.turns.append(Turn(side, action, outcome.luck, tuple(told), squares, time_left))
        self.hint, self.wants_hint = None, False
        return outcome.events

    def played_by(self, level: Level) -> None:
        self.level = min(level, self.level or level, key=LEVELS.index)

    def undo(self) -> Turn:
        """Go back to the start of White's last turn. Returns the first action taken back."""
        if not self.can_undo:
            raise IllegalAction("There is nothing to undo.")
        past = self.history()
        count = max(
            count
            for count, match in enumerate(past[:-1])
            if match.position.turn == WHITE and match.position.chaser == NOBODY
        )
        first = self.turns[count]
        self.match = copy.copy(past[count])
        del self.turns[count:], self._replayed[count + 1 :]
        self.hint, self.wants_hint = None, False
        return first

    def history(self) -> list[Match]:
        """The match after each number of actions, from none to all."""
        try:
            replayed = self._replay()
        except ValueError:
            replayed = []
        if not replayed or replayed[-1].state() != self.match.state():
            raise IllegalAction(NO_REPLAY)
        replayed[-1] = copy.copy(self.match)
        return replayed

    def forget_positions(self) -> None:
        """Frees the earlier ones, which can be replayed if they are needed."""
        self._replayed = []

    def first_position(self) -> Position:
        try:
            return self.first_match().position
        except ValueError:
            raise IllegalAction("This game’s first position can’t be read.") from None

    def first_match(self) -> Match:
        match = Match.restore(self.opening.match, self.match.position.rulebook, self._seed)
        if match.position.turn != WHITE or match.position.chaser != NOBODY:
            raise ValueError("White starts the game.")
        return match

    def _is_replayed_up_to(self, position: Position) -> bool:
        return bool(self._replayed) and self._replayed[-1].position is position

    def _replay(self) -> list[Match]:
        replayed = self._replayed
        if not replayed:
            replayed.append(self.first_match())
        for turn in self.turns[len(replayed) - 1 :]:
            match = copy.copy(replayed[-1])
            match.play(turn.action, turn.luck)
            replayed.append(match)
        return replayed


def _scene_of(position: Position, text: str) -> tuple[str, ...]:
    """The squares that an action left and reached."""
    action = find_action(position, text)
    if action is None or action == END:
        return ()
    origin, target = origin_of(action), target_of(action)
    if verb_of(action) == BUY:
        squares = footprint(position.rulebook.shops[position.turn][origin], target)
    else:
        piece = position.piece_at(origin)
        reached = footprint(piece.kind, target) if verb_of(action) == MOVE else (target,)
        squares = piece.footprint + reached
    return tuple(SQUARE_NAMES[square] for square in sorted(set(squares)))
