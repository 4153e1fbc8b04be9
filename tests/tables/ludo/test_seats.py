from dataclasses import astuple, replace

import pytest

from parlour import IllegalAction
from parlour.ludo.board import COLOURS
from parlour.tables.ludo.commands import NewGame, Roll, SetUp
from parlour.tables.ludo.seating import Player
from parlour.tables.ludo.table import LudoTable
from parlour.tables.ludo.view import Blockade
from tests.ludo.helpers import ANN_AND_BO, new_table, on_cell, record_of, table_of

RED, BLUE, HAL = Player("red"), Player("blue"), Player("green", "sharp", "Hal")


@pytest.mark.parametrize(
    ("players", "badge", "headline", "status"),
    [
        ((HAL, BLUE), "YOU VS 1 BOT", "Your turn (Blue)", "Your turn — roll the dice."),
        ((ANN_AND_BO[0], HAL), "ANN VS 1 BOT", "Ann’s turn (Red)", "Your turn — roll the dice."),
        (ANN_AND_BO, "2 PLAYERS", "Ann’s turn (Red)", "Ann, roll the dice."),
        ((RED, BLUE, HAL), "2 PLAYERS VS 1 BOT", "Red’s turn", "Red, roll the dice."),
        ((Player("red", "runner", "Rex"), HAL), "2 BOTS", "Rex is thinking…", ""),
    ],
)
def test_the_badge_and_the_texts_follow_the_seats(players, badge, headline, status):
    view = new_table(1, players).view()
    assert (view.badge, view.headline, view.status) == (badge, headline, status)


def test_two_people_take_turns_and_no_bot_plays_for_them():
    table = table_of(players=ANN_AND_BO, dice=[3])
    table.handle(Roll())
    assert table.view().status.endswith("to come out. Bo, roll the dice.")
    assert (table.view().phase, table.job()) == ("roll", None)


@pytest.mark.parametrize(("bot", "token"), [("classic", 1), ("runner", 2)])
def test_a_seat_is_played_by_its_own_bot(bot, token):
    players = (Player("red", bot), BLUE)
    table = table_of(players=players, die=2, red=[8, 30], blue=[on_cell(10, 1)])
    assert table.job().think() == token


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        ((RED,), "at least two"),
        ((RED, Player("red", "sharp")), "share a colour"),
        ((RED, Player("blue", name=" RED")), "Two players are called"),
        ((RED, Player("blue", name="Re\u200bd")), "Two players are called"),
        ((RED, Player("blue", name="x" * 13)), "12 characters"),
        ((RED, Player("blue", name="a\x1b")), "control characters"),
        ((RED, Player("blue", name="\ud83d")), "control characters"),
    ],
)
def test_a_bad_set_up_says_why_and_keeps_the_game(players, reason):
    table = table_of(red=[5])
    before = table.record()
    with pytest.raises(IllegalAction, match=reason):
        table.handle(SetUp(players, ()))
    assert table.record() == before


def test_a_name_is_tidied_and_otherwise_left_as_text():
    view = new_table(1, (Player("red", name="  <b>Zoe\u0308  {} "), HAL)).view()
    assert view.occupants[0].label == "<b>Zoë {}"


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800\u2800", "\u202e"])
def test_a_name_that_shows_as_nothing_is_no_name(name):
    assert new_table(1, (Player("red", name=name), HAL)).view().badge == "YOU VS 1 BOT"


def test_a_save_whose_names_differ_only_invisibly_opens_and_plays_again():
    names = ("Blue", "\u200b", "Ann", "A\u200bnn")
    table = table_of(players=tuple(map(Player, COLOURS, [None] * 4, names)))
    table.handle(NewGame())
    labels = [occupant.label for occupant in table.view().occupants]
    assert labels == ["Blue 2", "Blue", "Ann", "A\u200bnn 2"]


def test_new_game_keeps_the_seats_and_the_rules():
    table = table_of(players=ANN_AND_BO, rules=("six-to-start", "quick-game"), red=[9])
    table.handle(NewGame())
    view = table.view()
    assert (view.badge, view.tokens) == ("2 PLAYERS", ((0, -1), (), (0, -1), ()))
    assert view.instructions.startswith("A 6 brings")


def test_a_record_whose_players_are_not_its_seats_is_refused():
    with pytest.raises(ValueError, match="aren’t the seats"):
        LudoTable.open(
            replace(record := record_of(), snapshot=replace(record.snapshot, players=ANN_AND_BO)),
            None,
            int,
        )


def test_the_view_marks_only_the_house_rules_that_are_on():
    position = {"red": [2, 2, 0, 0], "blue": [53, 53], "sixes": 1}
    marks = table_of(**position, rules=("safe-cells", "blockades", "three-sixes")).view().marks
    assert (len(marks.safe), marks.safe[:2]) == (8, ((0, 8), (3, 14)))
    assert (marks.blockades, marks.sixes) == ((Blockade("red", (0, 10)),), (True, False, False))
    assert astuple(table_of(**position).view().marks) == ((), (), ())
