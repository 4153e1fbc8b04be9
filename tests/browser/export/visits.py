"""What the tests do at an exported page. Each game that is opened boots Python, so few are."""

import re

from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.ludo import Ludo, log_of
from tests.local.browser import Browser
from tests.ludo.helpers import saved, table_of
from tools.chromium import NO_WEBGL

ENDGAME = {"seed": 6, "red": [57, 57, 57, 44], "blue": [10], "green": [20, 3]}
"""Red wins it, after a few turns of each bot."""


def visit(pages, address="?games", *, scripts=(), **options):
    return pages.open(address, scripts=(NO_WEBGL, *scripts), **options)


def stored_chess(page, key):
    """What the page has saved, opened by this Python."""
    return Browser("chess", **storage.read(page, key))


def copy_key(page, game):
    """The key of the one playable copy that has stored this game."""
    (header,) = filter(re.compile(rf"copy \S+ {game} 2").fullmatch, storage.entries(page))
    return header.removesuffix(" 2")


def says_that_rooms_need_a_server(part):
    expect(part.get_by_text("Online rooms need a server")).to_be_visible()
    expect(part.get_by_label("Or join with a code")).to_have_count(0)


def win_ludo(page, key):
    """From the home page and back to it. Every roll and bot must be as this Python has them."""
    says_that_rooms_need_a_server(page)
    storage.write(page, key, record=saved(**ENDGAME))
    page.get_by_role("link", name="Ludo Loop").click()
    ludo, log = Ludo(page), log_of(table_of(**ENDGAME))
    ludo.play(log, ["red"], page.mouse.click)
    expect(ludo.result).to_contain_text("Red wins!")
    played = storage.read(page, key)["record"]["log"]
    assert [(entry["colour"], entry["die"], entry["token"]) for entry in played] == log
    page.get_by_role("button", name="Play with friends").click()
    says_that_rooms_need_a_server(ludo.dialog)
    page.keyboard.press("Escape")
    page.get_by_role("link", name="All games").click()


def downloaded(page, button, path):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    download.value.save_as(path)
    return path


def load(chess, content):
    chess.press("Options", "Load Offline File")
    choose_file(chess, content)
    chess.press("Load this file")


def choose_file(chess, content):
    chess.field("Choose a saved file").set_input_files(
        {"name": "game", "mimeType": "text/plain", "buffer": content}
    )


def save_copy(chess, path, button="Save a playable copy"):
    chess.press("Options", "Playable copy and backup")
    downloaded(chess.page, button, path)
    chess.press("Close")
    return path
