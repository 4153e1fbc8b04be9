"""Ludo Loop's page, as a player meets it."""

import re
from itertools import islice

from playwright.sync_api import expect

from parlour.local.ludo.profile import Preferences, Profile
from parlour.tables.ludo.table import LudoTable
from tests.browser import storage
from tests.local.browser import as_json
from tests.ludo.helpers import played_out, saved, steps_of

MARGIN = 0.3
SPAN = 15 + 2 * MARGIN
"""The board's width in cells."""

_NOTE_COMMANDS = """{
  const send = WebSocket.prototype.send;
  window.commands = [];
  WebSocket.prototype.send = function (text) {
    commands.push(JSON.parse(text).command?.type);
    send.call(this, text);
  };
}"""

_AWAIT_PAINT = """async (canvas) => {
  const frame = () => new Promise(requestAnimationFrame);
  for (let frames = 0; frames < 600; frames++) {
    await frame();
    if (canvas.width === Math.round(canvas.clientWidth * devicePixelRatio)) return frame();
  }
  throw new Error("The canvas never got one pixel for each of the screen's.");
}"""

# As text, since Playwright takes a second to hand over a hundred thousand numbers.
_READ_PIXELS = """(boxes) => boxes.map((box) => {
  const canvas = document.querySelector("canvas");
  const [x, y, width, height] = box.map((share) => Math.max(1, Math.round(share * canvas.width)));
  return canvas.getContext("2d").getImageData(x, y, width, height).data.join();
})"""


def log_of(table):
    """What `Ludo.log` will be if each person always moves their first legal token."""
    return [(entry.colour, entry.die, entry.token) for entry in played_out(table).record().log]


def ending_of(table, rolls):
    """Plays a new table out. Gives its record before Red's last rolls, and the log from there."""
    earlier, log = LudoTable.resume(table.record()), log_of(table)
    start = [i for i, (colour, _, token) in enumerate(log) if colour == "red" and not token][-rolls]
    list(islice(steps_of(earlier), start))
    return as_json(earlier.record()), log[start:]


class Ludo:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("canvas[role=img]")
        self.die = page.locator(".die")
        self.turn = page.locator(".turn")
        self.status = page.get_by_role("status")
        self.notices = page.locator(".notices")
        self.badge = page.locator(".badge")
        self.announcements = page.get_by_role("log")
        self.dialog = page.get_by_role("dialog")
        self.result = page.get_by_role("region", name="Result")
        self.roll_button = page.get_by_role("button", name="Roll dice")
        self.new_game_button = page.get_by_role("button", name="New game")

    @classmethod
    def open(cls, pages, position=None, *, preferences=None, scripts=(), **options):
        """`position` holds the arguments of `record_of`."""
        if position is not None:
            options["record"] = saved(**position)
        if preferences is not None:
            options["profile"] = as_json(Profile(preferences=Preferences(**preferences)))
        ludo = cls(pages.open("/ludo", scripts=(_NOTE_COMMANDS, *scripts), **options))
        ludo.await_paint()
        return ludo

    def load(self, position):
        """Replaces the game, which must be at rest."""
        storage.write(self.page, "ludo", record=saved(**position))
        self.page.reload()
        self.await_paint()

    def options(self, name):
        """Opens a page of the Options."""
        if not self.dialog.is_visible():
            self.page.get_by_role("button", name="Options").click()
        self.dialog.get_by_role("button", name=name, exact=True).click()
        return self.dialog

    def prefer(self, setting, choice):
        button = self.options("Settings").get_by_label(setting).get_by_role("button", name=choice)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")

    def choose_file(self, text):
        file = {"name": "game.json", "mimeType": "text/plain", "buffer": text.encode()}
        self.options("Saves").get_by_label("Choose a saved file").set_input_files(file)

    def play(self, log, people, press):
        """Takes the people's part in a log, by pressing at points on the screen."""
        for colour, _, token in log:
            if colour in people and token:
                press(*self.spot_of(token))
            elif colour in people:
                expect(self.roll_button).to_be_enabled()
                box = self.roll_button.bounding_box()
                press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def token(self, number):
        return self.page.get_by_role("button", name=f"Token {number},")

    def spot_of(self, number):
        """Where on the screen the token is, once it may be chosen."""
        expect(self.token(number)).to_be_enabled()
        box = self.token(number).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def spot_of_cell(self, row, column):
        box = self.board.bounding_box()
        cell = box["width"] / SPAN
        return box["x"] + (column + 0.5 + MARGIN) * cell, box["y"] + (row + 0.5 + MARGIN) * cell

    def expect_token(self, number, place):
        """Waits until the token stands there, with nothing to choose."""
        expect(self.token(number)).to_have_accessible_name(f"Token {number}, {place}")

    def expect_new_game(self):
        expect(self.board).to_have_accessible_name(re.compile(r"(\w+: (home[,.] ?){4}){4}$"))
        expect(self.roll_button).to_be_enabled()
        expect(self.turn).to_have_text("Your turn (Red)")
        expect(self.status).to_have_text("Your turn — roll the dice.")
        expect(self.die).to_have_text("–")

    def settle(self):
        """Waits until the page has shown all that it was told, and moved the focus to suit."""
        expect(self.page.get_by_role("main")).to_have_attribute("data-waiting", "false")
        self.await_paint()

    def await_paint(self):
        self.board.evaluate(_AWAIT_PAINT)

    def pixels(self, row, column, size=0):
        """The colours in a square that is centred on a cell. All three are measured in cells."""
        return self.squares([(row, column)], size)[0]

    def squares(self, cells, size=0):
        """The `pixels` of each cell."""
        corners = [[place + 0.5 - size / 2 + MARGIN for place in cell] for cell in cells]
        boxes = [[part / SPAN for part in (left, top, size, size)] for top, left in corners]
        read = [
            bytes(map(int, text.split(","))) for text in self.page.evaluate(_READ_PIXELS, boxes)
        ]
        return [list(zip(data[::4], data[1::4], data[2::4], strict=True)) for data in read]

    def commands(self):
        """The type of each command that the page has sent."""
        return self.page.evaluate("commands.filter(Boolean)")

    def log(self):
        """Each stored action's colour, die and token."""
        log = storage.read(self.page, "ludo")["record"]["log"]
        return [(entry["colour"], entry["die"], entry["token"]) for entry in log]
