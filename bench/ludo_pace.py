"""How long Ludo takes in a browser, by the clock."""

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

_TIME_ROLLS: Final = """([rolls, pressMs]) => new Promise((resolve) => {
  const next = () => document.querySelector(":is(.token, .gold):not([aria-disabled=true])");
  let [presses, thrown, cube, isPressing] = [0, 0, null, false];
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => 1e6 * ++presses });
  const start = performance.now();
  const look = () => {
    const now = document.querySelector(".cube");
    if (now && now !== cube && ++thrown === rolls) resolve((performance.now() - start) / rolls);
    cube = now;
    if (isPressing || !next()) return;
    isPressing = true;
    setTimeout(() => { isPressing = false; next()?.click() }, pressMs);
  };
  const everything = { subtree: true, attributes: true, childList: true };
  new MutationObserver(look).observe(document.body, everything);
  look();
})"""


def time_fast_turns(server: Server) -> Figure:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        page = browser.new_page()
        page.goto(f"{server.url}/ludo")
        for name in ("Options", "Settings", "Fast"):
            page.get_by_role("button", name=name, exact=True).click()
        expect(page.get_by_role("button", name="Fast", pressed=True)).to_be_visible()
        page.get_by_role("button", name="Close").click()
        waits = page.evaluate(_TIME_ROUNDS, _ROUNDS)
    return Figure(f"Three bot turns on fast, median of {_ROUNDS}", median(waits), 1000, "ms")


def seconds_a_roll(server: Server, preset: str, rolls: int, press_ms: int) -> float:
    """For one person and three Classic bots, at the normal speed."""
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(f"{server.url}/ludo")
        page.get_by_role("button", name="Options").click()
        page.get_by_role("group", name="Presets").get_by_role("button", name=preset).click()
        page.get_by_role("button", name="Start a game with these").click()
        expect(page.get_by_role("dialog")).to_be_hidden()
        return float(page.evaluate(_TIME_ROLLS, [rolls, press_ms])) / 1000
