"""After a win at one device, the rest may race for the other places."""

import pytest

from parlour.local.ludo.commands import NewGame, PlayOn
from parlour.tables.ludo.record import ONE_AGAINST_THREE
from parlour.tables.seats import Seat
from tests.local.browser import Browser, Refused
from tests.local.ludo.helpers import browser_of, exported, finished, load, tallies_of, verdict_on
from tests.ludo.helpers import ANN_AND_BO, new_table, played_out

CY_AND_DI = (Seat("blue", name="Cy"), Seat("green", name="Di"))
FOUR = (*ANN_AND_BO, *CY_AND_DI)


def won(seats=FOUR, seed=1):
    return finished(browser_of(new_table(seed, seats)))


def played_on(browser):
    browser.send(PlayOn())
    return finished(browser.reload())


@pytest.mark.parametrize("seed", range(4))
def test_the_places_are_the_order_of_finishing_and_the_win_counts_once(seed):
    browser = won(seed=seed)
    (winner,), tallies = browser.view.places, tallies_of(browser.local)
    browser = played_on(browser)
    places, result = browser.view.places, browser.view.result
    assert (places[0], len(places), result.checks_out) == (winner, 3, True)
    assert [(each.colour, each.place) for each in result.standings[:3]] == [
        *zip(places, (1, 2, 3), strict=True)
    ]
    assert tallies_of(browser.local) == tallies
    assert sorted(wins for _, _, wins in tallies) == [0, 0, 0, 1]


def test_a_file_saved_while_playing_on_checks_out_and_goes_on():
    browser = won()
    browser.send(PlayOn())
    text = exported(browser)
    assert verdict_on(text.encode()).startswith("Everything fits")
    other = finished(load(Browser("ludo"), text))
    assert other.view.places == finished(browser).view.places
    assert tallies_of(other.local) == []


def test_playing_on_does_not_count_a_game_that_was_loaded_already_won():
    assert tallies_of(played_on(browser_of(played_out(new_table(1, FOUR)))).local) == []


def test_bots_do_not_race_on_by_themselves():
    seats = (*ANN_AND_BO, Seat("blue", "classic"), Seat("green", "classic"))
    endings = {played_on(won(seats, seed)).view.places for seed in range(12)}
    assert {frozenset(each) for each in endings if len(each) < 3} == {frozenset(["red", "yellow"])}


def test_the_next_game_stops_at_its_winner_again():
    browser = played_on(won())
    browser.send(NewGame())
    assert len(finished(browser).view.places) == 1


@pytest.mark.parametrize(
    "reach",
    [
        lambda: won(ONE_AGAINST_THREE),
        lambda: won(ANN_AND_BO),
        lambda: browser_of(new_table(1, FOUR)),
        lambda: played_on(won()),
    ],
    ids=["one person", "two seats", "not won", "played on"],
)
def test_there_is_no_playing_on_without_a_winner_and_a_race_left(reach):
    browser = reach()
    assert not browser.local.can_play_on
    with pytest.raises(Refused, match="Only a won game"):
        browser.send(PlayOn())
