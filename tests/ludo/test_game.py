from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import IllegalAction
from parlour.ludo import Game
from parlour.ludo.game import die_of, restore, state_of
from parlour.ludo.rules import HOUSE_RULES
from tests.ludo.helpers import game_of, tokens_of


def dice_of(seed, rolls):
    """The game's own dice, each left unplayed."""
    game = Game(seed)
    dice = []
    for _ in range(rolls):
        dice.append(game.roll()[0].die)
        game = restore(replace(state_of(game), die=None), seed, ())
    return dice


def test_a_new_game_has_every_token_at_home_and_red_to_roll():
    game = Game(seed=7)
    assert (game.tokens, game.turn, game.winner, game.legal()) == (tokens_of(), "red", None, [])


def test_legal_tokens_are_numbered_from_one():
    game = Game.from_tokens([[-1, 0, 12, 57], [-1] * 4, [-1] * 4, [-1] * 4], turn="red")
    game.roll(6)
    assert game.legal() == [1, 2, 3]
    game.move(3)
    assert game.tokens[0] == (-1, 0, 18, 57)


@pytest.mark.parametrize(
    ("token", "reason"),
    [
        (1, "needs a 1 or a 6"),
        (3, "would overshoot"),
        (4, "already finished"),
        (0, "numbered 1 to 4"),
        (5, "numbered 1 to 4"),
        (True, "numbered 1 to 4"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(token, reason):
    game = game_of(red=[-1, 0, 56, 57])
    game.roll(3)
    before = state_of(game)
    with pytest.raises(IllegalAction, match=reason):
        game.move(token)
    assert (state_of(game), game.legal()) == (before, [2])


def test_rolling_and_moving_must_take_turns():
    game = game_of()
    with pytest.raises(IllegalAction, match="Roll the dice"):
        game.move(1)
    game.roll(6)
    with pytest.raises(IllegalAction, match="must be played"):
        game.roll()
    assert (game.die, game.rolls) == (6, 1)


@pytest.mark.parametrize("die", [0, 7, 2.0, True])
def test_a_die_has_six_faces(die):
    with pytest.raises(IllegalAction, match="1 to 6"):
        game_of().roll(die)


@pytest.mark.parametrize(
    ("tokens", "turn", "reason"),
    [
        ([[-1] * 4] * 3, "red", "four seats"),
        (tokens_of(red=[58]), "red", "Progress runs"),
        (tokens_of(red=[57] * 4, blue=[57] * 4), "red", "Only one seat"),
        (tokens_of(red=None), "red", "seat is empty"),
        (tokens_of(), "pink", "The turn must be"),
    ],
)
def test_an_impossible_position_is_refused(tokens, turn, reason):
    with pytest.raises(ValueError, match=reason):
        Game.from_tokens(tokens, turn)


def test_the_seed_decides_the_dice():
    assert dice_of(1, 30) == dice_of(1, 30) != dice_of(2, 30)


def test_the_die_is_fair():
    counts = Counter(dice_of(1, 6000))
    chi_squared = sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_squared < 20.5  # A fair die passes 999 times in 1,000.


def test_a_roll_tells_nothing_of_the_next():
    counts = Counter(pairwise(die_of(1, roll) for roll in range(18_001)))
    assert len(counts) == 36
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 66.6  # As above.


@pytest.mark.parametrize("seats", [("red", "green"), ("blue", "yellow", "green")])
@pytest.mark.parametrize("rules", [(), HOUSE_RULES])
def test_the_dice_are_the_same_whoever_rolls_them_and_whatever_is_played(seats, rules):
    game, dice = Game(1, rules=rules, seats=seats), []
    while len(dice) < 40:
        dice.append(game.roll()[0].die)
        if game.die:
            game.move(game.legal()[-1])
    assert dice == dice_of(1, 40)


def test_empty_seats_are_passed_over():
    game = Game(seats=["green", "blue"])
    assert [game.roll(2)[0].colour for _ in range(3)] == ["blue", "green", "blue"]
    assert (game.tokens, game.winner) == (tokens_of(red=None, yellow=None), None)


@pytest.mark.parametrize(
    ("set_up", "reason"),
    [
        ({"seats": ["red", "red"]}, "at least two"),
        ({"seats": ["red", "pink"]}, "not 'pink'"),
        ({"rules": ["quick"]}, "no house rule called 'quick'"),
    ],
)
def test_an_impossible_set_up_is_refused(set_up, reason):
    with pytest.raises(ValueError, match=reason):
        Game(**set_up)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    seed=st.integers(0, 2**128),
    player=st.randoms(use_true_random=True),
    rules=st.sets(st.sampled_from(HOUSE_RULES)),
)
def test_a_game_restored_at_any_point_plays_on_alike(seed, player, rules):
    game = Game(seed, rules=rules)
    while game.rolls < 150 and not game.winner:
        twin = restore(state_of(game), seed, rules)
        if legal := game.legal():
            token = player.choice(legal)
            assert twin.move(token) == game.move(token)
        else:
            assert twin.roll() == game.roll()
        assert state_of(twin) == state_of(game)
