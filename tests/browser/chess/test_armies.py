"""Starter armies, saved armies, and the link that shares one."""

from playwright.sync_api import expect

from tests.browser.chess.driver import Chess
from tests.tables.chess.helpers import MATE_IN_ONE, playing


def test_an_army_is_saved_by_name_used_again_and_deleted(pages):
    chess = Chess.open(pages)
    chess.press("Armies", "Use Coven")
    chess.place("Pawn", "a2")
    army = chess.pieces()
    assert "b2, white witch" in army
    chess.press("Armies")
    chess.field("Save the army on the board as").fill("<i>Mine</i>")
    chess.press("Save army", "Close", "Reset Setup")
    chess.reload()
    chess.press("Armies", "Use <i>Mine</i>")
    assert chess.pieces() == army
    chess.press("Armies", "Delete <i>Mine</i>", "Delete")
    expect(chess.dialog).to_contain_text("Your armies")
    expect(chess.dialog).not_to_contain_text("Mine")


def test_a_link_carries_an_army_to_another_browser_and_asks_before_ending_its_game(pages):
    sender = Chess.open(pages)
    sender.press("Random army", "Armies", "Copy link")
    link = sender.field("Copied link").input_value()

    receiver = Chess.open(pages, playing(MATE_IN_ONE))
    receiver.page.goto("/")
    receiver.page.goto(link)
    expect(receiver.dialog).to_contain_text("Abandon this game?")
    receiver.press("Draft the shared army")
    assert receiver.pieces() == sender.pieces()
    assert "#" not in receiver.page.url

    receiver.page.goto("/chess#army=rubbish")
    receiver.says("That army can’t be read")
    assert receiver.pieces() == sender.pieces()
