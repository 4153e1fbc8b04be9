"""The long matches that measure the AI's strength. `make matches` runs them all."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise, product
from random import Random
from typing import Annotated, Final

import chess
import chess.engine
import typer

from parlour.chess import Game
from parlour.chess.ai import arena, levels
from parlour.chess.ai.levels import LEVELS, Level
from parlour.chess.core.squares import SQUARE_NAMES, WHITE
from parlour.chess.formats.notation import action_text, layout_text, set_up
from parlour.chess.formats.orthodox import START, replay
from parlour.chess.match import Match
from parlour.chess.settings import Settings
from parlour.cli.long_runs import play_all
from tools.uci_engines import find_engine

_SEED: Final = 2026
_DEFENCE: Final = 5
"""The bare King's strength."""
_ELO: Final = 2000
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

app = typer.Typer(add_completion=False)
Jobs = Annotated[int | None, typer.Option(help="Games at once: one a core.")]


@app.command()
def stockfish(jobs: Jobs = None) -> None:
    """Expert against Stockfish, each opening from both sides."""
    _report(f"Expert against Stockfish at {_ELO}", _play_stockfish, 2 * len(_OPENINGS), jobs)


@app.command()
def ladder(jobs: Jobs = None) -> None:
    """Each level against the one below."""
    for lower, higher in pairwise(LEVELS):
        play = partial(
            arena.play_game, (levels.player_for(higher), levels.player_for(lower)), _SEED
        )
        _report(f"{higher.title()} against {lower.title()}", play, 100, jobs)


@app.command()
def mates(jobs: Jobs = None) -> None:
    """Hard and Expert with one piece against a bare King."""
    for level, kind in product(LEVELS[2:], ("queen", "rook")):
        play = partial(_play_ending, level, kind)
        _report(f"{level.title()}'s King and {kind.title()} against King", play, 20, jobs)


def _report(title: str, play: Callable[[int], float], games: int, jobs: int | None) -> None:
    print(f"{title}: {arena.Score.of(play_all(play, games, jobs))}", flush=True)


def _play_stockfish(number: int) -> float:
    """Both play over UCI. Parlour's rules judge the game, and say which moves may be chosen."""
    board, is_white = chess.Board(START), number % 2 == 0
    game = Game.from_layout(layout_text(replay(START, [])[0]))
    opening = iter(_OPENINGS[number // 2].split())
    start = chess.engine.SimpleEngine.popen_uci
    with (
        start([sys.executable, "-m", "parlour", "chess", "uci"], timeout=60) as own,
        start(find_engine("stockfish"), timeout=60) as rival,
    ):
        rival.configure({"UCI_LimitStrength": True, "UCI_Elo": _ELO})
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


def _play_ending(level: Level, kind: str, seed: int) -> float:
    random = Random(seed)
    match = _random_ending(kind, random)
    attack, defence = levels.budget_for(level), levels.budget_for("expert", _DEFENCE)
    while match.result is None:
        position = match.position
        budget = attack if position.turn == WHITE else defence
        action = levels.choose(position, match.seen, budget, random)
        match.play(action_text(position, action))
    return 1 if match.result.winner == "white" else 0.5


def _random_ending(kind: str, random: Random) -> Match:
    while True:
        king, piece, bare = random.sample(SQUARE_NAMES, 3)
        layout = f"white king {king}, white {kind} {piece}, black king {bare}"
        try:
            return Match.begin(set_up(layout, Settings()), seed=0)
        except ValueError:
            continue


if __name__ == "__main__":
    app()
