"""Nobody loses a game because its players took a break."""

import pytest

from tests.tables.online.house import House, chess, chess_lobby, finish, ludo, play, refusal

TOO_SOON = "Ben hasn’t been away for 2 minutes while you waited."


def assert_the_wait_starts_now(house):
    assert house.last["game"]["claim_at"] == round(1000 * (house.now + 120))
    house.wait(119.9)
    with refusal(TOO_SOON):
        house.tell("Ann", "claim-win")
    house.wait(0.1)
    house.tell("Ann", "claim-win")
    assert house.view["ending"]["headline"] == "Abandoned — White wins"
    assert house.last["game"]["claim_at"] is None


def test_a_claim_needs_two_minutes_away_in_one_stretch():
    house = play(chess(), "b2b7")
    house.leave("Ben")
    house.wait(100)
    house.join("Ben")
    house.leave("Ben")
    assert_the_wait_starts_now(house)


@pytest.mark.parametrize("order", [("Ann", "Ben"), ("Ben", "Ann")])
def test_the_first_one_back_from_a_break_waits_in_full(order):
    house = play(chess(), "b2b7")
    for name in order:
        house.leave(name)
        house.wait(100)
    house.wait(86_400)
    house.join("Ann")
    assert_the_wait_starts_now(house)


def test_nobody_claims_on_their_own_turn_and_the_wait_starts_with_their_move():
    house = chess()
    house.leave("Ben")
    house.wait(500)
    assert house.last["game"]["claim_at"] is None
    with refusal("It is your turn"):
        house.tell("Ann", "claim-win")
    assert_the_wait_starts_now(play(house, "b2b7"))


def test_watchers_who_come_and_go_do_not_restart_the_wait():
    house = play(chess(), "b2b7")
    house.leave("Ben")
    due = house.last["game"]["claim_at"]
    house.wait(50)
    house.leave("Cy")
    house.join("Di")
    assert house.last["game"]["claim_at"] == due


def drafting():
    house = chess_lobby()
    house.tell("Ann", "start")
    return house


@pytest.mark.parametrize("begun", [chess, drafting, lambda: ludo(bots=["green"])])
def test_a_newcomer_can_neither_discard_an_unfinished_game_nor_take_it_over(begun):
    house = begun()
    house.leave("Ann", "Ben", "Cy")
    house.wait(3600)
    house.join("Di")
    before = house.seated
    with refusal("Only the host, Ann, can go back to the lobby."):
        house.tell("Di", "adjourn")
    for colour in before:
        with refusal("Only the host, Ann"):
            house.tell("Di", "fill-seat", colour=colour, bot=None)
        with refusal("illegal"):
            house.tell("Di", "sit", colour=colour)
    assert (house.lobby["phase"], house.seated) == ("playing", before)


def test_a_host_who_only_watches_hands_the_game_to_its_players_until_it_ends():
    house = House("ludo", "Cy", "Ann", "Ben")
    house.tell("Ben", "sit", colour="red")
    house.tell("Ann", "sit", colour="blue")
    house.tell("Cy", "set-rule", rule="quick-game", is_on=True)
    house.tell("Cy", "start")
    with refusal("Only the host, Ann"):
        house.tell("Cy", "adjourn")
    finish(house).tell("Cy", "adjourn")
    assert house.lobby["phase"] == "lobby"


@pytest.mark.parametrize("begun", [drafting, ludo])
def test_a_player_may_discard_a_game_that_the_host_has_left(begun):
    house = begun()
    house.leave("Ann")
    house.wait(30)
    house.tell("Ben", "adjourn")
    assert house.lobby["phase"] == "lobby"


def test_chess_in_play_is_never_discarded_without_a_result():
    house = chess()
    house.leave("Ben")
    house.wait(3600)
    assert house.lobby["is_binding"]
    with refusal("must be played out"):
        house.tell("Ann", "adjourn")
