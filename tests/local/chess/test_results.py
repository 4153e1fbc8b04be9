"""A game counts once, with its best result, on any number of devices."""

from collections import Counter
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.chess.ai.bot import Answer
from parlour.chess.ai.levels import LEVELS
from parlour.local.chess import upgrade
from parlour.local.chess.commands import NewGame, SetPreferences
from parlour.local.chess.profile import Profile
from parlour.local.chess.results import COLUMNS, OUTCOMES, Outcome, Results, Tally
from parlour.tables.chess.commands import AcceptResignation, Act, Done, OfferDraw, Resign, Undo
from parlour.tables.clocks import TimeControl
from parlour.tables.records import game_id
from tests.local.browser import Browser, as_json
from tests.local.chess.helpers import (
    COLOURS,
    MATE_IN_ONE,
    act,
    as_side,
    drafting,
    earned,
    exported,
    for_two,
    load,
    playing,
    preferring,
    preview,
    tallies,
)
from tests.tables.effort import is_linear, lines_run

EITHER_MATES = (
    "white rook a1, white pawn g2, white pawn h2, black rook b6, black pawn g7, black pawn h7"
)
LOSE, WIN = "a1a2 b6b1", "a1a8 b6b8 a8b8"
GAME = game_id(7)
"""The one that `playing` opens."""


def old_profile(counted, **counts):
    """Of format 1, with every game at Easy."""
    tally = {"level": "easy", **counts}
    return {"format": 1, "preferences": {"level": "easy"}, "tallies": [tally], "counted": counted}


def veteran():
    profile = old_profile([f"game-{n}" for n in range(10)], wins=5, draws=2, losses=3)
    return playing(EITHER_MATES, profile=upgrade.read_profile(profile)[0])


def newcomer():
    return playing(EITHER_MATES)


def reloaded(browser):
    return Browser("chess", **browser.storage)


def from_format_1(browser, *notes):
    """As if format 1 had counted its results."""
    (tally,) = as_json(tallies(browser))
    return Browser("chess", record=browser.record, profile=old_profile([GAME, *notes], **tally))


def noted_as_lost(browser):
    return from_format_1(browser, f"{GAME} easy losses")


@pytest.mark.parametrize("side", COLOURS)
@pytest.mark.parametrize(
    ("layout", "action", "tally"),
    [
        (MATE_IN_ONE, "a1a8", Tally("hard", wins=1)),
        (MATE_IN_ONE, None, Tally("hard", losses=1)),
        ("white taser h7, white pawn a2", "h7*h8", Tally("hard", draws=1)),
    ],
)
def test_a_result_is_counted_under_its_level(side, layout, action, tally):
    browser = playing(as_side(side, layout), side=side, profile=preferring(level="hard"))
    browser.send(Act(as_side(side, action), is_confirmed=True) if action else Resign())
    assert tallies(browser) == [tally]


def test_the_ais_resignation_counts_as_any_win_does():
    browser = playing(MATE_IN_ONE, profile=preferring(level="expert"))
    act(browser, "h1h2")
    browser.finish(Answer("g7g6", is_hopeless=True))
    browser.reload().send(AcceptResignation())
    assert tallies(browser) == [Tally("expert", wins=1)]
    assert {"First crown", "Giant-killer"} <= earned(browser)


def test_a_draw_that_the_ai_accepts_after_a_reload_is_counted():
    browser = playing(MATE_IN_ONE)
    browser.send(OfferDraw())
    browser.reload().finish(True)
    assert tallies(browser) == [Tally("easy", draws=1)]


def test_a_game_counts_for_the_easiest_level_that_played_in_it():
    browser = playing(f"{MATE_IN_ONE}, black pawn c7")
    act(browser, "h1h2 c7c6")
    browser.send(SetPreferences(preferring(level="expert").preferences))
    act(browser, "h2h1 c6c5 a1a8")
    assert tallies(browser) == [Tally("easy", wins=1)]
    assert "Giant-killer" not in earned(browser)


