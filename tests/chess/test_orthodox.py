import random

import chess
import pytest

from parlour.chess.notation import layout_text
from parlour.chess.orthodox import START, move_text, replay
from parlour.chess.turn import legal_actions


def layout_of(board):
    return ", ".join(
        f"{chess.COLOR_NAMES[piece.color]} {chess.piece_name(piece.piece_type)} "
        f"{chess.square_name(square)}"
        for square, piece in sorted(board.piece_map().items())
    )


def is_ours(board, move):
    is_special = board.is_castling(move) or board.is_en_passant(move)
    return not is_special and move.promotion in (None, chess.QUEEN)


@pytest.mark.parametrize("seed", range(6))
def test_boards_and_moves_agree_with_python_chess(seed):
    board, rng = chess.Board(), random.Random(seed)
    while board.ply() < 160 and not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
        if board.ply() % 8 == 0:
            position, seen = replay(START, [move.uci() for move in board.move_stack])
            assert (layout_text(position), len(seen)) == (layout_of(board), board.ply() + 1)
            assert position.quiet_turns == board.halfmove_clock
            ours = {move_text(position, action) for action in legal_actions(position)}
            assert ours == {move.uci() for move in board.legal_moves if is_ours(board, move)}


@pytest.mark.parametrize("move", ["e1g1", "e1c1", "e5d6", "b7b8n"])
def test_another_program_may_castle_underpromote_or_take_en_passant(move):
    board = chess.Board("6k1/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 1")
    position, _ = replay(board.fen(), [move])
    board.push_uci(move)
    assert layout_text(position) == layout_of(board)


@pytest.mark.parametrize(
    ("fen", "moves", "cause"),
    [
        ("", [], "eight ranks"),
        ("8/8/8 w - - 0 1", [], "eight ranks"),
        ("k7/8/8/8/8/8/8/K7 x - - 0 1", [], "w or b"),
        ("k7/8/8/8/8/8/8/8 w - - 0 1", [], "no white King"),
        (START, ["e7e5"], "side to move"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(fen, moves, cause):
    with pytest.raises(ValueError, match=cause):
        replay(fen, moves)
