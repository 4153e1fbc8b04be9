"""Looking back over a game of chess, without keeping every position or replaying them all."""

import copy
from typing import Final

from parlour.chess.core.position import Position
from parlour.chess.match import Match
from parlour.errors import IllegalAction
from parlour.tables.chess.play import NO_REPLAY, Play

_SPACING: Final = 16


class Milestones:
    """The match at every sixteenth action of one game, as far as anyone has looked."""

    def __init__(self) -> None:
        self._matches: list[Match] = []

    def position_after(self, play: Play, actions: int) -> Position:
        try:
            self._matches = self._matches or [play.first_match()]
            nearest = min(actions // _SPACING, len(self._matches) - 1)
            match = copy.copy(self._matches[nearest])
            for count in range(nearest * _SPACING, actions):
                match.play(play.turns[count].action)
                if count + 1 == len(self._matches) * _SPACING:
                    self._matches.append(copy.copy(match))
        except ValueError:
            raise IllegalAction(NO_REPLAY) from None
        return match.position
