"""What a lesson asks of a player in place of a win."""

from dataclasses import dataclass

from parlour.chess.core.kinds import Rulebook
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, Side
from parlour.chess.core.status import PieceId
from parlour.text import Message


@dataclass(frozen=True, slots=True)
class Task:
    """Every part must hold at once. A piece's number is its place in the layout, from 1."""

    removes: tuple[PieceId, ...] = ()
    """Each is destroyed, or has joined the player's side."""
    holds: tuple[PieceId, ...] = ()
    """Each is stunned or frozen."""
    gains: tuple[str, ...] = ()
    """Kinds, of each of which the player has a piece."""
    reaches: tuple[str, ...] = ()
    """Squares, on each of which the player has a piece."""
    keeps: tuple[PieceId, ...] = ()
    """Each is still the player's. A task with any is judged after the opponent's reply."""

    @property
    def is_active(self) -> bool:
        """Whether it asks for more than keeping pieces."""
        return bool(self.removes or self.holds or self.gains or self.reaches)

    def is_met(self, position: Position, side: Side, turns_left: int) -> bool:
        """Between two turns. One that only keeps pieces is judged once no turn is left."""
        is_due = (position.turn == side) == bool(self.keeps)
        is_due = is_due and (self.is_active or turns_left == 0)
        return is_due and self.why_unmet(position, side) is None

    def why_unmet(self, position: Position, side: Side) -> Message | None:
        own = position.pieces_of(side)
        for id in self.keeps:
            if all(piece.id != id for piece in own):
                return Message("task-not-kept")
        for piece in filter(None, map(position.find, self.removes)):
            if piece.side != side:
                return _about("task-not-removed", piece)
        for piece in filter(None, map(position.find, self.holds)):
            if not position.is_held(piece):
                return _about("task-not-held", piece)
        for key in self.gains:
            if all(piece.kind.key != key for piece in own):
                return Message("task-not-gained", kind=position.rulebook.kinds[key].name)
        for square in self.reaches:
            if all(SQUARE_NAMES.index(square) not in piece.footprint for piece in own):
                return Message("task-not-reached", square=square)
        return None

    def is_sound(self, rulebook: Rulebook) -> bool:
        """Whether it names only kinds and squares that exist, and no more than a board holds."""
        parts = self.removes, self.holds, self.gains, self.reaches, self.keeps
        is_known = set(self.gains) <= set(rulebook.kinds) and set(self.reaches) <= set(SQUARE_NAMES)
        return is_known and sum(map(len, parts)) <= len(SQUARE_NAMES)


def _about(key: str, piece: Piece) -> Message:
    return Message(key, kind=piece.kind.name, square=SQUARE_NAMES[piece.square])
