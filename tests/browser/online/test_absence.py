"""The fate of an abandoned seat, on a server whose time the test can put forward."""

import re

import pytest
from playwright.sync_api import expect

from parlour.rooms.members import PATIENCE
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.online.own_server import own_server
from tests.browser.online.visitor import Visitor, new_room

KEPT = re.compile(r"Ben is away\. The game is kept until at least \d+ \w+ \d{4}\.")


server = pytest.fixture(own_server)


def test_a_bot_stands_in_at_ludo_until_the_player_is_back(pages, server):
    ann = Visitor(pages, new_room(server, "ludo"), size=(360, 740)).enter("Ann", "Blue")
    ben = Visitor(pages, ann.path).enter("Ben", "Red")
    ann.press("Fast", "Start game")
    ludo, hint = Ludo(ann.page), ann.page.locator(".status-note")
    expect(ludo.turn).to_have_text("Ben is to roll…")
    place = ludo.board.bounding_box()

    ben.page.goto("/")
    expect(hint).to_have_text(re.compile(r"Ben is away\. A bot plays for Ben in 0:\d\d\."))
    server.clock.skip(PATIENCE.gone)
    expect(hint).to_have_text("A bot is playing for Ben, who is away.")
    expect(ludo.roll_button).to_be_enabled()
    assert ludo.board.bounding_box() == place

    ben.page.goto(ann.path)
    expect(Ludo(ben.page).turn).to_have_text("Ann is to roll…")
    expect(hint).to_have_count(0)


def test_a_chess_seat_is_kept_in_the_draft_and_the_win_is_claimed_in_play(pages, server):
    ann = Visitor(pages, new_room(server, "chess")).enter("Ann", "White")
    ben = Visitor(pages, ann.path).enter("Ben", "Black")
    white, black = Chess(ann.page), Chess(ben.page)
    absence = ann.page.locator(".absence")
    white.press("Start game")
    ben.page.goto("/")
    expect(absence).to_contain_text("Ben is away. You can wait, or leave the draft.")
    ben.page.goto(ann.path)
    expect(absence).to_be_empty()
    for player, square in ((white, "a2"), (black, "a7")):
        player.place("Pawn", square)
        player.press("Done", "Done anyway")

    ben.page.goto("/")
    expect(absence).to_have_text(KEPT)
    white.move("a2a3")
    expect(absence).to_contain_text("You can claim the win in")
    expect(white.button("Claim the win")).to_be_disabled()
    server.clock.skip(PATIENCE.claim)
    white.press("Claim the win")
    expect(white.result).to_contain_text("Ann wins")
    ben.page.goto(ann.path)
    expect(black.result).to_contain_text("Ann wins")
