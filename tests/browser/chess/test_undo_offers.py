"""Whatever the page throws away, it offers to bring back."""

from msgspec.structs import replace
from playwright.sync_api import expect

from parlour.chess.pieces.custom import Design
from parlour.local.chess.commands import CreateRoom
from parlour.tables.chess.commands import LoadArmy
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import EASY, army, drafting

FOX = Design("Fox")
ARMY = ("a1, white Fox", "b1, white rook", "c2, white bomber", "e1, white king", "h1, empty")


def drafting_for_two(pages):
    game = drafting(profile=replace(EASY, design=FOX))
    game.send(CreateRoom())
    game.send(LoadArmy("custom:a1,rook:b1,bomber:c2,king:e1"))
    return Chess.open(pages, game)


def undo(chess, button="Undo"):
    chess.hit(chess.button(button))
    chess.shows(*ARMY)
    chess.settle()


def test_a_draft_comes_back_after_whatever_took_from_it(pages):
    chess = drafting_for_two(pages)
    before = chess.saved()
    for presses in (["Reset Setup"] * 2, ["Random army"], ["Armies", "Use Coven"]):
        chess.press(*presses)
        assert army(chess.saved()) != army(before)
        undo(chess, "Undo last change")
    chess.press("Reset Setup", "Random army", "Undo last change")
    chess.has_pills("Points left: 43")
    chess.reload()
    undo(chess, "Undo last change")

    chess.press("Packs")
    chess.choose("Chaos pack", "OFF")
    chess.shows("c2, empty")
    undo(chess)
    chess.press("Close", "Options", "Ban Modes", "Ban Rook")
    chess.shows("b1, empty")
    undo(chess)
    chess.press("Back", "Piece Creator", "Delete piece")
    chess.shows("a1, empty")
    undo(chess)
    chess.press("Play with friends", "Rooms", f"Delete room {before.local.code}")
    chess.shows("a1, empty")
    undo(chess)
    after = chess.saved()
    assert replace(after.view, board=before.view.board) == before.view
    assert (after.private, after.local) == (before.private, before.local)


def test_the_piece_creator_keeps_an_unsaved_design_and_a_replaced_one_comes_back(pages):
    chess = drafting_for_two(pages)
    chess.press("Options", "Piece Creator")
    chess.field("Name").fill("Owl")
    chess.page.keyboard.press("Escape")
    expect(chess.dialog).to_be_hidden()
    chess.press("Options", "Piece Creator", "Close", "Options", "Piece Creator")
    expect(chess.field("Name")).to_have_value("Owl")
    chess.press("Discard changes")
    expect(chess.field("Name")).to_have_value("Fox")
    chess.press("Undo", "Save piece")
    chess.shows("a1, white Owl")
    undo(chess)
    assert chess.saved().local.design == FOX
