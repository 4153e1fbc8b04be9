from collections import Counter

from parlour.ludo.bots import choose, classic
from tests.ludo.helpers import game_of, on_cell


def picks(die, **seats):
    """How often the Classic bot picks each of Red's tokens, over 600 seeds."""
    game = game_of(**seats)
    game.roll(die)
    return Counter(choose(classic, game, seed) for seed in range(600))


def test_finishing_comes_before_capturing():
    assert set(picks(6, red=[-1, 4, 51], blue=[on_cell(10, 1)])) == {3}


def test_capturing_comes_before_coming_out():
    assert set(picks(6, red=[-1, 20, 4], blue=[on_cell(10, 1)])) == {3}


def test_a_six_brings_the_lowest_waiting_token_out():
    assert set(picks(6, red=[20, 4])) == {3}


def test_the_lowest_token_is_taken_among_equals():
    assert set(picks(2, red=[1, 55, 55])) == {2}
    assert set(picks(2, red=[1, 8, 18], blue=[on_cell(10, 1), on_cell(20, 1)])) == {2}


def test_otherwise_every_legal_token_is_as_likely_even_with_a_one():
    counts = picks(1, red=[20, 4, -1, 57])
    assert set(counts) == {1, 2, 3}
    assert all(160 < count < 240 for count in counts.values())
