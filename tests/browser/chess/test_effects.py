"""Effects on the page. web/tests/chess/timeline.test.ts has their order and their times."""

import pytest
from playwright.sync_api import expect

from bench.page import busy_frames
from tests.browser.chess.driver import Chess
from tests.browser.pages import FROZEN
from tests.local.chess.helpers import for_two

TWO_BOMBERS = "white rook d1, white pawn a2, black bomber d5, black bomber e6, black knight f7"

# The page's clock moves only when a test says so, and then on to the end of its next pause.
STEPPED_CLOCK = """{
  let now = 0;
  const pauses = [];
  const wait = setTimeout;
  performance.now = () => now;
  window.setTimeout = (run, delay) =>
    window.isStepping && delay > 100 && delay < 700
      ? -pauses.push([now + delay, run]) : wait(run, delay);
  window.step = () => {
    const [due, run] = pauses.sort(([one], [other]) => one - other).shift();
    now = due;
    run();
    return new Promise((resolve) => wait(resolve));
  };
  window.pauses = pauses;
}"""

STANDING = """() => [...document.querySelectorAll(".flat [data-on]")]
  .map((each) => each.dataset.on).filter((on) => /[def]/.test(on)).sort().join(" ")"""

COUNT_GPU_RESOURCES = """{
  window.resources = 0;
  const calls = WebGL2RenderingContext.prototype;
  const isUpload = (name) => /^(create|texSubImage|bufferData)/.test(name);
  for (const name of Object.keys(calls).filter(isUpload)) {
    const create = calls[name];
    calls[name] = function (...rest) { resources++; return create.apply(this, rest) };
  }
}"""


def start_chain(chess):
    chess.pick("d1")
    chess.square("d5").click()


@pytest.mark.parametrize("motion", [True, False], ids=["moving", "reduced motion"])
def test_each_bomber_stands_until_its_own_blast(pages, motion):
    chess = Chess.open(pages, for_two(TWO_BOMBERS), motion=motion, scripts=[STEPPED_CLOCK])
    page = chess.page
    page.evaluate("window.isStepping = true")
    start_chain(chess)
    page.wait_for_function("() => pauses.length > 0")
    boards = [page.evaluate(STANDING)]
    while boards[-1]:
        page.evaluate("step()")
        boards.append(page.evaluate(STANDING))
    # The Rook lands on d5 as the first Bomber goes.
    assert list(dict.fromkeys(boards)) == ["d1 d5 e6 f7", "d5 e6 f7", "e6 f7", "f7", ""]
    expect(page.locator(".effects")).to_be_visible()


@pytest.mark.parametrize("press", ["key", "pointer"])
def test_any_press_skips_a_chain(pages, press):
    game = for_two(TWO_BOMBERS)
    chess = Chess.open(pages, game, scripts=["performance.now = () => 0"], time_scale=FROZEN)
    start_chain(chess)
    expect(chess.page.locator(".effects")).to_be_visible()
    chess.shows("f7, black knight")
    chess.page.keyboard.press("x") if press == "key" else chess.status.click()
    chess.shows("f7, empty")
    expect(chess.page.locator(".effects")).to_be_hidden()


def test_blasts_and_new_kinds_of_piece_need_no_new_gpu_resources_and_then_the_board_rests(pages):
    layout = f"{TWO_BOMBERS}, black pawn b2, white witch g3 ready, black pawn h7"
    options = {"webgl": True, "motion": True, "size": (320, 568)}
    chess = Chess.open(pages, for_two(layout), scripts=[COUNT_GPU_RESOURCES], **options)
    expect(chess.board).to_have_attribute("data-drawn", "3d")
    before = chess.page.evaluate("resources")
    chess.move("d1d5 b2b1")
    chess.shows("b1, black queen", "f7, empty")
    chess.move("h1h2 h7h6")
    chess.pick("g3")
    chess.hit(chess.page.get_by_role("button", name="Rat"))
    chess.pick("g4")
    chess.shows("g5, white rat")
    assert any(busy_frames(chess.page, 5) == 0 for _ in range(200))
    assert chess.page.evaluate("resources") == before > 0
    expect(chess.page.locator(".effects")).to_be_hidden()


def test_each_status_has_an_outline_of_its_own(pages):
    layout = "white chainer b4, black knight b5, black bishop e6 shield, black pawn h7"
    chess = Chess.open(pages, for_two(layout))
    frozen, shielded = (chess.page.locator(f"[data-on={on}] .outline") for on in ("b5", "e6"))
    expect(frozen).to_contain_class("is-frozen")
    expect(shielded).to_contain_class("is-shield")
    shapes = {each.locator(".stroke").get_attribute("d") for each in (frozen, shielded)}
    assert len(shapes) == 2
