import random

import chess
import pytest

from parlour.chess.core.turn import legal_actions, perft
from parlour.chess.formats.notation import layout_text
from parlour.chess.formats.orthodox import START, is_special, move_text, replay


def layout_of(board):
    return ", ".join(
        f"{chess.COLOR_NAMES[piece.color]} {chess.piece_name(piece.piece_type)} "
        f"{chess.square_name(square)}"
        for square, piece in sorted(board.piece_map().items())
    )


def moves_of(position):
    """Each legal move, with whether it is special."""
    return {(move_text(position, each), is_special(each)) for each in legal_actions(position)}


def is_beyond_the_game(board, move):
    is_underpromotion = move.promotion not in (None, chess.QUEEN)
    return board.is_castling(move) or board.is_en_passant(move) or is_underpromotion


CASTLES = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PASSES = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
PROMOTES = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("fen", [START, CASTLES, PASSES, PROMOTES])
def test_boards_and_moves_agree_with_python_chess(fen, seed):
    board, rng = chess.Board(fen), random.Random(seed)
    while board.ply() < 40 and not board.is_game_over():
        special = [move for move in board.legal_moves if is_beyond_the_game(board, move)]
        board.push(rng.choice(special if special and rng.random() < 0.5 else [*board.legal_moves]))
        moves = {(move.uci(), is_beyond_the_game(board, move)) for move in board.legal_moves}
        played, seen = replay(fen, [move.uci() for move in board.move_stack])
        assert len(seen) == board.ply() + 1
        for position in (played, replay(board.fen(en_passant="fen"), [])[0]):
            assert (layout_text(position), moves_of(position)) == (layout_of(board), moves)
            assert position.quiet_turns == board.halfmove_clock


@pytest.mark.parametrize(
    ("fen", "depth", "count"), [(CASTLES, 2, 2039), (PASSES, 3, 2812), (PROMOTES, 3, 9467)]
)
def test_perft_gives_the_published_counts(fen, depth, count):
    assert perft(replay(fen, [])[0], depth) == count


@pytest.mark.parametrize(
    ("fen", "special"),
    [
        ("4k3/8/8/8/8/8/8/R3K2R w", "e1c1 e1g1"),
        ("4k3/8/8/8/8/8/8/R3K2R w Qk", "e1c1"),
        ("4k3/8/8/8/8/8/8/R2K3R w KQ", ""),
        ("4k3/8/8/8/8/8/8/N3K2B w KQ", ""),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - f6", ""),
        ("4k3/8/8/3nP3/8/8/8/4K3 w - d6", ""),
        ("4k3/8/3P4/3pP3/8/8/8/4K3 w - d6", ""),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d1", ""),
    ],
)
def test_a_right_counts_only_where_the_board_bears_it_out(fen, special):
    assert sorted(move for move, is_so in moves_of(replay(fen, [])[0]) if is_so) == special.split()


@pytest.mark.parametrize(
    ("fen", "moves", "cause"),
    [
        ("", "", "eight ranks"),
        ("8/8/8 w - - 0 1", "", "eight ranks"),
        ("k7/8/8/8/8/8/8/K7 x - - 0 1", "", "w or b"),
        ("k7/8/8/8/8/8/8/8 w - - 0 1", "", "no white King"),
        (START, "e7e5", "Move 1, 'e7e5', is illegal for White"),
        (START, "e2e5", "Move 1"),
        (START, "e2e4q", "Move 1"),
        (START, "0000", "Move 1"),
        (START, "e2e4 f7f6 d1h5 a7a6", "Move 4, 'a7a6', is illegal for Black"),
        (START, "e2e4 a7a6 e4e5 d7d5 a2a3 a6a5 e5d6", "Move 7"),
        (CASTLES, "h1g1 a8b8 g1h1 b8a8 e1g1", "Move 5"),
        ("7k/P7/8/8/8/8/8/K7 w", "a7a8", "Move 1"),
        ("7k/P7/8/8/8/8/8/K7 w", "a7a8k", "Move 1"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(fen, moves, cause):
    with pytest.raises(ValueError, match=cause):
        replay(fen, moves.split())
