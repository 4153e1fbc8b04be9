import pytest
from msgspec.structs import astuple, replace

from parlour import IllegalAction
from parlour.tables.ludo.commands import Roll
from parlour.tables.ludo.view import Blockade
from parlour.tables.seats import Seat
from parlour.text.english import say
from tests.ludo.helpers import ANN_AND_BO, new_table, on_cell, own_view, said, table_of, words_of

RED, BLUE, HAL = Seat("red"), Seat("blue"), Seat("green", "sharp", "Hal")


@pytest.mark.parametrize(
    ("seats", "badge", "headline", "status"),
    [
        ((HAL, BLUE), "YOU VS 1 BOT", "Your turn (Blue)", "Your turn — roll the dice."),
        ((ANN_AND_BO[0], HAL), "ANN VS 1 BOT", "Ann’s turn (Red)", "Your turn — roll the dice."),
        (ANN_AND_BO, "2 PLAYERS", "Ann’s turn (Red)", "Ann, roll the dice."),
        ((RED, BLUE, HAL), "2 PLAYERS VS 1 BOT", "Red’s turn", "Red, roll the dice."),
        ((Seat("red", "runner", "Rex"), HAL), "2 BOTS", "Rex is thinking…", ""),
    ],
)
def test_the_badge_and_the_texts_follow_the_seats(seats, badge, headline, status):
    table = new_table(1, seats)
    assert say(table.view().badge).upper() == badge
    assert words_of(own_view(table).prompt) == (headline, status)


def test_a_member_is_told_that_it_is_their_turn_and_everyone_else_whose_it_is():
    members = tuple(replace(seat, member=id) for id, seat in enumerate(ANN_AND_BO))
    table = table_of(seats=members, dice=[6])
    assert words_of(own_view(table).prompt) == ("Your turn (Red)", "Ann, roll the dice.")
    assert table.private_view("yellow") == table.private_view(None)
    assert words_of(table.private_view(None).prompt) == ("Ann is to roll…", "")
    table.handle("red", Roll())
    assert words_of(table.private_view(None).prompt) == ("Ann is choosing…", "Ann rolled a 6.")


def test_a_member_may_have_the_name_of_a_bots_colour():
    table = new_table(1, (Seat("red", "classic"), Seat("blue", name="Red", member=1)))
    assert [say(player.title) for player in table.view().players] == ["Red bot", "Red"]


def test_a_bot_stands_in_until_the_seat_is_given_back():
    table = table_of(seats=ANN_AND_BO)
    table.reseat((replace(ANN_AND_BO[0], bot="classic"), ANN_AND_BO[1]))
    assert (say(own_view(table).prompt.headline), table.job().think()) == ("Ann is thinking…", None)
    table.reseat(ANN_AND_BO)
    assert (own_view(table).phase, table.job()) == ("roll", None)


def test_two_people_take_turns_and_no_bot_plays_for_them():
    table = table_of(seats=ANN_AND_BO, dice=[3])
    table.handle("red", Roll())
    assert said(own_view(table).prompt.status).endswith("to come out. Bo, roll the dice.")
    assert (own_view(table).phase, table.job()) == ("roll", None)


@pytest.mark.parametrize(("bot", "token"), [("classic", 1), ("runner", 2)])
def test_a_seat_is_played_by_its_own_bot(bot, token):
    seats = (Seat("red", bot), BLUE)
    table = table_of(seats=seats, die=2, red=[8, 30], blue=[on_cell(10, 1)])
    assert table.job().think() == token


def test_a_name_is_tidied_and_otherwise_left_as_text():
    view = new_table(1, (Seat("red", name="  <b>Zoe\u0308  {} "), HAL)).view()
    assert say(view.players[0].label) == "<b>Zoë {}"


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800\u2800", "\u202e"])
def test_a_name_that_shows_as_nothing_is_no_name(name):
    assert say(new_table(1, (Seat("red", name=name), HAL)).view().badge) == "You vs 1 bot"


def test_half_of_a_surrogate_pair_is_no_name():
    with pytest.raises(IllegalAction, match="control characters"):
        new_table(1, (RED, Seat("blue", name="\ud83d")))


def test_the_view_marks_only_the_house_rules_that_are_on():
    position = {"red": [2, 2, 0, 0], "blue": [53, 53], "sixes": 1}
    marks = table_of(**position, rules=("safe-cells", "blockades", "three-sixes")).view().marks
    assert (len(marks.safe), marks.safe[:2]) == (8, ((0, 8), (3, 14)))
    assert (marks.blockades, marks.sixes) == ((Blockade("red", (0, 10)),), (True, False, False))
    assert astuple(table_of(**position).view().marks) == ((), (), ())
