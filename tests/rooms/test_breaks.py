"""Nobody loses a game because its players took a break."""

import pytest

from tests.rooms.helpers import (
    DrivenRoom,
    chess,
    chess_lobby,
    finish,
    headline,
    ludo,
    play,
    refusal,
)

TOO_SOON = "Ben hasn’t kept you waiting long enough for that."


def assert_the_wait_starts_now(room):
    assert room.lobby["claim_at"] == round(1000 * (room.now + 120))
    room.wait(119.9)
    with refusal(TOO_SOON):
        room.tell("Ann", "claim-win")
    room.wait(0.1)
    room.tell("Ann", "claim-win")
    assert headline(room) == "Abandoned — Ann wins"
    assert room.lobby["claim_at"] is None


def test_a_claim_needs_two_minutes_away_in_one_stretch():
    room = play(chess(), "b2b7")
    room.leave("Ben")
    room.wait(100)
    room.join("Ben")
    room.leave("Ben")
    assert_the_wait_starts_now(room)


@pytest.mark.parametrize("order", [("Ann", "Ben"), ("Ben", "Ann")])
def test_the_first_one_back_from_a_break_waits_in_full(order):
    room = play(chess(), "b2b7")
    for name in order:
        room.leave(name)
        room.wait(100)
    room.wait(86_400)
    room.join("Ann")
    assert_the_wait_starts_now(room)


def test_nobody_claims_on_their_own_turn_and_the_wait_starts_with_their_move():
    room = chess()
    room.leave("Ben")
    room.wait(500)
    assert room.lobby["claim_at"] is None
    with refusal("It is your turn"):
        room.tell("Ann", "claim-win")
    assert_the_wait_starts_now(play(room, "b2b7"))


def test_watchers_who_come_and_go_do_not_restart_the_wait():
    room = play(chess(), "b2b7")
    room.leave("Ben")
    due = room.lobby["claim_at"]
    room.wait(50)
    room.leave("Cy")
    room.join("Di")
    assert room.lobby["claim_at"] == due


def drafting():
    room = chess_lobby()
    room.tell("Ann", "start")
    return room


@pytest.mark.parametrize("begun", [chess, drafting, lambda: ludo(bots=["green"])])
def test_a_newcomer_can_neither_discard_an_unfinished_game_nor_take_it_over(begun):
    room = begun()
    room.leave("Ann", "Ben", "Cy")
    room.wait(3600)
    room.join("Di")
    before = room.seated
    with refusal("Only the host, Ann, can go back to the lobby."):
        room.tell("Di", "adjourn")
    for colour in before:
        with refusal("Only the host, Ann"):
            room.tell("Di", "fill-seat", colour=colour, bot=None)
        with refusal("illegal"):
            room.tell("Di", "sit", colour=colour)
    assert (room.lobby["phase"], room.seated) == ("playing", before)


def test_a_host_who_only_watches_hands_the_game_to_its_players_until_it_ends():
    room = DrivenRoom("ludo", "Cy", "Ann", "Ben")
    room.tell("Ben", "sit", colour="red")
    room.tell("Ann", "sit", colour="blue")
    room.tell("Cy", "set-rule", rule="quick-game", is_on=True)
    room.tell("Cy", "start")
    with refusal("Only the host, Ann"):
        room.tell("Cy", "adjourn")
    finish(room).tell("Cy", "adjourn")
    assert room.lobby["phase"] == "lobby"


@pytest.mark.parametrize("begun", [drafting, ludo])
def test_a_player_may_discard_a_game_that_the_host_has_left(begun):
    room = begun()
    room.leave("Ann")
    room.wait(30)
    room.tell("Ben", "adjourn")
    assert room.lobby["phase"] == "lobby"


def test_chess_in_play_is_never_discarded_without_a_result():
    room = chess()
    room.leave("Ben")
    room.wait(3600)
    assert room.lobby["is_binding"]
    with refusal("must be played out"):
        room.tell("Ann", "adjourn")
