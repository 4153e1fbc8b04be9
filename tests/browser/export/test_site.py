"""The exported site, under a sub-path of a plain file server."""

import gzip
import os

from playwright.sync_api import expect

from parlour.export import assets, file, site
from tests.browser import storage
from tests.browser.chess.driver import Chess
from tests.browser.export.visits import save_copy, visit, win_ludo
from tests.local.chess.helpers import MATE_IN_ONE, playing
from tests.text.languages import TRANSLATIONS, words
from tools import chromium

FOLDER = "games/parlour"

# Resolves to "activated" if the new version was taken, or to "redundant".
TRY_TO_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = registration.installing ?? new Promise((resolve) => {
    registration.onupdatefound = () => resolve(registration.installing);
  });
  await registration.update();
  const worker = await found;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => { worker.onstatechange = resolve });
  }
  return worker.state;
}"""


def installed(pages):
    page = visit(pages, "./")
    expect(page.get_by_text("Ready to play offline.")).to_be_visible()
    return page


def cut_off(page, server):
    server.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def release_a_new_version(server, monkeypatch):
    """Its home page has another title, and its Python is another part."""
    parts, sources = assets.parts, assets.sources
    home = gzip.decompress(parts()["index.html"]).replace(b"<title>Parlour", b"<title>Parlour 2")
    monkeypatch.setattr(assets, "sources", lambda: sources() | {"parlour/new.py": b""})
    monkeypatch.setattr(assets, "parts", lambda: parts() | {"index.html": gzip.compress(home)})
    site.write(server.folder / FOLDER)
    # The server tells versions apart only by the second in which they were written.
    script = server.folder / FOLDER / "parlour-worker.js"
    os.utime(script, (script.stat().st_mtime + 2,) * 2)


def test_after_one_visit_it_plays_offline_and_an_update_keeps_the_games(
    pages_at, hosted, tmp_path, monkeypatch
):
    page = installed(pages_at(f"{hosted.url}/{FOLDER}/"))
    cut_off(page, hosted)
    win_ludo(page, "ludo")
    storage.write(page, "chess", **playing(MATE_IN_ONE).storage)
    page.get_by_role("link", name="Point Draft Chess").click()
    chess = Chess(page)
    chess.move("a1a2")
    chess.wait_for_turn()
    pieces, ludo, blank = chess.pieces(), storage.read(page, "ludo"), file.html()

    release_a_new_version(hosted, monkeypatch)
    hosted.start()
    page.context.set_offline(False)
    assert page.evaluate(TRY_TO_UPDATE) == "activated"
    cut_off(page, hosted)
    # The page that was open is still whole, and still of its own version.
    assert save_copy(chess, tmp_path / "copy.html").read_bytes().startswith(blank)

    page.get_by_role("link", name="All games").click()
    expect(page).to_have_title("Parlour 2")
    page.get_by_role("link", name="Point Draft Chess").click()
    chess = Chess(page)
    assert (chess.pieces(), storage.read(page, "ludo")) == (pieces, ludo)
    chess.press("Undo")
    chess.move("a1a8")
    expect(chess.result).to_contain_text("Checkmate — White wins")


def test_a_half_uploaded_version_is_not_taken(pages_at, hosted, monkeypatch):
    pages, index = pages_at(f"{hosted.url}/{FOLDER}/"), hosted.folder / FOLDER / "index.html"
    pages.tolerate("integrity")
    page, old = installed(pages), index.read_bytes()
    release_a_new_version(hosted, monkeypatch)
    index.write_bytes(old)
    assert page.evaluate(TRY_TO_UPDATE) == "redundant"
    cut_off(page, hosted)
    page.reload()
    expect(page.get_by_text("Ready to play offline.")).to_be_visible()


def test_chromium_finds_it_fit_to_install(browser, hosted, tmp_path):
    """In a lasting profile, since nothing can be installed in a private one."""
    with chromium.launch_with_profile(browser.browser_type, tmp_path / "profile") as context:
        page = context.new_page()
        page.goto(f"{hosted.url}/{FOLDER}/")
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == page.url
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_opened_as_a_file_it_says_what_to_do_instead(pages_at, hosted):
    pages = pages_at((hosted.folder / FOLDER / "index.html").as_uri())
    pages.tolerate("parlour.webmanifest")
    pages.tolerate("ERR_FAILED")
    page = visit(pages)
    expect(page.get_by_role("dialog")).to_contain_text("parlour export html")


def test_a_part_that_is_not_there_is_named(pages_at, hosted):
    (part,) = hosted.folder.rglob("pyodide.asm.wasm.*")
    part.unlink()
    pages = pages_at(f"{hosted.url}/{FOLDER}/")
    pages.tolerate("404")
    splash = visit(pages, "?ludo").get_by_role("dialog")
    expect(splash).to_contain_text("Parlour couldn’t be loaded.")
    expect(splash).to_contain_text(f"{part.name} gave 404.")
    expect(splash.get_by_role("button", name="Try again")).to_be_focused()


def test_after_one_visit_it_plays_offline_in_every_language(pages_at, hosted):
    page = installed(pages_at(f"{hosted.url}/{FOLDER}/"))
    cut_off(page, hosted)
    for language in TRANSLATIONS:
        page.locator("select").select_option(language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.reload()
        expect(page.get_by_text(words(language, "home-offline"))).to_be_visible()
    page.get_by_role("link", name="Ludo Loop").click()
    expect(page.get_by_role("button", name=words(language, "ludo-roll-dice"))).to_be_enabled()
