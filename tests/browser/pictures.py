"""Takes the pictures of the README, the manual and the home page: `make pictures`.

It plays the real games, with the browser tests' drivers.
"""

import io

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.online.visitor import Visitor, new_room
from tests.browser.pages import FROZEN, Pages
from tests.local.chess.helpers import act, playing
from tools import chromium
from tools.client import ROOT
from tools.serving import Server

MANUAL = ROOT / "docs" / "images"
HOME = ROOT / "web" / "src" / "home"

ARMIES = """
white king e1, white rook b1, white giant g2, white queen d1, white medic e2, white pawn a2,
white knight f3, white chainer h4, white pawn d2, white pawn c2,
black king h8, black bomber b4, black bomber c5, black bomber d6, black bomber e5,
black bomber f6, black bomber g7, black queen c7, black knight a5, black ninja e7,
black rook f8, black witch a8, black pawn h5, black bishop f5, black pawn a7, black cannibal c8
"""
OPENING = "a2a3 a7a6 d2d3 a8b8"
"""The Medic shields its neighbours meanwhile, and the log gets some lines."""
RACE = {"red": [17, 36, 52, -1], "blue": [10, 29, -1, -1], "yellow": [5, 20, 56, -1]}
RACE |= {"green": [12, 33, 45, -1]}

NO_WORDS = """{
  const { prototype } = CanvasRenderingContext2D, fill = prototype.fillText;
  prototype.fillText = function (text, ...rest) {
    if (!/[A-Z]/.test(text)) fill.call(this, text, ...rest);
  };
}"""
"""The home page shows one picture in every language."""

FRAME_MS = 50
CHAIN_FRAMES = 34
STILL_FRAME = 15
SHOWN_MS = [1100, *[80] * (CHAIN_FRAMES - 1), 700]
"""Slower than in play, which keeps it under three flashes a second."""
HOME_LOOPS = 3
"""The home page's picture then rests, so that it doesn't distract whoever stays there."""


def picture(target):
    """The board doesn't shake in it, since that would change every pixel of every frame."""
    return Image.open(io.BytesIO(target.screenshot(animations="disabled"))).convert("RGB")


def resized(image, side):
    return image.resize((side, side), Image.Resampling.LANCZOS)


def both(left, right):
    pair = Image.new("RGB", (2 * left.width, left.height))
    pair.paste(left)
    pair.paste(right, (left.width, 0))
    return pair


def chain_of_blasts(pages):
    """The board in each frame, and the whole page in the still one."""
    game = playing(" ".join(ARMIES.split()))
    act(game, OPENING)
    chess = Chess.open(pages, game, webgl=True, motion=True, time_scale=1)
    page = chess.page
    page.clock.install(time=0)
    chess.reload()
    expect(chess.board).to_have_attribute("data-drawn", "3d")
    with page.expect_response("**/drawings-*.js"):
        chess.pick("b1")
    page.mouse.move(0, 0)
    first, last = (chess.square(corner).bounding_box() for corner in ("a8", "h1"))
    side = last["x"] + last["width"] - first["x"]
    board = first["x"], first["y"], first["x"] + side, first["y"] + side
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.clock.run_for(FRAME_MS)
    frames = [picture(page)]
    chess.square("b4").dispatch_event("click")
    # The page's clock stands still while the server answers.
    page.wait_for_timeout(1000)
    for _ in range(CHAIN_FRAMES):
        page.clock.run_for(FRAME_MS)
        frames.append(picture(page))
    return [frame.crop(board) for frame in frames], frames[STILL_FRAME]


def save_chess(pages):
    boards, page = chain_of_blasts(pages)
    page.save(MANUAL / "chess.png", optimize=True)
    resized(boards[STILL_FRAME], 480).save(HOME / "blast.webp", quality=60, method=6)

    # With one palette and no dithering, a frame holds only what has changed.
    palette = both(boards[0], boards[STILL_FRAME]).quantize(255)
    sized = (resized(board, 420) for board in boards)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in sized)
    first.save(MANUAL / "blasts.gif", append_images=rest, duration=SHOWN_MS, loop=0)

    # It ends as it began, since it rests on its last frame.
    first, *rest = (resized(board, 320) for board in (*boards, boards[0]))
    timing = {"duration": [*SHOWN_MS, 10], "loop": HOME_LOOPS}
    smallest = {"quality": 62, "method": 6, "minimize_size": True}
    first.save(HOME / "blasts.webp", append_images=rest, **timing, **smallest)


def save_ludo(pages):
    ludo = Ludo.open(pages, {**RACE, "die": 6}, size=(720, 900), time_scale=FROZEN)
    ludo.settle()
    picture(ludo.page).save(MANUAL / "ludo.png", optimize=True)
    wordless = Ludo.open(pages, RACE, size=(720, 900), scripts=[NO_WORDS])
    resized(picture(wordless.board), 480).save(HOME / "ludo.webp", quality=70, method=6)


def save_lobby(pages, server):
    path = new_room(server, "ludo")
    host = Visitor(pages, path, size=(980, 830)).enter("Red fox", "Red")
    Visitor(pages, path).enter("Blue owl", "Blue")
    expect(host.seats).to_contain_text("Blue owl")
    picture(host.page).save(MANUAL / "lobby.png", optimize=True)


def main():
    options = "--public-url", "https://games.example.org"
    with Server(seed=1, options=options) as server, sync_playwright() as playwright:
        pages = Pages(chromium.launch(playwright), server.url)
        save_chess(pages)
        save_ludo(pages)
        save_lobby(pages, server)


if __name__ == "__main__":
    main()
