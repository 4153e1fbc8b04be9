"""What the engine plays and announces."""

import chess
import pytest

from parlour.chess.ai.levels import LEVELS
from parlour.chess.formats.orthodox import START as START_FEN
from tests.cli.uci.helpers import START, answer, last, talk, warnings

ONLY_EN_PASSANT = "8/6R1/7p/7k/5pP1/K7/5B2/8 b - g3 0 1"


@pytest.mark.parametrize("level", LEVELS)
def test_en_passant_is_played_and_scored_when_nothing_else_is_legal(level):
    assert [move.uci() for move in chess.Board(ONLY_EN_PASSANT).legal_moves] == ["f4g3"]
    option = f"setoption name Level value {level}"
    assert answer(ONLY_EN_PASSANT, "wtime 9000 btime 9000", option)[0] == "f4g3"
    assert answer("8/6R1/7p/7k/5p2/K7/5BP1/8 w moves g2g4", "depth 1", option)[0] == "f4g3"


@pytest.mark.parametrize("go", ["depth 3", "mate 2"])
@pytest.mark.parametrize(
    ("fen", "false_mate"),
    [
        pytest.param("8/6R1/7p/7k/5p2/K7/5BP1/8 w - - 0 1", 1, id="en passant at once"),
        pytest.param("8/6K1/5B1p/7k/4Np2/1p6/6P1/8 w - - 0 1", 2, id="en passant later"),
        pytest.param("4k2r/Q5pp/5K2/8/8/8/3Q4/8 w k - 0 1", 2, id="castling"),
        pytest.param("4k2r/6pp/8/2Q5/3K4/8/1R6/8 w k - 0 1", 2, id="castling, alone"),
        pytest.param("k7/8/3Q4/8/7R/4K3/3p4/8 w - - 0 1", 2, id="underpromotion"),
    ],
)
def test_no_mate_is_announced_that_a_special_move_refutes(fen, false_mate, go):
    _, mate = answer(fen, go)
    assert mate is None or mate > false_mate


def test_without_the_right_to_castle_the_mate_is_true():
    assert answer("4k2r/6pp/8/2Q5/3K4/8/1R6/8 w - - 0 1", "mate 2")[1] == 2


def test_it_castles_to_escape_a_mate_and_then_announces_none():
    fen = "4k2r/2Q3pp/8/8/3K4/8/1R6/8 b {} - 0 1"
    assert answer(fen.format("-"), "depth 2")[1] == -1
    said = talk(f"position fen {fen.format('k')}", "go depth 2")
    assert said[-1] == "bestmove e8g8"
    assert not any(" mate " in line for line in said)


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("5K2/8/2qk4/2nPp3/3r4/6B1/B7/3R4 w - e6 0 1", "d5e6"),
        ("6nb/5Ppk/7p/8/8/8/8/K7 w - - 0 1", "f7f8n"),
    ],
)
def test_a_special_move_is_played_to_mate(fen, move):
    assert answer(fen, "depth 2") == (move, 1)


def test_go_mate_castles_to_mate():
    assert answer("8/8/8/8/8/BB6/3PPP2/k3K2R w K - 0 1", "mate 1") == ("e1g1", 1)


def test_it_makes_no_plan_that_rests_on_castling():
    fen = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R w KQ - 0 1"
    assert not any("e1g1" in line for line in talk(f"position fen {fen}", "go depth 3"))


@pytest.mark.parametrize(
    ("fen", "special"),
    [
        ("7k/8/8/3pP3/2N1N3/8/P7/K7 w - d6 0 1", "e5d6"),
        ("8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 1", "e7e8n"),
        ("3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1", "e1c1"),
    ],
)
def test_otherwise_it_keeps_to_the_games_own_moves_unless_asked(fen, special):
    usual, _ = answer(fen, "depth 3")
    assert usual != special
    assert answer(fen, f"searchmoves {usual} {special} depth 3")[0] == special


@pytest.mark.parametrize("level", LEVELS)
def test_searchmoves_binds_every_level(level):
    said = talk(f"setoption name Level value {level}", "go searchmoves a2a3 e2e5 h2h3 depth 2")
    assert said[-1] in ("bestmove a2a3", "bestmove h2h3")
    assert warnings(said) == ["'e2e5' is illegal here, and isn't searched."]


def test_one_legal_move_is_searched_as_deep_as_asked_but_played_soon_on_a_clock():
    position = "position fen 7k/8/8/8/8/8/6r1/K7 w - - 0 1"
    assert last(talk(position, "go depth 5"), "depth") == "5"
    said = talk(position, "go wtime 600000 btime 600000")
    assert (last(said, "depth"), said[-1]) == ("3", "bestmove a1b1")
    assert int(last(said, "cp")) < -300


def test_a_dead_draw_scores_nothing():
    assert last(talk("position fen 5b1k/8/8/8/8/8/8/K1B5 w", "go depth 2"), "cp") == "0"


def test_go_mate_finds_the_mate_that_the_usual_search_passes_over():
    fen = "8/5R2/3K4/8/5R2/8/8/1k6 w - - 0 1"
    assert answer(fen, "depth 5")[1] != 3
    said, board = talk(f"position fen {fen}", "go mate 3"), chess.Board(fen)
    for move in said[-2].partition(" pv ")[2].split():
        board.push_uci(move)
    assert (last(said, "mate"), board.ply(), board.is_checkmate()) == ("3", 5, True)


def test_go_mate_answers_when_there_is_none():
    move, mate = answer(START_FEN, "mate 2")
    assert (chess.Move.from_uci(move) in chess.Board().legal_moves, mate) == (True, None)


@pytest.mark.parametrize(
    ("fen", "score"), [("k7/1Q6/1K6/8/8/8/8/8 b", "mate 0"), ("k7/2Q5/1K6/8/8/8/8/8 b", "cp 0")]
)
def test_a_finished_game_has_a_score_and_no_move(fen, score):
    assert talk(f"position fen {fen}", "go") == [f"info depth 0 score {score}", "bestmove 0000"]


def test_an_illegal_move_is_reported_and_nothing_is_played_after_it():
    said = talk(f"{START} moves e2e5", "go depth 1")
    assert said == ["info string Move 1, 'e2e5', is illegal for White.", "bestmove 0000"]


def test_hash_sets_the_size_of_the_table():
    small, large = (
        int(last(talk(f"setoption name Hash value {size}", "go depth 4"), "hashfull"))
        for size in (1, 4096)
    )
    assert small > large == 0
