"""Someone who is connected, but does nothing, holds nobody up for long."""

import pytest

from tests.rooms.helpers import (
    MATE,
    DrivenRoom,
    chess,
    chess_lobby,
    finish,
    headline,
    ludo,
    play,
    refusal,
    step,
)

TOO_SOON = "hasn’t kept you waiting long enough"


def host(room):
    return next(name for name, id in room.members.items() if id == room.lobby["host"])


def countdowns(room):
    """The seconds left for each member who is being waited for."""
    waits = {name: room.person(name)["idle_at"] for name in room.members}
    return {name: round(at / 1000 - room.now, 3) for name, at in waits.items() if at}


def test_an_idle_host_passes_on_and_is_host_again_once_they_act():
    room = chess_lobby()
    room.wait(299.9)
    assert (host(room), countdowns(room)) == ("Ann", {"Ann": 0.1})
    room.wait(0.1)
    assert (host(room), countdowns(room)) == ("Ben", {"Ben": 300})
    room.tell("Ben", "set-neutrals", is_on=True)
    room.tell("Ann", "stay")
    assert (host(room), countdowns(room)) == ("Ann", {"Ann": 300})


def test_a_host_who_is_alone_or_keeps_busy_is_not_idle():
    room = DrivenRoom("ludo", "Ann")
    room.wait(3600)
    assert countdowns(room) == {}
    room.join("Ben")
    for _ in range(3):
        room.wait(59)
        room.tell("Ann", "stay")
    assert host(room) == "Ann"


def test_a_lobby_in_which_everyone_is_idle_comes_to_rest():
    room = chess_lobby()
    room.wait(3600)
    assert (host(room), room.copy.wake_at) == ("Cy", None)


def test_a_bot_plays_for_an_idle_ludo_player_until_they_say_that_they_are_back():
    room = ludo()
    room.wait(59.9)
    assert (room.log, countdowns(room)) == ([], {"Ann": 0.1})
    room.wait(20)
    assert (room.view["turn"], room.person("Ann")["is_idle"]) == ("blue", True)
    while room.view["turn"] == "blue":
        step(room)
    assert room.copy.wake_at < room.now + 5
    room.tell("Ann", "stay")
    assert (room.private("Ann")["phase"], countdowns(room)) == ("roll", {"Ann": 60})


@pytest.mark.parametrize(("begun", "limit"), [(ludo, 60), (chess, 300)])
def test_in_play_only_a_move_stops_the_countdown(begun, limit):
    room = begun()
    room.wait(20)
    room.tell("Ann", "stay")
    room.tell("Ann", "emote", name="wow")
    room.leave("Ann")
    room.join("Ann")
    assert (room.lobby["needs_move"], countdowns(room)) == (True, {"Ann": limit - 20})
    play(room, "b2b7") if begun is chess else step(room)
    assert list(countdowns(room).values()) == [limit]


def test_nobody_is_hurried_for_the_sake_of_bots_and_watchers():
    room = ludo(bots=["green"])
    room.tell("Ben", "stand")
    room.wait(3600)
    assert (room.log, countdowns(room)) == ([], {})


def test_ludo_pauses_when_the_last_player_who_was_there_goes():
    room = ludo(bots=["green"])
    room.wait(3600)
    assert (room.view["turn"], room.lobby["is_paused"]) == ("blue", False)
    room.leave("Ben")
    room.wait(3600)
    assert (room.lobby["is_paused"], room.copy.wake_at) == (True, None)
    room.tell("Ann", "stay")
    assert not room.lobby["is_paused"]


def test_a_player_who_went_idle_and_then_left_has_their_seat_as_soon_as_they_return():
    room = ludo()
    room.wait(61)
    room.leave("Ann")
    room.wait(30)
    room.join("Ann")
    assert (host(room), room.person("Ann")["is_idle"]) == ("Ann", False)


def test_a_draft_can_be_left_once_the_host_has_idled_in_it():
    room = chess_lobby()
    room.tell("Ann", "start")
    room.wait(200)
    room.tell("Ann", "place", kind="rook", square="a1")
    room.wait(299.9)
    with refusal("Only the host, Ann"):
        room.tell("Ben", "adjourn")
    room.wait(0.1)
    room.tell("Ben", "adjourn")
    assert room.lobby["phase"] == "lobby"


def test_an_untimed_game_is_claimed_against_an_idle_player():
    room = play(chess(), "b2b7")
    room.wait(299.9)
    room.tell("Ben", "offer-draw")
    with refusal(TOO_SOON):
        room.tell("Ann", "claim-win")
    room.wait(0.1)
    room.tell("Ann", "claim-win")
    assert headline(room) == "No move in time — Ann wins"


def test_a_late_move_stands_if_the_win_has_not_been_claimed():
    room = play(chess(), "b2b7")
    room.wait(3600)
    play(room, "e7e6 a1a2")
    with refusal(TOO_SOON):
        room.tell("Ann", "claim-win")


def test_the_wait_for_a_move_starts_again_if_the_claimant_has_been_gone():
    room = play(chess(), "b2b7")
    room.leave("Ann")
    room.wait(3600)
    room.join("Ann")
    assert countdowns(room) == {"Ben": 300}


def test_a_running_clock_is_the_only_limit():
    room = chess(seconds=3600, increment=0)
    room.wait(3000)
    assert (countdowns(room), room.lobby["claim_at"]) == ({}, None)


def test_a_ludo_rematch_does_not_wait_for_an_idle_player():
    room = finish(ludo("quick-game"))
    room.wait(3600)
    assert countdowns(room) == {}
    room.tell("Ben", "rematch")
    room.wait(60)
    assert (room.lobby["phase"], room.person("Ann")["is_idle"]) == ("playing", True)


def test_an_unanswered_chess_rematch_lets_its_asker_go_back_to_the_lobby():
    room = play(chess(), MATE)
    room.tell("Ben", "rematch")
    room.wait(300)
    room.tell("Ben", "adjourn")
    assert room.lobby["phase"] == "lobby"


def test_a_finished_game_that_a_player_has_left_is_not_held_by_an_idle_host():
    room = play(chess(), MATE)
    room.leave("Ben")
    room.wait(30 + 300)
    room.tell("Cy", "adjourn")
    assert room.lobby["phase"] == "lobby"


def test_a_host_who_idled_in_the_lobby_plays_their_own_first_turn():
    room = ludo()
    room.tell("Ann", "adjourn")
    room.wait(60)
    room.tell("Ben", "start")
    assert (room.private("Ann")["phase"], countdowns(room)) == ("roll", {"Ann": 60})


def test_the_host_picks_the_limit_or_none():
    room = chess_lobby()
    with refusal("Only the host, Ann"):
        room.tell("Ben", "set-idle-limit", seconds=120)
    with refusal("The limit is 120, 300, 600 or 1800 seconds, or none."):
        room.tell("Ann", "set-idle-limit", seconds=1)
    room.tell("Ann", "set-idle-limit", seconds=120)
    assert countdowns(room) == {"Ann": 120}
    room.tell("Ann", "set-idle-limit", seconds=None)
    chess(room=room).wait(86_400)
    with refusal(TOO_SOON):
        room.tell("Ben", "claim-win")
    with refusal("only in the lobby"):
        room.tell("Ann", "set-idle-limit", seconds=120)
