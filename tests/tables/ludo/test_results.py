import pytest

from parlour.ludo import Captured
from parlour.ludo.board import COLOURS
from parlour.tables.ludo.commands import NewGame
from parlour.tables.ludo.profile import Profile, Tally
from parlour.tables.ludo.seating import ONE_AGAINST_THREE
from parlour.tables.ludo.table import LudoTable
from tests.ludo.helpers import ANN_AND_BO, new_table, played_out, record_of, steps_of, table_of


@pytest.mark.parametrize("colour", COLOURS)
def test_a_win_on_a_six_is_counted_once_and_for_the_right_seat(colour):
    position = {"turn": colour, "die": 6, colour: [51, 57, 57, 57]}
    profile = played_out(table_of(**position)).profile()
    assert profile.tallies == (Tally("You", 1, colour == "red"),)
    assert played_out(LudoTable.open(record_of(**position), profile, int)).profile() == profile


def test_each_person_has_a_tally_of_the_games_that_were_finished():
    table = played_out(table_of(players=ANN_AND_BO, turn="yellow", die=1, yellow=[56, 57, 57, 57]))
    table.handle(NewGame())
    table.handle(NewGame())
    assert table.view().tallies == (Tally("Ann", 1, 0), Tally("Bo", 1, 1))


def test_a_profile_with_more_wins_than_games_is_refused():
    with pytest.raises(ValueError, match="count of wins"):
        Profile(tallies=(Tally("Ann", 1, 2),))


def test_seats_are_placed_by_finished_tokens_and_then_by_distance():
    view = table_of(turn="green", green=[57] * 4, red=[50, 50], blue=[57], yellow=[50, 50]).view()
    places = [(each.colour, each.place, each.finished) for each in view.result.standings]
    assert places == [("green", 1, 4), ("blue", 2, 1), ("red", 3, 0), ("yellow", 3, 0)]


def test_the_result_counts_every_capture_and_plots_the_race_from_start_to_finish():
    table = new_table(3, ONE_AGAINST_THREE)
    captures = [
        (events[0].colour, event.colour)
        for events in steps_of(table)
        for event in events
        if isinstance(event, Captured)
    ]
    captors, victims = zip(*captures, strict=True)
    standings = table.view().result.standings
    for each in standings:
        assert (each.captured, each.lost) == (
            captors.count(each.colour),
            victims.count(each.colour),
        )
        assert (each.race[0], each.race[-1] == 100) == (0, each.place == 1)
        assert 50 < len(each.race) <= 121
