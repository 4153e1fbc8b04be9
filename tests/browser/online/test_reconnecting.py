"""What a page shows while its connection is down, and once the game has gone on without it."""

from playwright.sync_api import expect

from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.online.visitor import Visitor, new_room

_UNPLUGGABLE = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (window.isUnplugged) this.close();
    else send.call(this, text);
  };
}"""


def unplug(visitor):
    visitor.page.evaluate("() => { window.isUnplugged = true; socket.close() }")
    expect(visitor.notices).to_contain_text("Can’t reach Parlour")


def plug_in(visitor):
    visitor.page.evaluate("() => { window.isUnplugged = false }")
    expect(visitor.notices).to_be_empty()


def test_a_ludo_roll_shows_as_waiting_until_it_is_played(pages, server):
    ann = Visitor(pages, new_room(server, "ludo"), scripts=(_UNPLUGGABLE,)).enter("Ann", "Red")
    Visitor(pages, ann.path).enter("Ben", "Blue")
    ann.press("Start game")
    ludo = Ludo(ann.page)
    expect(ludo.roll_button).to_be_enabled()
    unplug(ann)
    ann.press("Roll dice")
    for place in (ludo.status, ludo.announcements):
        expect(place).to_have_text("Your roll is waiting to be sent.")
    plug_in(ann)
    for place in (ludo.status, ludo.announcements):
        expect(place).not_to_contain_text("waiting to be sent")


def test_a_chess_move_shows_as_waiting_and_only_fresh_news_is_announced(pages, server):
    ann = Visitor(pages, new_room(server, "chess"), scripts=(_UNPLUGGABLE,)).enter("Ann", "White")
    ben = Visitor(pages, ann.path).enter("Ben", "Black")
    white, black = Chess(ann.page), Chess(ben.page)
    arrow, news = ann.page.locator(".marker.waiting"), ann.page.locator(".announcement")
    white.choose("Chess clocks", "10+5")
    white.press("Start game")
    white.hit(white.palette_item("Rook"))
    unplug(ann)
    white.square("a1").click()
    white.says("Waiting to be sent: Rook on a1.")
    plug_in(ann)

    white.press("Done")
    other_tab = ann.page.context.new_page()
    other_tab.goto(ann.path)
    Chess(other_tab).press("Done", "Done anyway")
    expect(white.dialog).to_be_hidden()
    other_tab.close()
    black.place("Rook", "h8")
    black.press("Done", "Done anyway")

    white.says("Your move.")
    unplug(ann)
    expect(ann.page.get_by_role("timer", name="Ann’s clock")).to_contain_text("–:––")
    white.pick("a1")
    white.square("a4").click()
    white.says("Waiting to be sent:")
    white.says("a4")
    expect(arrow).to_have_count(1)
    plug_in(ann)
    expect(news).to_contain_text("a4")
    expect(arrow).to_have_count(0)

    white.press("Resign")
    unplug(ann)
    black.move("h8h5")
    black.press("Resign", "Resign")
    plug_in(ann)
    expect(news).to_contain_text("h5")
    expect(white.dialog).to_be_hidden()
