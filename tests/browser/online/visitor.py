"""Someone in an online room, in a browser profile of their own."""

import json
from urllib.request import Request, urlopen

from playwright.sync_api import expect

from tools.chromium import NO_WEBGL

_KEEP_SOCKETS = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    window.socket = this;
    send.call(this, text);
  };
}"""


def new_room(server, game):
    """Its path."""
    body, headers = json.dumps({"game": game}).encode(), {"Content-Type": "application/json"}
    with urlopen(Request(f"{server.url}/api/rooms", body, headers)) as response:
        return f"/r/{json.load(response)['code']}"


class Visitor:
    def __init__(self, pages, path, scripts=(), **options):
        self.page = page = pages.open(path, scripts=(NO_WEBGL, _KEEP_SOCKETS, *scripts), **options)
        self.seats = page.get_by_role("list", name="Seats")
        self.watchers = page.get_by_role("list", name="Watching")
        self.members = page.get_by_role("list", name="Who is here")
        self.notices = page.locator(".notices")

    @property
    def path(self):
        return self.page.evaluate("location.pathname")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def give_name(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.page.keyboard.press("Enter")

    def enter(self, name, seat=None):
        self.give_name(name)
        self.page.wait_for_selector("main:not(.joining)")
        if seat:
            self.press(f"Sit here: {seat}")
            expect(self.button(f"Give up seat: {seat}")).to_be_visible()
        return self

    def go_deaf(self):
        """The connection dies with no word to the page, as when a phone changes network."""
        self.page.evaluate("() => { socket.onmessage = socket.onclose = null; socket.close() }")

    def fits(self):
        """A phone widens `innerWidth` to suit the page, so that would always fit."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll("html, dialog[open] .body")]
              .every((each) => each.scrollWidth <= each.clientWidth)"""
        )
