from dataclasses import replace

import pytest

from parlour.ludo import Captured
from parlour.ludo.board import COLOURS
from parlour.tables.ludo.commands import NewGame
from parlour.tables.ludo.profile import Profile, Tally
from parlour.tables.ludo.seating import ONE_AGAINST_THREE
from parlour.tables.ludo.table import LudoTable
from tests.ludo.helpers import new_table, played_out, steps_of, table_of


@pytest.mark.parametrize(("colour", "seed"), [*zip(COLOURS, (2, 19, 3, 0), strict=True)])
def test_a_win_is_counted_once_and_for_the_right_seat(colour, seed):
    table = new_table(seed, ONE_AGAINST_THREE)
    start = replace(table.record(), log=())
    view = played_out(table).view()
    assert (view.turn, view.tallies) == (colour, (Tally("You", 1, colour == "red"),))
    profile = table.profile()
    assert played_out(LudoTable.open(start, profile, int)).profile() == profile


def test_each_person_has_a_tally_of_the_games_that_were_finished():
    table = played_out(new_table(18))
    is_anns = table.view().turn == "red"
    table.handle(NewGame())
    table.handle(NewGame())
    assert table.view().tallies == (Tally("Ann", 1, is_anns), Tally("Bo", 1, not is_anns))


def test_a_game_that_its_log_does_not_lead_to_is_not_counted():
    view = played_out(table_of(die=6, red=[51, 57, 57, 57])).view()
    assert (view.headline, view.result.checks_out, view.tallies) == ("Red wins!", False, ())


def test_a_profile_with_more_wins_than_games_is_refused():
    with pytest.raises(ValueError, match="count of wins"):
        Profile(tallies=(Tally("Ann", 1, 2),))


def test_seats_are_placed_by_finished_tokens_and_then_by_distance():
    view = table_of(turn="green", green=[57] * 4, red=[50, 50], blue=[57], yellow=[50, 50]).view()
    places = [(each.colour, each.place, each.finished) for each in view.result.standings]
    assert places == [("green", 1, 4), ("blue", 2, 1), ("red", 3, 0), ("yellow", 3, 0)]
    # Red has come further than Blue, and the chart must still end as the standings do.
    assert [each.race[-1] for each in view.result.standings] == [100, 25, 8, 8]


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
