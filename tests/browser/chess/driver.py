"""Plays Point Draft Chess through its page, as a person would."""

import re

from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.pages import PHONE
from tests.local.browser import Browser
from tests.local.chess.helpers import drafting
from tools.chromium import NO_WEBGL

NO_FULLSCREEN = "delete Element.prototype.requestFullscreen"


class Chess:
    def __init__(self, page, touch=False):
        self.page = page
        self._touch = touch
        self.status = page.locator(".status")
        self.dialog = page.get_by_role("dialog")
        self.question = page.get_by_role("alertdialog")
        self.result = page.get_by_role("region", name="Result")
        self.log = page.get_by_role("region", name="Game log")
        self.moves = self.log.get_by_role("button")
        self.story = self.log.locator(".story")
        self.inspector = page.locator(".inspector")
        self.remark = self.dialog.get_by_role("alert")
        self.cautions = page.locator(".cautions")
        self.notices = page.locator(".notices")
        self.board = page.locator(".board")
        self.settle()

    @classmethod
    def open(cls, pages, game=None, *, webgl=False, scripts=(), **options):
        """The page finds what `game`, a `Browser`, has stored.

        WebGL is off unless asked for, since drawing it in software is slow.
        """
        scripts = scripts if webgl else (NO_WEBGL, *scripts)
        page = pages.open("/chess", **(game or drafting()).storage, scripts=scripts, **options)
        return cls(page, options.get("touch", False))

    @classmethod
    def on_a_phone(cls, pages, game=None, **options):
        return cls.open(pages, game, size=PHONE, touch=True, **options)

    def second_tab(self):
        page = self.page.context.new_page()
        page.goto("/chess")
        return Chess(page, self._touch)

    def square(self, name):
        return self.page.locator(f".square[aria-label^='{name},']")

    def button(self, name):
        """The innermost one: in the dialog, if that is open."""
        return self._layer().get_by_role("button", name=name, exact=isinstance(name, str) or None)

    def field(self, name):
        return self._layer().get_by_label(name, exact=True)

    def _layer(self):
        return self.page.locator("dialog[open], body:not(:has(dialog[open]))")

    def palette_item(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name} (cost|locked)"))

    def hit(self, target):
        target.tap() if self._touch else target.click()
        self.settle()

    def press(self, *names):
        for name in names:
            self.hit(self.button(name))

    def answer(self, choice):
        """In a chooser, whose buttons go on to say what each choice costs."""
        self.hit(self.question.get_by_role("button", name=choice))

    def pick(self, squares):
        for square in squares.split():
            self.hit(self.square(square))

    def place(self, name, squares):
        if self.palette_item(name).get_attribute("aria-pressed") != "true":
            self.hit(self.palette_item(name))
        self.pick(squares)

    def move(self, actions):
        """Plain moves, such as "e2e4 e7e5"."""
        for action in actions.split():
            self.pick(f"{action[:2]} {action[2:]}")

    def choose(self, group, name):
        buttons = self._layer().get_by_role("group", name=group, exact=True)
        self.hit(buttons.get_by_role("button", name=name, exact=True))

    def centre(self, square):
        box = self.square(square).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def bottom_left(self):
        centres = {corner: self.centre(corner) for corner in ("a1", "a8", "h1", "h8")}
        return max(centres, key=lambda corner: centres[corner][1] - centres[corner][0])

    def drag(self, origin, target):
        self.page.mouse.move(*self.centre(origin))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(target), steps=3)
        self.page.mouse.up()
        self.settle()

    def settle(self):
        """Until every command has been answered and shown."""
        self.page.wait_for_selector("main[aria-busy='false']", state="attached")

    def wait_for_turn(self, side="white"):
        """Until the AI has answered and it is that side's turn, or the game is over."""
        is_over = "main[data-phase='over']"
        is_turn = f"main[data-phase='play']:has(.pill.turn.{side})"
        self.page.wait_for_selector(f":is({is_over}, {is_turn})[aria-busy='false']")

    def shows(self, *labels):
        """Such as "e1, white king"."""
        for label in labels:
            expect(self.square(label[:2])).to_have_attribute("aria-label", label)

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def has_pills(self, *texts):
        expect(self.page.locator(".pills .pill")).to_contain_text(list(texts))

    def pieces(self):
        """The label of every square that isn't empty."""
        squares = self.page.locator(".square:not([aria-label$=empty])")
        return sorted(squares.evaluate_all("all => all.map(each => each.ariaLabel)"))

    def palette(self):
        return self.page.locator(".palette .name").all_text_contents()

    def marked(self, kind):
        """The squares that bear that kind of marker."""
        markers = self.page.locator(f".marker.{kind}")
        return sorted(markers.evaluate_all("all => all.map(each => each.dataset.square)"))

    def badge(self, square, name):
        return self.page.locator(f"[data-on='{square}'] .badge.{name}")

    def reload(self):
        self.page.reload()
        self.settle()

    def saved(self):
        """A `Browser` that opens what the page has stored."""
        return Browser("chess", **storage.read(self.page, "chess"))
