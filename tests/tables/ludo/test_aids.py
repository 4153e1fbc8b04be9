"""The hint, and the steps that a page may take for its player."""

import pytest
from msgspec.structs import replace

from parlour.tables.ludo.table import LudoTable
from parlour.tables.seats import Aids
from tests.ludo.helpers import ANN_AND_BO, on_cell, own_view, record_of, table_of, words_of


@pytest.mark.parametrize(
    ("position", "is_automatic", "forced"),
    [
        ({}, True, None),
        ({"red": [57] * 4}, False, None),
        ({"turn": "blue"}, False, None),
        ({"die": 2, "red": [-1, 5]}, True, 2),
        ({"die": 2, "red": [5, 5]}, True, 1),
        ({"die": 6}, True, 1),
        ({"die": 6, "red": [5]}, False, None),
    ],
)
def test_only_a_roll_or_a_forced_move_can_be_automatic(position, is_automatic, forced):
    private = table_of(**position).private_view("red")
    assert (private.automatic is not None, private.forced) == (is_automatic, forced)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({}, ("Your turn (Red)", "Rolling for you…")),
        ({"seats": ANN_AND_BO}, ("Ann’s turn (Red)", "Rolling for Ann…")),
        ({"die": 2, "red": [5]}, ("Red has one move", "You rolled a 2. Moving…")),
    ],
)
def test_the_words_for_an_automatic_step_ask_for_nothing(position, words):
    assert words_of(own_view(table_of(**position)).automatic) == words


def test_the_hint_is_the_sharp_bots_choice_for_the_seat_on_turn_where_the_aids_allow_it():
    record = record_of(die=5, red=[3, 48], blue=[on_cell(46, 1)])
    table = LudoTable.resume(record)
    assert [table.private_view(seat).hint for seat in ("red", "blue", None)] == [2, None, None]
    unaided = replace(record, scenario=replace(record.scenario, aids=Aids()))
    assert own_view(LudoTable.resume(unaided)).hint is None


def test_a_forced_move_has_no_hint():
    assert own_view(table_of(die=6)).hint is None


@pytest.mark.parametrize(
    ("position", "threats"),
    [
        ({"blue": [on_cell(14, 1)]}, ("blue",)),
        ({"blue": [on_cell(13, 1), 57, 57, 57]}, ()),
        ({"blue": [on_cell(14, 1)], "green": [on_cell(19, 3)]}, ("blue", "green")),
        # It is captured by the move, and its start is too far back.
        ({"blue": [on_cell(20, 1)]}, ()),
        # Yellow turns into its lane at cell 25, and comes out on cell 26.
        ({"red": [25], "yellow": [on_cell(24, 2)]}, ()),
        ({"red": [24]}, ("yellow",)),
        ({"red": [19], "blue": [on_cell(18, 1)], "rules": ("safe-cells",)}, ()),
        ({"red": [18, 20], "blue": [on_cell(17, 1)], "rules": ("blockades",)}, ()),
        ({"red": [51], "blue": [on_cell(50, 1)]}, ()),
    ],
)
def test_a_choice_names_the_seats_that_could_capture_it_with_one_roll(position, threats):
    assert own_view(table_of(die=2, **{"red": [18], **position})).choices[0].threats == threats
