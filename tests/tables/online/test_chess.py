from dataclasses import asdict

import pytest

from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import rulebook_for
from tests.tables.online.house import MATE, chess, chess_lobby, play, refusal

FOX = asdict(Design("Fox", "🦊", 4, knight_jumps=True))
OWL = asdict(Design("Owl", "🦉", 6, moves=("n",), shots=True))


def pieces(house):
    return {each["piece"]["square"]: each["name"] for each in house.view["board"]["pieces"]}


def headline(house):
    return house.view["ending"] and house.view["ending"]["headline"]


def with_designs():
    house = chess_lobby()
    house.tell("Ann", "allow-any-price", is_on=True)
    house.tell("Ann", "save-design", design=FOX)
    house.tell("Ben", "save-design", design=OWL)
    return house


def test_two_people_draft_and_play_to_mate():
    house = play(chess(seconds=60, increment=1), MATE)
    assert headline(house) == "Checkmate — White wins"
    assert (house.lobby["phase"], house.room.wake_at) == ("over", None)
    assert house.reopened().update() == house.room.update()


def test_each_drafts_in_turn_and_neither_can_change_the_settings():
    house = chess_lobby()
    with refusal("hasn’t started yet"):
        house.tell("Ann", "place", kind="rook", square="a1")
    house.tell("Ann", "set-pack", pack="chaos", is_on=False)
    house.tell("Ann", "start")
    assert house.last["game"]["status"] == "Ann is drafting White’s army…"
    with refusal("It is Ann’s turn."):
        house.tell("Ben", "place", kind="rook", square="a1")
    house.tell("Ann", "load-army", code="king:e1,bomber:a2,rook:a1")
    assert "chaos" not in house.view["settings"]["packs"]
    house.tell("Ann", "done", is_confirmed=True)
    assert house.last["events"] == []
    with refusal("It is Ben’s turn."):
        house.tell("Ann", "done", is_confirmed=True)
    assert pieces(house) == {"a1": "white rook", "e1": "white king", "e8": "black king"}


def test_each_player_fields_their_own_custom_piece_and_not_the_others():
    house = with_designs()
    house.tell("Ann", "start")
    with refusal("fixed once the game has started"):
        house.tell("Ben", "save-design", design=FOX)
    for who, own, other, square in (
        ("Ann", "custom", "rival", "a2"),
        ("Ben", "rival", "custom", "h7"),
    ):
        with refusal("illegal"):
            house.tell(who, "place", kind=other, square=square)
        house.tell(who, "place", kind=own, square=square)
        house.tell(who, "done", is_confirmed=True)
    assert house.last["game"]["points"] == [39, 37]
    play(house, "a2b4 h7h6")
    assert (pieces(house)["b4"], pieces(house)["h6"]) == ("white Fox", "black Owl")


def test_a_busy_server_does_not_build_a_rooms_custom_pieces_again_for_each_action():
    house = chess("king:e1,custom:a2", "king:g1,custom:h2", with_designs())
    custom.build.cache_clear()
    rulebook_for.cache_clear()
    play(house, "a2b4 h7h6")
    assert custom.build.cache_info().misses == 0


def test_a_custom_piece_with_its_directions_repeated_swells_no_update():
    house = with_designs()
    house.tell("Ann", "save-design", design={**FOX, "moves": ["ne", "n"] * 1000})
    assert house.view["settings"]["custom"]["moves"] == ["ne", "n"]


def test_the_host_may_forbid_custom_pieces():
    house = with_designs()
    house.tell("Ann", "allow-designs", is_on=False)
    assert (house.view["custom"], house.view["rival"]) == (None, None)
    with refusal("The host has forbidden custom pieces."):
        house.tell("Ben", "save-design", design=OWL)


def test_a_custom_piece_is_checked_and_leaves_with_its_player():
    house = with_designs()
    with refusal("The cost must be from 1 to 43"):
        house.tell("Ben", "save-design", design={**OWL, "cost": 0})
    house.tell("Ben", "stand")
    assert (house.view["custom"]["name"], house.view["rival"]) == ("Fox", None)


