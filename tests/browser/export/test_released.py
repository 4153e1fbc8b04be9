"""What the release left in a browser, or saved from one, in today's pages."""

import json

from playwright.sync_api import expect

from parlour.export import file
from tests.browser import storage
from tests.browser.chess.driver import Chess
from tests.browser.export.visits import load, visit
from tests.browser.online.visitor import Visitor, new_room
from tests.samples import sample, sample_json, shown
from tests.server.helpers import exchange, open_socket
from tools.guests import Guest


def assert_pieces_stand_as_in(chess, layout):
    """Only for layouts with no large piece, each of whose squares has a label."""
    entries = (entry.split() for entry in layout.split(", "))
    wanted = sorted(f"{square}, {side}" for side, _, square, *_ in entries)
    assert [" ".join(label.split()[:2]) for label in chess.pieces()] == wanted


def test_a_newer_exported_file_takes_up_the_older_ones_game_with_its_undo(pages_at, exported_file):
    page = visit(pages_at(exported_file.as_uri()))
    storage.put(page, {"file chess": sample_json("chess-morphs.slot.json")})
    page.goto("?chess")
    chess, game = Chess(page), shown("chess-morphs")["game"]
    assert_pieces_stand_as_in(chess, game["layout"])
    chess.press("Undo")
    assert_pieces_stand_as_in(chess, game["undos"][0]["layout"])
    expect(chess.notices).to_be_empty()


def test_a_released_copy_is_loaded_with_its_game_and_profile(pages):
    chess, then = Chess.open(pages), shown("chess-paused")
    load(chess, file.html() + sample("chess-paused.copy.txt").encode())
    expect(chess.button("Resume clocks")).to_be_visible()
    expect(chess.log).to_contain_text(then["game"]["reviews"][-1]["story"][0])
    assert chess.saved().profile["armies"] == then["profile"]["armies"]


def test_a_released_token_keeps_its_seat_and_the_settings_made_in_rooms_hold(pages, server):
    path = new_room(server, "chess")
    stored = json.loads(sample("local-storage.json").replace("VXMFSX", path.removeprefix("/r/")))
    guest = Guest(stored["parlour.online.1.name"])
    guest.token = stored[path.replace("/r/", "parlour.online.1.token.")]
    with open_socket(server, path=path.replace("/r/", "/api/rooms/") + "/socket") as socket:
        guest.latest = exchange(socket, guest.join())
        exchange(socket, guest.request({"type": "sit", "colour": "white"}))

    zoe = Visitor(pages, path, scripts=[f"Object.assign(localStorage, {json.dumps(stored)})"])
    expect(zoe.button("Give up seat: White")).to_be_visible()
    expect(zoe.page.locator(".brought")).to_contain_text(["White’s Dragon"])
    Visitor(pages, path).enter("Ben", "Black")
    chess = Chess(zoe.page)
    chess.press("Start game", "Options")
    sound = chess.dialog.get_by_role("group", name="Sound")
    expect(sound.get_by_role("button", pressed=True)).to_have_text("OFF")
