import pytest

from parlour import IllegalAction
from parlour.ludo import Captured, Moved, Passed, Rolled, Won
from parlour.ludo.board import COLOURS
from tests.ludo.helpers import game_of, on_cell, tokens_of

DICE = range(1, 7)


def play(game, die, token):
    game.roll(die)
    return game.move(token)


@pytest.mark.parametrize("die", DICE)
def test_only_a_one_or_a_six_brings_a_token_out(die):
    game = game_of()
    game.roll(die)
    assert game.legal() == ([1, 2, 3, 4] if die in (1, 6) else [])


def test_a_token_comes_out_onto_its_start_and_no_further():
    assert play(game_of(), 6, 2) == [Moved("red", 2, -1, 0)]


def test_a_token_advances_by_the_die_from_the_loop_into_its_lane():
    assert play(game_of(red=[50]), 4, 1) == [Moved("red", 1, 50, 54)]


def test_turns_go_red_blue_yellow_green():
    game = game_of()
    turns = [play(game, 1, 1)[0].colour for _ in range(5)]
    assert turns == ["red", "blue", "yellow", "green", "red"]


@pytest.mark.parametrize("colour", COLOURS)
def test_a_six_gives_another_roll_however_many_come(colour):
    game = game_of(colour)
    for _ in range(4):
        play(game, 6, 1)
        assert (game.turn, game.die) == (colour, None)


@pytest.mark.parametrize("die", DICE)
@pytest.mark.parametrize("progress", range(52, 57))
def test_a_last_token_that_would_overshoot_passes_the_turn_even_on_a_six(progress, die):
    game = game_of(red=[progress, 57, 57, 57])
    events = game.roll(die)
    if progress + die > 57:
        assert (events, game.turn) == ([Rolled("red", die), Passed("red", die)], "blue")
    else:
        assert (game.legal(), game.turn) == ([1], "red")


def test_landing_sends_every_opponent_there_home_and_gives_no_extra_roll():
    game = game_of(red=[17], blue=[on_cell(20, 1)] * 2, green=[on_cell(20, 3), 3])
    assert play(game, 3, 1)[1:] == [Captured("blue", 1), Captured("blue", 2), Captured("green", 1)]
    assert (game.tokens, game.turn) == (tokens_of(red=[20], green=[-1, 3]), "blue")


def test_coming_out_captures():
    assert Captured("red", 1) in play(game_of("blue", red=[13]), 1, 1)


def test_a_token_is_not_safe_on_its_own_start():
    assert Captured("blue", 1) in play(game_of(red=[12], blue=[0]), 1, 1)


def test_nothing_blocks_and_a_seats_own_tokens_stack():
    game = game_of(red=[3, 8], blue=[on_cell(5, 1)] * 2)
    assert play(game, 5, 1) == [Moved("red", 1, 3, 8)]
    assert game.tokens[0][:2] == (8, 8)


@pytest.mark.parametrize("lane", range(52, 57))
def test_a_token_in_a_lane_cannot_be_captured(lane):
    for origin in range(56):
        assert len(play(game_of(red=[origin], blue=[lane]), 1, 1)) == 1


@pytest.mark.parametrize("die", [1, 6])
@pytest.mark.parametrize("colour", COLOURS)
def test_a_win_is_told_once_and_stops_play_even_on_a_six(colour, die):
    game = game_of(colour, **{colour: [57, 57, 57, 57 - die]})
    assert play(game, die, 4) == [Moved(colour, 4, 57 - die, 57), Won(colour)]
    assert (game.winner, game.legal()) == (colour, [])
    with pytest.raises(IllegalAction, match="The game is over"):
        game.roll()
