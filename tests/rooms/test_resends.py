"""A request applies once, however late it is sent again and whatever has happened since."""

import pytest

from parlour.rooms.members import RECEIPTS
from tests.rooms.helpers import chess, chess_lobby, ludo, play, refusal


def test_a_request_that_is_sent_again_is_confirmed_and_not_played_twice():
    room = ludo()
    seen = room.copy.revision
    room.tell("Ann", "roll", id=77)
    assert (room.last["by"], room.last["id"]) == (room.members["Ann"], 77)
    room.join("Di")
    room.copy = room.reopened()
    assert room.tell("Ann", "roll", id=77, revision=seen) == {"type": "confirmed", "id": 77}
    assert len(room.log) == 1


def test_an_offer_that_is_sent_again_after_another_tab_has_moved_accepts_no_draw():
    room = chess()
    seen = room.copy.revision
    room.tell("Ann", "offer-draw", id=77)
    room.tell("Ben", "decline-draw")
    play(room, "b2b7").tell("Ben", "offer-draw")
    assert room.tell("Ann", "offer-draw", id=77, revision=seen) == {"type": "confirmed", "id": 77}
    assert room.lobby["phase"] == "playing"


def test_a_request_that_is_too_old_to_be_remembered_is_stale():
    room = chess_lobby()
    seen = room.copy.revision
    room.tell("Ann", "fill-seat", id=77, colour="black", bot=None)
    room.tell("Ben", "sit", colour="black")
    for count in range(RECEIPTS):
        room.tell("Ann", "rename", name=f"Ann {count}")
    with refusal("stale"):
        room.tell("Ann", "fill-seat", id=77, revision=seen, colour="black", bot=None)
    assert room.seated["black"] == "Ben"


def test_two_tabs_may_each_act_on_the_same_revision():
    room = chess()
    seen = room.copy.revision
    room.tell("Ann", "rename", revision=seen, name="Anna")
    room.tell("Ann", "offer-draw", revision=seen)
    assert room.view["offer"] == "white"


@pytest.mark.parametrize("command", ["roll", "stand"])
def test_a_request_for_a_revision_that_is_yet_to_come_is_stale(command):
    room = ludo()
    with refusal("stale"):
        room.tell("Ann", command, revision=room.copy.revision + 1)


def test_a_move_is_stale_once_the_game_has_moved_but_not_because_people_came_and_went():
    room = chess()
    seen = room.copy.revision
    room.join("Di")
    room.leave("Cy")
    room.tell("Ben", "offer-draw")
    room.tell("Ann", "act", action="b2b7", revision=seen)
    with refusal("stale"):
        room.tell("Ben", "act", action="e7e6", revision=seen)
    room.tell("Ben", "resign", revision=seen)
    room.tell("Ann", "adjourn")
    with refusal("stale"):
        chess(room=room).tell("Ben", "resign", revision=seen)
