"""Each game from its room's making to its end, in three browser profiles."""

import re

from playwright.sync_api import expect

from parlour.chess.pieces.custom import Design
from parlour.local.chess.profile import Profile
from tests.browser import axe, storage
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import PHONE, cut_socket, switch
from tests.local.browser import as_json

ON_A_PHONE = {"size": PHONE, "touch": True}
SHORT_LUDO = 90
"""The seed of a short quick game, if each person always moves their first token."""

_MOVE_WHEN_ABLE = """() => {
  setInterval(() => document.querySelector(".token[aria-disabled=false]")?.click(), 10);
}"""


def rolls_of(visitor, name):
    visitor.press("Options", "Dice")
    caption = visitor.page.locator("figcaption", has_text=name).inner_text()
    visitor.press("Close")
    return int(re.search(r"(\d+) roll", caption)[1])


def test_two_people_and_a_bot_play_ludo_to_its_end_before_a_spectator(pages, server):
    ann = Visitor(pages, "/ludo")
    expect(ann.button("Roll dice")).to_be_enabled()
    solo = storage.entries(ann.page)
    ann.press("Play with friends", "New room")
    ann.enter("Ann")
    ben = Visitor(pages, ann.path, **ON_A_PHONE).enter("Ben", "Blue")
    cy = Visitor(pages, ann.path).enter("Cy")
    everyone = [Ludo(visitor.page) for visitor in (ann, ben, cy)]
    ann.page.get_by_label("Green’s bot").select_option("runner")
    switch(ann.page, "Quick game").click()
    expect(switch(ben.page, "Quick game")).to_have_attribute("aria-pressed", "true")
    expect(switch(ben.page, "Quick game")).to_be_disabled()
    server.reseed(SHORT_LUDO)
    ann.press("Fast", "Start game")

    expect(everyone[0].turn).to_have_text("Your turn (Red)")
    for other in everyone[1:]:
        expect(other.turn).to_have_text("Ann is to roll…")
        expect(other.roll_button).to_be_disabled()
    expect(ben.members).to_contain_text("1 watching")
    # The token that starts on the loop can play any die, so the turn waits for Ann's choice.
    cut_socket(ann.page, delivered=True)
    ann.press("Roll dice")
    expect(everyone[0].turn).to_have_text("Ann — choose a token")
    expect(everyone[2].turn).to_have_text("Ann is choosing…")
    assert rolls_of(cy, "Ann") == 1

    ben.page.reload()
    for player in (ann, ben):
        player.press("Options")
        player.page.get_by_label("Auto-roll").get_by_role("button", name="ON").click()
        player.press("Close")
        player.page.evaluate(_MOVE_WHEN_ABLE)
    cy.page.reload()
    for ludo in everyone:
        expect(ludo.result).to_contain_text("wins!", timeout=120_000)
    assert len({ludo.result.get_by_role("table").text_content() for ludo in everyone}) == 1
    assert len({ludo.board.get_attribute("aria-label") for ludo in everyone}) == 1
    assert axe.violations(ben.page) == []
    expect(cy.button("Rematch")).to_have_count(0)
    for player, before in ((ann, solo), (ben, {})):
        (kept,) = storage.past_games(player.page, "ludo", 1)
        assert storage.entries(player.page) == before | {"ludo past": [kept]}
    assert storage.entries(cy.page) == {}

    ben.press("Rematch")
    expect(ann.page.locator(".footnote .status-note")).to_have_text("Ben wants a rematch.")
    ann.press("Room", "Back to the lobby", "Take everyone back")
    expect(cy.page.get_by_text("Take a seat, or stay and watch.")).to_be_visible()


