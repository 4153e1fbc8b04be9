"""Calm positions of ordinary chess, each with Stockfish's opinion of it."""

import json
from pathlib import Path
from random import Random
from typing import Final

import chess
import chess.engine

from bench.rivals import find_engine
from parlour.cli.long_runs import play_all

_KEPT: Final = Path(__file__).resolve().parents[2] / "build" / "lessons.json"
_BATCHES: Final = 60
_GAMES: Final = 60
"""In each batch."""
_LOOK: Final = chess.engine.Limit(depth=5)
_LONGEST_GAME: Final = 200
_RANDOM_OPENING: Final = 4
_SLIP_SHARE: Final = 0.06
"""Random moves make the lopsided positions that a search spends most of its time in."""
_HOPELESS: Final = 800

Lesson = tuple[str, int]
"""A FEN, and White's lead in Stockfish's hundredths of a Pawn."""


def lessons() -> list[Lesson]:
    """They take some minutes to make, so they are kept."""
    if not _KEPT.exists():
        batches = play_all(_play_batch, _BATCHES, None)
        _KEPT.write_text(json.dumps([each for batch in batches for each in batch]), "utf-8")
    return [(fen, lead) for fen, lead in json.loads(_KEPT.read_text("utf-8"))]


def _play_batch(seed: int) -> list[Lesson]:
    random = Random(seed)
    with chess.engine.SimpleEngine.popen_uci(find_engine("stockfish"), timeout=60) as engine:
        return [lesson for _ in range(_GAMES) for lesson in _play(engine, random)]


def _play(engine: chess.engine.SimpleEngine, random: Random) -> list[Lesson]:
    # A drafted back rank can be in any order, so one game in three has a shuffled one.
    board = chess.Board()
    if random.random() < 1 / 3:
        board.set_chess960_pos(random.randrange(960))
    board.castling_rights = chess.BB_EMPTY
    found: list[Lesson] = []
    for ply in range(_LONGEST_GAME):
        board.ep_square = None
        board.clear_stack()
        if board.is_game_over() or board.halfmove_clock > 30:
            break
        answer = engine.play(board, _LOOK, info=chess.engine.INFO_SCORE)
        move, lead = answer.move, answer.info["score"].white().score()
        if move is None or lead is None or abs(lead) > _HOPELESS:
            break
        if not (board.is_check() or board.is_capture(move) or move.promotion):
            found.append((board.fen(), lead))
        is_slip = ply < _RANDOM_OPENING or random.random() < _SLIP_SHARE
        board.push(random.choice(list(board.legal_moves)) if is_slip else move)
    return found
