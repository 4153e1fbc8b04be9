"""Reads a screen in another language: all that it says, and what doesn't fit."""

from contextlib import contextmanager

from playwright.sync_api import expect

NOTE_CANVAS_TEXT = """{
  const { prototype } = CanvasRenderingContext2D, fill = prototype.fillText;
  window.painted = new Set();
  prototype.fillText = function (text, ...rest) {
    painted.add(text);
    fill.call(this, text, ...rest);
  };
}"""

_CHOOSE = """(language) => {
  window.painted?.clear();
  localStorage.setItem("parlour.language", language);
  dispatchEvent(new StorageEvent("storage", { key: "parlour.language" }));
}"""

_TWO_FRAMES = (
    "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
)

_WORDS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const said = [document.title, ...(window.painted ?? [])];
  const spoken = "aria-label aria-description aria-valuetext title alt placeholder".split(" ");
  for (const element of [root, ...root.querySelectorAll("*")]) {
    // These hold a language's own name, an address or a code.
    if (element.closest("noscript, option[lang], textarea, code")) continue;
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    said.push(texts.map(({ data }) => data).join(""));
    said.push(...spoken.map((name) => element.getAttribute(name) ?? ""));
    for (const part of ["::before", "::after"])
      said.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
  }
  return [...new Set(said.map((text) => text.trim()))].filter(Boolean);
}"""

_CUT_OFF = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const isInside = (inner, outer, ...sides) => sides.every((side) =>
    (inner[side] - outer[side]) * (side === "left" || side === "top" ? -1 : 1) < 1.5);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement;
    const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    // The players' names, which are in Cyrillic, may be shortened.
    if (!isShown || !/[^\\s\\p{Script=Cyrillic}]/u.test(node.data)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters, so only its middle must be in sight.
    const middle = { top: text.top + 6, bottom: text.bottom - 6 };
    const outers = [];
    for (let outer = parent; outer; outer = outer.parentElement) outers.push(outer);
    const isForScreenReaders = (each) => each.clientWidth === 1 && each.clientHeight === 1;
    if (text.width === 0 || outers.some(isForScreenReaders)) continue;
    const top = document.elementFromPoint(text.left + 2, (text.top + text.bottom) / 2);
    const isUnderBoard = top?.closest(".surface") && !top.closest(".question");
    if (isUnderBoard && !parent.closest(".arena, .board, .notices, .panels, .emote"))
      faults.push(node.data);
    let scrolls = false;
    for (const outer of outers) {
      const { overflowX, overflowY, display, position } = getComputedStyle(outer);
      if (display === "contents" || display === "inline") continue;
      const box = outer.getBoundingClientRect();
      const isControl = outer.matches("button, .button, .pill, .hud");
      // The palette scrolls sideways, and an engine's line shows as many actions as fit.
      if (outer.matches(".palette, .lines button")) break;
      const isOwnBox = (outer === parent && position !== "absolute") || outer.matches("html");
      const holdsWidth = isControl || isOwnBox || overflowX !== "visible";
      const holdsHeight = isControl || (!scrolls && /hidden|clip/.test(overflowY));
      if (holdsWidth && !isInside(text, box, "left", "right")) faults.push(node.data);
      if (holdsHeight && !isInside(middle, box, "top", "bottom")) faults.push(node.data);
      scrolls ||= /auto|scroll/.test(overflowY);
      if (position === "fixed") break;
    }
  }
  for (const select of root.querySelectorAll("select")) {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    const { font, paddingLeft } = getComputedStyle(select), shown = select.selectedOptions[0]?.text;
    context.font = font;
    const room = select.clientWidth - parseFloat(paddingLeft) - 16;
    if (select.checkVisibility() && context.measureText(shown).width > room) faults.push(shown);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return [...new Set(faults), ...(scrollWidth > clientWidth ? ["The page is too wide."] : [])];
}"""


def choose_language(page, language):
    """As another tab would, so that whatever is open on this one stays open."""
    page.evaluate(_CHOOSE, language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.evaluate(_TWO_FRAMES)


@contextmanager
def shown_in(page, language):
    choose_language(page, language)
    yield
    choose_language(page, "en")


def words_on(page):
    return page.evaluate(_WORDS)


def cut_off_on(page):
    return page.evaluate(_CUT_OFF)
