import json
from dataclasses import asdict

import pytest

from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import rulebook_for
from parlour.local.temporary import OpenLink
from tests.local.browser import Browser
from tests.rooms.helpers import (
    MATE,
    chess,
    chess_lobby,
    headline,
    in_english,
    play,
    points,
    refusal,
)

FOX = asdict(Design("Fox", "🦊", 4, knight_jumps=True))
OWL = asdict(Design("Owl", "🦉", 6, moves=("n",), shots=True))


def pieces(room):
    return {
        each["piece"]["square"]: each["name"] for each in in_english(room.view["board"]["pieces"])
    }


def with_designs():
    room = chess_lobby()
    room.tell("Ann", "allow-any-price", is_on=True)
    room.tell("Ann", "save-design", design=FOX)
    room.tell("Ben", "save-design", design=OWL)
    return room


def test_two_people_draft_and_play_to_mate():
    room = play(chess(seconds=60, increment=1), MATE)
    assert headline(room) == "Checkmate — Ann wins"
    assert (room.lobby["phase"], room.copy.wake_at) == ("over", None)
    assert room.is_saved_whole()


def test_each_drafts_in_turn_and_neither_can_change_the_settings():
    room = chess_lobby()
    with refusal("hasn’t started yet"):
        room.tell("Ann", "place", kind="rook", square="a1")
    room.tell("Ann", "set-pack", pack="chaos", is_on=False)
    room.tell("Ann", "start")
    assert room.private("Ben")["status"] == ["Ann is drafting White’s army…"]
    with refusal("It is Ann’s turn."):
        room.tell("Ben", "place", kind="rook", square="a1")
    room.tell("Ann", "load-army", code="king:e1,bomber:a2,rook:a1")
    assert "chaos" not in room.view["settings"]["packs"]
    room.tell("Ann", "done", is_confirmed=True)
    assert room.last["events"] == []
    with refusal("It is Ben’s turn."):
        room.tell("Ann", "done", is_confirmed=True)
    assert pieces(room) == {"a1": "white rook", "e1": "white king", "e8": "black king"}


def test_each_player_fields_their_own_custom_piece_and_not_the_others():
    room = with_designs()
    room.tell("Ann", "start")
    with refusal("fixed once the game has started"):
        room.tell("Ben", "save-design", design=FOX)
    for who, own, other, square in (
        ("Ann", "custom", "rival", "a2"),
        ("Ben", "rival", "custom", "h7"),
    ):
        with refusal("illegal"):
            room.tell(who, "place", kind=other, square=square)
        room.tell(who, "place", kind=own, square=square)
        room.tell(who, "done", is_confirmed=True)
    assert points(room) == [39, 37]
    play(room, "a2b4 h7h6")
    assert (pieces(room)["b4"], pieces(room)["h6"]) == ("white Fox", "black Owl")


def test_a_busy_server_does_not_build_a_rooms_custom_pieces_again_for_each_action():
    room = chess("king:e1,custom:a2", "king:g1,custom:h2", with_designs())
    custom.build.cache_clear()
    rulebook_for.cache_clear()
    play(room, "a2b4 h7h6")
    assert custom.build.cache_info().misses == 0


def test_a_custom_piece_with_its_directions_repeated_swells_no_update():
    room = with_designs()
    room.tell("Ann", "save-design", design={**FOX, "moves": ["ne", "n"] * 1000})
    assert room.view["settings"]["custom"]["moves"] == ["ne", "n"]


def test_the_host_may_forbid_custom_pieces():
    room = with_designs()
    room.tell("Ann", "allow-designs", is_on=False)
    assert (room.view["custom"], room.view["rival"]) == (None, None)
    with refusal("The host has forbidden custom pieces."):
        room.tell("Ben", "save-design", design=OWL)


def test_a_custom_piece_is_checked_and_leaves_with_its_player():
    room = with_designs()
    with refusal("The cost must be from 1 to 43"):
        room.tell("Ben", "save-design", design={**OWL, "cost": 0})
    room.tell("Ben", "stand")
    assert (in_english(room.view["custom"]["name"]), room.view["rival"]) == ("Fox", None)


def test_a_rematch_swaps_the_colours_and_each_keeps_their_army_and_piece():
    room = chess("king:e1,custom:a2", "king:g1,custom:h2", with_designs(), seconds=60, increment=0)
    room.wait(5)
    room.tell("Ben", "resign")
    assert headline(room) == "Resignation — Ann wins"
    room.tell("Ben", "rematch")
    room.tell("Ann", "rematch")
    assert room.seated == {"white": "Ben", "black": "Ann"}
    room.tell("Ben", "done", is_confirmed=True)
    room.tell("Ann", "done", is_confirmed=True)
    assert pieces(room) == {
        "g1": "white king",
        "h2": "white Owl",
        "e8": "black king",
        "a7": "black Fox",
    }
    assert room.view["clock"]["left"] == [60_000, 60_000]


