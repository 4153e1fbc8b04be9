"""Sets of squares against plain sets. h8 matters most: compiled, it is a word's sign."""

from random import Random

import pytest

from parlour.chess.core import square_sets as sets
from parlour.chess.core.patterns import slides
from parlour.chess.core.squares import EVERY_WAY, PLAYERS, SQUARES, facing, offsets, ray

SAMPLES = [[], [0], [63], list(SQUARES)] + [
    sorted({*Random(seed).sample(SQUARES, 12), *[63] * (seed % 2)}) for seed in range(12)
]
EACH = pytest.mark.parametrize("squares", SAMPLES)


def stepped(squares, vectors):
    return sorted({near for square in squares for near in offsets(square, vectors)})


@EACH
def test_a_set_holds_its_squares_and_counts_them(squares):
    assert sets.squares_in(sets.set_of(squares)) == squares
    assert sets.size_of(sets.set_of(squares)) == len(squares)


@EACH
def test_a_shift_never_wraps_round_the_board(squares):
    start = sets.set_of(squares)
    assert sets.sideways(start) == sets.set_of(stepped(squares, ((1, 0), (-1, 0))))
    assert sets.spread(start) == sets.set_of(stepped(squares, ((0, 0), *EVERY_WAY)))
    assert sets.around(start) == sets.set_of({*stepped(squares, EVERY_WAY)} - {*squares})
    for side in PLAYERS:
        file = tuple(facing(side, (0, far)) for far in range(1, 8))
        assert sets.forward(side, start) == sets.set_of(stepped(squares, file[:1]))
        assert sets.all_ahead(side, start) == sets.set_of(stepped(squares, file))


@EACH
def test_a_slide_attacks_up_to_the_first_piece(squares):
    for origin in SQUARES:
        reached = []
        for vector in EVERY_WAY:
            for square in ray(origin, vector):
                reached.append(square)
                if square in squares:
                    break
        attacks = slides(EVERY_WAY).fan(0, origin).attacks(sets.set_of(squares))
        assert sets.squares_in(attacks) == sorted(reached)
