"""Ready armies, saved armies, and the link that shares one."""

from msgspec.structs import replace
from playwright.sync_api import expect

from parlour.chess.pieces.custom import Design
from parlour.tables.chess.commands import LoadArmy
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import EASY, MATE_IN_ONE, drafting, playing

IN_THE_BACKGROUND = """{
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  window.comeToTheFront = () => {
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""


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
    chess.press("Armies", "Delete <i>Mine</i>")
    expect(chess.button("Use <i>Mine</i>")).to_have_count(0)
    chess.press("Undo")
    expect(chess.button("Use <i>Mine</i>")).to_be_visible()


def test_a_code_or_a_link_carries_an_army_and_its_piece_and_the_game_can_be_brought_back(pages):
    game = drafting(profile=replace(EASY, design=Design("Fox")))
    game.send(LoadArmy("king:e1,custom:a1,rook:h1"))
    sender = Chess.open(pages, game)
    sender.press("Armies", "Copy code")
    code = sender.field("Copied code").input_value()
    expect(sender.button("Copy link")).to_have_count(0)

    receiver = Chess.open(pages, playing(MATE_IN_ONE))
    game = receiver.pieces()
    receiver.page.goto("/")
    receiver.page.add_init_script(IN_THE_BACKGROUND)
    receiver.page.goto(f"/chess#army={code}")
    receiver.settle()
    assert receiver.pieces() == game
    receiver.page.evaluate("comeToTheFront()")
    receiver.says("The shared army is on the board.")
    assert receiver.pieces() == sender.pieces()
    assert "#" not in receiver.page.url
    receiver.press("Undo")
    receiver.has_pills("Phase: Play")
    assert receiver.pieces() == game

    receiver.page.goto("/chess#army=rubbish")
    receiver.says("That army can’t be read")
    assert (receiver.pieces(), receiver.page.url[-7:]) == (game, "rubbish")
    receiver.press("Play with friends", "Rooms", "New room", "Play", "Armies")
    receiver.field("A friend’s code or link").fill(f"https://example.org/chess#army={code}")
    receiver.press("Use code")
    receiver.shows("a1, white Fox")
    receiver.press("Options", "Piece Creator")
    expect(receiver.field("Name")).to_have_value("Fox")
    receiver.field("Name").fill("Owl")
    receiver.press("Save piece")
    receiver.shows("a1, white Owl")
    receiver.press("Undo")
    receiver.shows("a1, white Fox")
