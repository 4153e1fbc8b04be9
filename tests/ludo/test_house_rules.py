from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import IllegalAction
from parlour.ludo import Captured, Forfeited, Game, Rolled
from parlour.ludo.board import COLOURS, FINISH, HOME
from parlour.ludo.rules import HOUSE_RULES
from tests.ludo.helpers import game_of, on_cell, tokens_of

EVERY_COMBINATION = [rules for size in range(7) for rules in combinations(HOUSE_RULES, size)]


def play(game, *dice):
    """Plays each die with the first legal token. Returns the last action's events."""
    for die in dice:
        events = game.roll(die)
        if game.die:
            events = game.move(game.legal()[0])
    return events


def test_only_the_starts_and_the_cells_eight_past_them_are_safe():
    def is_captured_on(cell):
        game = game_of(rules=["safe-cells"], red=[cell - 1], blue=[on_cell(cell, 1)])
        return Captured("blue", 1) in play(game, 1)

    assert [cell for cell in range(52) if not is_captured_on(cell)] == [
        0,
        8,
        13,
        21,
        26,
        34,
        39,
        47,
    ]


@pytest.mark.parametrize(("die", "legal"), [(2, [1, 2]), (3, [2]), (5, [2])])
def test_a_blockade_can_be_neither_landed_on_nor_passed(die, legal):
    game = game_of(rules=["blockades"], red=[7, 11], blue=[on_cell(10, 1)] * 2)
    game.roll(die)
    assert game.legal() == legal


def test_a_blocked_token_is_told_why():
    game = game_of(rules=["blockades"], red=[7, 11], blue=[on_cell(10, 1)] * 3)
    game.roll(4)
    with pytest.raises(IllegalAction, match="blockade in its way"):
        game.move(1)


def test_a_blockade_stops_neither_its_owner_nor_a_token_that_turns_into_its_lane_first():
    game = game_of(rules=["blockades"], red=[7, 10, 10, 50], blue=[on_cell(1, 1)] * 2)
    game.roll(5)
    assert game.legal() == [1, 2, 3, 4]


@pytest.mark.parametrize("start", [0, 13, 26, 39])
def test_a_start_never_holds_a_blockade(start):
    game = game_of(rules=["blockades"], red=[start - 1], blue=[on_cell(start, 1)] * 2)
    assert play(game, 1)[1:] == [Captured("blue", 1), Captured("blue", 2)]


def test_a_third_six_is_not_played_and_passes_the_turn():
    game = game_of(rules=["three-sixes"])
    assert play(game, 6, 6, 6) == [Rolled("red", 6), Forfeited("red")]
    play(game, 6, 6)
    assert (game.tokens, game.turn) == (tokens_of(red=[6], blue=[6]), "blue")


def test_a_bonus_roll_between_sixes_breaks_the_run():
    game = game_of(rules=["three-sixes", "bonus-rolls"], red=[0], green=[on_cell(14, 3)])
    play(game, 6, 6, 2, 6)
    assert (game.tokens, game.turn) == (tokens_of(red=[20]), "red")


@pytest.mark.parametrize(
    ("die", "position", "turn"),
    [
        (2, {"red": [8], "blue": [on_cell(10, 1)] * 2}, "red"),
        (2, {"red": [55]}, "red"),
        (6, {"red": [51]}, "red"),
        (2, {"red": [8]}, "blue"),
    ],
)
def test_a_capture_or_a_finish_gives_one_more_roll_and_never_two(die, position, turn):
    game = game_of(rules=["bonus-rolls"], **position)
    play(game, die)
    assert game.turn == turn
    play(game, 3)
    assert game.turn != turn


def test_with_six_to_start_a_one_brings_nothing_out():
    game = game_of(rules=["six-to-start"], red=[5])
    game.roll(1)
    assert game.legal() == [1]
    with pytest.raises(IllegalAction, match="needs a 6 to"):
        game.move(2)


def test_a_quick_game_starts_with_one_of_two_tokens_out_and_is_won_with_two():
    assert Game(rules=["quick-game"]).tokens == ((0, HOME),) * 4
    game = game_of(rules=["quick-game"], red=[55, 57])
    play(game, 2)
    assert game.winner == "red"


@pytest.mark.parametrize("rules", EVERY_COMBINATION, ids="+".join)
@settings(max_examples=4, deadline=None, derandomize=True)
@given(
    seed=st.integers(0, 2**128),
    seats=st.sets(st.sampled_from(COLOURS), min_size=2),
    player=st.randoms(use_true_random=True),
)
def test_every_combination_ends(rules, seed, seats, player):
    game = Game(seed, rules=rules, seats=seats)
    while not game.winner:
        assert game.rolls < 20_000
        game.roll()
        if game.die:
            game.move(player.choice(game.legal()))
    assert set(game.tokens[COLOURS.index(game.winner)]) == {FINISH}


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    rules=st.sets(st.sampled_from(HOUSE_RULES)),
    pairs=st.lists(st.integers(HOME, FINISH - 1), min_size=8, max_size=8),
)
def test_no_position_leaves_every_seat_stuck_even_with_every_token_in_a_blockade(rules, pairs):
    own = [[pairs[seat]] * 2 + [pairs[seat + 4]] * 2 for seat in range(4)]
    tokens = [each[:2] for each in own] if "quick-game" in rules else own

    def can_move(colour, die):
        game = Game.from_tokens(tokens, colour, rules=rules)
        game.roll(die)
        return game.legal()

    assert any(can_move(colour, die) for colour in COLOURS for die in range(1, 7))
