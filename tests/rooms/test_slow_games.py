"""With days for a move, being away is normal."""

import pytest

from tests.rooms.helpers import DrivenRoom, chess, chess_lobby, headline, play, refusal, step

DAY = 24 * 3600


def slow_lobby(days=3):
    room = chess_lobby()
    room.tell("Ann", "set-pace", days_a_move=days)
    return room


def slow_ludo(days=1, people=("Ann", "Ben")):
    room = DrivenRoom("ludo", *people)
    for who, colour in zip(people, ("red", "blue", "green"), strict=False):
        room.tell(who, "sit", colour=colour)
    room.tell("Ann", "set-rule", rule="quick-game", is_on=True)
    room.tell("Ann", "set-pace", days_a_move=days)
    room.tell("Ann", "start")
    return room


def bots(room):
    return [player["colour"] for player in room.view["players"] if player["bot"]]


def test_only_the_host_picks_a_pace_and_only_one_that_is_offered():
    room = chess_lobby()
    assert (room.lobby["days_a_move"], room.lobby["slow_paces"]) == (None, [1, 3, 7])
    with refusal("A slow game has 1, 3 or 7 days a move."):
        room.tell("Ann", "set-pace", days_a_move=2)
    with refusal("Only the host"):
        room.tell("Ben", "set-pace", days_a_move=1)


def test_a_slow_game_has_no_clocks_and_a_live_one_gets_them_back():
    room = chess_lobby()
    room.tell("Ann", "set-clock", control={"seconds": 60, "increment": 0})
    room.tell("Ann", "set-draft-clock", seconds=60)
    room.tell("Ann", "set-pace", days_a_move=1)
    assert (room.view["clock"], room.view["draft_clock"]) == (None, None)
    with refusal("A slow game has no clocks."):
        room.tell("Ann", "set-draft-clock", seconds=120)
    room.tell("Ann", "set-pace", days_a_move=None)
    assert room.view["clock"]["left"] == room.view["draft_clock"]["left"] == [60_000] * 2


@pytest.mark.parametrize("days", [1, 3, 7])
@pytest.mark.parametrize("away", [(), ("Ben",), ("Ann", "Ben")])
def test_a_win_can_be_claimed_only_once_the_days_have_run_out(days, away):
    room = play(chess(room=slow_lobby(days)), "b2b3")
    room.leave(*away)
    room.wait(days * DAY - 1)
    room.join("Ann")
    with refusal("Ben hasn’t kept you waiting long enough"):
        room.tell("Ann", "claim-win")
    room.wait(1)
    room.tell("Ann", "claim-win")
    assert headline(room) == "No move in time — Ann wins"


def test_a_look_at_the_board_buys_no_time_and_a_late_move_still_counts():
    room = play(chess(room=slow_lobby(1)), "b2b3")
    room.leave("Ann", "Ben")
    room.wait(DAY / 2)
    room.join("Ben")
    room.tell("Ben", "stay")
    assert room.copy.summary(room.now).seconds_left == DAY / 2
    room.wait(DAY)
    assert room.copy.summary(room.now).late == (2,)
    assert play(room, "e7e6").copy.summary(room.now).seconds_left == DAY


def test_a_chess_game_that_waits_for_a_move_needs_no_waking():
    room = chess(room=slow_lobby())
    room.leave("Ann", "Ben", "Cy")
    room.wait(30)
    assert room.copy.wake_at is None


def test_a_draft_is_waited_for_and_its_host_stays_host():
    room = slow_lobby()
    room.tell("Ann", "start")
    room.leave("Ann")
    room.wait(3 * DAY - 1)
    with refusal("Only the host, Ann"):
        room.tell("Ben", "adjourn")
    room.wait(1)
    room.tell("Ben", "adjourn")
    assert room.lobby["phase"] == "lobby"


def test_a_bot_takes_a_seat_only_once_the_days_have_run_out_and_gives_it_back_at_a_visit():
    room = slow_ludo()
    room.leave("Ann", "Ben")
    room.wait(DAY - 1)
    assert (bots(room), room.lobby["is_paused"], room.lobby["host"]) == ([], False, 1)
    room.wait(600)
    assert (bots(room), room.view["turn"], room.lobby["wanted"]) == (["red"], "blue", [2])
    room.join("Ann")
    assert bots(room) == []


def test_whoever_ran_out_of_time_with_the_page_open_is_not_waited_for_again_when_they_close_it():
    room = slow_ludo()
    room.wait(DAY + 600)
    room.leave("Ann")
    room.wait(60)
    assert bots(room) == ["red"]


def test_bots_never_play_a_game_out_among_themselves():
    room = slow_ludo(people=("Ann", "Ben", "Cy"))
    room.leave("Ann", "Ben", "Cy")
    room.wait(20 * DAY)
    assert (room.lobby["phase"], len(bots(room)), room.copy.wake_at) == ("playing", 2, None)


def test_a_rematch_waits_for_a_player_who_is_away_even_one_who_was_late():
    room = slow_ludo()
    room.leave("Ann")
    room.wait(DAY + 600)
    while room.lobby["phase"] == "playing":
        step(room)
    room.tell("Ben", "rematch")
    room.wait(DAY - 1)
    assert (room.lobby["phase"], room.lobby["wanted"]) == ("over", [1])
    room.wait(1)
    assert room.lobby["phase"] == "playing"


def test_a_game_that_both_players_have_left_for_30_days_no_longer_holds_the_room():
    room = chess(room=slow_lobby())
    room.leave("Ann", "Ben", "Cy")
    room.wait(30 * DAY - 1)
    room.join("Cy")
    with refusal("Only the host"):
        room.tell("Cy", "adjourn")
    room.leave("Cy")
    room.wait(1)
    room.join("Cy")
    room.tell("Cy", "adjourn")
    assert (room.lobby["phase"], room.lobby["games"]) == ("lobby", 0)


def test_time_in_the_lobby_does_not_come_off_the_first_move():
    room = slow_ludo()
    room.tell("Ann", "adjourn")
    room.wait(DAY - 600)
    room.tell("Ann", "start")
    assert room.copy.summary(room.now).seconds_left == DAY


def test_the_host_can_take_a_seat_only_from_someone_whose_time_has_run_out():
    room = slow_ludo()
    while room.view["turn"] == "red":
        step(room)
    room.leave("Ben")
    room.wait(DAY - 1)
    with refusal("Ben keeps that seat until their time runs out."):
        room.tell("Ann", "fill-seat", colour="blue", bot="sharp")
    room.wait(1)
    assert room.copy.summary(room.now).late == (2,)
    room.tell("Ann", "fill-seat", colour="blue", bot="sharp")
