"""Local games of Ludo, and files for them."""

import json

from parlour.local.files import LoadFile, PreviewFile
from parlour.local.ludo import files
from parlour.tables.files import ExportFile
from parlour.tables.ludo.replay import verify
from parlour.text.english import say
from tests.local.browser import Browser, as_upload
from tests.ludo.helpers import first_command, saved
from tests.samples import sample

TEXT = sample("ludo-1-file.json")


def browser_at(**position):
    return Browser("ludo", record=saved(**position))


def browser_of(table, profile=None):
    return Browser("ludo", record=table.record(), profile=profile)


def finished(browser):
    browser.think()
    while browser.private.phase != "won":
        browser.send(first_command(browser.private))
        browser.think()
    return browser


def tallies_of(owner):
    return [(say(row.name), row.games, row.wins) for row in owner.tallies]


def exported(browser):
    return browser.ask(ExportFile()).text


def load(browser, data):
    browser.send(LoadFile(as_upload(data)))
    return browser


def preview(browser, data):
    return [say(line) for line in browser.ask(PreviewFile(as_upload(data))).lines]


def verdict_on(raw):
    file = files.read(raw)
    return say(verify(file.table.record(), file.claimed_hash))


def altered(*path, to):
    holder = document = json.loads(TEXT)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = to
    return json.dumps(document).encode()
