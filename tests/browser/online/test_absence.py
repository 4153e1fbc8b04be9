"""The fate of an abandoned seat, on a server whose time the test can put forward."""

import socket
from threading import Thread
from types import SimpleNamespace

import pytest
import uvicorn
from playwright.sync_api import expect

from parlour.server.app import create_app
from parlour.server.clock import Clock
from parlour.server.store.location import locate
from parlour.tables.online.party import PATIENCE
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.online.visitor import Visitor, new_room


class SkippingClock(Clock):
    """Its uptime doesn't skip, so no socket seems to have fallen silent."""

    _ahead = 0

    def now(self):
        return super().now() + self._ahead

    def skip(self, milliseconds):
        self._ahead += milliseconds / 1000


@pytest.fixture
def server(tmp_path):
    clock = SkippingClock()
    app = create_app("127.0.0.1", locate(f"sqlite:///{tmp_path / 'rooms.sqlite3'}"), clock=clock)
    running = uvicorn.Server(uvicorn.Config(app, ws="websockets-sansio", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = Thread(target=running.run, args=[[listener]])
        thread.start()
        yield SimpleNamespace(url=url, clock=clock)
        running.should_exit = True
        thread.join()


def test_a_bot_stands_in_at_ludo_until_the_player_is_back(pages, server):
    ann = Visitor(pages, new_room(server, "ludo"), size=(360, 740)).enter("Ann", "Blue")
    ben = Visitor(pages, ann.path).enter("Ben", "Red")
    ann.press("Fast", "Start game")
    ludo, hint = Ludo(ann.page), ann.page.locator(".hint")
    expect(ludo.turn).to_have_text("Ben is to roll…")
    place = ludo.board.bounding_box()

    ben.page.goto("/")
    expect(hint).to_have_text("Ben is away. After 30 seconds a bot stands in.")
    server.clock.skip(PATIENCE.gone)
    expect(hint).to_have_text("A bot is playing for Ben, who is away.")
    expect(ludo.roll_button).to_be_enabled()
    assert ludo.board.bounding_box() == place

    ben.page.goto(ann.path)
    expect(Ludo(ben.page).turn).to_have_text("Ann is to roll…")
    expect(hint).to_contain_text("brings a token out")


def test_a_chess_seat_is_kept_in_the_draft_and_the_win_is_claimed_in_play(pages, server):
    ann = Visitor(pages, new_room(server, "chess")).enter("Ann", "White")
    ben = Visitor(pages, ann.path).enter("Ben", "Black")
    white, black = Chess(ann.page), Chess(ben.page)
    tidings = ann.page.locator(".tidings")
    white.press("Start game")
    ben.page.goto("/")
    expect(tidings).to_have_text("Ben is away. Their seat is kept.")
    ben.page.goto(ann.path)
    expect(tidings).to_be_empty()
    for player, square in ((white, "a2"), (black, "a7")):
        player.place("Pawn", square)
        player.press("Done", "Done anyway")

    ben.page.goto("/")
    expect(tidings).to_contain_text("You can claim the win in")
    expect(white.button("Claim the win")).to_have_count(0)
    server.clock.skip(PATIENCE.claim)
    white.press("Claim the win")
    expect(white.result).to_contain_text("White wins")
    ben.page.goto(ann.path)
    expect(black.result).to_contain_text("White wins")
