"""Whether one puzzle is a near copy of another, however it is mirrored or its colours swapped."""

from typing import Final, NamedTuple

from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, NOWHERE, file_of, opponent, own_rank
from tools.puzzles.lines import Line, finishers, own_steps

_MOST_SHARED: Final = 0.5
"""Of the pieces in the smaller of two positions."""

_Placed = tuple[bool, str, int, int]
"""Whether a piece is the mover's, its kind, and its file and rank from the mover's seat."""


class Look(NamedTuple):
    pieces: frozenset[_Placed]
    mirrored: frozenset[_Placed]
    mate: str

    def is_like(self, other: "Look") -> bool:
        shared = max(len(self.pieces & other.pieces), len(self.pieces & other.mirrored))
        most = _MOST_SHARED * min(len(self.pieces), len(other.pieces))
        return self.mate == other.mate or shared > most


def look_of(position: Position, mate: str) -> Look:
    """Neutrals are left out, since the Traders stand alike in every game."""
    mover = position.turn
    pieces = frozenset(
        (piece.side == mover, piece.kind.key, file_of(square), own_rank(mover, square))
        for piece in position.all_pieces()
        for square in piece.footprint
        if piece.side != NEUTRAL
    )
    mirrored = frozenset((is_own, key, 7 - file, rank) for is_own, key, file, rank in pieces)
    return Look(pieces, mirrored, mate)


def mating_pattern(theme: str, line: Line) -> str:
    """The theme, the kinds that act in turn, and where the last blow comes from."""
    winner, last = line[0].before.turn, line[-1]
    king = last.after.king_of(opponent(winner))
    king = last.before.king_of(opponent(winner)) if king == NOWHERE else king

    def bearing(piece: Piece) -> str:
        """From the King. One slide is like another, however long it is."""
        files = abs(file_of(piece.square) - file_of(king))
        ranks = own_rank(winner, piece.square) - own_rank(winner, king)
        length = max(files, abs(ranks))
        if length > 2 and (files in (0, length) and abs(ranks) in (0, length)):
            files, ranks = 2 * files // length, 2 * ranks // length
        return f"{piece.form.key}{files:+}{ranks:+}"

    actors = [step.actor for step in own_steps(line)]
    kinds = [actor.form.key for actor in actors if actor is not None]
    return f"{theme}: {' '.join(kinds)}: {' '.join(sorted(map(bearing, finishers(line))))}"
