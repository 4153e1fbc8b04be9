"""Every state fits every screen: nothing overlaps or is cut, and the board stays where it is."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chess.driver import NO_FULLSCREEN, Chess
from tests.local.chess.helpers import act, busy_hotseat, playing

SMALLEST_SQUARES = {(320, 568): 32, (390, 844): 44, (844, 390): 41, (1280, 720): 70}

MEASURE = """async needed => {
  // The move list scrolls to its last row in the frame after a resize.
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const all = selector => [...document.querySelectorAll(selector)];
  const name = each => `${each.className} "${each.textContent.slice(0, 20)}"`;
  const meet = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  };
  const seen = element => {
    let box = meet(element.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight));
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const { overflowY, display } = getComputedStyle(outer);
      const clips = overflowY !== "visible" && display !== "contents";
      if (clips) box = meet(box, outer.getBoundingClientRect());
    }
    return box;
  };
  const faults = [];
  const parts = all(`.surface, .pills .pill:not(.room-code), .clock, .status, .cautions p, .palette,
    .inspector, .log, .ending,
    main .button:not(dialog *, .ending *, .question *, .ready-offer *, .try-it)`);
  const boxes = parts.map(seen);
  parts.forEach((part, index) => {
    parts.slice(0, index).forEach((other, earlier) => {
      const { width, height } = meet(boxes[index], boxes[earlier]);
      if (width > 1 && height > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    });
  });
  for (const selector of [".board", ".pills", ".status", ...needed]) {
    const element = all(selector).at(-1);
    const [whole, shown] = element ? [element.getBoundingClientRect(), seen(element)] : [];
    const isWhole = whole?.height > 0 && shown.height > whole.height - 1;
    if (!isWhole || shown.width < whole.width - 1) faults.push(`${selector} is cut or missing`);
  }
  for (const each of all("html, .panels, .pills, .clocks, .dock, .inspector")) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`${name(each)} is too wide`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  const { x, y, width } = document.querySelector(".surface").getBoundingClientRect();
  return { faults, board: [x, y, width].map(Math.round) };
}"""

DONE, RULE, PALETTE = ".draft-buttons", ".inspector", ".palette"
LAST_MOVE = ".log li:last-child"


class Screens:
    """Measures a page at every size."""

    def __init__(self, chess):
        self._page = chess.page
        self._boards = {}

    def check(self, *needed, layout="windowed"):
        """`needed` must be wholly in sight, with nothing scrolled."""
        for size, smallest in SMALLEST_SQUARES.items():
            self._page.set_viewport_size({"width": size[0], "height": size[1]})
            found = self._page.evaluate(MEASURE, needed)
            assert found["faults"] == [], (size, layout)
            assert found["board"][2] / 8 >= smallest, (size, layout)
            assert found["board"] == self._boards.setdefault((size, layout), found["board"]), size


def choose_display(chess, preset):
    chess.press("Options", "Settings")
    chess.choose("Display", preset)
    chess.press("Close")


def toggle_fullscreen(chess):
    chess.press(re.compile("fullscreen", re.IGNORECASE))


def test_the_draft_fits(pages):
    chess = Chess.on_a_phone(pages, scripts=[NO_FULLSCREEN])
    screens = Screens(chess)
    expect(chess.inspector).to_be_hidden()
    screens.check(PALETTE, DONE)
    chess.place("Giant", "a2")
    screens.check(PALETTE, DONE, RULE)
    toggle_fullscreen(chess)
    screens.check(PALETTE, DONE, RULE, layout="fullscreen")
    toggle_fullscreen(chess)
    choose_display(chess, "4:3")
    panels = chess.page.locator(".panels")
    panels.evaluate("panels => { panels.scrollTop = 0 }")
    screens.check(PALETTE, DONE, RULE, layout="4:3")

    chess.page.set_viewport_size({"width": 844, "height": 390})
    chess.press("Packs")
    chess.choose("Chaos pack", "OFF")
    chess.press("Close")
    offer = chess.page.locator(".notices .undo-offer").bounding_box()
    assert offer["x"] + offer["width"] <= chess.board.bounding_box()["x"]
    chess.press("Random army")
    panels.evaluate("panels => { panels.scrollTop = 40 }")
    chess.press("Done")
    chess.wait_for_turn()
    assert panels.evaluate("panels => panels.scrollTop") == 0


def test_a_game_against_the_ai_and_its_result_fit(pages):
    game = playing("white giant d3, white pawn b2, black pawn g7")
    act(game, "b2b3 g7g6 b3b4 g6g5 b4b5 g5g4")
    chess = Chess.on_a_phone(pages, game, scripts=[NO_FULLSCREEN])
    screens = Screens(chess)
    expect(chess.moves).to_have_count(6)
    screens.check(LAST_MOVE, ".game-buttons")
    chess.pick("d3")
    screens.check(RULE, ".game-buttons")
    toggle_fullscreen(chess)
    screens.check(RULE, ".game-buttons", ".history", layout="fullscreen")
    chess.press("Resign", "Resign")
    screens.check(".ending", layout="fullscreen")
    toggle_fullscreen(chess)
    screens.check(".ending")
    for preset in ("16:9", "4:3"):
        choose_display(chess, preset)
        chess.page.locator(".panels").evaluate("panels => { panels.scrollTop = 0 }")
        screens.check(".ending", layout=preset)


@pytest.mark.parametrize("layout", ["windowed", "fullscreen"])
def test_a_busy_hotseat_game_fits(pages, layout):
    chess = Chess.on_a_phone(pages, busy_hotseat(), scripts=[NO_FULLSCREEN])
    screens = Screens(chess)
    if layout == "fullscreen":
        toggle_fullscreen(chess)
    chess.pick("g4 g5")
    screens.check(".question", layout=layout)
    chess.answer("Cancel")
    chess.move("d4d5")
    screens.check(".clocks", ".turn-buttons", layout=layout)
    chess.press("End turn")
    chess.move("b7b6")
    screens.check(".turn-buttons", LAST_MOVE, layout=layout)
    chess.press("Shop (1)")
    screens.check(".turn-buttons", PALETTE, layout=layout)
    chess.press("Step back")
    screens.check(layout=layout)
    chess.page.set_viewport_size({"width": 568, "height": 320})
    smallest_on_its_side = chess.page.evaluate(MEASURE, [".clocks"])
    assert smallest_on_its_side["faults"] == []
    assert smallest_on_its_side["board"][2] / 8 >= 32
    chess.press("Resign", "Resign")
    screens.check(".clocks", ".ending", layout=layout)
