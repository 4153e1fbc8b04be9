"""What stands where, and everything else that decides what may happen next."""

from __future__ import annotations

from typing import Final, NamedTuple

from parlour.chess.core.auras import NO_AURAS, Auras
from parlour.chess.core.kinds import Kind, Rulebook
from parlour.chess.core.native import i64, mypyc_attr
from parlour.chess.core.patterns import KING_STEP, Fan, Pattern, shortened
from parlour.chess.core.piece import Piece, insert_in_order, new_piece
from parlour.chess.core.square_sets import SquareSet, first_in, only
from parlour.chess.core.squares import BLACK, NOWHERE, WHITE, Side, Square
from parlour.chess.core.status import NOBODY, PieceId


class Fate(NamedTuple):
    """A piece that the chance step will turn into one of these kinds."""

    piece: PieceId
    kinds: tuple[Kind, ...]
    disguise: bool
    """Whether only its form changes."""


_NO_PIECES: Final[list[Piece]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Position:
    """Cheap to copy: an action is played on a copy, and never undone."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.next_id: PieceId = 1
        self.turn: Side = WHITE
        self.points: tuple[int, int] = (0, 0)
        self.credits: tuple[int, int] = (0, 0)
        self.last_patterns = (KING_STEP, KING_STEP)
        self.quiet_turns: i64 = 0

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
        self._wall_makers: SquareSet = 0
        self.kings: SquareSet = 0
        self.traders: SquareSet = 0
        self.mimics: i64 = 0
        self.key: i64 = 0
        """Equal for equal boards, within one process."""

        # What has happened so far in this turn.
        self.moved: PieceId = NOBODY
        self.chaser: PieceId = NOBODY
        """The piece that may follow up."""
        self.follow_ups: i64 = 0
        self.fate: Fate | None = None
        self.made_progress = False

    def copy(self) -> Position:
        twin = Position(self.rulebook)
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
        twin._wall_makers = self._wall_makers
        twin.kings, twin.traders = self.kings, self.traders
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
        self._toggle(piece, 1)
        if piece.kind.royal:
            self._set_king(piece.side, piece.square)
        if piece.form.has_aura:
            self.auras = Auras(_with(self.auras.sources, piece))
        if piece.needs_upkeep:
            self.upkeep_pieces = _with(self.upkeep_pieces, piece)

    def _lift(self, piece: Piece) -> None:
        self._toggle(piece, -1)
        if piece.kind.royal:
            self._set_king(piece.side, NOWHERE)
        if piece.form.has_aura:
            self.auras = Auras(_without(self.auras.sources, piece))
        if piece.needs_upkeep:
            self.upkeep_pieces = _without(self.upkeep_pieces, piece)

    def _toggle(self, piece: Piece, sign: i64) -> None:
        self.key ^= piece.key
        self.occupied ^= piece.squares
        if piece.side == WHITE:
            self._white_squares ^= piece.squares
        elif piece.side == BLACK:
            self._black_squares ^= piece.squares
        elif piece.kind.buys:
            self.traders ^= piece.squares
        if piece.kind.royal:
            self.kings ^= piece.squares
        if piece.form.has_aura and len(piece.form.walls) > 0:
            self._wall_makers ^= piece.squares
        if piece.form.mimics:
            self.mimics += sign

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

    @property
    def has_credit(self) -> bool:
        """Whether the side to move may buy."""
        return (self.credits[WHITE] if self.turn == WHITE else self.credits[BLACK]) > 0

    def king_of(self, player: Side) -> Square:
        return self._white_king if player == WHITE else self._black_king

    def occupant(self, square: Square) -> Piece | None:
        """A large piece is on each of its squares."""
        return self.piece_at(square) if self.occupied & only(square) else None

    def piece_at(self, square: Square) -> Piece:
        """The piece on a square that is known to hold one.

        Looking through a side's list costs less than copying 64 squares for each action would.
        """
        wanted = only(square)
        is_white, is_black = self._white_squares & wanted != 0, self._black_squares & wanted != 0
        for piece in self._white if is_white else self._black if is_black else self._neutral:
            if piece.squares & wanted:
                return piece
        raise LookupError(f"No piece stands on square {square}.")

    def find(self, id: PieceId) -> Piece | None:
        if id != NOBODY:
            for side in range(3):
                for piece in self.pieces_of(side):
                    if piece.id == id:
                        return piece
        return None

    def current(self, piece: Piece) -> Piece | None:
        """The piece as it stands now, or None if it has left the board."""
        here = self.occupant(piece.square)
        return here if here is not None and here.id == piece.id else self.find(piece.id)

    def pieces_of(self, side: Side) -> list[Piece]:
        """A side's pieces, quickly and in no order. The list must not be changed."""
        return self._white if side == WHITE else self._black if side == BLACK else self._neutral

    def squares_of(self, player: Side) -> SquareSet:
        return self._white_squares if player == WHITE else self._black_squares

    def all_pieces(self) -> list[Piece]:
        """In board order."""
        return self.pieces_in(self.occupied)

    def army(self, side: Side) -> list[Piece]:
        return [piece for piece in self.all_pieces() if piece.side == side]

    def pieces_on(self, squares: tuple[Square, ...]) -> list[Piece]:
        """Each piece that stands on any of the squares, once, in board order."""
        wanted: SquareSet = 0
        for square in squares:
            wanted |= only(square)
        return self.pieces_in(wanted)

    def pieces_in(self, squares: SquareSet) -> list[Piece]:
        """The same for a set of squares."""
        found: list[Piece] = []
        left = squares & self.occupied
        while left:
            piece = self.piece_at(first_in(left))
            left &= ~piece.squares
            insert_in_order(found, piece)
        return found

    def pattern_of(self, piece: Piece) -> Pattern:
        if not piece.form.mimics:
            return piece.pattern
        return self.last_patterns[BLACK] if piece.side == WHITE else self.last_patterns[WHITE]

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
        """A piece that makes walls ignores its own. None stands on such a piece, or on a King."""
        if not self._wall_makers:
            return 0
        return self.auras.walls(ignored_by) & ~(self._wall_makers | self.kings)

    def is_free(self, square: Square, mover: Piece | None = None) -> bool:
        return square != NOWHERE and not only(square) & (self.occupied | self.walls(mover))

    def within_aim(self, piece: Piece, squares: SquareSet) -> list[Piece]:
        """The pieces on those squares that it could aim an act at."""
        return [] if self.is_pacified(piece) else self.pieces_in(squares & ~self.walls(piece))


def _added(pair: tuple[int, int], side: Side, amount: int) -> tuple[int, int]:
    return (pair[0] + amount, pair[1]) if side == WHITE else (pair[0], pair[1] + amount)


def _index(pieces: list[Piece], piece: Piece) -> i64:
    index: i64 = 0
    for other in pieces:
        if other is piece:
            return index
        index += 1  # noqa: SIM113 (compiled, a machine word is quicker than enumerate's int)
    raise LookupError(f"{piece} isn't on the board as that.")


def _with(pieces: list[Piece], piece: Piece) -> list[Piece]:
    ordered = pieces.copy()
    insert_in_order(ordered, piece)
    return ordered


def _without(pieces: list[Piece], piece: Piece) -> list[Piece]:
    return [other for other in pieces if other is not piece]
