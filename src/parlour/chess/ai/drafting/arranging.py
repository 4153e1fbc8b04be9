"""Other places for the same pieces, when Black's army didn't get to answer White's."""

from random import Random
from typing import Final

from parlour.chess import draft
from parlour.chess.ai.drafting.vetting import Vet
from parlour.chess.core.check import checkers
from parlour.chess.core.moves import home_squares, vacancies
from parlour.chess.core.piece import Piece, footprint
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYERS, Square, distance

_TURNS_TRIED: Final = 2_000
_MOVES_FOR_EACH_KINGS_SQUARE: Final = 60
_WARY_EFFORT: Final = 30_000

# What is wrong with an arrangement. Each check counts as one more than the last of these.
_NOTHING: Final = 0
_WHITE_WINS_AT_ONCE: Final = 1
_NO_FIRST_MOVE: Final = 2


def white_wins_at_once(setup: Position) -> bool:
    """With its first turn, follow-ups included."""
    return Vet(_TURNS_TRIED).white_wins_at_once(setup)


def allowed_arrangement(setup: Position) -> Position | None:
    """One that Black's Done would take, if a search of at most a thousand finds any."""
    return _search(setup, None)


def safe_arrangement(setup: Position) -> Position | None:
    """The same, and if it can be had, one in which White can't win at once."""
    return _search(setup, Vet(_WARY_EFFORT))


def _search(setup: Position, vet: Vet | None) -> Position | None:
    """For each square of the King's, nearest first, it keeps any move that does no harm."""
    random, king, allowed = Random(0), setup.piece_at(setup.king_of(BLACK)), None
    squares = sorted(home_squares(BLACK, king.kind), key=lambda each: distance(each, king.square))
    for square in squares:
        if (position := _moved(setup, king, square, random)) is None:
            continue
        fault = _fault(position, vet)
        for _ in range(_MOVES_FOR_EACH_KINGS_SQUARE):
            pieces = [each for each in draft.drafted(position, BLACK) if not each.kind.royal]
            if fault == _NOTHING or not pieces:
                break
            piece = random.choice(pieces)
            moved = _moved(position, piece, random.choice(home_squares(BLACK, piece.kind)), random)
            if moved is not None and (new := _fault(moved, vet)) <= fault:
                position, fault = moved, new
        if fault == _NOTHING:
            return position
        if fault == _WHITE_WINS_AT_ONCE and allowed is None:
            allowed = position
    return allowed


def _moved(setup: Position, piece: Piece, square: Square, random: Random) -> Position | None:
    """Whatever stood in its way goes to any free square. None if there isn't one."""
    position = setup.copy()
    position.remove(piece)
    ousted = position.pieces_on(footprint(piece.kind, square))
    for other in ousted:
        position.remove(other)
    position.put(piece.at(square))
    for other in ousted:
        if not (free := vacancies(position, BLACK, other.kind)):
            return None
        position.put(other.at(random.choice(free)))
    return position


def _fault(position: Position, vet: Vet | None) -> int:
    if checks := sum(len(checkers(position, side)) for side in PLAYERS):
        return _NO_FIRST_MOVE + checks
    if draft.why_unplayable(position, BLACK):
        return _NO_FIRST_MOVE
    return _WHITE_WINS_AT_ONCE if vet and vet.white_wins_at_once(position) else _NOTHING
