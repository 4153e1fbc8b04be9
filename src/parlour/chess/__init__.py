"""Point Draft Chess: draft an army of odd pieces, then checkmate."""

from parlour.chess.core.endings import Result
from parlour.chess.game import Game

__all__ = ["Game", "Result"]
