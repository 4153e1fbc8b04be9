from collections import Counter
from itertools import islice

import pytest

from parlour.ludo import Captured
from parlour.tables.ludo import replay, result
from parlour.tables.ludo.record import ONE_AGAINST_THREE
from parlour.tables.ludo.table import LudoTable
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


@pytest.fixture
def replayed(monkeypatch):
    """The numbers of the entries that are replayed for a result."""
    numbers = []

    def noted(game, entry, number, room_rolls):
        numbers.append(number)
        return replay.replay_entry(game, entry, number, room_rolls)

    monkeypatch.setattr(result, "replay_entry", noted)
    return numbers


def test_no_step_replays_much_of_a_game_not_even_the_win(replayed):
    table = new_table(3, ONE_AGAINST_THREE, rules=())
    list(islice(steps_of(table), 300))
    table = LudoTable.resume(table.record())
    replayed.clear()
    for _ in steps_of(table):
        table.view()
        assert len(replayed) <= 200
        replayed.clear()
    assert table.result.checks_out
    assert table.result == LudoTable.resume(table.record()).result


def test_a_table_that_takes_up_anothers_steps_replays_each_once(replayed):
    table = new_table(18)
    first = twin = LudoTable.resume(table.record())
    for _ in steps_of(table):
        twin = twin.continued(table.record())
    assert twin.view() == table.view()
    assert set(Counter(replayed).values()) == {2}
    assert played_out(first).result == table.result


def test_a_game_past_the_longest_that_is_replayed_is_checked_only_on_request(monkeypatch, replayed):
    record = played_out(new_table(18)).record()
    for module in (replay, result):
        monkeypatch.setattr(module, "MOST_ACTIONS", 10)
    replayed.clear()
    assert not LudoTable.resume(record).result.checks_out
    assert len(replayed) == 10
    with pytest.raises(replay.Unchecked, match="more than 10 actions"):
        replay.verify(record, None)
    assert replay.verify(record, None, at_any_length=True).key == "ludo-everything-fits"
