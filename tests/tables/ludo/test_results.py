from parlour.ludo import Captured
from parlour.tables.ludo.record import ONE_AGAINST_THREE
from tests.ludo.helpers import new_table, played_out, steps_of, table_of


def test_the_result_is_worked_out_once():
    table = played_out(new_table(18))
    assert table.view().result.checks_out
    assert table.view().result is table.view().result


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
