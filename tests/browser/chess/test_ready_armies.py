"""From an empty draft to a game, and back to the draft."""

from playwright.sync_api import expect

from parlour.chess.pieces.prices import FAIR
from parlour.tables.chess.guide import guide
from parlour.text.english import say
from tests.browser.chess.driver import Chess


def test_a_first_game_is_two_presses_away_and_its_army_can_be_adjusted_afterward(pages):
    chess = Chess.on_a_phone(pages)
    offer = chess.page.get_by_role("region", name="Ready armies")
    chess.hit(chess.palette_item("Pawn"))
    expect(offer).to_be_hidden()
    chess.hit(chess.palette_item("Pawn"))
    chess.press(f"Use {say(guide().ready_armies[0].name)}")
    expect(offer).to_be_hidden()
    army = chess.pieces()
    chess.press("Done")
    chess.wait_for_turn()
    chess.says("Black’s army is the ")
    chess.press("Resign", "Resign", "Adjust army")
    chess.has_pills("Phase: Setup", "Points left: 0")
    assert chess.pieces() == army


def test_the_palette_and_the_almanac_follow_the_price_list_and_fill_spends_the_rest(pages):
    chess = Chess.open(pages)
    chess.press("Packs")
    chess.choose("Prices", "Fair")
    chess.press("Close")
    expect(chess.palette_item("Guard").locator(".cost")).to_have_text(str(FAIR["guard"]))
    chess.place("Guard", "b2")
    chess.place("Pawn", "a1")
    expect(chess.badge("a1", "walled")).to_be_visible()
    chess.press("Fill the rest")
    chess.has_pills("Points left: 0")
    chess.press("Piece Almanac")
    chess.choose("Chapter", "Sneaky")
    guard = chess.page.get_by_role("article").filter(
        has=chess.page.get_by_text("Guard", exact=True)
    )
    for words in (
        "Classic cost 5",
        f"Fair cost {FAIR['guard']}",
        "Use it: Stand",
        "Beat it: Attack",
    ):
        expect(guard).to_contain_text(words)
