import json
from dataclasses import asdict

from parlour.chess.ai.values import suggested_cost
from parlour.chess.pieces.custom import Design
from tests.tables.online.house import chess, chess_lobby, refusal

OGRE = Design("Ogre", "👹", 1, shots=True, knight_jumps=True, chain=True, revenge=True)
WORTH = suggested_cost(OGRE)


def lobby():
    house = chess_lobby()
    house.tell("Ann", "save-design", design={**asdict(OGRE), "cost": 43})
    house.tell("Ben", "save-design", design=asdict(OGRE))
    return house


def costs(house):
    return [house.view[key]["cost"] for key in ("custom", "rival")]


def test_a_piece_costs_at_least_the_suggested_price_and_the_lobby_says_so():
    house = lobby()
    game = house.last["game"]
    assert costs(house) == [43, WORTH]
    assert (game["suggested_costs"], game["typed_costs"]) == ([WORTH, WORTH], [None, 1])
    assert (
        chess(black="king:h1,custom:a2", house=house).last["game"]["points"][1] == 43 - WORTH < 35
    )


def test_only_the_host_allows_any_price_and_the_switch_works_both_ways():
    house = lobby()
    with refusal("Only the host"):
        house.tell("Ben", "allow-any-price", is_on=True)
    for is_on, cost in ((True, 1), (False, WORTH), (True, 1)):
        house.tell("Ann", "allow-any-price", is_on=is_on)
        assert (costs(house), house.last["game"]["suggested_costs"][1]) == ([43, cost], WORTH)


def test_a_new_design_is_priced_by_its_own_typed_cost():
    house = lobby()
    house.tell("Ben", "save-design", design={**asdict(OGRE), "cost": 40})
    assert (costs(house), house.last["game"]["typed_costs"]) == ([43, 40], [None, None])


def test_each_price_follows_its_piece_through_a_rematch_and_back_to_the_lobby():
    house = chess(house=lobby())
    house.tell("Ben", "resign")
    for who in ("Ann", "Ben"):
        house.tell(who, "rematch")
    assert costs(house) == [WORTH, 43]
    house.tell("Ann", "adjourn")
    house.tell("Ann", "allow-any-price", is_on=True)
    assert costs(house) == [1, 43]


def test_a_lobby_that_was_saved_before_there_were_prices_starts_at_the_suggested_one():
    house = lobby()
    house.tell("Ann", "allow-any-price", is_on=True)
    head = json.loads(house.head)
    for field in ("allows_any_price", "typed_costs", "waiting_since"):
        del head["state"]["terms"][field]
    house.head = json.dumps(head)
    house.room, house.twin = house.reopened(), house.reopened()
    house.tell("Ann", "start")
    assert costs(house) == [43, WORTH]


def test_an_army_code_brings_back_a_draft_but_never_a_cheaper_piece():
    cheap = lobby()
    cheap.tell("Ann", "allow-any-price", is_on=True)
    codes = []
    for house in (cheap, lobby()):
        house.tell("Ann", "start")
        house.tell("Ann", "done", is_confirmed=True)
        house.tell("Ben", "place", kind="rival", square="a7")
        codes.append(house.view["army"])
    for code in codes:
        house.tell("Ben", "reset-setup")
        house.tell("Ben", "load-army", code=code)
        assert (costs(house), house.last["game"]["points"][1]) == ([43, WORTH], 43 - WORTH)
