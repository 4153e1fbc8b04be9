"""The three.js board, judged by its pixels."""

import base64

from playwright.sync_api import expect

from bench.page import busy_frames
from tests.browser.chess.driver import Chess
from tests.local.chess.helpers import for_two
from tools.chromium import FAILING_WEBGL

ROOKS = "white rook a1, black rook b8"

_BRIGHTNESS = """async ([png, points]) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return points.map(([x, y]) => context.getImageData(x, y, 1, 1).data[1]);
}"""


def tones(chess, squares):
    """How bright the screen is on each square, beside any token's icon and within its rim."""
    aside = 0.25 * chess.square("a1").bounding_box()["width"]
    points = [(x + aside, y) for x, y in map(chess.centre, squares.split())]
    png = base64.b64encode(chess.page.screenshot()).decode()
    values = chess.page.evaluate(_BRIGHTNESS, [png, points])
    return ["light" if value > 170 else "slate" if value > 75 else "dark" for value in values]


def test_the_board_stays_playable_while_webgl_is_lost_and_comes_back_with_it(pages):
    chess = Chess.open(pages, for_two(ROOKS), webgl=True)
    expect(chess.board).to_have_attribute("data-drawn", "3d")
    assert tones(chess, "d4 e4 a1 b8") == ["slate", "light", "light", "dark"]
    chess.page.evaluate(
        """() => {
          const context = document.querySelector("canvas").getContext("webgl2");
          window.loss = context.getExtension("WEBGL_lose_context");
          loss.loseContext();
        }"""
    )
    expect(chess.board).to_have_attribute("data-drawn", "flat")
    chess.move("a1a3")
    assert tones(chess, "d4 e4 a1 a3") == ["slate", "light", "slate", "light"]
    chess.page.evaluate("loss.restoreContext()")
    expect(chess.board).to_have_attribute("data-drawn", "3d")
    assert tones(chess, "d4 e4 a1 a3 b8") == ["slate", "light", "slate", "light", "dark"]
    assert busy_frames(chess.page, 10) == 0


def test_without_webgl_a_flat_board_is_drawn(pages):
    chess = Chess.open(pages, for_two(ROOKS), webgl=True, scripts=[FAILING_WEBGL])
    chess.move("a1a3")
    expect(chess.board).to_have_attribute("data-drawn", "flat")
    assert tones(chess, "d4 e4 a1 a3 b8") == ["slate", "light", "slate", "light", "dark"]
