"""Adjust army, and the price list from one game to the next."""

from parlour.chess.pieces.prices import FAIR
from parlour.local.chess.commands import AdjustArmy, CreateRoom, NewGame, PasteRoom, Rematch
from parlour.tables.chess.commands import Done, LoadArmy, Place, Resign, SetPrices
from tests.local.chess.helpers import army, copied, draft_army, drafting, refusal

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
    browser.send(NewGame("king:e1,rook:a1"))
    assert prices(browser) == "classic"


def test_a_copied_room_brings_its_prices_and_none_of_the_drafts_earlier_states():
    sender, receiver = drafting(), drafting(seed=2)
    for command in (CreateRoom(), LoadArmy(ARMY), SetPrices("fair")):
        sender.send(command)
    receiver.send(PasteRoom(copied(sender)))
    assert (receiver.view.settings, army(receiver)) == (sender.view.settings, ARMY)
    assert (sender.private.can_undo, receiver.private.can_undo) == (True, False)