def test_a_rematch_swaps_the_colours_and_each_keeps_their_army_and_piece():
    house = chess("king:e1,custom:a2", "king:g1,custom:h2", with_designs(), seconds=60, increment=0)
    house.wait(5)
    house.tell("Ben", "resign")
    assert headline(house) == "Resignation — White wins"
    house.tell("Ben", "rematch")
    house.tell("Ann", "rematch")
    assert house.seated == {"white": "Ben", "black": "Ann"}
    house.tell("Ben", "done", is_confirmed=True)
    house.tell("Ann", "done", is_confirmed=True)
    assert pieces(house) == {
        "g1": "white king",
        "h2": "white Owl",
        "e8": "black king",
        "a7": "black Fox",
    }
    assert house.view["clock"]["left"] == [60_000, 60_000]


def test_the_clocks_run_from_the_end_of_the_draft_and_through_an_absence():
    house = chess_lobby()
    house.wait(500)
    chess(house=house, seconds=60, increment=2).wait(10)
    play(house, "b2b7").leave("Ben")
    assert house.view["clock"]["left"] == [52_000, 60_000]
    house.wait(59.999)
    assert headline(house) is None
    house.wait(0.001)
    assert headline(house) == "Out of time — White wins"


def test_a_flag_that_falls_against_a_bare_king_is_a_draw():
    house = chess(black="king:h1", seconds=10, increment=0)
    house.wait(10)
    assert (house.lobby["phase"], house.view["ending"]["winner"]) == ("over", None)


def test_a_move_that_comes_after_the_flag_is_refused_though_nobody_woke_the_room():
    house = chess(seconds=10, increment=0)
    house.now += 10
    with refusal("stale: The clock ran out"):
        play(house, "b2b7")
    assert (headline(house), house.view["actions"]) == ("Out of time — Black wins", 0)


def test_a_server_whose_clock_is_behind_gives_no_time_back():
    house = chess(seconds=60, increment=0)
    house.now -= 5
    play(house, "b2b7")
    house.now += 6
    play(house, "e7e6")
    assert house.view["clock"]["left"] == [60_000, 59_000]


@pytest.mark.parametrize("answer", ["agree-draw", "offer-draw"])
def test_a_draw_needs_both_players(answer):
    house = chess()
    with refusal("No draw is on offer."):
        house.tell("Ben", "agree-draw")
    house.tell("Ann", "offer-draw")
    with refusal("No draw is on offer."):
        house.tell("Ann", "agree-draw")
    play(house, "b2b7").tell("Ben", answer)
    assert headline(house) == "Agreement — a draw"


def test_an_offer_ends_when_it_is_declined_or_played_past_and_cannot_be_pressed():
    house = chess()
    house.tell("Ben", "offer-draw")
    house.tell("Ann", "decline-draw")
    with refusal("You have offered a draw already."):
        house.tell("Ben", "offer-draw")
    play(house, "b2b7").tell("Ann", "offer-draw")
    assert house.last["game"]["offer"] == "white"
    assert play(house, "e7e6").last["game"]["offer"] is None


def test_a_repetition_is_counted_across_servers():
    house = play(chess(), "a1b1 h8g8 b1a1 g8h8 a1b1 h8g8 b1a1")
    with refusal("unconfirmed: The position would have stood 3 times"):
        play(house, "g8h8")
    house.tell("Ben", "act", action="g8h8", is_confirmed=True)
    assert headline(house) == "Repetition — a draw"


def test_anyone_can_look_back_at_any_action_in_any_order():
    house = chess("king:a1,pawn:a2,pawn:b2,pawn:c2", "king:h1,pawn:f2,pawn:g2,pawn:h2")
    boards = [house.view["board"]]
    for rank in range(2, 7):
        for white, black in zip("abc", "hgf", strict=True):
            for move in f"{white}{rank}{white}{rank + 1}", f"{black}{9 - rank}{black}{8 - rank}":
                boards.append(play(house, move).view["board"])
    for actions in (17, 30, 16, 0, 15, 29):
        assert house.ask("Cy", "review", actions=actions)["board"] == boards[actions]
    with refusal("The game has had 30 actions."):
        house.ask("Cy", "review", actions=31)


@pytest.mark.parametrize("command", ["undo", "hint", "new-game", "create-room"])
def test_the_solo_games_commands_do_not_exist(command):
    with refusal("malformed"):
        chess().tell("Ann", command)
