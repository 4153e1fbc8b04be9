from itertools import pairwise

import pytest

from parlour.ludo.board import FINISH, path, seen_from

EDGE = range(1, 14)
RING = {(0, n) for n in EDGE} | {(14, n) for n in EDGE}
RING |= {(column, row) for row, column in RING}


@pytest.mark.parametrize(
    ("seat", "start", "second", "lane"),
    [
        (0, (0, 8), (0, 9), [(row, 7) for row in range(1, 7)]),
        (1, (8, 14), (9, 14), [(7, column) for column in range(13, 7, -1)]),
        (2, (14, 6), (14, 5), [(row, 7) for row in range(13, 7, -1)]),
        (3, (6, 0), (5, 0), [(7, column) for column in range(1, 7)]),
    ],
)
def test_a_path_goes_clockwise_round_the_ring_and_then_up_its_lane(seat, start, second, lane):
    cells = list(path(seat))
    assert len(cells) == FINISH + 1
    assert cells[:2] == [start, second]
    assert set(cells[:52]) == RING
    assert cells[52:] == lane
    assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(cells))


@pytest.mark.parametrize("seat", range(4))
def test_the_cell_that_the_client_is_given_is_the_cell_that_captures_use(seat):
    for other in range(4):
        cells = tuple(path(other)[seen_from(other, seat, progress)] for progress in range(52))
        assert cells == path(seat)[:52]
