"""The Piece Almanac, and the pictures that tell the kinds apart."""

import re

from playwright.sync_api import expect

from parlour.chess.ai.measured import MEASURED
from parlour.tables.chess import almanac
from parlour.text.english import say
from tests.browser.chess.driver import Chess

READ_THE_ENTRIES = """all => all.map((each) => ({
  text: each.textContent,
  icon: [...each.querySelectorAll(".portrait path")].map((path) => path.getAttribute("d")).join(),
  diagram: each.querySelector(".diagram title").textContent,
}))"""


def test_every_kind_has_an_entry_a_diagram_and_an_icon_of_its_own(pages):
    chess = Chess.open(pages)
    chess.press("Piece Almanac")
    shown = {}
    for chapter in chess.dialog.get_by_role("group", name="Chapter").get_by_role("button").all():
        chapter.click()
        for entry in chess.dialog.locator("article").evaluate_all(READ_THE_ENTRIES):
            shown[entry["diagram"]] = entry
    entries = almanac.entries()
    for entry in entries:
        assert say(*entry.rule) in shown[f"Where the {say(entry.name)} reaches"]["text"]
    assert len({entry["icon"] for entry in shown.values()} - {""}) == len(entries)
    expect(chess.dialog).to_contain_text("Frozen by a Chainer")


def test_the_built_client_credits_its_icons(pages):
    licences = pages.open("/").request.get("/assets/licences.md").text()
    assert "Pictogrammers" in licences
    assert "Apache" in licences


def test_an_entry_gives_the_measured_worth(pages):
    chess = Chess.open(pages)
    chess.press("Piece Almanac")
    chess.choose("Chapter", "Chaos")
    bomber = chess.dialog.get_by_role("article").first
    shown = re.search(r"Measured worth: ([\d.]+) points", bomber.inner_text())
    assert abs(100 * float(shown[1]) - MEASURED["bomber"]) <= 5.5
