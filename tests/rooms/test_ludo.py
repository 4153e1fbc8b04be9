import json

import pytest

from tests.rooms.helpers import finish, ludo, refusal, step


def until_turn_of(room, colour):
    while room.view["turn"] != colour:
        step(room)
    return room


def test_two_people_and_a_bot_play_to_the_end_by_the_hosts_rules():
    room = finish(ludo("quick-game", "safe-cells", bots=["green"]))
    assert room.view["rules"] == ["safe-cells", "quick-game"]
    assert room.view["result"]["standings"][0]["finished"] == 2
    assert room.copy.wake_at is None
    assert room.is_saved_whole()


def test_only_the_seat_on_turn_may_roll_and_the_others_are_told_who_that_is():
    room = ludo()
    assert room.private("Ann")["prompt"]["headline"] == "Your turn (Red)"
    assert room.private("Cy")["prompt"]["headline"] == "Ann is to roll…"
    with refusal("It is Ann’s turn."):
        room.tell("Ben", "roll")
    with refusal("You are watching."):
        room.tell("Cy", "roll")


def test_a_bot_waits_for_the_pages_and_is_quicker_at_a_faster_speed():
    def wait_at(speed):
        room = ludo(bots=["yellow"])
        room.tell("Ann", "adjourn")
        room.tell("Ann", "set-speed", speed=speed)
        room.tell("Ann", "start")
        until_turn_of(room, "yellow")
        assert room.copy.wake(room.copy.wake_at - 0.01).save is None
        return room.copy.wake_at - room.now

    assert 0 < wait_at("fast") < 0.5 < wait_at("normal") < wait_at("relaxed") < 3


def test_a_bot_stands_in_after_30_seconds_until_the_player_is_back():
    room = until_turn_of(ludo(), "blue")
    room.leave("Ben")
    room.wait(29.9)
    assert room.private("Ben")["phase"] == "roll"
    room.wait(20)
    assert room.view["turn"] == "red"
    until_turn_of(room, "blue").join("Ben")
    room.wait(29.9)
    assert room.private("Ben")["phase"] == "roll"


def test_the_game_waits_once_every_player_has_gone():
    room = ludo(bots=["green"])
    room.leave("Ann", "Ben")
    room.wait(3600)
    assert (room.log, room.copy.wake_at) == ([], None)
    room.join("Ben")
    room.wait(29.9)
    assert room.log == []
    room.wait(30)
    assert room.view["turn"] == "blue"


def test_a_seat_that_is_given_up_goes_to_a_bot_and_a_watcher_may_take_it():
    room = until_turn_of(ludo(), "blue")
    room.tell("Ben", "stand")
    assert room.private("Cy")["prompt"]["headline"] == "Blue bot is thinking…"
    with refusal("You have a seat in this game already."):
        room.tell("Ann", "sit", colour="blue")
    with refusal("Green isn’t in this game."):
        room.tell("Cy", "sit", colour="green")
    room.tell("Cy", "sit", colour="blue")
    room.tell("Cy", "roll")
    assert room.last["events"][0]["colour"] == "blue"


def test_a_rematch_waits_for_each_player_who_is_there_and_has_new_dice():
    room = ludo("quick-game")
    with refusal("only a finished game"):
        room.tell("Ann", "rematch")
    first = finish(room).ask("Cy", "count-dice")["seed_hash"]
    room.tell("Ann", "rematch")
    assert (room.lobby["phase"], room.lobby["rematch"]) == ("over", [room.members["Ann"]])
    room.tell("Ben", "rematch")
    assert (room.lobby["phase"], room.lobby["rematch"]) == ("playing", [])
    assert room.ask("Cy", "count-dice")["seed_hash"] != first
    assert json.loads(room.head)["counters"]["log_start"] == len(room.log)
    finish(room).leave("Ben")
    room.wait(30)
    room.tell("Ann", "rematch")
    assert room.lobby["phase"] == "playing"


@pytest.mark.parametrize("gives_up_seat", [True, False])
def test_a_rematch_starts_when_the_only_player_who_has_not_asked_goes(gives_up_seat):
    room = finish(ludo("quick-game"))
    room.tell("Ann", "rematch")
    room.tell("Ben", "stand") if gives_up_seat else room.leave("Ben")
    room.wait(30)
    assert room.lobby["phase"] == "playing"
    assert room.is_saved_whole()


def test_the_host_picks_a_preset_and_has_the_rest_play_on_with_the_seed_still_hidden():
    room = ludo("safe-cells", bots=["yellow", "green"])
    room.tell("Ann", "adjourn")
    with refusal("host"):
        room.tell("Ben", "set-play-on", is_on=True)
    room.tell("Ann", "set-preset", preset="quick")
    room.tell("Ann", "set-play-on", is_on=True)
    room.tell("Ann", "start")
    while not room.view["places"]:
        step(room)
    assert (room.view["rules"], room.lobby["phase"]) == (["quick-game"], "playing")
    assert room.ask("Ben", "count-dice")["seed"] is None
    places = finish(room).view["places"]
    assert len(places) == 3 or set(places) == {"red", "blue"}
    assert room.view["result"]["checks_out"]
    assert room.is_saved_whole()


def test_a_room_that_plays_on_ends_with_its_last_person_and_says_why():
    room = ludo("quick-game", bots=["yellow", "green"])
    room.tell("Ann", "adjourn")
    room.tell("Ann", "set-play-on", is_on=True)
    room.tell("Ann", "start")
    while not room.view["places"]:
        step(room)
    for name, colour in (("Ann", "red"), ("Ben", "blue")):
        if colour not in room.view["places"]:
            room.tell(name, "stand")
    status = room.private("Cy")["prompt"]["status"]
    assert (room.lobby["phase"], status[-1]) == ("over", "Only bots are left to race.")
    assert not any("play on" in sentence for sentence in status)
