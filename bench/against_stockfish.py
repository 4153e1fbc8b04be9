"""Games of ordinary chess between Expert and a weakened Stockfish."""

import sys
from typing import Final

import chess
import chess.engine

from parlour.chess import Game
from parlour.chess.formats.notation import layout_text
from parlour.chess.formats.orthodox import START, replay
from tools.uci_engines import find_engine

_A_MOVE: Final = chess.engine.Limit(time=1)
_OPENINGS: Final = (
    "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6",
    "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5",
    "e2e4 e7e5 g1f3 b8c6 d2d4 e5d4",
    "e2e4 e7e5 g1f3 g8f6 b1c3 b8c6",
    "e2e4 e7e5 b1c3 g8f6 f1c4 b8c6",
    "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4",
    "e2e4 c7c5 b1c3 b8c6 g2g3 g7g6",
    "e2e4 e7e6 d2d4 d7d5 b1c3 g8f6",
    "e2e4 c7c6 d2d4 d7d5 e4e5 c8f5",
    "e2e4 d7d5 e4d5 d8d5 b1c3 d5a5",
    "e2e4 d7d6 d2d4 g8f6 b1c3 g7g6",
    "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6",
    "d2d4 d7d5 c2c4 c7c6 g1f3 g8f6",
    "d2d4 d7d5 c2c4 d5c4 g1f3 g8f6",
    "d2d4 d7d5 g1f3 g8f6 c1f4 c7c5",
    "d2d4 g8f6 c2c4 e7e6 b1c3 f8b4",
    "d2d4 g8f6 c2c4 g7g6 b1c3 f8g7",
    "d2d4 f7f5 g2g3 g8f6 f1g2 e7e6",
    "c2c4 e7e5 b1c3 g8f6 g1f3 b8c6",
    "g1f3 d7d5 g2g3 g8f6 f1g2 c7c6",
)
GAMES: Final = 2 * len(_OPENINGS)


def play(elo: int, number: int) -> float:
    """Both play over UCI. Parlour's rules judge the game, and say which moves may be chosen."""
    board, is_white = chess.Board(START), number % 2 == 0
    game = Game.from_layout(layout_text(replay(START, [])[0]))
    opening = iter(_OPENINGS[number % GAMES // 2].split())
    start = chess.engine.SimpleEngine.popen_uci
    with (
        start([sys.executable, "-m", "parlour", "chess", "uci"], timeout=60) as own,
        start(find_engine("stockfish"), timeout=60) as rival,
    ):
        rival.configure({"UCI_LimitStrength": True, "UCI_Elo": elo})
        while game.result is None:
            allowed = [
                board.find_move(*map(chess.parse_square, (a[:2], a[2:]))) for a in game.legal()
            ]
            if book := next(opening, None):
                move: chess.Move | None = chess.Move.from_uci(book)
            else:
                engine = own if board.turn == is_white else rival
                move = engine.play(board, _A_MOVE, root_moves=allowed).move
            assert move in allowed
            assert move is not None
            board.push(move)
            game.play(move.uci()[:4])
    winner = game.result.winner
    return 0.5 if winner is None else float((winner == "white") == is_white)
