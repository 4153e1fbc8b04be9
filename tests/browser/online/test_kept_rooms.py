"""A room over weeks: slow games, the score, records, settings and fair terms."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from parlour.rooms.members import DAY
from tests.browser import axe
from tests.browser.chess.driver import Chess
from tests.browser.online.own_server import own_server
from tests.browser.online.visitor import Visitor

server = pytest.fixture(own_server)

SMALL = {"size": (320, 568), "touch": True}
LONG_NAME = "W" * 24

_UNFOCUSED_WITH_NOTIFICATIONS = """{
  document.hasFocus = () => false;
  window.notifications = [];
  window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (this.permission = "granted");
    constructor(title, { body }) { notifications.push([title, body]) }
    close() {}
  };
}"""


def chess_room(pages, second="Ben", **options):
    ann = Visitor(pages, "/")
    ann.press("New chess room")
    ann.enter("Ann")
    ben = Visitor(pages, ann.path, **options).enter(second, "Black")
    return ann, ben, Chess(ann.page), Chess(ben.page)


def draft_a_pawn(player, square):
    player.place("Pawn", square)
    player.press("Done", "Done anyway")


def icon_of(page):
    return page.locator("link[rel=icon]").evaluate("link => link.href")


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.press(button)
    return Path(download.value.path()).read_text(encoding="utf-8-sig")


def test_a_slow_game_calls_its_player_and_one_that_was_lost_while_away_is_recorded(pages, server):
    ann, ben, white, black = chess_room(pages, scripts=[_UNFOCUSED_WITH_NOTIFICATIONS])
    white.press("3 days")
    black.choose("Notify me", "ON")
    usual_icon = icon_of(ben.page)
    white.press("Start game")
    draft_a_pawn(white, "a2")
    expect(ben.page).to_have_title("● Your turn · Point Draft Chess")
    assert icon_of(ben.page) != usual_icon
    told = ["Your turn", f"Room {ann.path[3:]} is waiting for you."]
    assert ben.page.evaluate("notifications")[1:] == [told]
    draft_a_pawn(black, "a7")
    expect(ben.page).to_have_title("Point Draft Chess")
    assert icon_of(ben.page) == usual_icon
    white.says("Your move")
    white.move("a2a3")

    ben.page.goto("/")
    way_back = ben.page.get_by_role("link", name="Room with Ann")
    expect(way_back).to_contain_text("Your turn, 2 days left")
    expect(ben.page).to_have_title("● Your turn · Parlour")
    expect(ann.page.locator(".absence")).to_contain_text("Ben has until")
    server.clock.skip(3 * DAY)
    white.reload()
    white.press("Claim the win")
    expect(white.result).to_contain_text("No move in time — Ann wins")
    white.press("Back to the lobby", "Back to the lobby")

    # Each visit could bring the result again.
    for _ in range(2):
        ben.page.goto(ann.path)
        ben.page.wait_for_function("() => Object.keys(localStorage).join().includes('counted')")
        ben.page.goto("/chess")
        Chess(ben.page).press("Options", "Past games")
        expect(ben.page.get_by_role("row", name="Against people")).to_have_text("Against people001")


def test_the_score_and_past_games_outlast_a_rematch_until_the_host_deletes_the_room(pages):
    ann, ben, white, black = chess_room(pages, LONG_NAME, **SMALL)
    white.press("Start game")
    draft_a_pawn(white, "a2")
    draft_a_pawn(black, "a7")
    white.says("Your move")
    white.move("a2a4")
    black.press("Resign", "Resign")
    expect(white.result).to_contain_text(f"Score: Ann 1, {LONG_NAME} 0")
    assert ben.fits()
    for player in (white, black):
        player.press("Rematch")
    black.says("Pick a piece")

    black.press("Score", "Past games")
    expect(black.dialog).to_contain_text(
        re.compile(r"kept for a year .* until at least \d+ \w+ \d{4}")
    )
    assert json.loads(downloaded(ben, "Save"))["game"]["log"][1]["action"] == "a2a4"
    assert downloaded(ben, "Save as CSV").splitlines()[1] == '"Ann",1,1,0,0,1'
    assert (ben.fits(), axe.violations(ben.page)) == (True, [])
    with ben.page.context.expect_page() as opened:
        black.dialog.get_by_role("link", name="Replay").click()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("Replay")
    expect(black.button("Delete this room")).to_have_count(0)

    white.says("is drafting")
    white.press("Score", "Delete this room")
    ann.press("Delete for everyone")
    expect(ben.page.get_by_role("alert")).to_contain_text(["The host has deleted this room."])


def test_a_blind_draft_a_takeback_and_the_same_terms_in_the_hosts_next_room(pages):
    ann, ben, white, black = chess_room(pages, **SMALL)
    white.press("Choose terms", "Blind")
    for term in ("Takebacks", "Handicap"):
        white.choose(term, "ON")
    white.press("Black’s points: more")
    white.field("Draft clock").select_option("600")
    assert axe.violations(ann.page) == []
    white.press("Close", "Start game")

    black.place("Knight", "b8")
    white.place("Rook", "e2")
    expect(ben.page.locator(".clock.running")).to_have_count(2)
    white.press("Done", "Done anyway")
    black.reload()
    assert black.pieces() == ["b8, black knight", "e1, white king", "e8, black king"]
    black.press("Done", "Done anyway")
    black.says("Black's King would start in check")
    black.pick("b8 e7")
    black.press("Done")

    white.says("Your move")
    white.move("e2e3")
    white.press("Take back")
    black.press("Allow takeback")
    white.shows("e2, white rook")
    expect(white.moves).to_have_count(0)

    ann.page.goto("/")
    ann.press("New chess room")
    ann.enter("Ann")
    terms = "Blind draft · White has 43 points and Black 44 · 10-minute draft · Takebacks"
    expect(ann.page.get_by_text(terms)).to_be_visible()
