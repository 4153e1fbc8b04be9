import json
import os
import sys

import chess
import chess.engine
import pytest
from typer.testing import CliRunner

from parlour.chess.ai.levels import LEVELS
from parlour.cli import app

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"


@pytest.fixture(scope="module")
def engine():
    command = [sys.executable, "-m", "parlour", "chess", "uci"]
    with chess.engine.SimpleEngine.popen_uci(command, timeout=120) as running:
        yield running


def talk(*lines):
    return CliRunner().invoke(app, ["chess", "uci"], input="\r\n".join(lines)).stdout.splitlines()


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_moves_on_a_move_time_and_on_a_clock(engine, level):
    board = chess.Board()
    for limit in (chess.engine.Limit(time=0.05), chess.engine.Limit(white_clock=1, black_clock=1)):
        move = engine.play(board, limit, options={"Level": level}).move
        assert move in board.legal_moves
        board.push(move)


def test_a_mate_is_found_and_reported(engine):
    played = engine.play(
        chess.Board(MATE_IN_ONE), chess.engine.Limit(depth=3), info=chess.engine.INFO_ALL
    )
    assert (played.move.uci(), played.info["score"].relative) == ("a1a8", chess.engine.Mate(1))


def test_a_promotion_names_its_queen(engine):
    board = chess.Board("7k/P5pp/8/8/8/8/8/7K w - - 0 1")
    assert engine.play(board, chess.engine.Limit(depth=2)).move.uci() == "a7a8q"


def test_stop_ends_an_endless_search(engine):
    with engine.analysis(chess.Board()) as analysis:
        next(info for info in analysis if info.get("depth") == 2)
        analysis.stop()
        assert analysis.wait().move in chess.Board().legal_moves


def test_a_bad_line_is_explained_and_the_engine_goes_on():
    said = talk(
        "setoption name Level value sly", "position fen 8/8", "go depth 1", "dance", "isready"
    )
    causes = [line for line in said if line.startswith("info string")]
    assert len(causes) == 3
    assert {"bestmove 0000", "readyok"} <= set(said)


def test_a_match_gives_the_first_levels_score():
    arguments = ["chess", "match", "normal", "easy", "--games", "4", "--seed", "1", "--json"]
    score = json.loads(CliRunner().invoke(app, arguments).stdout)
    assert score["wins"] + score["draws"] + score["losses"] == 4
    assert score["wins"] > score["losses"]
    assert score["interval"][0] < score["score"] == (score["wins"] + score["draws"] / 2) / 4


def test_the_version_names_the_engine_under_test():
    engine = os.environ.get("PARLOUR_ENGINE", "pure Python")
    assert CliRunner().invoke(app, ["--version"]).stdout.endswith(f" ({engine} engine)\n")
