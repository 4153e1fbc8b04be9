"""A request applies once, however late it is sent again and whatever has happened since."""

import pytest

from parlour.tables.online.party import RECEIPTS
from tests.tables.online.house import chess, chess_lobby, ludo, play, refusal


def test_a_request_that_is_sent_again_is_confirmed_and_not_played_twice():
    house = ludo()
    seen = house.room.revision
    house.tell("Ann", "roll", id=77)
    assert (house.last["by"], house.last["id"]) == (house.members["Ann"], 77)
    house.join("Di")
    house.room = house.reopened()
    assert house.tell("Ann", "roll", id=77, revision=seen) == {"type": "confirmed", "id": 77}
    assert len(house.log) == 1


def test_an_offer_that_is_sent_again_after_another_tab_has_moved_accepts_no_draw():
    house = chess()
    seen = house.room.revision
    house.tell("Ann", "offer-draw", id=77)
    house.tell("Ben", "decline-draw")
    play(house, "b2b7").tell("Ben", "offer-draw")
    assert house.tell("Ann", "offer-draw", id=77, revision=seen) == {"type": "confirmed", "id": 77}
    assert house.lobby["phase"] == "playing"


def test_a_request_that_is_too_old_to_be_remembered_is_stale():
    house = chess_lobby()
    seen = house.room.revision
    house.tell("Ann", "fill-seat", id=77, colour="black", bot=None)
    house.tell("Ben", "sit", colour="black")
    for count in range(RECEIPTS):
        house.tell("Ann", "rename", name=f"Ann {count}")
    with refusal("stale"):
        house.tell("Ann", "fill-seat", id=77, revision=seen, colour="black", bot=None)
    assert house.seated["black"] == "Ben"


def test_two_tabs_may_each_act_on_the_same_revision():
    house = chess()
    seen = house.room.revision
    house.tell("Ann", "rename", revision=seen, name="Anna")
    house.tell("Ann", "offer-draw", revision=seen)
    assert house.last["game"]["offer"] == "white"


@pytest.mark.parametrize("command", ["roll", "stand"])
def test_a_request_for_a_revision_that_is_yet_to_come_is_stale(command):
    house = ludo()
    with refusal("stale"):
        house.tell("Ann", command, revision=house.room.revision + 1)


def test_a_move_is_stale_once_the_game_has_moved_but_not_because_people_came_and_went():
    house = chess()
    seen = house.room.revision
    house.join("Di")
    house.leave("Cy")
    house.tell("Ben", "offer-draw")
    house.tell("Ann", "act", action="b2b7", revision=seen)
    with refusal("stale"):
        house.tell("Ben", "act", action="e7e6", revision=seen)
    house.tell("Ben", "resign", revision=seen)
    house.tell("Ann", "adjourn")
    with refusal("stale"):
        chess(house=house).tell("Ben", "resign", revision=seen)
