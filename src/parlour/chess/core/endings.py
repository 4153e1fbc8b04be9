"""How a game ends on the board."""

from dataclasses import dataclass
from typing import Final, Literal

from parlour.chess.core.check import is_in_check, lacks_material
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, PLAYERS, PlayerName, opponent
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import has_legal_action

REPETITIONS: Final = 3
QUIET_TURNS: Final = 100

Reason = Literal[
    "king-destroyed",
    "checkmate",
    "stalemate",
    "repetition",
    "fifty-moves",
    "insufficient-material",
    "timeout",
    "resignation",
    "agreement",
    "abandonment",
    "inactivity",
]


@dataclass(frozen=True, slots=True)
class Result:
    winner: PlayerName | None
    reason: Reason


NO_MATE_LEFT: Final = Result(None, "insufficient-material")


def result_of(position: Position, occurrences: int = 1) -> Result | None:
    """The result of a position that has now stood that many times, if it ends the game."""
    waiting = PLAYER_NAMES[opponent(position.turn)]
    if position.has_lost_a_king:
        return Result(waiting, "king-destroyed")
    if position.chaser != NOBODY:
        return None
    if not has_legal_action(position):
        is_mate = is_in_check(position, position.turn)
        return Result(waiting, "checkmate") if is_mate else Result(None, "stalemate")
    if occurrences >= REPETITIONS:
        return Result(None, "repetition")
    if position.quiet_turns >= QUIET_TURNS:
        return Result(None, "fifty-moves")
    if lacks_material(position):
        return NO_MATE_LEFT
    return None


def result_on_time(position: Position) -> Result:
    """The side to move has run out of time. It loses, but not to a bare King with no credit."""
    waiting = opponent(position.turn)
    is_bare = len(position.pieces_of(waiting)) == 1 and position.credits[waiting] == 0
    return Result(None if is_bare else PLAYER_NAMES[waiting], "timeout")


def was_drawn_in_first_edition(position: Position) -> bool:
    """The first edition of the rules drew a last minor piece even if it could be sold."""
    kinds = [piece.kind for side in PLAYERS for piece in position.pieces_of(side)]
    others = [kind for kind in kinds if not kind.royal]
    return position.credits == (0, 0) and len(others) == 1 and others[0].minor
