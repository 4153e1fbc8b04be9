"""Moving to another device, being removed, and emotes."""

import pytest

from tests.rooms.helpers import chess, chess_lobby, play, refusal, token_of

SECRET, PHONE = "5" * 32, "9" * 32
SPENT = "That link works once, for 15 minutes."


def offered():
    room = chess()
    room.tell("Ann", "offer-handover", secret=SECRET)
    return room


def dismissal(room, ticket):
    return getattr(room.copy.dismissal(ticket), "code", None)


def test_a_link_moves_a_seat_in_the_middle_of_a_game_and_the_old_device_loses_it():
    room = offered()
    laptop = room.tickets["Ann"]
    assert room.join("Ann", PHONE, SECRET) == laptop.member
    assert (dismissal(room, laptop), dismissal(room, room.tickets["Ann"])) == ("moved", None)
    assert play(room, "b2b7").view["turn"] == "black"
    with refusal("Someone here is called “Ann”"):
        room.join("Ann", token_of("Ann"))
    assert SECRET not in room.head + "".join(room.sent)


def test_the_join_may_be_sent_twice_but_the_link_serves_one_device():
    room = offered()
    assert room.join("Ann", PHONE, SECRET) == room.join("Ann", PHONE, SECRET)
    with refusal(SPENT):
        room.join("Di", handover=SECRET)


@pytest.mark.parametrize("how", ["expired", "replaced"])
def test_a_link_does_not_last(how):
    room = offered()
    if how == "expired":
        # It is a timer, so that a quiet server keeps time for it.
        assert room.copy.wake_at == room.now + 15 * 60
        room.wait(15 * 60)
    else:
        room.tell("Ann", "offer-handover", secret="6" * 32)
    with refusal(SPENT):
        room.join("Ann", PHONE, SECRET)


def test_a_link_that_is_opened_on_its_own_device_is_not_used_up():
    room = offered()
    assert room.join("Ann", handover=SECRET) == room.join("Ann", PHONE, SECRET)


def test_a_device_that_was_watching_stops_being_a_watcher():
    room = offered()
    room.join("Ann", token_of("Cy"), SECRET)
    assert [person["name"] for person in room.lobby["people"]] == ["Ann", "Ben"]


def test_an_opponent_who_opens_the_link_loses_nothing():
    room = offered()
    with refusal("That link is for Ann, and this browser has another place"):
        room.join("Ben", handover=SECRET)
    assert [dismissal(room, ticket) for ticket in room.tickets.values()] == [None] * 3


def test_a_watcher_who_is_removed_cannot_come_back_with_that_token():
    room = chess()
    room.tell("Ann", "remove-watcher", member=room.members["Cy"])
    assert dismissal(room, room.tickets["Cy"]) == "removed"
    assert room.copy.summary(room.now).watching == 0
    with refusal("removed: The host has removed you"):
        room.join("Cy")


@pytest.mark.parametrize(
    ("sender", "member", "cause"),
    [
        ("Ben", 3, "Only the host, Ann, can remove a watcher."),
        ("Ann", 2, "Ben has a seat."),
        ("Ann", 9, "They have left this room already."),
    ],
)
def test_only_the_host_removes_and_only_a_watcher(sender, member, cause):
    with refusal(cause):
        chess_lobby().tell(sender, "remove-watcher", member=member)


def test_whoever_stands_in_for_the_host_cannot_remove_them():
    room = chess_lobby()
    room.tell("Ann", "stand")
    room.wait(300)
    with refusal("only those who joined after you"):
        room.tell("Ben", "remove-watcher", member=room.members["Ann"])


def test_a_player_sends_a_fixed_emote_now_and_then_and_it_makes_no_move_stale():
    room = chess()
    before = room.copy.revision
    room.tell("Ben", "emote", name="good-luck")
    assert room.person("Ben")["emote"] == {"name": "good-luck", "at": 1000 * room.now}
    room.tell("Ann", "act", revision=before, action="b2b7")
    for who, name, cause in [
        ("Ben", "wow", "Wait a moment"),
        ("Ann", "<b>hi</b>", "malformed"),
        ("Cy", "wow", "You are watching."),
    ]:
        with refusal(cause):
            room.tell(who, "emote", name=name)
    room.wait(3)
    room.tell("Ben", "emote", name="wow")
