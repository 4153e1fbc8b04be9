from collections import Counter

import pytest

from parlour.ludo import weights
from parlour.ludo.bots import BOTS, choose, classic, distinct, runner, sharp, worth
from parlour.ludo.features import NAMES, measure
from parlour.ludo.game import die_of
from parlour.ludo.presets import PRESETS
from parlour.ludo.simulation import Series
from tests.ludo.helpers import game_of, on_cell, tokens_of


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


def pick(bot, die, **position):
    game = game_of(**position)
    game.roll(die)
    return choose(bot, game, 1)


def test_runner_moves_its_furthest_token_that_can_move():
    assert pick(runner, 6, red=[4, 30, 55], blue=[on_cell(10, 1)]) == 2


def test_sharp_takes_a_far_token_out_of_reach():
    assert pick(sharp, 5, red=[3, 48], blue=[on_cell(46, 1)]) == 2


def test_sharp_captures_the_token_that_is_about_to_win():
    assert pick(sharp, 2, red=[3, 9], blue=[on_cell(11, 1), 57, 57, 57], green=[on_cell(5, 3)]) == 2


@pytest.mark.parametrize(("rule", "own"), [("safe-cells", [44, 5]), ("blockades", [44, 5, 47])])
def test_sharp_knows_where_a_house_rule_shelters_it(rule, own):
    def risk(rules):
        tokens = tokens_of(red=[47, *own[1:]], blue=[on_cell(43, 1)])
        return dict(zip(NAMES, measure(tokens, 0, rules), strict=True))["risk"]

    assert risk(frozenset([rule])) == 0 < risk(frozenset())
    assert pick(sharp, 3, rules=[rule], red=own, blue=[on_cell(43, 1)]) == 1


@pytest.mark.parametrize(
    ("position", "risk"),
    [
        ({"red": [20], "blue": [on_cell(14, 1)]}, 1 / 6),
        ({"red": [20], "blue": [on_cell(17, 1)] * 2}, 1 / 6 + 1 / 36),
        ({"red": [22], "blue": [on_cell(14, 1)]}, 1 / 36),
        ({"red": [13]}, 2 / 6),
        ({"red": [13], "rules": ["six-to-start"]}, 1 / 6),
        ({"red": [14], "blue": [50, 57, 57, 57]}, 0),
    ],
)
def test_the_risk_is_the_chance_of_being_hit(position, risk):
    game = game_of(**position)
    assert measure(game.tokens, 0, game.rules)[NAMES.index("risk")] == pytest.approx(risk)


@pytest.mark.parametrize(
    ("rules", "tuned"),
    [
        (PRESETS["classic"], weights.classic),
        (PRESETS["quick"], weights.quick),
        (PRESETS["family"], weights.family),
        (PRESETS["quick"] | PRESETS["family"], weights.quick_family),
        ({"blockades", "bonus-rolls"}, weights.family),
        ({"quick-game", "three-sixes"}, weights.quick),
    ],
)
def test_each_kind_of_game_has_a_weight_for_every_feature(rules, tuned):
    assert dict(zip(NAMES, weights.weights_for(frozenset(rules)), strict=True)) == tuned.WEIGHTS


def test_sharp_does_not_count_on_a_third_six_that_would_be_forfeited():
    def changed_by_a_six_before(rules):
        changes = []

        def comparing(sight):
            changes.append(sharp(sight._replace(sixes=0)) != sharp(sight._replace(sixes=1)))
            return classic(sight)

        list(map(Series([comparing] * 4, 1, frozenset(rules)).play, range(12)))
        return any(changes)

    assert changed_by_a_six_before({"quick-game", "three-sixes"})
    assert not changed_by_a_six_before({"quick-game"})


def test_sharp_looks_through_the_extra_roll_of_a_six_and_no_further():
    differing = Counter()

    def comparing(sight):
        plain = max(distinct(sight.moves), key=lambda move: worth(sight, move))
        differing[sight.die] += sharp(sight) != plain
        return plain

    series = Series([comparing, classic, classic, classic], seed=1)
    list(map(series.play, range(3)))
    assert set(+differing) == {6}


@pytest.mark.parametrize("bot", BOTS.values())
def test_a_bots_choice_tells_nothing_of_the_next_roll(bot):
    game = game_of(red=[4, 20], blue=[on_cell(23, 1) + 1])
    game.roll(3)
    pairs = Counter((choose(bot, game, seed), die_of(seed, game.rolls)) for seed in range(1200))
    tokens = {token for token, _ in pairs}
    expected = 1200 / 6 / len(tokens)
    assert all(
        abs(pairs[token, die] - expected) < 4 * expected**0.5
        for token in tokens
        for die in range(1, 7)
    )
