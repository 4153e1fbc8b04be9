"""Adjust army, and the price list from one game to the next."""

from msgspec.structs import replace

from parlour.chess.formats.design_codes import pack
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.prices import FAIR
from parlour.local.chess.commands import (
    AdjustArmy,
    CreateRoom,
    NewGame,
    PasteRoom,
    Rematch,
    SaveArmy,
)
from parlour.tables.chess.commands import (
    Done,
    LoadArmy,
    Place,
    Resign,
    SaveDesign,
    SetPrices,
    UndoDraft,
)
from tests.local.chess.helpers import EASY, army, copied, draft_army, drafting, refusal, remarks

FOX = Design("Fox", cost=1)
ARMY = "rook:a1,king:e1,ninja:b2"


def prices(browser):
    return browser.view.settings.prices.name


def test_adjust_army_reopens_the_draft_with_the_last_army_on_the_same_terms():
    browser = drafting()
    assert "hasn’t started" in refusal(browser, AdjustArmy())
    draft_army(browser, f"{ARMY},prices:fair")
    browser.think()
    browser.send(Resign())
    assert browser.send(AdjustArmy()) == []
    assert (browser.view.phase, army(browser), prices(browser)) == ("setup", ARMY, "fair")
    assert (browser.private.points, len(browser.view.board.pieces)) == (38 - FAIR["ninja"], 4)
    browser.send(Place("pawn", "h2"))
    browser.send(Done(is_confirmed=True))
    browser.think()
    for command in (Resign(), Rematch(), NewGame()):
        browser.send(command)
        assert prices(browser) == "fair"


def test_two_at_one_device_each_adjust_their_own_army():
    browser = drafting()
    browser.send(CreateRoom())
    draft_army(browser, ARMY)
    draft_army(browser, "king:e1,pawn:h2")
    browser.send(Resign())
    assert (browser.send(AdjustArmy()), army(browser)) == ([], ARMY)
    browser.send(Done(is_confirmed=True))
    assert set(army(browser).split(",")) == {"king:e1", "pawn:h2"}


def test_a_link_brings_its_price_list():
    browser = drafting()
    browser.send(NewGame(f"https://example.org/chess#army={ARMY},prices:fair"))
    assert (army(browser), prices(browser)) == (ARMY, "fair")
    assert "Prices are now Classic" in remarks(browser.send(NewGame("king:e1,rook:a1")))[1]
    assert prices(browser) == "classic"


def test_a_copied_room_brings_its_prices_and_none_of_the_drafts_earlier_states():
    sender, receiver = drafting(), drafting(seed=2)
    for command in (CreateRoom(), LoadArmy(ARMY), SetPrices("fair")):
        sender.send(command)
    receiver.send(PasteRoom(copied(sender)))
    assert (receiver.view.settings, army(receiver)) == (sender.view.settings, ARMY)
    assert (sender.private.can_undo, receiver.private.can_undo) == (True, False)


def test_blacks_custom_pieces_wait_for_it_even_in_a_copy_on_another_device():
    sender, receiver = drafting(profile=replace(EASY, design=FOX)), drafting(seed=2)
    sender.send(CreateRoom())
    draft_army(sender, ARMY)
    draft_army(sender, "custom:a2,king:e1")
    for command in (Resign(), AdjustArmy()):
        sender.send(command)
    receiver.send(PasteRoom(copied(sender)))
    receiver.send(Done(is_confirmed=True))
    assert (army(receiver), receiver.view.settings.custom) == ("custom:a2,king:e1", FOX)
    sender.send(SaveDesign(None))
    assert remarks(sender.send(Done(is_confirmed=True)))[0].startswith("Left out: the custom piece")


def test_a_saved_army_comes_back_whole_at_its_own_prices_even_over_its_budget():
    browser, code = (
        drafting(profile=replace(EASY, design=FOX)),
        "queen:a1,queen:b1,queen:c1,rook:d1,king:e1",
    )
    code += "".join(f",custom:{file}2" for file in "abcdefgh")
    for command in (LoadArmy(code), SaveArmy("Classic"), SetPrices("fair"), SaveArmy("Fair")):
        browser.send(command)
    for saved in browser.local.armies:
        browser.send(LoadArmy(saved.code))
        assert (army(browser), prices(browser)) == (code, saved.name.lower())
    assert browser.private.points < 0


def test_undo_leaves_the_players_own_piece_on_offer():
    browser = drafting()
    for command in (SetPrices("fair"), SaveDesign(FOX), UndoDraft()):
        browser.send(command)
    assert (browser.view.settings.custom, prices(browser)) == (FOX, "classic")
    browser.send(LoadArmy(f"custom:a1,design:{pack(Design('Owl'))}"))
    browser.send(UndoDraft())
    assert browser.view.settings.custom == FOX
