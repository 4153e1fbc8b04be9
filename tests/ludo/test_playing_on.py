"""Playing on for second and third place."""

from dataclasses import replace

import pytest

from parlour import IllegalAction
from parlour.errors import InvalidData
from parlour.ludo import Game, Placed, Won
from parlour.ludo.board import COLOURS
from parlour.ludo.game import GameState, restore, state_of
from tests.ludo.helpers import tokens_of

QUICK = ["quick-game"]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("seats", [COLOURS, ("red", "yellow", "green"), ("blue", "green")])
def test_seats_finish_in_order_and_then_sit_out_until_one_is_left(seats, seed):
    game, finishes = Game(seed, rules=QUICK, seats=seats, plays_on=True), []
    while not game.is_over:
        assert game.turn not in game.places
        events = game.move(game.legal()[0]) if game.die else game.roll()
        finishes += [event for event in events if isinstance(event, Won | Placed)]
        assert state_of(restore(state_of(game), seed, QUICK, plays_on=True)) == state_of(game)
    winner, *others = game.places
    assert finishes == [Won(winner), *(Placed(each, n) for n, each in enumerate(others, 2))]
    assert (game.winner, len(game.places)) == (winner, len(seats) - 1)
    with pytest.raises(IllegalAction, match="The game is over"):
        game.roll()


def test_finishing_on_a_six_gives_no_extra_roll():
    state = GameState(tokens_of(red=[51, 57, 57, 57]), "red", 6, 0, 1)
    game = restore(state, 1, (), plays_on=True)
    game.move(1)
    assert (game.turn, game.is_over, state_of(game).sixes) == ("blue", False, 0)


@pytest.mark.parametrize(
    ("places", "plays_on"),
    [((), True), (("red",), True), (("red", "red"), True), (("red", "blue"), False)],
)
def test_places_that_the_tokens_do_not_bear_out_are_refused(places, plays_on):
    state = GameState(tokens_of(red=[57] * 4, blue=[57] * 4), "green", None, 0, 0, ("blue", "red"))
    assert restore(state, 1, (), plays_on=True).winner == "blue"
    with pytest.raises(InvalidData):
        restore(replace(state, places=places), 1, (), plays_on)
