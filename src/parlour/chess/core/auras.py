"""The squares that pieces freeze, pacify or wall off, just by standing near them."""

from typing import Final

from parlour.chess.core.native import mypyc_attr
from parlour.chess.core.piece import Piece
from parlour.chess.core.square_sets import SquareSet, around
from parlour.chess.core.squares import BLACK, NEUTRAL, WHITE, Side


@mypyc_attr(acyclic=True)
class Auras:
    """It never changes: positions share it until one of its sources does."""

    def __init__(self, sources: list[Piece]) -> None:
        self.sources = sources
        self.frozen: SquareSet = 0
        self._white_peace: SquareSet = 0
        self._black_peace: SquareSet = 0
        self._walls: SquareSet = 0
        for source in sources:
            near = around(source.squares)
            if source.form.freezes:
                self.frozen |= near
            if source.form.pacifies and source.side == WHITE:
                self._white_peace |= near
            if source.form.pacifies and source.side == BLACK:
                self._black_peace |= near
            if len(source.form.walls) > 0:
                self._walls |= _walls_of(source)

    def pacified(self, side: Side) -> SquareSet:
        if side == NEUTRAL:
            return 0
        return self._black_peace if side == WHITE else self._white_peace

    def walls(self, ignored_by: Piece | None) -> SquareSet:
        if ignored_by is None or not ignored_by.form.has_aura or not self._walls:
            return self._walls
        walls: SquareSet = 0
        for source in self.sources:
            if source is not ignored_by:
                walls |= _walls_of(source)
        return walls


def _walls_of(source: Piece) -> SquareSet:
    return source.form.wall_pattern.fan(WHITE, source.square).threats


NO_AURAS: Final = Auras([])
