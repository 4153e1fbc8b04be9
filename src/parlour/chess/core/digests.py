"""A short name for a position, by which repetitions are counted and logs are checked."""

import hashlib
from functools import lru_cache

from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NOWHERE, Square
from parlour.chess.core.status import PieceId, Status


def digest(position: Position) -> str:
    """Equal for positions that repeat each other: it counts every status, and no identity.

    Saved games hold these, so the text that is hashed must never change for a given position.
    A field that `Status` gains may add to that text only where it isn't at its default.
    """
    pieces = "".join([_piece_text(position, piece) for piece in position.all_pieces()])
    text = f"[{position.turn}, {position.points}, {position.credits}{pieces}]"
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def _piece_text(position: Position, piece: Piece) -> str:
    status, pattern = piece.status, position.pattern_of(piece)
    link, target = _square_of(position, status.link), _square_of(position, status.target)
    text = (
        f", {piece.square}, {piece.side}, '{piece.kind.key}', '{piece.form.key}'"
        f", {_counts_text(status)}, {link}, {target}"
    )
    if pattern.is_like(piece.form.pattern):
        return text
    geometry = pattern.geometry
    lines = [(line.vector, line.moves, line.captures) for line in geometry.lines]
    return f"{text}, {lines}, {geometry.jumps}, {geometry.double_step}"


@lru_cache(maxsize=1024)
def _counts_text(status: Status) -> str:
    return (
        f"{status.shield}, {status.stun}, {status.curse}, {status.cooldown}"
        f", {status.charge}, {status.lives}, {status.counter}"
    )


def _square_of(position: Position, id: PieceId) -> Square:
    piece = position.find(id)
    return NOWHERE if piece is None else piece.square
