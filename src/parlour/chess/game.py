"""The public face of the engine."""

from __future__ import annotations

from collections.abc import Sequence

from parlour import chance
from parlour.chess.core.check import is_in_check
from parlour.chess.core.endings import Result
from parlour.chess.core.events import Event
from parlour.chess.core.squares import PLAYER_NAMES, PlayerName
from parlour.chess.formats.notation import layout_text, set_up
from parlour.chess.match import Match
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings


class Game:
    """A game of Point Draft Chess. Make one with `Game.from_layout`."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @classmethod
    def from_layout(
        cls,
        layout: str,
        turn: str = "white",
        power: str | None = None,
        points: Sequence[int] = (0, 0),
        credits: Sequence[int] = (0, 0),
        seed: int | None = None,
    ) -> Game:
        """Set up a layout with every pack on, and start `turn`'s turn.

        Raises ValueError, naming the cause, if no game could stand so.
        """
        position = set_up(layout, Settings(tuple(PACKS), power=power), turn, points, credits)
        return cls(Match.begin(position, chance.new_seed() if seed is None else seed))

    @property
    def turn(self) -> PlayerName:
        """Unchanged during a follow-up, and the loser once a King is destroyed."""
        return PLAYER_NAMES[self._match.position.turn]

    @property
    def in_check(self) -> bool:
        """Of the side to move, as the board stands."""
        position = self._match.position
        return is_in_check(position, position.turn)

    @property
    def result(self) -> Result | None:
        return self._match.result

    def legal(self) -> list[str]:
        """The legal actions, sorted. Empty once there is a result."""
        return self._match.legal()

    def play(self, action: str) -> list[Event]:
        """Raises IllegalAction, with the reason, and changes nothing if the action isn't legal."""
        return self._match.play(action).events

    def layout(self) -> str:
        """What stands where, in board order."""
        return layout_text(self._match.position)
