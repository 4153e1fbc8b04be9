"""Classic and Fair prices, in the draft, at the Traders and in the Shop."""

import pytest

from parlour.chess import pricing
from parlour.chess.ai.values import suggested_cost
from parlour.chess.pieces import SPECIAL, prices
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.prices import FAIR, Prices
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction, InvalidData
from parlour.tables.chess import commands as do
from tests.tables.chess.helpers import (
    AS_BLACK,
    ONE_DEVICE,
    act,
    army,
    drafting,
    offered,
    own_view,
    refusal,
    remarks,
    reopened,
    status,
    stored,
    table_at,
    tell,
    think,
)

DEAR = "chainer:a2,chainer:h2,queen:c1,queen:d1,queen:f1,king:e1,pawn:d2,pawn:e2,pawn:f2"
"""42 points at Classic prices."""
OVER = 30 + 2 * FAIR["chainer"] - 43


def points(table):
    return own_view(table).points


def test_classic_is_the_default_and_fair_reprices_only_the_special_kinds():
    assert Settings().prices.costs == ()
    assert set(FAIR) <= {kind.key for kind in SPECIAL}
    assert prices.listed("fair").is_sound


def test_the_draft_charges_and_refunds_the_games_prices():
    table = drafting()
    tell(table, do.Place("ninja", "a2"), do.Place("rook", "a1"), do.SetPrices("fair"))
    assert points(table) == 38 - FAIR["ninja"]
    tell(table, do.Place("taser", "b2"), do.Erase("a2"))
    assert points(table) == 38 - FAIR["taser"]
    tell(table, do.SetPrices("classic"))
    assert points(table) == 34


def test_a_change_of_prices_keeps_the_pieces_and_done_waits_until_they_fit():
    table = drafting()
    tell(table, do.LoadArmy(DEAR))
    before = army(table)
    tell(table, do.SetPrices("fair"), do.SetPack("chaos", False))
    table = reopened(stored(table))
    assert (army(table), points(table)) == (before, -OVER)
    said = f"Your army is {OVER} points over the budget. Erase pieces until it fits."
    assert status(table) == refusal(table, do.Done(True)) == refusal(table, do.FillArmy()) == said
    tell(table, do.Erase("a2"), do.UndoDraft())
    assert army(table) == before
    tell(table, do.Erase("a2"), do.Erase("h2"), do.Done())
    assert think(table).history is not None


def test_a_saved_draft_cant_hide_that_a_finished_army_is_over_its_budget():
    table = drafting(ONE_DEVICE)
    tell(table, do.LoadArmy(DEAR), do.SetPrices("fair"))
    record = stored(table)
    record["snapshot"]["phase"]["position"]["turn"] = "black"
    with pytest.raises(InvalidData):
        reopened(record)


def test_the_ai_drafts_again_at_the_new_prices():
    table = think(drafting(AS_BLACK))
    tell(table, do.SetPrices("fair"))
    setup = think(table).position
    assert sum(FAIR.get(each.kind.key, each.kind.cost) for each in setup.army(0)) in range(40, 44)


def test_traders_and_the_shop_use_the_games_prices():
    listed = Prices("fair", (("ninja", 2), ("taser", 1), ("guard", 3)))
    table = table_at("white ninja a3, neutral trader a4, white pawn h2", prices=listed)
    act(table, "a3a4 h8g8")
    assert points(table) == 2
    assert {each.partition("@")[0] for each in offered(table) if "@" in each} >= {"ninja", "taser"}
    assert "costs 3 points" in refusal(table, do.Act("guard@b1"))
    act(table, "taser@b1")
    assert points(table) == 1


def test_a_custom_piece_costs_what_is_suggested_and_its_own_cost_comes_back():
    design = Design(cost=1, knight_jumps=True)
    table = drafting(custom=design)
    tell(table, do.Place("custom", "a2"), do.SetPrices("fair"))
    assert points(table) == 43 - suggested_cost(design) < 42
    tell(table, do.SetPrices("classic"))
    assert points(table) == 42


def test_a_saved_game_keeps_its_prices_when_the_list_is_refitted(monkeypatch):
    table = drafting(custom=Design())
    tell(table, do.SetPrices("fair"), do.Place("ninja", "a2"), do.Place("custom", "b2"))
    record, left = stored(table), points(table)
    monkeypatch.setitem(FAIR, "ninja", 20)
    monkeypatch.setattr(pricing, "suggested_cost", lambda design: 20)
    table = reopened(record)
    tell(table, do.SetPrices("fair"), do.Erase("a2"), do.Place("ninja", "a2"))
    assert points(table) == left


def test_a_code_carries_its_price_list():
    table = drafting()
    tell(table, do.SetPrices("fair"), do.Place("ninja", "a2"))
    code = table.answer(do.CopyArmy()).text
    assert code == "king:e1,ninja:a2,prices:fair"
    table = drafting()
    assert remarks(tell(table, do.LoadArmy(code))) == [
        "Prices are now Fair, as this army was drafted."
    ]
    assert tell(table, do.LoadArmy("king:e1,rook:a1")) == []
    tell(table, do.LoadArmy(DEAR))
    assert (table.scenario.settings.prices.name, points(table)) == ("classic", 1)


@pytest.mark.parametrize(
    "bad",
    [
        Prices("classic", (("ninja", 1),)),
        Prices("fair", (("queen", 1),)),
        Prices("fair", (("ninja", 0),)),
        Prices("fair", (("ninja", 2),) * 99),
    ],
)
def test_a_damaged_price_list_is_refused(bad):
    with pytest.raises(IllegalAction, match="price list is damaged"):
        drafting(prices=bad)


def test_a_piece_that_comes_to_cost_more_than_the_whole_budget_stays():
    table = drafting(budgets=(6, 6))
    tell(table, do.Place("chainer", "a2"), do.SetPrices("fair"))
    assert (army(table), points(table)) == ("king:e1,chainer:a2", 6 - FAIR["chainer"])
