"""Where an army's pieces stand: the King sheltered, and none in the way of its own side."""

from collections import Counter
from collections.abc import Callable
from math import factorial, perm, prod
from random import Random
from typing import Final

from parlour.chess import draft
from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.core.check import checkers
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import vacancies
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARES, Side, ahead, file_of, opponent, own_rank, rank_of

SHELTER_SQUARES: Final = 3

_TRIES: Final = 8
_SQUARES: Final = 15
_BULK: Final = 4
"""The squares that a large piece fills, or that one which freezes needs."""
_CORNERS: Final = 2

# What a square is worth to a piece, in hundredths of a Pawn.
_CHANCE: Final = 150
_PAWN_IN_FRONT: Final = 150
_SHELTER: Final = 250
_OTHER_COLOUR: Final = 40
_HARM: Final = -2000
_EARLY_CHECK: Final = -1000
_ROOM_TAKEN: Final = -250
"""For each home square that a piece's aura or blast makes useless to its friends."""
_POINT_IN_A_BLAST: Final = -40
_USUAL_PRICE: Final = 3


def place(
    setup: Position, side: Side, kinds: list[Kind], strength: Strength, random: Random
) -> Position:
    """The first of a few placings that has room for every piece and hinders none, or the best."""
    tried: list[tuple[int, int, Position]] = []
    known = len(draft.hindered(setup, side))
    for _ in range(_TRIES):
        army = place_once(setup, side, kinds, strength, random)
        tried.append((left_out(setup, army, side, kinds), len(draft.hindered(army, side)), army))
        if tried[-1][:2] <= (0, known):
            break
    return min(tried, key=lambda each: each[:2])[2]


def place_once(
    setup: Position, side: Side, kinds: list[Kind], strength: Strength, random: Random
) -> Position:
    """A copy of the setup, with as many of the pieces as there is room for."""
    army = setup.copy()
    for kind in _in_order(setup, kinds, random):
        _put(army, side, kind, strength, random)
    return army


def left_out(setup: Position, army: Position, side: Side, kinds: list[Kind]) -> int:
    """How many of the pieces found no room, when they were placed on the setup."""
    return len(kinds) + len(setup.pieces_of(side)) - len(army.pieces_of(side))


def room_beside(kinds: list[Kind]) -> int:
    """The home squares that those pieces and the King leave."""
    return _SQUARES - sum(_BULK if is_bulky(kind) else 1 for kind in kinds)


def ways(kinds: list[Kind], price: Callable[[Kind], int]) -> int:
    """About how many placings differ. Pawns, the shelter and bulky pieces have little choice."""
    small = [kind for kind in kinds if not is_bulky(kind)]
    small.sort(key=lambda kind: _shelter_order(kind, price(kind)))
    free = small[_screen_size(small) :]
    squares = len(free) + max(0, room_beside(kinds))
    return perm(squares, len(free)) // prod(map(factorial, Counter(free).values()))


def is_bulky(kind: Kind) -> bool:
    return kind.large or kind.freezes


def _in_order(setup: Position, kinds: list[Kind], random: Random) -> list[Kind]:
    """Those with few good squares choose first, then the King's shelter, then the dearest."""
    has_corners = sum(kind.freezes for kind in kinds) <= _CORNERS

    def needs(kind: Kind) -> tuple[bool, ...]:
        return kind.freezes and has_corners, kind.large, kind.home_ranks == 1, kind.friendly_fire

    awkward = sorted((kind for kind in kinds if any(needs(kind))), key=needs, reverse=True)
    rest = [kind for kind in random.sample(kinds, len(kinds)) if kind not in awkward]
    price = setup.rulebook.price
    rest.sort(key=lambda kind: _shelter_order(kind, price(kind)))
    first = _screen_size(rest)
    dearest = sorted(rest[first:], key=lambda kind: -max(_USUAL_PRICE, price(kind)))
    return [*awkward, *rest[:first], *dearest]


def _screen_size(kinds: list[Kind]) -> int:
    return max(SHELTER_SQUARES, sum(kind.pawnlike for kind in kinds))


def _shelter_order(kind: Kind, price: int) -> tuple[bool, int, bool]:
    """Pawns, then cheap pieces. Of those a Bishop is last, since it guards only one colour."""
    return not kind.pawnlike, max(_USUAL_PRICE, price), kind.colour_bound


def _put(position: Position, side: Side, kind: Kind, strength: Strength, random: Random) -> None:
    def fitness(square: int) -> float:
        trial = position.copy()
        piece = trial.add(side, kind, square)
        return random.random() * _CHANCE + _use(trial, piece, strength) + _harm(trial, piece)

    if squares := vacancies(position, side, kind):
        draft.place(position, side, kind, max(squares, key=fitness))


def _use(position: Position, piece: Piece, strength: Strength) -> int:
    side, kind, king = piece.side, piece.kind, position.king_of(piece.side)
    use = FITTED.of(kind).early_places[side * len(SQUARES) + piece.square]
    if own_rank(side, piece.square) == 1:
        use += strength.front(kind) + _PAWN_IN_FRONT * kind.pawnlike
        use += _SHELTER * (piece.is_beside(king) + (ahead(side, king) in piece.footprint))
    if kind.colour_bound:
        twins = (other for other in position.pieces_of(side) if other.kind is kind)
        use += _OTHER_COLOUR * sum(1 if _colour(each) != _colour(piece) else -1 for each in twins)
    return use


def _harm(position: Position, piece: Piece) -> int:
    side, kind, price = piece.side, piece.kind, position.rulebook.price
    friends = [other for other in position.pieces_on(piece.surroundings) if other.side == side]
    harm = _HARM * (bool(position.endangered_by(piece)) + position.is_frozen(piece))
    # A check from the back rank may yet be screened by a piece in front.
    if own_rank(side, piece.square) == 1 and piece in checkers(position, opponent(side)):
        harm += _EARLY_CHECK
    if kind.freezes or kind.friendly_fire:
        harm += _ROOM_TAKEN * sum(own_rank(side, each) < 2 for each in piece.surroundings)
    if kind.friendly_fire:
        harm += _POINT_IN_A_BLAST * sum(price(each.kind) for each in friends)
    bombs = sum(each.kind.friendly_fire for each in friends)
    return harm + _POINT_IN_A_BLAST * bombs * (price(kind) - _USUAL_PRICE)


def _colour(piece: Piece) -> int:
    return (file_of(piece.square) + rank_of(piece.square)) % 2
