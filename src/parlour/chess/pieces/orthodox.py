"""Ordinary chess's pieces, which add castling, en passant and underpromotion as abilities.

Only UCI uses them. A right is held as a kind of its own, so a position's key counts it, and a
piece that has no right costs a search nothing.
"""

from dataclasses import replace
from typing import Final

from parlour.chess.core.actions import MOVE, pack, target_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import EXPIRY, Ability, Hooks, Upkeep
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import pattern_actions, victims
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.reactions import capture
from parlour.chess.core.squares import Square, ahead, between, file_of, offsets, own_rank, rank_of
from parlour.chess.core.turn import is_legal
from parlour.chess.pieces import standard

# Castling. Its target is where the King lands.


def _castling_squares(position: Position, king: Piece) -> list[Square]:
    """Whether the King would land in check is judged as for any action."""
    landings: list[Square] = []
    for step in (1, -1):
        corner = _corner(king, step)
        rook = position.occupant(corner)
        if position.occupant(king.square + step) is not None or rook is None:
            continue
        if rook.kind is not UNMOVED_ROOK or position.pieces_on(between(king.square, corner)):
            continue
        is_calm = not is_in_check(position, king.side)
        if is_calm and is_legal(position, pack(MOVE, king.square, king.square + step)):
            landings.append(king.square + 2 * step)
    return landings


def _corner(king: Piece, step: Square) -> Square:
    return king.square + 3 if step > 0 else king.square - 4


def _castle(effects: Effects, king: Piece, landing: Square) -> None:
    step = (landing - king.square) // 2
    rook = effects.position.piece_at(_corner(king, step))
    _lose_castling(effects, effects.move(rook, king.square + step), rook.square)
    _lose_castling(effects, effects.move(king, landing), king.square)


def _lose_castling(effects: Effects, piece: Piece, origin: Square) -> None:
    effects.transform(piece, standard.KING if piece.kind.royal else standard.ROOK, "")


UNMOVED_ROOK: Final[Kind] = replace(standard.ROOK, hooks=Hooks(after_move=_lose_castling))
UNMOVED_KING: Final[Kind] = replace(
    standard.KING,
    hooks=Hooks(
        after_move=_lose_castling,
        ability=Ability(key="castle", targets=_castling_squares, use=_castle, on_square=True),
    ),
)

# En passant. Its target is the Pawn that is captured.


def allow_en_passant(effects: Effects, victim: Piece) -> None:
    for other in effects.position.pieces_on(offsets(victim.square, ((-1, 0), (1, 0)))):
        if other.kind.pawnlike and other.side != victim.side:
            effects.transform(other, EN_PASSANT_PAWN, "")
            captor = effects.position.piece_at(other.square)
            effects.set_status(captor, captor.status_with(target=victim.id))


def _passing_pawn(position: Position, pawn: Piece) -> list[Square]:
    victim = position.find(pawn.status.target)
    is_beside = victim is not None and rank_of(victim.square) == rank_of(pawn.square)
    return [victim.square] if victim is not None and is_beside else []


def _take_en_passant(effects: Effects, pawn: Piece, square: Square) -> None:
    capture(effects, pawn, [effects.position.piece_at(square)], ahead(pawn.side, square))


def _end_en_passant(effects: Effects, pawns: list[Piece]) -> None:
    for pawn in pawns:
        if pawn.status.target != effects.position.moved:
            effects.transform(pawn, PAWN, "")


def _after_pawn_move(effects: Effects, pawn: Piece, origin: Square) -> None:
    rank = own_rank(pawn.side, pawn.square)
    if rank == 6:
        effects.transform(pawn, PROMOTING_PAWN, "")
    elif rank == own_rank(pawn.side, origin) + 2:
        allow_en_passant(effects, pawn)


PAWN: Final[Kind] = replace(standard.PAWN, hooks=Hooks(after_move=_after_pawn_move))
EN_PASSANT_PAWN: Final[Kind] = replace(
    standard.PAWN,
    hooks=Hooks(
        ability=Ability(key="en-passant", targets=_passing_pawn, use=_take_en_passant),
        upkeep=Upkeep(stage=EXPIRY, run=_end_en_passant, can_hit=False),
    ),
)

# Underpromotion. Its target has the landing square's file, and the new kind's place here as a rank.

_LESSER_KINDS: Final = (standard.KNIGHT, standard.ROOK, standard.BISHOP)


def underpromotion_of(pawn: Piece, target: Square) -> tuple[Square, Kind]:
    """Where the Pawn lands, and what it becomes."""
    landing = ahead(pawn.side, pawn.square) - file_of(pawn.square) + file_of(target)
    return landing, _LESSER_KINDS[rank_of(target)]


def _underpromotions(position: Position, pawn: Piece) -> list[Square]:
    return [
        8 * place + file_of(target_of(move))
        for move in pattern_actions(position, pawn, pawn.pattern)
        for place in range(len(_LESSER_KINDS))
    ]


def _underpromote(effects: Effects, pawn: Piece, target: Square) -> None:
    position = effects.position
    landing, kind = underpromotion_of(pawn, target)
    if captured := victims(position, pack(MOVE, pawn.square, landing)):
        capture(effects, pawn, captured, landing)
    else:
        effects.move(pawn, landing)
    effects.transform(position.piece_at(landing), kind, "promoted")
    position.made_progress = True


PROMOTING_PAWN: Final[Kind] = replace(
    standard.PAWN,
    hooks=Hooks(
        ability=Ability(
            key="underpromote", targets=_underpromotions, use=_underpromote, on_square=True
        ),
    ),
)