@pytest.mark.parametrize(
    ("black", "winner", "tally"),
    [("", None, Tally("easy", draws=1)), (", black pawn a7", "black", Tally("easy", losses=1))],
)
def test_a_fallen_flag_is_counted_and_against_a_bare_king_is_a_draw(black, winner, tally):
    for start, counted in ((for_two, []), (playing, [tally])):
        browser = start(f"white rook a1{black}", control=TimeControl(10, 0))
        browser.ready()
        browser.wait(11)
        assert (browser.reload().view.ending.winner, tallies(browser)) == (winner, counted)


def test_a_game_is_counted_once_however_often_it_is_undone_or_reopened():
    browser = playing(MATE_IN_ONE)
    act(browser, "a1a8")
    browser.reload().send(Undo())
    assert "earned" not in {event["type"] for event in act(browser, "a1a8")}
    browser.send(Undo())
    browser.send(Resign())
    assert tallies(browser) == [Tally("easy", wins=1)]


@pytest.mark.parametrize(
    ("reopen", "is_undone_first", "start", "tally"),
    [
        (reloaded, True, newcomer, Tally("easy", wins=1)),
        (reloaded, True, veteran, Tally("easy", 6, 2, 3)),
        (noted_as_lost, True, veteran, Tally("easy", 6, 2, 3)),
        (from_format_1, True, newcomer, Tally("easy", wins=1)),
        (from_format_1, False, newcomer, Tally("easy", wins=1)),
        (from_format_1, False, veteran, Tally("easy", 6, 2, 3)),
    ],
)
def test_a_loss_that_is_undone_and_won_becomes_a_win(reopen, is_undone_first, start, tally):
    browser = start()
    act(browser, LOSE)
    assert tallies(browser)[0].losses == tally.losses + 1
    browser = browser if is_undone_first else reopen(browser)
    browser.send(Undo())
    browser = reopen(browser) if is_undone_first else browser
    act(browser, WIN)
    assert ("First crown" in earned(browser), tallies(browser)) == (True, [tally])


def test_an_old_game_whose_result_is_unknown_erases_no_other_loss():
    browser = veteran()
    act(browser, WIN)
    for _ in range(2):
        browser.send(Undo())
    browser = from_format_1(browser)
    act(browser, LOSE)
    browser.send(Undo())
    act(browser, WIN)
    assert tallies(browser) == [Tally("easy", 6, 2, 3)]


@pytest.mark.parametrize("reopen", [reloaded, from_format_1])
def test_a_win_that_is_undone_stays_one_win(reopen):
    browser = veteran()
    act(browser, WIN)
    browser = reopen(browser)
    for actions in (WIN, LOSE):
        for _ in range(2):
            browser.send(Undo())
        act(browser, actions)
        assert tallies(browser) == [Tally("easy", 6, 2, 3)]


@pytest.mark.parametrize("reopen", [reloaded, from_format_1, noted_as_lost])
def test_a_file_saved_at_the_loss_doesnt_count_the_game_again(reopen):
    browser = veteran()
    act(browser, LOSE)
    browser, behind = reopen(browser), reopen(browser)
    at_the_loss = exported(browser)
    browser.send(Undo())
    act(browser, WIN)
    load(behind, exported(browser))
    load(browser, at_the_loss)
    assert tallies(browser) == tallies(behind) == [Tally("easy", 6, 2, 3)]


def test_a_win_moves_to_the_level_that_it_was_won_at():
    lost = Results().with_outcome(GAME, Outcome("hard", "losses"))
    easy, _, hard, _ = lost.with_outcome(GAME, Outcome("easy", "wins")).tallies
    assert (easy, hard) == (Tally("easy", wins=1), Tally("hard"))


def having_lost(games, seed):
    browser = drafting(seed)
    for _ in range(games):
        browser.send(Done(is_confirmed=True))
        browser.think()
        browser.send(Resign())
        browser.send(NewGame())
    return browser


