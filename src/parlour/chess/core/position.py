"""What stands where, and everything else that decides what may happen next."""

from __future__ import annotations

from typing import Final, NamedTuple

from parlour.chess.core.auras import NO_AURAS, Auras
from parlour.chess.core.kinds import Kind, Rulebook
from parlour.chess.core.native import i64, mypyc_attr
from parlour.chess.core.patterns import KING_STEP, Fan, Pattern, shortened
from parlour.chess.core.piece import Piece, insert_in_order, new_piece
from parlour.chess.core.square_sets import SquareSet, only
from parlour.chess.core.squares import BLACK, NOWHERE, WHITE, Side, Square, opponent
from parlour.chess.core.status import NOBODY, PieceId


class Fate(NamedTuple):
    """A piece that the chance step will turn into one of these kinds."""

    piece: PieceId
    kinds: tuple[Kind, ...]
    disguise: bool
    """Whether only its form changes."""


_NO_MOVES_YET: Final[tuple[Pattern, ...]] = (KING_STEP, KING_STEP)
_NO_PIECES: Final[list[Piece]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Position:
    """Cheap to copy: an action is played on a copy, and never undone."""

    def __init__(self, rulebook: Rulebook, board: list[Piece | None] | None = None) -> None:
        self.rulebook = rulebook
        self.board: list[Piece | None] = [None] * 64 if board is None else board
        """A large piece is on each of its squares."""
        self.next_id: PieceId = 1
        self.turn: Side = WHITE
        self.points: tuple[int, int] = (0, 0)
        self.credits: tuple[int, int] = (0, 0)
        self.last_patterns = _NO_MOVES_YET
        self.quiet_turns = 0

        # Kept in step with the board, so that plain pieces pay for no special rule.
        self._white_king: Square = NOWHERE
        self._black_king: Square = NOWHERE
        self._white = self._black = self._neutral = _NO_PIECES
        self.auras = NO_AURAS
        self.upkeep_pieces = _NO_PIECES
        """In board order. Like a side's list, it is replaced and never changed."""
        self.occupied: SquareSet = 0
        self._white_squares: SquareSet = 0
        self._black_squares: SquareSet = 0
        self._unsheltered: SquareSet = 0
        """Where a wall would not count."""
        self.mimics = 0
        self.key: i64 = 0
        """Equal for equal boards, within one process."""

        # What has happened so far in this turn.
        self.moved: PieceId = NOBODY
        self.chaser: PieceId = NOBODY
        """The piece that may follow up."""
        self.follow_ups = 0
        self.fate: Fate | None = None
        self.made_progress = False

    def copy(self) -> Position:
        twin = Position(self.rulebook, self.board.copy())
        twin.next_id = self.next_id
        twin.turn = self.turn
        twin.points = self.points
        twin.credits = self.credits
        twin.last_patterns = self.last_patterns
        twin.quiet_turns = self.quiet_turns
        twin._white_king, twin._black_king = self._white_king, self._black_king
        twin._white, twin._black, twin._neutral = self._white, self._black, self._neutral
        twin.auras = self.auras
        twin.upkeep_pieces = self.upkeep_pieces
        twin.occupied = self.occupied
        twin._white_squares, twin._black_squares = self._white_squares, self._black_squares
        twin._unsheltered = self._unsheltered
        twin.mimics = self.mimics
        twin.key = self.key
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
        self._own_list(piece.side).append(piece)
        self._set_down(piece)

    def remove(self, piece: Piece) -> None:
        pieces = self._own_list(piece.side)
        pieces[_index(pieces, piece)] = pieces[-1]
        pieces.pop()
        self._lift(piece)

    def replace(self, old: Piece, new: Piece) -> None:
        if old.side != new.side:
            self.remove(old)
            self.put(new)
            return
        pieces = self._own_list(old.side)
        pieces[_index(pieces, old)] = new
        self._lift(old)
        self._set_down(new)

    def _own_list(self, side: Side) -> list[Piece]:
        """Copies of a position share a side's list until one of them changes it."""
        pieces = self.pieces_of(side).copy()
        if side == WHITE:
            self._white = pieces
        elif side == BLACK:
            self._black = pieces
        else:
            self._neutral = pieces
        return pieces

    def _set_down(self, piece: Piece) -> None:
        self._fill(piece, piece)
        if piece.kind.royal:
            self._set_king(piece.side, piece.square)
        if piece.form.has_aura:
            self.auras = Auras(_with(self.auras.sources, piece))
        if piece.needs_upkeep:
            self.upkeep_pieces = _with(self.upkeep_pieces, piece)

    def _lift(self, piece: Piece) -> None:
        self._fill(piece, None)
        if piece.kind.royal:
            self._set_king(piece.side, NOWHERE)
        if piece.form.has_aura:
            self.auras = Auras(_without(self.auras.sources, piece))
        if piece.needs_upkeep:
            self.upkeep_pieces = _without(self.upkeep_pieces, piece)

    def _fill(self, piece: Piece, occupant: Piece | None) -> None:
        self.key ^= piece.key
        self.occupied ^= piece.squares
        if piece.side == WHITE:
            self._white_squares ^= piece.squares
        elif piece.side == BLACK:
            self._black_squares ^= piece.squares
        if piece.kind.royal or len(piece.form.walls) > 0:
            self._unsheltered ^= piece.squares
        if piece.form.mimics:
            self.mimics += -1 if occupant is None else 1
        if piece.kind.large:
            for square in piece.footprint:
                self.board[square] = occupant
        else:
            self.board[piece.square] = occupant

    def _set_king(self, side: Side, square: Square) -> None:
        if side == WHITE:
            self._white_king = square
        else:
            self._black_king = square

    def pay(self, side: Side, points: int, credits: int = 0) -> None:
        """Add to the side's points and credits, or with negative amounts take from them."""
        self.points = _added(self.points, side, points)
        self.credits = _added(self.credits, side, credits)

    # Reading it

    @property
    def has_lost_a_king(self) -> bool:
        return self._white_king == NOWHERE or self._black_king == NOWHERE

    def king_of(self, player: Side) -> Square:
        return self._white_king if player == WHITE else self._black_king

    def piece_at(self, square: Square) -> Piece:
        """The piece on a square that is known to hold one."""
        piece = self.board[square]
        assert piece is not None
        return piece

    def find(self, id: PieceId) -> Piece | None:
        if id != NOBODY:
            for side in range(3):
                for piece in self.pieces_of(side):
                    if piece.id == id:
                        return piece
        return None

    def current(self, piece: Piece) -> Piece | None:
        """The piece as it stands now, or None if it has left the board."""
        here = self.board[piece.square]
        return here if here is not None and here.id == piece.id else self.find(piece.id)

    def pieces_of(self, side: Side) -> list[Piece]:
        """A side's pieces, quickly and in no order. The list must not be changed."""
        return self._white if side == WHITE else self._black if side == BLACK else self._neutral

    def squares_of(self, player: Side) -> SquareSet:
        return self._white_squares if player == WHITE else self._black_squares

    def all_pieces(self) -> list[Piece]:
        """In board order."""
        return [p for square, p in enumerate(self.board) if p is not None and p.square == square]

    def army(self, side: Side) -> list[Piece]:
        return [piece for piece in self.all_pieces() if piece.side == side]

    def pieces_on(self, squares: tuple[Square, ...]) -> list[Piece]:
        """Each piece that stands on any of the squares, once, in board order."""
        found: list[Piece] = []
        covered: SquareSet = 0
        for square in squares:
            piece = self.board[square]
            if piece is not None and not covered & piece.squares:
                covered |= piece.squares
                insert_in_order(found, piece)
        return found

    def pattern_of(self, piece: Piece) -> Pattern:
        return self.last_patterns[opponent(piece.side)] if piece.form.mimics else piece.pattern

    def fan_of(self, piece: Piece) -> Fan:
        """Its pattern from where it stands, as far as a curse allows."""
        if not (piece.is_cursed or piece.form.mimics):
            return piece.fan
        pattern = self.pattern_of(piece)
        return (shortened(pattern) if piece.is_cursed else pattern).fan(piece.side, piece.square)

    def endangered_by(self, piece: Piece) -> list[Piece]:
        """The friends beside it that it would harm, or the King that its death would."""
        form, near = piece.form, self.pieces_on(piece.surroundings)
        friends = [other for other in near if other.side == piece.side]
        kings = [friend for friend in friends if friend.kind.royal]
        return friends if form.harms_neighbours else kings if form.friendly_fire else []

    def is_frozen(self, piece: Piece) -> bool:
        return self.auras.frozen & piece.squares != 0

    def is_held(self, piece: Piece) -> bool:
        """Whether it is stunned or frozen."""
        return piece.is_stunned or self.auras.frozen & piece.squares != 0

    def is_pacified(self, piece: Piece) -> bool:
        return self.auras.pacified(piece.side) & piece.squares != 0

    def may_strike(self, piece: Piece) -> bool:
        """Whether it is free to capture and to give check."""
        return not self.is_held(piece) and not self.is_pacified(piece)

    def walls(self, ignored_by: Piece | None = None) -> SquareSet:
        """A piece that makes walls ignores its own."""
        return self.auras.walls(ignored_by) & ~self._unsheltered

    def is_free(self, square: Square, mover: Piece | None = None) -> bool:
        return square != NOWHERE and not only(square) & (self.occupied | self.walls(mover))

    def within_aim(self, piece: Piece, squares: tuple[Square, ...]) -> list[Piece]:
        """The pieces on those squares that it could aim an act at."""
        if self.is_pacified(piece):
            return []
        walls = self.walls(piece)
        if walls:
            squares = tuple([square for square in squares if not walls & only(square)])
        return self.pieces_on(squares)


def _added(pair: tuple[int, int], side: Side, amount: int) -> tuple[int, int]:
    return (pair[0] + amount, pair[1]) if side == WHITE else (pair[0], pair[1] + amount)


def _index(pieces: list[Piece], piece: Piece) -> int:
    for index, other in enumerate(pieces):
        if other is piece:
            return index
    raise LookupError(f"{piece} isn't on the board as that.")


def _with(pieces: list[Piece], piece: Piece) -> list[Piece]:
    ordered = pieces.copy()
    insert_in_order(ordered, piece)
    return ordered


def _without(pieces: list[Piece], piece: Piece) -> list[Piece]:
    return [other for other in pieces if other is not piece]
