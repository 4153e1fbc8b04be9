"""What the exported file weighs, how soon it paints and can be played, and how Expert fares."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from playwright.sync_api import Browser, sync_playwright

from bench.game import Figure, Game
from bench.page import load, new_page
from parlour.chess.ai.levels import MOST_SECONDS
from parlour.export import file
from parlour.tables.chess.guide import guide
from parlour.text.english import say
from tools import chromium
from tools.client import WEB
from tools.file_server import FileServer

_LOADS: Final = 5
_EXPERT_MOVES: Final = 8
_SETTLING_MS: Final = 1500
"""A new window keeps the browser busy for a while, which is no part of either boot."""
_PATIENCE_MS: Final = 120_000

_PLAYERS_TURN: Final = (
    "main[aria-busy='false']:is([data-phase='over'], [data-phase='play']:has(.pill.turn.white))"
)
_FIRST_PAINT: Final = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
_BOOT_STOCK_PYODIDE: Final = """async () => {
  const start = performance.now();
  const { loadPyodide } = await import("/pyodide.mjs");
  (await loadPyodide()).runPython("1");
  return performance.now() - start;
}"""
# Notes how long each search takes, and what the table last offered.
_WATCH_WORKERS: Final = """{
  window.searches = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call) {
    const start = performance.now();
    const note = ({ data }) => {
      if (call[0] === "think") searches.push(performance.now() - start);
      else window.view = JSON.parse(data.result || "{}").messages?.at(-1)?.view ?? window.view;
    };
    this.addEventListener("message", note, { once: true });
    post.call(this, call);
  };
}"""


def figures(games: Sequence[Game]) -> Iterator[Figure]:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        path = Path(folder, "parlour.html")
        yield Figure("One file", file.write(path) / 1e6, 10, "MB")
        yield from _time_starts(browser, path.as_uri(), games)
        yield _time_expert(browser, path.as_uri())


def _time_starts(browser: Browser, url: str, games: Sequence[Game]) -> Iterator[Figure]:
    """Every load is cold. The games and stock Pyodide take turns, so a busy machine slows all."""
    paints, stock = [], []
    ratios: dict[str, list[float]] = {game.name: [] for game in games}
    with FileServer(WEB / "node_modules" / "pyodide") as server:
        for _ in range(_LOADS):
            with new_page(browser) as page:
                page.goto(server.url)
                page.wait_for_timeout(_SETTLING_MS)
                stock.append(page.evaluate(_BOOT_STOCK_PYODIDE))
            for game in games:
                with new_page(browser) as page:
                    page.wait_for_timeout(_SETTLING_MS)
                    ratios[game.name].append(load(page, f"{url}?{game.name}", game) / stock[-1])
                    paints.append(page.evaluate(_FIRST_PAINT))
    yield Figure(f"First paint, median of {len(paints)} loads", median(paints), 1000, "ms")
    for name, each in ratios.items():
        measure = f"Playable {name}, against a stock Pyodide boot of {median(stock):.0f} ms"
        yield Figure(measure, median(each), 0.7, "×")


def _time_expert(browser: Browser, url: str) -> Figure:
    with new_page(browser) as page:
        page.set_default_timeout(_PATIENCE_MS)
        page.add_init_script(_WATCH_WORKERS)
        page.goto(f"{url}?chess")
        page.get_by_label("AI level").select_option("expert")
        for name in ("Armies", f"Use {say(guide().starters[0].name)}", "Done"):
            page.get_by_role("button", name=name, exact=True).click()
        for _ in range(_EXPERT_MOVES):
            page.wait_for_selector(_PLAYERS_TURN)
            legal = page.evaluate("view.options.legal")
            if not (moves := [each["action"] for each in legal if each["type"] == "move"]):
                break
            searches = page.evaluate("searches.length")
            for square in (moves[0][:2], moves[0][2:]):
                page.locator(f".square[aria-label^='{square},']").click()
            page.wait_for_function("(before) => searches.length > before", arg=searches)
        # The first search is for its army.
        longest = max(page.evaluate("searches")[1:]) / 1000
    return Figure("Expert's longest search", longest, round(1.1 * MOST_SECONDS, 2), "s")
