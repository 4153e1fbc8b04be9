"""What format 1 stored opens whole, even while a page of that format is still open."""

import json

from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.ludo import Ludo
from tests.browser.pages import FROZEN
from tests.samples import sample, sample_json

RECORD = sample_json("ludo-1-record.json")
SLOT = {"stamp": 5, "record": RECORD, "profile": sample_json("ludo-1-profile.json")}
LATER = sample_json("ludo-1-file.json")["game"]

_OLD_TAB = """() => new Promise((resolve) => {
  const opening = indexedDB.open("parlour", 1);
  opening.onsuccess = () => resolve();
  window.play = (record) => new Promise((done) => {
    const transaction = opening.result.transaction("games", "readwrite");
    const store = transaction.objectStore("games");
    store.get("ludo").onsuccess = ({ target: { result: slot } }) => {
      store.put({ ...slot, record, stamp: slot.stamp + 1 }, "ludo");
    };
    transaction.oncomplete = () => done();
  });
})"""
"""Like that page, it keeps its connection open, never gives way, and tells no other tab."""


def actions_in(record):
    return [(entry["colour"], entry["die"], entry["token"]) for entry in record["log"]]


def new_tab(page):
    ludo = Ludo(page.context.new_page())
    ludo.page.goto("/ludo")
    return ludo


def test_two_new_tabs_upgrade_beside_an_old_one_and_take_in_what_it_plays_later(pages):
    old = pages.open("/", entries={"ludo": SLOT}, time_scale=FROZEN)
    old.evaluate(_OLD_TAB)
    first, second = new_tab(old), new_tab(old)
    for ludo in (first, second):
        ludo.settle()
        expect(ludo.notices).to_be_empty()
    assert first.log() == actions_in(RECORD) != actions_in(LATER)
    assert storage.entries(old)["ludo"] == SLOT
    before = first.board.get_attribute("aria-label")

    old.evaluate("record => play(record)", LATER)
    first.page.evaluate("dispatchEvent(new Event('focus'))")
    undo = first.notices.get_by_role("button", name="Undo")
    expect(undo).to_be_visible()
    expect(second.board).not_to_have_attribute("aria-label", before)
    assert first.log() == actions_in(LATER)

    undo.click()
    expect(first.board).to_have_attribute("aria-label", before)
    assert first.log() == actions_in(RECORD)
    stored = storage.entries(old)
    assert stored["ludo"] == SLOT | {"stamp": 6, "record": LATER}
    assert stored["ludo 2"]["upgraded"] == 6


def test_what_format_1_set_aside_or_replaced_can_be_saved_and_restored(pages):
    replaced = {"summary": "A quick game", "file": sample("ludo-1-file.json"), "at": 0}
    entries = {"ludo set aside 2026-01-02T03:04:05.000Z": SLOT, "ludo replaced": [replaced]}
    ludo = Ludo(pages.open("/ludo", entries=entries, time_scale=FROZEN))
    with ludo.page.expect_download() as download:
        ludo.options("Saves").get_by_role("button", name="Save what was set aside").click()
    assert json.loads(download.value.path().read_bytes())["slots"] == {"ludo": SLOT}

    for name, record in (("Restore: A quick game", LATER), ("Restore what was set aside", RECORD)):
        ludo.options("Saves").get_by_role("button", name=name).click()
        expect(ludo.dialog).to_be_hidden()
        assert ludo.log() == actions_in(record)
    assert not any("set aside" in key for key in storage.entries(ludo.page))
