import pytest

from parlour.tables.ludo.commands import SetPreferences
from parlour.tables.ludo.profile import Preferences
from tests.ludo.helpers import on_cell, table_of


@pytest.mark.parametrize(
    ("preference", "position", "is_automatic"),
    [
        ("auto_roll", {}, True),
        ("auto_roll", {"die": 2, "red": [5]}, False),
        ("auto_roll", {"red": [57] * 4}, False),
        ("auto_move", {}, False),
        ("auto_move", {"die": 2, "red": [5]}, True),
        ("auto_move", {"die": 2, "red": [5, 5]}, True),
        ("auto_move", {"die": 6}, True),
        ("auto_move", {"die": 6, "red": [5]}, False),
    ],
)
def test_the_table_acts_for_a_person_only_as_asked(preference, position, is_automatic):
    table = table_of(**position)
    assert table.job() is None
    table.handle(SetPreferences(Preferences(**{preference: True})))
    assert table.view().is_automatic == is_automatic
    if job := table.job():
        job.apply(job.think())
    assert len(table.record().log) == is_automatic


def test_the_hint_is_the_sharp_bots_choice_and_is_given_only_if_wanted():
    position = {"die": 5, "red": [3, 48], "blue": [on_cell(46, 1)]}
    view = table_of({"hints": True}, **position).view()
    assert (view.hint, view.status[-14:]) == (2, "Hint: token 2.")
    assert table_of(**position).view().hint is None
    assert table_of({"hints": True}, die=6).view().hint is None


def test_the_words_for_an_automatic_step_ask_for_nothing():
    assert table_of().view().when_automatic == ("Your turn (Red)", "Rolling for you…")
    forced = table_of(die=2, red=[5]).view()
    assert forced.when_automatic == ("Red has one move", "You rolled a 2. Moving…")