def test_three_losses_here_and_two_others_in_a_file_make_five():
    here, file = having_lost(3, seed=1), exported(having_lost(2, seed=50))
    assert "Adds to your wins, draws and losses." in preview(here, file)
    for _ in range(2):
        load(here, file)
        assert tallies(here) == [Tally("easy", losses=5)]


@pytest.mark.parametrize(("theirs", "losses"), [(["d", "e"], 5), (["c", "d"], 4), (["a", "b"], 3)])
def test_old_counts_add_up_where_their_games_differ(theirs, losses):
    here = Browser("chess", profile=old_profile(["a", "b", "c"], losses=3))
    file = {"parlour": "point-draft-chess", "format": 1, "profile": old_profile(theirs, losses=2)}
    for _ in range(2):
        load(here, file)
        assert tallies(here) == [Tally("easy", losses=losses)]


@pytest.mark.parametrize("is_reversed", [False, True])
def test_an_old_game_that_was_later_noted_as_won_counts_once(is_reversed):
    notes = ["b easy losses", "b easy wins", "c", "c easy draws"]
    earlier = old_profile(["a", "b"], draws=1, losses=1)
    later = old_profile(["a", "b", *notes], wins=1, draws=2)
    one, other = (upgrade.read_profile(each)[0].results for each in (earlier, later))
    merged = other.merged_with(one) if is_reversed else one.merged_with(other)
    assert merged.tallies[0] == Tally("easy", wins=1, draws=2)


PLAYED = st.lists(st.tuples(st.sampled_from("abcdefgh"), st.sampled_from(OUTCOMES)), max_size=6)


def tallies_of(outcomes):
    counts = Counter(outcomes)
    return tuple(
        Tally(level, **{column: counts[Outcome(level, column)] for column in COLUMNS})
        for level in LEVELS
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(
    st.lists(
        st.tuples(st.lists(st.sampled_from(OUTCOMES), max_size=3), PLAYED), min_size=1, max_size=4
    ),
    st.data(),
)
def test_merging_devices_is_exact_in_any_order_and_any_number_of_times(devices, data):
    """Each device has games of its own from format 1, and later ones that others may share."""
    results, best = [], {}
    for number, (old, played) in enumerate(devices):
        games = {f"old-{number}-{n}": outcome for n, outcome in enumerate(old)}
        profile = {"format": 1, "tallies": as_json(tallies_of(old)), "counted": list(games)}
        own = upgrade.read_profile(profile)[0].results
        for game, outcome in played:
            own = own.with_outcome(game, outcome)
            best[game] = max(outcome, best.get(game, outcome), key=OUTCOMES.index)
        results.append(own)
        best |= games
    merged = reduce(Results.merged_with, results)
    assert merged.tallies == tallies_of(best.values())

    indexes = st.integers(0, len(results) - 1)
    for into, other in data.draw(st.lists(st.tuples(indexes, indexes), max_size=6)):
        results[into] = results[into].merged_with(results[other])
    assert reduce(Results.merged_with, data.draw(st.permutations(results * 2))) == merged


def test_merging_results_takes_work_in_step_with_their_number():
    def merge(games):
        ids = [str(n) for n in range(games)]
        won = Results(dict.fromkeys(ids, Outcome("easy", "wins")))
        lost = old_profile(ids, losses=games)
        return lambda: upgrade.read_profile(lost)[0].results.merged_with(won).tallies

    assert merge(3)()[0] == Tally("easy", wins=3)
    assert is_linear(merge)


def test_a_view_costs_no_more_after_many_games():
    def view_after(games):
        results = Results(dict.fromkeys(map(str, range(games)), Outcome("easy", "wins")))
        browser = playing(EITHER_MATES, profile=Profile(results=results))
        return lines_run(lambda: browser.send(SetPreferences(browser.local.preferences)))

    assert view_after(1000) < view_after(1) + 500
