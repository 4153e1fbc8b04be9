"""The bots against the game's known statistics, each within four standard errors."""

from itertools import groupby
from statistics import median, stdev

import pytest

from parlour.ludo.bots import classic, runner, sharp
from parlour.ludo.presets import PRESETS, TYPICAL_ROLLS
from parlour.ludo.simulation import Series

GAMES = 200
CLASSIC = Series([classic] * 4, seed=1)


@pytest.fixture(scope="module")
def played():
    return list(map(CLASSIC.play, range(GAMES)))


def test_a_game_takes_about_1119_rolls_and_168_captures(played):
    summary = CLASSIC.summarise(played)
    assert summary.mean_rolls == pytest.approx(1119, abs=106)
    assert stdev(outcome.rolls for outcome in played) == pytest.approx(376, abs=100)
    assert summary.mean_captures == pytest.approx(168, abs=19)


def test_about_six_rolls_in_a_hundred_have_no_legal_move(played):
    moves_made = sum(outcome.moves for outcome in played)
    rolls = sum(outcome.rolls for outcome in played)
    assert 1 - moves_made / rolls == pytest.approx(0.059, abs=0.008)


def test_each_seat_wins_a_quarter_and_each_win_is_counted_once(played):
    wins = CLASSIC.summarise(played).wins
    assert sum(wins) == GAMES
    assert wins == pytest.approx([GAMES / 4] * 4, abs=25)


@pytest.mark.parametrize(("bot", "share", "error"), [(runner, 0.68, 0.26), (sharp, 0.9, 0.17)])
def test_a_stronger_bot_wins_its_share_from_any_seat(bot, share, error):
    series = Series([bot, classic, classic, classic], seed=1, rotate=True)
    wins = series.summarise(map(series.play, range(50))).wins
    assert wins[0] / 50 == pytest.approx(share, abs=error)


def test_sharp_wins_most_family_games():
    series = Series([sharp, classic, classic, classic], 1, PRESETS["family"], rotate=True)
    assert series.summarise(map(series.play, range(30))).wins[0] / 30 > 0.7


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("name", PRESETS)
def test_a_presets_stated_length_is_about_its_median(name, seats):
    series = Series([classic] * seats, 1, PRESETS[name])
    rolls = median(game.rolls for game in map(series.play, range(30)))
    assert rolls == pytest.approx(TYPICAL_ROLLS[name][seats], rel=0.25)


def test_rotating_gives_a_bot_each_seat_in_turn():
    seats = []

    def noting(sight):
        seats.append(sight.seat)
        return classic(sight)

    series = Series([noting, classic, classic], 1, frozenset(["quick-game"]), rotate=True)
    for number in range(4):
        series.play(number)
    assert [seat for seat, _ in groupby(seats)] == [0, 1, 2, 0]
