import pytest

from parlour.local.ludo.commands import NewGame, NewPlayer, SetPreferences, SetUp
from parlour.local.ludo.profile import Preferences
from parlour.ludo.board import COLOURS
from parlour.tables.ludo.commands import Roll
from parlour.tables.ludo.record import ONE_AGAINST_THREE
from parlour.tables.seats import Seat
from parlour.text.english import say
from tests.local.browser import Browser, Refused
from tests.local.ludo.helpers import browser_at, browser_of, exported, finished, tallies_of
from tests.ludo.helpers import ANN_AND_BO, PHASES, new_table

RED = NewPlayer("red")


@pytest.mark.parametrize("phase", PHASES)
def test_new_game_works_in_every_phase_and_leaves_one_record(phase):
    browser, fresh = browser_at(**PHASES[phase], seed=99), Browser("ludo")
    browser.send(NewGame())
    assert (browser.view, browser.storage) == (fresh.view, fresh.storage)
    assert browser.reload().view == fresh.view


def test_new_game_keeps_the_seats_and_the_rules():
    browser = browser_at(seats=ANN_AND_BO, rules=("six-to-start", "quick-game"), red=[9])
    browser.send(NewGame())
    view = browser.view
    assert (say(view.badge), view.tokens) == ("2 players", ((0, -1), (), (0, -1), ()))
    assert say(view.instructions).startswith("A 6 brings")


def test_a_save_whose_names_differ_only_invisibly_opens_and_plays_again():
    names = ("Blue", "\u200b", "Ann", "A\u200bnn")
    browser = browser_at(seats=tuple(map(Seat, COLOURS, [None] * 4, names)))
    browser.send(NewGame())
    labels = [say(player.label) for player in browser.view.players]
    assert labels == ["Blue 2", "Blue", "Ann", "A\u200bnn 2"]


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        ((RED,), "at least two"),
        ((RED, NewPlayer("red", "sharp")), "share a colour"),
        ((RED, NewPlayer("blue", name=" RED")), "Two players are called “Red”"),
        ((RED, NewPlayer("blue", name="Re\u200bd")), "Two players are called"),
        ((RED, NewPlayer("blue", name="x" * 25)), "24 characters"),
        ((RED, NewPlayer("blue", name="a\x1b")), "control characters"),
    ],
)
def test_a_bad_set_up_says_why_and_keeps_the_game(players, reason):
    browser = browser_at(red=[5])
    before = exported(browser)
    with pytest.raises(Refused, match=reason):
        browser.send(SetUp(players, ()))
    assert exported(browser) == before


def test_the_device_passes_to_whichever_person_is_on_turn():
    browser = browser_at(seats=ANN_AND_BO, dice=[3])
    assert browser.seat == "red"
    browser.send(Roll())
    assert (browser.seat, browser.private.phase) == ("yellow", "roll")


def test_a_game_between_bots_takes_no_roll_and_counts_for_nobody():
    browser = Browser("ludo")
    browser.send(SetUp((NewPlayer("red", "runner"), NewPlayer("blue", "runner")), ("quick-game",)))
    with pytest.raises(Refused, match="It is Red’s turn"):
        browser.send(Roll())
    assert (finished(browser).seat, browser.profile["results"]) == (None, {})


def test_preferences_are_stored_and_the_backend_never_acts_on_them():
    browser, chosen = Browser("ludo"), Preferences(speed="fast", auto_roll=True)
    browser.send(SetPreferences(chosen))
    browser.reload().think()
    assert (browser.local.preferences, browser.record["log"]) == (chosen, [])


@pytest.mark.parametrize(("colour", "seed"), [*zip(COLOURS, (2, 19, 3, 0), strict=True)])
def test_a_win_is_counted_once_and_for_the_right_seat(colour, seed):
    table = new_table(seed, ONE_AGAINST_THREE)
    browser = finished(browser_of(table))
    assert (browser.view.turn, tallies_of(browser.local)) == (colour, [("You", 1, colour == "red")])
    assert finished(browser_of(table, browser.profile)).profile == browser.profile


def test_each_person_has_a_tally_of_the_games_that_were_finished():
    browser = finished(browser_of(new_table(18, (ANN_AND_BO[0], Seat("yellow")))))
    is_anns = browser.view.turn == "red"
    browser.send(NewGame())
    browser.send(NewGame())
    assert tallies_of(browser.local) == [("Ann", 1, is_anns), ("Yellow", 1, not is_anns)]


def test_a_game_that_its_log_does_not_lead_to_is_not_counted():
    browser = finished(browser_at(die=6, red=[51, 57, 57, 57]))
    assert (browser.view.result.checks_out, browser.local.tallies) == (False, ())
