from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.local import totals
from parlour.local.totals import Count


def device(games, unnamed=0, row="easy", **numbers):
    counts = [Count(row, column, number) for column, number in numbers.items()]
    return totals.from_format_1(counts, games, len(games) + unnamed)


def added(*devices):
    merged = ()
    for each in devices:
        merged = totals.merged(merged, each)
    return totals.add_up(merged)


def test_the_counts_of_different_games_add_up():
    assert added(device("abc", losses=3), device("de", losses=2)) == {"easy": {"losses": 5}}


def test_an_earlier_copy_of_a_profile_adds_nothing():
    earlier, later = device("ab", wins=1, losses=1), device("abcd", wins=1, losses=3)
    assert added(earlier, later) == added(later) == {"easy": {"wins": 1, "losses": 3}}


def test_a_shared_game_counts_once():
    assert added(device("abc", losses=3), device("cd", losses=2)) == {"easy": {"losses": 4}}


def test_games_that_no_list_names_may_be_the_same_games():
    one, other = device("a", unnamed=2, wins=3), device("b", unnamed=1, wins=2)
    assert added(one, other) == {"easy": {"wins": 3}}


def test_names_that_are_alike_share_a_row():
    rows = added(device("a", row="Ann", wins=1), device("b", row="ANN", wins=1))
    assert list(rows.values()) == [{"wins": 2}]


def test_a_profile_that_counted_nothing_leaves_nothing():
    assert device("", wins=0) == ()


@settings(derandomize=True)
@given(st.lists(st.sets(st.sampled_from("abcdefgh")), min_size=1, max_size=4), st.randoms())
def test_order_and_repeats_change_nothing_and_no_game_counts_twice(played, random):
    def counted(games):
        return device(games, wins=len(games & set("abc")), losses=len(games - set("abc")))

    devices = [counted(games) for games in played]
    shuffled = random.sample(devices * 2, 2 * len(devices))
    assert added(*shuffled) == added(*devices)
    truth = added(counted(set().union(*played)))
    assert all(counts <= truth[row] for row, counts in added(*devices).items())
