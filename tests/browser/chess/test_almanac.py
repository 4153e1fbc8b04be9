"""The Piece Almanac, and the pictures that tell the kinds apart."""

import re

from playwright.sync_api import expect

from parlour.chess.ai.measured import MEASURED
from parlour.tables.chess.almanac import guide
from tests.browser.chess.driver import Chess

READ_THE_ARTICLES = """all => all.map((each) => ({
  text: each.textContent,
  icon: [...each.querySelectorAll(".portrait path")].map((path) => path.getAttribute("d")).join(),
  diagram: each.querySelector(".diagram title").textContent,
}))"""


def test_every_kind_has_an_article_a_diagram_and_an_icon_of_its_own(pages):
    chess = Chess.open(pages)
    chess.press("Piece Almanac")
    shown = {}
    for chapter in chess.dialog.get_by_role("group", name="Chapter").get_by_role("button").all():
        chapter.click()
        for entry in chess.dialog.locator("article").evaluate_all(READ_THE_ARTICLES):
            shown[entry["diagram"]] = entry
    articles = guide().almanac
    for article in articles:
        assert article.rule in shown[f"Where the {article.name} reaches"]["text"]
    assert len({entry["icon"] for entry in shown.values()} - {""}) == len(articles)
    expect(chess.dialog).to_contain_text("Frozen by a Chainer")


def test_the_built_client_credits_its_icons(pages):
    licences = pages.open("/").request.get("/assets/licences.md").text()
    assert "Pictogrammers" in licences
    assert "Apache" in licences


def test_an_article_gives_the_measured_worth(pages):
    chess = Chess.open(pages)
    chess.press("Piece Almanac")
    chess.choose("Chapter", "Chaos")
    bomber = chess.dialog.get_by_role("article").first
    shown = re.search(r"Measured worth: ([\d.]+) points", bomber.inner_text())
    assert abs(100 * float(shown[1]) - MEASURED["bomber"]) <= 5.5
