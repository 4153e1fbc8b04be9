from dataclasses import asdict

from parlour.chess.ai.values import suggested_cost
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.prices import FAIR
from tests.rooms.helpers import chess, chess_lobby, points, refusal

OGRE = Design("Ogre", "👹", 1, shots=True, knight_jumps=True, chain=True, revenge=True)
WORTH = suggested_cost(OGRE)


def lobby():
    room = chess_lobby()
    room.tell("Ann", "save-design", design={**asdict(OGRE), "cost": 43})
    room.tell("Ben", "save-design", design=asdict(OGRE))
    return room


def costs(room):
    return [room.view[key]["cost"] for key in ("custom", "rival")]


def test_a_piece_costs_at_least_the_suggested_price_and_the_lobby_says_so():
    room = lobby()
    options = room.lobby["options"]
    assert costs(room) == [43, WORTH]
    assert (options["suggested_costs"], options["typed_costs"]) == ([WORTH, WORTH], [None, 1])
    assert points(chess(black="king:h1,custom:a2", room=room))[1] == 43 - WORTH < 35


def test_only_the_host_allows_any_price_and_the_switch_works_both_ways():
    room = lobby()
    with refusal("Only the host"):
        room.tell("Ben", "allow-any-price", is_on=True)
    for is_on, cost in ((True, 1), (False, WORTH), (True, 1)):
        room.tell("Ann", "allow-any-price", is_on=is_on)
        assert (costs(room), room.lobby["options"]["suggested_costs"][1]) == ([43, cost], WORTH)


def test_a_new_design_is_priced_by_its_own_typed_cost():
    room = lobby()
    room.tell("Ben", "save-design", design={**asdict(OGRE), "cost": 40})
    assert (costs(room), room.lobby["options"]["typed_costs"]) == ([43, 40], [None, None])


def test_each_price_follows_its_piece_through_a_rematch_and_back_to_the_lobby():
    room = chess(room=lobby())
    room.tell("Ben", "resign")
    for who in ("Ann", "Ben"):
        room.tell(who, "rematch")
    assert costs(room) == [WORTH, 43]
    room.tell("Ann", "adjourn")
    room.tell("Ann", "allow-any-price", is_on=True)
    assert costs(room) == [1, 43]


def test_an_army_code_brings_back_a_draft_but_never_a_cheaper_piece():
    cheap = lobby()
    cheap.tell("Ann", "allow-any-price", is_on=True)
    codes = []
    for room in (cheap, lobby()):
        room.tell("Ann", "start")
        room.tell("Ann", "done", is_confirmed=True)
        room.tell("Ben", "place", kind="rival", square="a7")
        codes.append(room.view["palette"]["army"])
    for code in codes:
        room.tell("Ben", "reset-setup")
        room.tell("Ben", "load-army", code=code)
        assert (costs(room), points(room)[1]) == ([43, WORTH], 43 - WORTH)


def test_the_host_picks_the_price_list_and_an_armys_code_does_not():
    room = lobby()
    room.tell("Ann", "set-prices", prices="fair")
    room.tell("Ann", "start")
    room.tell("Ann", "load-army", code="king:e1,ninja:a2")
    assert (room.view["settings"]["prices"]["name"], points(room)[0]) == (
        "fair",
        43 - FAIR["ninja"],
    )
    room.tell("Ann", "undo-draft")
    assert points(room)[0] == 43


def test_at_fair_prices_a_custom_piece_costs_what_is_suggested_whatever_its_owner_typed():
    room = lobby()
    room.tell("Ann", "allow-any-price", is_on=True)
    room.tell("Ann", "set-prices", prices="fair")
    assert costs(room) == [WORTH, WORTH]
    room.tell("Ann", "start")
    room.tell("Ann", "place", kind="custom", square="a2")
    assert points(room)[0] == 43 - WORTH