def test_two_people_draft_their_own_pieces_and_play_chess_to_mate_before_a_spectator(pages):
    fox = Profile(design=Design("Fox", "🦊", 4, knight_jumps=True))
    ann = Visitor(pages, "/chess", profile=as_json(fox))
    Chess(ann.page).press("Play with friends")
    solo = storage.entries(ann.page)
    ann.press("New room")
    ann.enter("Ann")
    ben = Visitor(pages, ann.path, **ON_A_PHONE).enter("Ben", "Black")
    cy = Visitor(pages, ann.path).enter("Cy")
    white, black, watcher = Chess(ann.page), Chess(ben.page, touch=True), Chess(cy.page)
    black.press("Piece Creator", "Save piece")
    expect(cy.page.locator(".brought")).to_contain_text(["White’s Fox", "Black’s Dragon"])
    white.press("15+10", "Start game")

    black.says("Ann is drafting White’s army…")
    assert black.palette() == []
    assert {"Fox", "Dragon"}.intersection(white.palette()) == {"Fox"}
    white.place("Rook", "a1 b2")
    white.place("Fox", "g1")
    watcher.shows("g1, white Fox")
    white.press("Done", "Done anyway")
    black.place("Dragon", "h7")
    black.press("Done", "Done anyway")
    assert black.centre("e8")[1] > black.centre("e1")[1]

    expect(ben.page.locator(".clock small")).to_have_text(["Ann", "Ben"])
    white.says("Your move.")
    cut_socket(ann.page, delivered=False)
    white.move("g1f3")
    black.says("Your move.")
    black.reload()
    cut_socket(ben.page, delivered=True)
    black.move("h7h6")
    white.says("Your move.")
    white.press("Offer draw")
    expect(cy.page.get_by_text("Ann offers a draw.")).to_be_visible()
    black.press("Decline")
    expect(ann.page.get_by_text("You have offered a draw.")).to_have_count(0)
    declined = ann.page.get_by_text("Ben declined the draw.")
    expect(declined).to_be_visible()
    white.reload()
    expect(declined).to_be_visible()
    expect(white.button("Offer draw")).to_be_disabled()
    expect(cy.page.get_by_text("draw")).to_have_count(0)
    expect(white.button("Threats")).to_have_count(0)
    black.move("h6h5")
    black.says("Premove: h6 to h5.")
    white.move("b2b7")
    white.shows("h5, black Dragon")
    expect(declined).to_have_count(0)
    expect(white.button("Offer draw")).to_be_enabled()
    white.says("Your move.")
    white.move("a1a8")

    for chess in (white, black, watcher):
        expect(chess.result).to_contain_text("Checkmate — Ann wins")
        expect(chess.result).to_contain_text("Ann (White) beat Ben (Black).")
        expect(chess.moves).to_have_count(5)
        assert chess.pieces() == white.pieces()
    assert len({each.page.locator(".clocks").text_content() for each in (ann, ben, cy)}) == 1
    with ben.page.context.expect_page() as tab:
        ben.page.get_by_role("link", name="Review").click()
    expect(tab.value.get_by_role("region", name="Review")).to_be_visible()
    assert Chess(tab.value).bottom_left() == "h8"
    tab.value.close()
    storage.past_games(ben.page, "chess", 1)
    watcher.press("First position")
    watcher.shows("g1, white Fox")
    assert axe.violations(ben.page) == []

    black.press("Rematch")
    expect(white.result).to_contain_text("Ben wants a rematch.")
    white.press("Rematch")
    watcher.says("Ben is drafting White’s army…")
    black.press("Done", "Done anyway")
    white.press("Done", "Done anyway")
    watcher.shows("h2, white Dragon", "g8, black Fox")
    white.press("Resign", "Resign")
    expect(watcher.result).to_contain_text("Resignation — Ben wins")
    past = storage.past_games(ann.page, "chess", 2)
    assert storage.entries(ann.page) == solo | {"chess past": past}


def test_the_host_forbids_custom_pieces_and_an_absence_and_a_draw_are_shown(pages, server):
    ann = Visitor(pages, new_room(server, "chess")).enter("Ann", "White")
    ben = Visitor(pages, ann.path).enter("Ben", "Black")
    white, black = Chess(ann.page), Chess(ben.page)
    black.press("Piece Creator", "Save piece")
    for choice, count in (("OFF", 0), ("ON", 1), ("OFF", 0)):
        white.choose("Custom pieces", choice)
        expect(ben.page.locator(".brought")).to_have_count(count)
    white.press("Start game")
    white.place("Pawn", "a2")
    white.press("Done", "Done anyway")
    black.place("Pawn", "a7")
    assert "Dragon" not in black.palette()
    black.press("Done", "Done anyway")

    white.move("a2a3")
    ben.page.goto("/")
    away = ann.page.get_by_text("Ben is away.")
    expect(away).to_contain_text(re.compile(r"claim the win in [012]:\d\d"))
    white.press("Offer draw")
    ben.page.goto(ann.path)
    expect(away).to_have_count(0)
    black.press("Accept")
    expect(white.result).to_contain_text("Agreement — a draw")
