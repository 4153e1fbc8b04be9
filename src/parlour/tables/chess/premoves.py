"""Where a waiting player's pieces might be able to act, once the opponent has moved."""

from functools import lru_cache

from parlour.chess.core.piece import Piece
from parlour.chess.core.square_sets import NO_SQUARES, around, squares_in
from parlour.chess.core.squares import Side, names_of
from parlour.chess.core.status import PieceId
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.codec import Data


class Premoves(Data, frozen=True):
    piece: PieceId
    squares: tuple[str, ...]


def premoves_of(play: PlayPhase, side: Side) -> tuple[Premoves, ...]:
    """Only where time counts: against a clock, or with someone waiting online."""
    scenario = play.scenario
    is_timed = play.clock is not None or scenario.is_in_a_room
    if not is_timed or scenario.is_at_one_device or play.is_stopped or side == play.position.turn:
        return ()
    return tuple(map(_premoves, play.position.army(side)))


@lru_cache(maxsize=4096)
def _premoves(piece: Piece) -> Premoves:
    """As on an empty board, since the opponent's action may clear any square or fill it."""
    form, fan = piece.form, piece.fan
    squares = {*squares_in(fan.moves(NO_SQUARES)), *squares_in(piece.threats)}
    squares.update(landing for _, landing in fan.jumps)
    if form.aim is not None:
        squares.update(squares_in(form.aim.fan(piece.side, piece.square).threats))
    if form.large:
        squares.update(squares_in(around(around(piece.squares))))
    return Premoves(piece.id, names_of(sorted(squares.difference(piece.footprint))))
