"""Classic bots against the game's known statistics, each within four standard errors."""

from statistics import stdev

import pytest

from parlour.ludo.bots import classic
from parlour.ludo.simulation import play_games, summarise

GAMES = 200


@pytest.fixture(scope="module")
def played():
    """The outcomes, and how many moves were made in all."""
    moves_made = 0

    def counting(*question):
        nonlocal moves_made
        moves_made += 1
        return classic(*question)

    return list(play_games([counting] * 4, GAMES, seed=1)), moves_made


def test_a_game_takes_about_1119_rolls_and_168_captures(played):
    outcomes, _ = played
    summary = summarise(outcomes)
    assert summary.mean_rolls == pytest.approx(1119, abs=106)
    assert stdev(outcome.rolls for outcome in outcomes) == pytest.approx(376, abs=100)
    assert summary.mean_captures == pytest.approx(168, abs=19)


def test_about_six_rolls_in_a_hundred_have_no_legal_move(played):
    outcomes, moves_made = played
    rolls = sum(outcome.rolls for outcome in outcomes)
    assert 1 - moves_made / rolls == pytest.approx(0.059, abs=0.008)


def test_each_seat_wins_a_quarter_and_each_win_is_counted_once(played):
    wins = summarise(played[0]).wins
    assert sum(wins) == GAMES
    assert wins == pytest.approx([GAMES / 4] * 4, abs=25)
