"""How long a person waits for three bots at the fast speed."""

from statistics import median
from typing import Final

from playwright.sync_api import expect, sync_playwright

from bench.game import Figure
from tools import chromium
from tools.serving import Server

_ROUNDS: Final = 31

_TIME_ROUNDS: Final = """(rounds) => new Promise((resolve) => {
  const waits = [];
  let since = null;
  // No person presses this fast, so the page would take every press for a slip.
  let presses = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => 1e6 * ++presses });
  new MutationObserver(() => {
    const isBots = document.querySelector(".turn").textContent.includes("thinking");
    if (!isBots && since !== null) waits.push(performance.now() - since);
    since = isBots ? (since ?? performance.now()) : null;
    if (waits.length === rounds) resolve(waits);
    document.querySelector(":is(.token, .hud .gold)[aria-disabled=false]")?.click();
  }).observe(document.body, { subtree: true, attributes: true, characterData: true });
  document.querySelector(".hud .gold").click();
})"""


def time_fast_turns(server: Server) -> Figure:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        page = browser.new_page()
        page.goto(f"{server.url}/ludo")
        for name in ("Options", "Play", "Fast"):
            page.get_by_role("button", name=name, exact=True).click()
        expect(page.get_by_role("button", name="Fast", pressed=True)).to_be_visible()
        page.get_by_role("button", name="Close").click()
        waits = page.evaluate(_TIME_ROUNDS, _ROUNDS)
    return Figure(f"Three bot turns on fast, median of {_ROUNDS}", median(waits), 1000, "ms")