def test_the_clocks_run_from_the_end_of_the_draft_and_through_an_absence():
    room = chess_lobby()
    room.wait(200)
    chess(room=room, seconds=60, increment=2).wait(10)
    play(room, "b2b7").leave("Ben")
    assert room.view["clock"]["left"] == [52_000, 60_000]
    room.wait(59.999)
    assert headline(room) is None
    room.wait(0.001)
    assert headline(room) == "Out of time — Ann wins"


def test_a_flag_that_falls_against_a_bare_king_is_a_draw():
    room = chess(black="king:h1", seconds=10, increment=0)
    room.wait(10)
    assert (room.lobby["phase"], room.view["ending"]["winner"]) == ("over", None)


def test_a_move_that_comes_after_the_flag_is_refused_though_nobody_woke_the_room():
    room = chess(seconds=10, increment=0)
    room.now += 10
    with refusal("stale: The clock ran out"):
        play(room, "b2b7")
    assert (headline(room), room.view["actions"]) == ("Out of time — Ben wins", 0)


def test_a_server_whose_clock_is_behind_gives_no_time_back():
    room = chess(seconds=60, increment=0)
    room.now -= 5
    play(room, "b2b7")
    room.now += 6
    play(room, "e7e6")
    assert room.view["clock"]["left"] == [60_000, 59_000]


@pytest.mark.parametrize("answer", ["agree-draw", "offer-draw"])
def test_a_draw_needs_both_players(answer):
    room = chess()
    with refusal("No draw is on offer."):
        room.tell("Ben", "agree-draw")
    room.tell("Ann", "offer-draw")
    with refusal("No draw is on offer."):
        room.tell("Ann", "agree-draw")
    play(room, "b2b7").tell("Ben", answer)
    assert headline(room) == "Agreement — a draw"


def test_an_offer_ends_when_it_is_declined_or_played_past_and_cannot_be_pressed():
    room = chess()
    room.tell("Ben", "offer-draw")
    room.tell("Ann", "decline-draw")
    with refusal("You have offered a draw already."):
        room.tell("Ben", "offer-draw")
    play(room, "b2b7").tell("Ann", "offer-draw")
    assert room.view["offer"] == "white"
    assert play(room, "e7e6").view["offer"] is None


def test_a_repetition_is_counted_across_servers():
    room = play(chess(), "a1b1 h8g8 b1a1 g8h8 a1b1 h8g8 b1a1")
    with refusal("unconfirmed: The position would have stood 3 times"):
        play(room, "g8h8")
    room.tell("Ben", "act", action="g8h8", is_confirmed=True)
    assert headline(room) == "Repetition — a draw"


def test_anyone_can_look_back_at_any_action_in_any_order():
    room = chess("king:a1,pawn:a2,pawn:b2,pawn:c2", "king:h1,pawn:f2,pawn:g2,pawn:h2")
    boards = [room.view["board"]]
    for rank in range(2, 7):
        for white, black in zip("abc", "hgf", strict=True):
            for move in f"{white}{rank}{white}{rank + 1}", f"{black}{9 - rank}{black}{8 - rank}":
                boards.append(play(room, move).view["board"])
    for actions in (17, 30, 16, 0, 15, 29):
        assert room.ask("Cy", "look-back", actions=actions)["board"] == boards[actions]
    with refusal("The game has had 30 actions."):
        room.ask("Cy", "look-back", actions=31)


@pytest.mark.parametrize("command", ["new-game", "create-room"])
def test_local_plays_commands_do_not_exist(command):
    with refusal("malformed"):
        chess().tell("Ann", command)


@pytest.mark.parametrize(("command", "fields"), [("undo", {}), ("pause", {"is_paused": True})])
def test_there_is_no_undo_or_pause(command, fields):
    room = play(chess(seconds=60, increment=0), "b2b7 e7e6")
    with refusal("illegal"):
        room.tell("Ann", command, **fields)


def test_threats_are_off_until_the_host_allows_them_and_stay_so_in_a_rematch():
    query = {"side": "white", "actions": 0}
    with refusal("hasn’t allowed threats"):
        chess().ask("Ann", "find-threats", **query)
    room = chess_lobby()
    with refusal("host"):
        room.tell("Ben", "allow-threats", is_on=True)
    room.tell("Ann", "allow-threats", is_on=True)
    chess(room=room)
    assert room.view["shows_threats"]
    assert room.ask("Ben", "find-threats", **query)["reaches"]
    play(room, MATE)
    for who in ("Ann", "Ben"):
        room.tell(who, "rematch")
    assert json.loads(room.head)["record"]["scenario"]["allows_threats"]


def test_only_a_finished_game_has_a_link_and_that_names_its_players():
    room = chess()
    with refusal("isn’t over"):
        room.ask("Ann", "share-game")
    shared = play(room, MATE).ask("Ben", "share-game", side="black")
    assert in_english(shared["summary"]) == ["Ann (White) beat Ben (Black).", "Checkmate."]
    friend = Browser("chess").open_temporary(OpenLink(shared["fragment"]))
    assert (friend.view.actions, friend.local.temporary.side) == (3, "black")
    assert [(seat.name, seat.member) for seat in friend.view.seats] == [
        ("Ann", None),
        ("Ben", None),
    ]
