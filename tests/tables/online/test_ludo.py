import pytest

from tests.tables.online.house import finish, ludo, refusal, step


def until_turn_of(house, colour):
    while house.view["turn"] != colour:
        step(house)
    return house


def test_two_people_and_a_bot_play_to_the_end_by_the_hosts_rules():
    house = finish(ludo("quick-game", "safe-cells", bots=["green"]))
    assert house.view["rules"] == ["safe-cells", "quick-game"]
    assert house.view["result"]["standings"][0]["finished"] == 2
    assert house.room.wake_at is None
    assert house.reopened().update() == house.room.update()


def test_only_the_seat_on_turn_may_roll_and_the_others_are_told_who_that_is():
    house = ludo()
    assert house.view["headline"] == "Your turn (Red)"
    assert house.last["game"]["headline"] == "Ann is to roll…"
    with refusal("It is Ann’s turn."):
        house.tell("Ben", "roll")
    with refusal("You are watching."):
        house.tell("Cy", "roll")


def test_a_bot_waits_for_the_pages_and_is_quicker_at_a_faster_speed():
    def wait_at(speed):
        house = ludo(bots=["yellow"])
        house.tell("Ann", "adjourn")
        house.tell("Ann", "set-speed", speed=speed)
        house.tell("Ann", "start")
        until_turn_of(house, "yellow")
        assert house.room.wake(house.room.wake_at - 0.01).save is None
        return house.room.wake_at - house.now

    assert 0 < wait_at("fast") < 0.5 < wait_at("normal") < wait_at("relaxed") < 3


def test_a_bot_stands_in_after_30_seconds_until_the_player_is_back():
    house = until_turn_of(ludo(), "blue")
    house.leave("Ben")
    house.wait(29.9)
    assert (house.view["turn"], house.view["phase"]) == ("blue", "roll")
    house.wait(20)
    assert house.view["turn"] == "red"
    until_turn_of(house, "blue").join("Ben")
    assert (house.view["phase"], house.room.wake_at) == ("roll", None)


def test_the_game_waits_once_every_player_has_gone():
    house = ludo(bots=["green"])
    house.leave("Ann", "Ben")
    house.wait(3600)
    assert (house.log, house.room.wake_at) == ([], None)
    house.join("Ben")
    house.wait(29.9)
    assert house.log == []
    house.wait(30)
    assert house.view["turn"] == "blue"


def test_a_seat_that_is_given_up_goes_to_a_bot_and_a_watcher_may_take_it():
    house = until_turn_of(ludo(), "blue")
    house.tell("Ben", "stand")
    assert house.last["game"]["headline"] == "Blue bot is thinking…"
    with refusal("You have a seat in this game already."):
        house.tell("Ann", "sit", colour="blue")
    with refusal("Green isn’t in this game."):
        house.tell("Cy", "sit", colour="green")
    house.tell("Cy", "sit", colour="blue")
    house.tell("Cy", "roll")
    assert house.last["events"][0]["colour"] == "blue"


def test_a_rematch_waits_for_each_player_who_is_there_and_has_new_dice():
    house = ludo("quick-game")
    with refusal("only a finished game"):
        house.tell("Ann", "rematch")
    first = finish(house).ask("Cy", "count-dice")["seed_hash"]
    house.tell("Ann", "rematch")
    assert (house.lobby["phase"], house.lobby["rematch"]) == ("over", [house.members["Ann"]])
    house.tell("Ben", "rematch")
    assert (house.lobby["phase"], house.lobby["rematch"]) == ("playing", [])
    assert house.ask("Cy", "count-dice")["seed_hash"] != first
    assert house.room.log_start == len(house.log)
    finish(house).leave("Ben")
    house.wait(30)
    house.tell("Ann", "rematch")
    assert house.lobby["phase"] == "playing"


@pytest.mark.parametrize("gives_up_seat", [True, False])
def test_a_rematch_starts_when_the_only_player_who_has_not_asked_goes(gives_up_seat):
    house = finish(ludo("quick-game"))
    house.tell("Ann", "rematch")
    house.tell("Ben", "stand") if gives_up_seat else house.leave("Ben")
    house.wait(30)
    assert house.lobby["phase"] == "playing"
    assert house.reopened().update() == house.room.update()
