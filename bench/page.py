"""What a game's first screen weighs, how soon it can be played, and whether it rests."""

import gzip
from collections.abc import Iterator
from statistics import median
from typing import Final

from playwright.sync_api import Browser, Page, Response

from bench.game import Figure, Game
from parlour.text.english import CATALOGUE
from tools.serving import Server

_LANGUAGES: Final = sorted(path.parent.name for path in CATALOGUE.parent.glob("*/common"))
_LOADS: Final = 5
_SETTLING_MS: Final = 1000
_IDLE_FRAMES: Final = 120

_NOTE_WHEN_PLAYABLE: Final = """window.playable = new Promise((resolve, reject) => {
  const look = () => document.querySelector(%r) && resolve(performance.now());
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, everything);
  setTimeout(() => reject(new Error("The page never became playable.")), 60_000);
});"""

_COUNT_BUSY_FRAMES: Final = """async (frames) => {
  const request = requestAnimationFrame;
  let isBusy = false;
  const spy = (owner, ...names) => {
    for (const name of names) {
      const real = owner[name];
      owner[name] = function (...rest) { isBusy = true; return real.apply(this, rest) };
    }
  };
  spy(window, "requestAnimationFrame");
  spy(CanvasRenderingContext2D.prototype, "drawImage", "fill", "fillRect");
  spy(WebGL2RenderingContext.prototype, "clear", "drawArrays", "drawElements");
  let busy = 0;
  while (frames-- > 0) {
    await new Promise((resolve) => request(resolve));
    busy += isBusy || document.getAnimations().some((each) => each.playState === "running");
    isBusy = false;
  }
  return busy;
}"""


def measure_page(browser: Browser, server: Server, game: Game) -> Iterator[Figure]:
    """Every load is cold: a new browser profile, with nothing cached or stored."""
    url = f"{server.url}/{game.name}"
    for language in _LANGUAGES:
        size = _weight(browser, url, game, language)
        yield Figure(f"First screen in {language}, gzipped", size / 1000, game.kilobytes, "kB")
    with new_page(browser) as page:
        load(page, url, game)
        page.wait_for_timeout(_SETTLING_MS)
        yield Figure(
            f"Frames drawn in {_IDLE_FRAMES} idle ones", busy_frames(page, _IDLE_FRAMES), 0
        )
    milliseconds = []
    for _ in range(_LOADS):
        with new_page(browser) as page:
            milliseconds.append(load(page, url, game))
    yield Figure(f"Playable, median of {_LOADS} loads", median(milliseconds), 1000, "ms")


def _weight(browser: Browser, url: str, game: Game, language: str) -> int:
    with new_page(browser, language) as page:
        responses: list[Response] = []
        page.on("response", lambda response: responses.append(response))
        load(page, url, game)
        page.wait_for_timeout(_SETTLING_MS)
        return sum(len(gzip.compress(response.body())) for response in responses)


def busy_frames(page: Page, frames: int) -> int:
    """In how many of the next frames the page draws, animates or asks for another frame."""
    return int(page.evaluate(_COUNT_BUSY_FRAMES, frames))


def new_page(browser: Browser, language: str = "en") -> Page:
    return browser.new_page(viewport={"width": 1280, "height": 720}, locale=language)


def load(page: Page, url: str, game: Game) -> float:
    """Milliseconds from the start of navigation until the game is playable."""
    page.add_init_script(_NOTE_WHEN_PLAYABLE % game.playable)
    page.goto(url)
    return float(page.evaluate("playable"))
