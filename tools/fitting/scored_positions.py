"""Calm positions of ordinary chess, each with Stockfish's opinion of it."""

import json
from pathlib import Path
from random import Random
from typing import Final

import chess
import chess.engine

from parlour.cli.long_runs import play_all
from tools.uci_engines import find_engine

_CACHE: Final = Path(__file__).resolve().parents[2] / "build" / "scored-positions.json"
_BATCHES: Final = 60
_GAMES: Final = 60
"""In each batch."""
_LIMIT: Final = chess.engine.Limit(depth=7)
_LONGEST_GAME: Final = 200
_RANDOM_OPENING: Final = 4
_RANDOM_SHARE: Final = 0.06
"""Random moves make the lopsided positions that a search spends most of its time in."""
_HOPELESS: Final = 800

Scored = tuple[str, int]
"""A FEN, and White's lead in Stockfish's hundredths of a Pawn."""


def scored_positions() -> list[Scored]:
    """They take some minutes to make, so they are cached."""
    if not _CACHE.exists():
        batches = play_all(_play_batch, _BATCHES, None)
        _CACHE.write_text(json.dumps([each for batch in batches for each in batch]), "utf-8")
    return [(fen, lead) for fen, lead in json.loads(_CACHE.read_text("utf-8"))]


def _play_batch(seed: int) -> list[Scored]:
    random = Random(seed)
    with chess.engine.SimpleEngine.popen_uci(find_engine("stockfish"), timeout=60) as engine:
        return [each for _ in range(_GAMES) for each in _play(engine, random)]


def _play(engine: chess.engine.SimpleEngine, random: Random) -> list[Scored]:
    # A drafted back rank can be in any order, so one game in three has a shuffled one.
    board = chess.Board()
    if random.random() < 1 / 3:
        board.set_chess960_pos(random.randrange(960))
    board.castling_rights = chess.BB_EMPTY
    found: list[Scored] = []
    for ply in range(_LONGEST_GAME):
        board.ep_square = None
        board.clear_stack()
        if board.is_game_over() or board.halfmove_clock > 30:
            break
        answer = engine.play(board, _LIMIT, info=chess.engine.INFO_SCORE)
        move, lead = answer.move, answer.info["score"].white().score()
        if move is None or lead is None or abs(lead) > _HOPELESS:
            break
        if not (board.is_check() or board.is_capture(move) or move.promotion):
            found.append((board.fen(), lead))
        is_random = ply < _RANDOM_OPENING or random.random() < _RANDOM_SHARE
        board.push(random.choice(list(board.legal_moves)) if is_random else move)
    return found
