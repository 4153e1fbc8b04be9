"""Each person's wins, and restoring them from a backup."""

import json
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from parlour.errors import InvalidData
from parlour.local.ludo.profile import Outcome, Preferences, Profile
from parlour.local.ludo.upgrade import read_profile
from tests.local.browser import Browser, Refused, as_json
from tests.local.ludo.helpers import TEXT, exported, load, preview, tallies_of
from tests.samples import sample_json
from tests.tables.effort import is_linear


def stored(name):
    return read_profile(sample_json(name))


def after(profile, *games):
    """Each game is an id and whether Ann won."""
    for id, has_won in games:
        profile = profile.with_result(id, Outcome(("Ann",), "Ann" if has_won else None))
    return profile


def totalled(ids, wins, games=None):
    """A profile of format 1 that knew Ann's games only by their totals."""
    tally = {"name": "Ann", "games": games or len(ids), "wins": wins}
    return read_profile({"format": 1, "tallies": [tally], "counted": list(ids)})


def backup(profile):
    slot = {"record": json.loads(TEXT)["game"], "profile": as_json(profile)}
    return json.dumps({"format": 3, "slots": {"ludo": slot}})


@pytest.mark.parametrize(
    ("name", "tallies"),
    [
        ("ludo-1-profile.json", [("Ann", 3, 2), ("Unnamed", 1, 0)]),
        ("ludo-1-profile-with-games.json", [("Ann", 2, 1), ("Bo", 1, 1)]),
        ("ludo-2-profile.json", [("Ann", 3, 2), ("Bo", 1, 1), ("You", 1, 0)]),
    ],
)
def test_a_stored_profile_opens_with_one_row_for_names_that_are_alike(name, tallies):
    browser = Browser("ludo", profile=sample_json(name))
    assert (tallies_of(browser.local), browser.profile["format"]) == (tallies, 2)
    assert tallies_of(browser.reload().local) == tallies


def test_the_nameless_go_on_in_the_rows_that_format_1_gave_them():
    old = read_profile({"tallies": [{"name": "You", "games": 2}, {"name": "Red", "games": 1}]})
    profile = old.with_result("a", Outcome(("you",), "you"))
    profile = profile.with_result("b", Outcome(("red", "blue"), "blue"))
    assert tallies_of(profile) == [("Red", 2, 0), ("You", 3, 1), ("Blue", 1, 1)]


@pytest.mark.parametrize(
    ("wins", "games", "cause"), [(2, 1, "count of wins"), (0, 10**10, "number")]
)
def test_a_profile_with_counts_that_cannot_be_is_refused(wins, games, cause):
    with pytest.raises(InvalidData, match=cause):
        totalled("a", wins, games)


SHARED = after(totalled("ab", 1), ("c", True))


@pytest.mark.parametrize(
    ("one", "other", "games", "wins"),
    [
        pytest.param(Profile(), SHARED, 3, 2, id="a new browser"),
        pytest.param(after(SHARED, ("d", True)), SHARED, 4, 3, id="an older backup"),
        pytest.param(
            after(SHARED, ("d", True)), after(SHARED, ("e", True), ("f", False)), 6, 4, id="both on"
        ),
        pytest.param(
            after(SHARED, ("d", True)), after(SHARED, ("d", False)), 4, 3, id="ended differently"
        ),
        pytest.param(totalled("ab", 1), totalled("cde", 3), 5, 4, id="totals apart"),
        pytest.param(totalled("ab", 1), totalled("abc", 2), 3, 2, id="totals within"),
        pytest.param(totalled("abc", 3), totalled("abd", 3), 4, 4, id="totals across"),
        pytest.param(totalled("cd", 4, 4), totalled("bc", 3, 3), 4, 4, id="ids forgotten"),
        pytest.param(totalled("ab", 1), after(Profile(), ("a", True)), 2, 1, id="in both forms"),
    ],
)
def test_merging_counts_each_game_once_either_way_round(one, other, games, wins):
    for first, second in ((one, other), (other, one)):
        merged = first.merged_with(second)
        assert tallies_of(merged) == [("Ann", games, wins)]
        assert merged.merged_with(second) == merged == merged.merged_with(first)


@st.composite
def devices(draw):
    """A profile with old games of its own, and newer ones that others may hold too."""
    name, games = draw(st.sampled_from("xyz")), draw(st.integers(0, 3))
    old = totalled([f"{name}{games}{n}" for n in range(games)], wins=games // 2)
    return after(old, *draw(st.dictionaries(st.sampled_from("abcdef"), st.booleans())).items())


@settings(derandomize=True, max_examples=60)
@given(st.lists(devices(), min_size=2, max_size=4), st.data())
def test_merging_is_exact_in_any_order_and_any_number_of_times(profiles, data):
    repeats = data.draw(st.lists(st.sampled_from(profiles), max_size=3))
    shuffled = data.draw(st.permutations(profiles + repeats))
    merged = reduce(Profile.merged_with, profiles)
    assert reduce(lambda later, earlier: earlier.merged_with(later), shuffled) == merged

    old = {totals.games for profile in profiles for totals in profile.old_totals}
    results = [each for profile in profiles for each in profile.results.items()]
    games = sum(map(len, old)) + len(dict(results))
    wins = sum(len(ids) // 2 for ids in old) + len({id for id, each in results if each.winner})
    assert tallies_of(merged) == ([("Ann", games, wins)] if games else [])


def test_a_backup_restores_the_records_once_and_the_preview_says_so():
    browser, text = Browser("ludo"), backup(sample_json("ludo-1-profile.json"))
    assert preview(browser, text)[3:] == [
        "It adds 3 finished games to the records of Ann, Unnamed.",
        "It sets the preferences on the Settings page.",
    ]
    local = load(browser, text).local
    assert (tallies_of(local)[0], local.preferences.speed) == (("Ann", 3, 2), "fast")
    assert preview(browser, text)[3:] == ["Its records are all here already."]
    assert (load(browser, text).replaced, browser.local) == (None, local)
    assert "profile" not in json.loads(exported(browser))


def test_preferences_that_were_chosen_here_stay():
    own = Profile(preferences=Preferences(shapes=True))
    assert own.merged_with(stored("ludo-1-profile.json")).preferences == own.preferences


@pytest.mark.parametrize(
    ("profile", "cause"),
    [(replace(SHARED, format=3), "newer version"), (totalled(["a" * 2_000_000], 1), "too many")],
    ids=["newer", "huge"],
)
def test_a_backup_with_a_bad_profile_changes_nothing(profile, cause):
    browser = Browser("ludo", profile=SHARED)
    before = browser.storage
    with pytest.raises(Refused, match=cause):
        load(browser, backup(profile))
    browser.send({"type": "set-preferences", "preferences": Preferences()})
    assert browser.storage == before


def test_a_preview_takes_work_in_step_with_the_number_of_people():
    def previewing(people):
        profile = {"tallies": [{"name": f"P{n}", "games": 1, "wins": 1} for n in range(people)]}
        return lambda: preview(Browser("ludo", profile=profile), backup(profile))

    assert is_linear(previewing, size=200)
