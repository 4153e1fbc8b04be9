"""What the exported file weighs, how soon it paints and can be played, and how Expert fares."""

import base64
import pickle
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from playwright.sync_api import Browser, Page, sync_playwright

from bench.game import Figure, Game
from bench.page import load, new_page
from bench.report import report
from parlour.chess.ai.bot import Situation
from parlour.chess.ai.levels import EXPERT, MOST_SECONDS
from parlour.chess.ai.thinking import thoughts
from parlour.chess.core.check import is_in_check
from parlour.export import file
from parlour.tables.chess.guide import guide
from parlour.tables.chess.jobs import situation_of
from parlour.tables.chess.scenario import Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.seats import Seat
from parlour.text.english import say
from parlour.worker import PAUSE_SECONDS
from tools import chromium
from tools.client import WEB
from tools.file_server import FileServer

_LOADS: Final = 5
_EXPERT_MOVES: Final = 8
_MIDDLE_GAMES: Final = 7
_OPENING_ACTIONS: Final = 16
_UNDO_AFTER_MS: Final = range(300, 1100, 100)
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
# Notes when each search begins and last answers, and what the table last offered.
_WATCH_WORKERS: Final = """{
  window.searches = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call) {
    const [name, , task] = call;
    if (name === "think" && task) searches.push({ worker: this, start: performance.now() });
    const note = ({ data }) => {
      const { messages } = JSON.parse(data.result || "{}");
      if (name === "think") searches.at(-1).end = performance.now();
      else window.view = messages?.at(-1)?.view ?? window.view;
    };
    this.addEventListener("message", note, { once: true });
    post.call(this, call);
  };
}"""
_RUN_TASK: Final = """(task) => new Promise((resolve) => {
  const { worker } = searches.at(-1);
  worker.addEventListener("message", ({ data }) => resolve(JSON.parse(data.result).result));
  worker.postMessage(["think", "job", task]);
})"""
_UNDO_AFTER: Final = """(milliseconds) => new Promise((resolve) => setTimeout(() => {
  const undo = [...document.querySelectorAll("button")].find((each) => each.innerText === "Undo");
  resolve(performance.now());
  undo.click();
}, milliseconds))"""
_NODES: Final = """max(search.nodes for search in thoughts(
  situation.restored(), situation.seen, budget, random, pause_every=pause_every))"""


def figures(games: Sequence[Game]) -> Iterator[Figure]:
    with _exported() as (browser, path):
        yield Figure("One file", path.stat().st_size / 1e6, 10, "MB")
        yield from _time_starts(browser, path.as_uri(), games)
    yield from expert_figures()


def expert_figures() -> Iterator[Figure]:
    with _exported() as (browser, path):
        with _against_expert(browser, path) as page:
            longest = _longest_search(page)
            nodes = [_count_nodes(page, each) for each in islice(_middle_games(), _MIDDLE_GAMES)]
        # Drawing the undo in software would keep the page from noticing that the search had ended.
        with _against_expert(browser, path, chromium.NO_WEBGL) as page:
            stops = [_time_to_stop(page, milliseconds) for milliseconds in _UNDO_AFTER_MS]
    yield Figure("Expert's longest search", longest, round(1.1 * MOST_SECONDS, 2), "s")
    yield Figure(f"Expert's nodes for a move, median of {len(nodes)}", median(nodes), None)
    yield Figure(f"A search stops after an undo, slowest of {len(stops)}", max(stops), 500, "ms")


@contextmanager
def _exported() -> Iterator[tuple[Browser, Path]]:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        file.write(path := Path(folder, "parlour.html"))
        yield browser, path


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


@contextmanager
def _against_expert(browser: Browser, path: Path, script: str = "") -> Iterator[Page]:
    with new_page(browser) as page:
        page.set_default_timeout(_PATIENCE_MS)
        page.add_init_script(_WATCH_WORKERS + script)
        page.goto(f"{path.as_uri()}?chess")
        page.get_by_label("AI level").select_option("expert")
        page.get_by_role("button", name="Armies", exact=True).click()
        use = f"Use {say(guide().ready_armies[0].name)}"
        page.get_by_role("dialog").get_by_role("button", name=use, exact=True).click()
        page.get_by_role("button", name="Done", exact=True).click()
        yield page


def _move(page: Page) -> bool:
    """Makes any move, and waits for the search that answers it to begin. False if there is none."""
    page.wait_for_selector(_PLAYERS_TURN)
    legal = page.evaluate("view.options.legal")
    if not (moves := [each["action"] for each in legal if each["type"] == "move"]):
        return False
    searches = page.evaluate("searches.length")
    for square in (moves[0][:2], moves[0][2:]):
        page.locator(f".square[aria-label^='{square},']").click()
    page.wait_for_function("(before) => searches.length > before", arg=searches)
    return True


def _longest_search(page: Page) -> float:
    for _ in range(_EXPERT_MOVES):
        if not _move(page):
            break
    page.wait_for_selector(_PLAYERS_TURN)
    # The first search is for its army.
    return float(max(page.evaluate("searches.map(({ start, end }) => end - start)")[1:])) / 1000


def _time_to_stop(page: Page, undo_after: int) -> float:
    """Milliseconds from the press of Undo until the search's worker is idle."""
    _move(page)
    pressed_at: float = page.evaluate(_UNDO_AFTER, undo_after)
    page.wait_for_timeout(1000 * MOST_SECONDS)
    ended_at: float = page.evaluate("searches.at(-1).end")
    return ended_at - pressed_at


def _middle_games() -> Iterator[Situation]:
    """Of seeded games between two of Normal. Out of check, there is a choice to think about."""
    scenario = Scenario((Seat("white", bot="normal"), Seat("black", bot="normal")))
    for seed in count():
        table = ChessTable.start(scenario, seed)
        while table.view().actions < _OPENING_ACTIONS and (job := table.job()):
            job.apply((job.fallback or job.think)())
        if not (table.is_over or is_in_check(table.position, table.position.turn)):
            yield situation_of(table.playing())


def _count_nodes(page: Page, situation: Situation) -> int:
    """A bot's answer doesn't say, so the page's worker is given its search, pauses and all."""
    given = {"situation": situation, "budget": EXPERT, "random": Random(0)}
    names = given | {"thoughts": thoughts, "pause_every": PAUSE_SECONDS}
    counting = pickle.dumps(partial(eval, _NODES, names))
    result = page.evaluate(_RUN_TASK, base64.b64encode(counting).decode())
    return int(pickle.loads(base64.b64decode(result)))


if __name__ == "__main__":
    sys.exit(report([("export", figure) for figure in expert_figures()]))
