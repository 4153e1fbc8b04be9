"""How a game ends on the board."""

import hashlib
from dataclasses import dataclass
from typing import Final, Literal

from parlour.chess.core.check import is_in_check, lacks_material
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NOWHERE, PLAYER_NAMES, PLAYERS, PlayerName, Square, opponent
from parlour.chess.core.status import NOBODY, PieceId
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


def digest(position: Position) -> str:
    """Equal for positions that repeat each other: it counts every status, and no identity.

    Saved games hold these, so the text that is hashed must never change for a given position.
    A field that `Status` gains may add to that text only where it isn't at its default.
    """

    def square_of(id: PieceId) -> Square:
        piece = position.find(id)
        return NOWHERE if piece is None else piece.square

    parts: list[object] = [position.turn, position.points, position.credits]
    for piece in position.all_pieces():
        status, pattern = piece.status, position.pattern_of(piece)
        parts += (piece.square, piece.side, piece.kind.key, piece.form.key)
        parts += (status.shield, status.stun, status.curse, status.cooldown, status.charge)
        parts += (status.lives, status.counter, square_of(status.link), square_of(status.target))
        if not pattern.is_like(piece.form.pattern):
            geometry = pattern.geometry
            lines = [(line.vector, line.moves, line.captures) for line in geometry.lines]
            parts += (lines, geometry.jumps, geometry.double_step)
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).hexdigest()
