"""On the narrowest phone, every screen takes all its words from the catalogue, and has room."""

import re

import pytest

from tests.browser.languages import pseudo
from tests.browser.languages.reading import cut_off_on, shown_in, words_on
from tests.browser.languages.tours import TOURS
from tests.browser.online.own_server import own_server

server = pytest.fixture(own_server)

NARROW = {"size": (320, 568), "touch": True}
THE_SAME_EVERYWHERE = re.compile(
    rf"{pseudo.NAMES}"
    r"|\b[A-Z]{5,6}\b"  # A room's code.
    r"|\b[0-9a-f]{16,}\b"  # A seed or its hash.
    r"|\S+\.json|\S*127\.0\.0\.1\S*"
    r"|\d\s[ap]m\b"  # Hindi writes times so.
)


def english_on(page):
    texts = (THE_SAME_EVERYWHERE.sub("", text) for text in words_on(page))
    return [text for text in texts if re.search("[A-Za-z]{2}", text)]


def read_in_pseudo(page):
    page.context.unroute_all()
    pseudo.serve_pseudo(page.context)
    with shown_in(page, pseudo.STANDS_IN_FOR):
        return {"english": english_on(page), "cut off": cut_off_on(page)}


@pytest.mark.parametrize("tour", TOURS)
def test_no_text_bypasses_the_catalogue_or_is_cut_off(pages, server, tour):
    faults = {}
    for page, screen in tour(pages, server, **NARROW):
        found = read_in_pseudo(page)
        with shown_in(page, "de"):
            found["cut off in German"] = cut_off_on(page)
        faults |= {(screen, kind): texts for kind, texts in found.items() if texts}
    assert faults == {}


def test_a_fixed_label_and_a_tight_box_are_both_found(pages):
    page = pages.open("/", **NARROW)
    page.locator(".ludo .play").evaluate(
        """(label) => {
          label.style.cssText = "width: 40px; overflow: hidden; white-space: nowrap";
          label.title = "Fixed";
        }"""
    )
    found = read_in_pseudo(page)
    assert found["english"] == ["Fixed"]
    assert found["cut off"] == [pseudo.pseudo("key = Play Ludo").removeprefix("key = ").strip()]
