"""A position as it would be without a piece, or without what is special about it."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from parlour.chess.ai.values import name_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL
from parlour.chess.pieces.neutrals import TRADER
from parlour.chess.pieces.standard import BISHOP, KNIGHT, PAWN

PATTERNS: Final[dict[str, tuple[Kind, ...]]] = {
    "archbishop": (BISHOP, KNIGHT),
    "checker": (),
    "giant": (),
    "giraffe": (),
    "imitater": (),
    "knighted-pawn": (PAWN,),
    "smasher": (),
}
"""Kinds that are mostly a pattern, each with the standard kinds that must not do as well."""


def without_piece(position: Position, piece: Piece) -> Iterator[Position]:
    """With each of the piece's stand-ins, and then with nothing in its place."""
    kinds = () if piece.side == NEUTRAL else PATTERNS.get(piece.kind.key, (_plain(piece.kind),))
    for kind in kinds:
        changed = position.copy()
        changed.replace(piece, piece.turned_into(kind, kind))
        yield changed
    emptied = position.copy()
    emptied.remove(piece)
    yield emptied


def without_trade(position: Position) -> Position:
    closed = position.copy()
    closed.credits = (0, 0)
    for trader in position.pieces_in(position.traders):
        closed.remove(trader)
    return closed


def without_theme(position: Position, theme: str) -> Position:
    """With the first stand-in for each piece of the theme's."""
    if theme == TRADER.key:
        return without_trade(position)
    for piece in position.all_pieces():
        if name_of(piece.kind) == theme:
            position = next(without_piece(position, piece))
    return position


@cache
def _plain(kind: Kind) -> Kind:
    """The same pattern, with no ability."""
    return Kind(key=kind.key, pattern=kind.pattern, loyal=kind.loyal, immutable=kind.immutable)
