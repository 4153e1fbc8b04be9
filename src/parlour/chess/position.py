"""What stands where, and everything else that decides what may happen next."""

from __future__ import annotations

from typing import NamedTuple

from parlour.chess.kinds import Kind, Rulebook
from parlour.chess.patterns import KING_STEP, Pattern, shortened
from parlour.chess.piece import NOBODY, Piece, PieceId, in_board_order, new_piece
from parlour.chess.squares import NOWHERE, WHITE, Side, Square, offsets, opponent


class Fate(NamedTuple):
    """A piece that the chance step will turn into one of these kinds."""

    piece: PieceId
    kinds: tuple[Kind, ...]
    disguise: bool
    """Whether only its form changes."""


class Position:
    """Cheap to copy: an action is played on a copy, and never undone."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.board: list[Piece | None] = [None] * 64
        self.pieces: dict[PieceId, Piece] = {}
        self.next_id: PieceId = 1
        self.turn: Side = WHITE
        self.points: tuple[int, int] = (0, 0)
        self.credits: tuple[int, int] = (0, 0)
        self.last_patterns: tuple[Pattern, Pattern] = (KING_STEP, KING_STEP)
        self.quiet_turns = 0

        # Kept in step with `pieces`, so that a board of plain pieces pays for no special rule.
        self.kings: tuple[Square, Square] = (NOWHERE, NOWHERE)
        self.auras: tuple[Piece, ...] = ()
        self.restless: tuple[Piece, ...] = ()

        # What has happened so far in this turn.
        self.moved: PieceId = NOBODY
        self.chaser: PieceId = NOBODY
        """The piece that may follow up."""
        self.follow_ups = 0
        self.fate: Fate | None = None
        self.made_progress = False

    def copy(self) -> Position:
        twin = Position.__new__(Position)
        twin.rulebook = self.rulebook
        twin.board = self.board.copy()
        twin.pieces = self.pieces.copy()
        twin.next_id = self.next_id
        twin.turn = self.turn
        twin.points = self.points
        twin.credits = self.credits
        twin.last_patterns = self.last_patterns
        twin.quiet_turns = self.quiet_turns
        twin.kings = self.kings
        twin.auras = self.auras
        twin.restless = self.restless
        twin.moved = self.moved
        twin.chaser = self.chaser
        twin.follow_ups = self.follow_ups
        twin.fate = self.fate
        twin.made_progress = self.made_progress
        return twin

    # Changing the board

    def add(self, side: Side, kind: Kind, square: Square) -> Piece:
        piece = new_piece(self.next_id, side, kind, square)
        self.next_id += 1
        self.put(piece)
        return piece

    def put(self, piece: Piece) -> None:
        self.pieces[piece.id] = piece
        if piece.kind.large:
            for square in piece.footprint:
                self.board[square] = piece
        else:
            self.board[piece.square] = piece
        if piece.kind.royal:
            self.kings = _with_entry(self.kings, piece.side, piece.square)
        if piece.form.has_aura:
            self.auras += (piece,)
        if piece.is_restless:
            self.restless += (piece,)

    def replace(self, old: Piece, new: Piece) -> None:
        self._lift(old)
        self.put(new)

    def remove(self, piece: Piece) -> None:
        self._lift(piece)
        del self.pieces[piece.id]

    def _lift(self, piece: Piece) -> None:
        if piece.kind.large:
            for square in piece.footprint:
                self.board[square] = None
        else:
            self.board[piece.square] = None
        if piece.kind.royal:
            self.kings = _with_entry(self.kings, piece.side, NOWHERE)
        if piece.form.has_aura:
            self.auras = tuple([other for other in self.auras if other is not piece])
        if piece.is_restless:
            self.restless = tuple([other for other in self.restless if other is not piece])

    def pay(self, side: Side, points: int, credits: int = 0) -> None:
        """Add to the side's purse, or with negative amounts take from it."""
        self.points = _with_entry(self.points, side, self.points[side] + points)
        self.credits = _with_entry(self.credits, side, self.credits[side] + credits)

    # Reading it

    @property
    def has_lost_a_king(self) -> bool:
        return NOWHERE in self.kings

    def piece_at(self, square: Square) -> Piece:
        """The piece on a square that is known to hold one."""
        piece = self.board[square]
        assert piece is not None
        return piece

    def all_pieces(self) -> list[Piece]:
        return in_board_order(list(self.pieces.values()))

    def army(self, side: Side) -> list[Piece]:
        return [piece for piece in self.all_pieces() if piece.side == side]

    def pieces_on(self, squares: tuple[Square, ...]) -> list[Piece]:
        """Each piece that stands on any of the squares, once, in board order."""
        found: list[Piece] = []
        for square in squares:
            piece = self.board[square]
            if piece is not None and piece not in found:
                found.append(piece)
        return in_board_order(found) if len(found) > 1 else found

    def pattern_of(self, piece: Piece) -> Pattern:
        return self.last_patterns[opponent(piece.side)] if piece.form.mimics else piece.pattern

    def reach_of(self, piece: Piece) -> Pattern:
        """Its pattern, as far as a curse allows."""
        pattern = self.pattern_of(piece)
        return shortened(pattern) if piece.status.curse else pattern

    def is_frozen(self, piece: Piece) -> bool:
        for other in self.auras:
            if other.form.freezes and other.square in piece.surroundings:
                return True
        return False

    def is_held(self, piece: Piece) -> bool:
        return piece.status.stun > 0 or self.is_frozen(piece)

    def is_pacified(self, piece: Piece) -> bool:
        for other in self.auras:
            if (
                other.form.pacifies
                and other.square in piece.surroundings
                and other.is_enemy_of(piece)
            ):
                return True
        return False

    def walls(self, ignored_by: Piece | None = None) -> tuple[Square, ...]:
        """The wall squares. A piece that makes walls ignores its own."""
        walls: tuple[Square, ...] = ()
        for maker in self.auras:
            if maker.form.walls and maker is not ignored_by:
                for square in offsets(maker.square, maker.form.walls):
                    piece = self.board[square]
                    if piece is None or not (piece.kind.royal or piece.form.walls):
                        walls += (square,)
        return walls

    def is_free(self, square: Square, mover: Piece | None = None) -> bool:
        return square != NOWHERE and self.board[square] is None and square not in self.walls(mover)

    def within_aim(self, piece: Piece, squares: tuple[Square, ...]) -> list[Piece]:
        """The pieces on those squares that it could aim an act at."""
        if self.is_pacified(piece):
            return []
        walls = self.walls(piece)
        return self.pieces_on(tuple([square for square in squares if square not in walls]))


def _with_entry(pair: tuple[int, int], side: Side, entry: int) -> tuple[int, int]:
    return (entry, pair[1]) if side == WHITE else (pair[0], entry)
