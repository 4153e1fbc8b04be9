"""A WebDriver session that waits for what it acts on, as Playwright's pages do."""

import base64

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import PATIENCE_MS

_PATIENCE = 2 * PATIENCE_MS / 1000
"""In seconds. It may have to cover two boots of Python."""
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)

_FIND_BUTTON = """(name) => [
  ...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled"),
].find((button) => button.getAttribute("aria-disabled") !== "true"
  && (button.getAttribute("aria-label") ?? button.textContent).trim().startsWith(name))"""

# The page takes a press that comes within half a second of the last for a double click.
_LET_A_SECOND_PASS = """() => {
  window.eventTime = (window.eventTime ?? 0) + 1000;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => eventTime, configurable: true });
}"""

# WebKit's test browser would ask where to save each file, in a window that WebDriver can't reach.
_CATCH_DOWNLOADS = """() => {
  const blobs = new Map(), create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = create(blob);
    blobs.set(url, blob);
    return url;
  };
  window.downloads = {};
  HTMLAnchorElement.prototype.click = function () {
    downloads[this.download.split(".").at(-1)] = blobs.get(this.href);
  };
}"""
_READ_DOWNLOAD = """(suffix) => downloads[suffix] && new Promise((resolve) => {
  const reader = new FileReader();
  reader.onload = () => resolve(reader.result.split(",").at(-1));
  reader.readAsDataURL(downloads[suffix]);
})"""


class Window:
    def __init__(self, driver):
        driver.set_script_timeout(_PATIENCE)
        self._driver = driver
        self.goto = driver.get
        self.back = driver.back
        self.reload = driver.refresh

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def until(self, find, what):
        """Gives what `find` gives, once that is true. A failure quotes the page."""
        wait = WebDriverWait(self._driver, _PATIENCE, 0.05, _NOT_YET)
        try:
            return wait.until(lambda _: find())
        except Exception as error:
            error.add_note(f"Waited for {what}:\n{self.evaluate('() => document.body.innerText')}")
            raise

    def wait_for(self, selector):
        self.until(lambda: self._driver.find_elements(By.CSS_SELECTOR, selector), selector)

    def labels(self, selector):
        script = "(all) => [...document.querySelectorAll(all)].map((each) => each.ariaLabel)"
        return self.evaluate(script, selector)

    def press(self, name):
        """The first button whose name begins so: in the dialog, if one is open."""

        def click():
            if button := self.evaluate(_FIND_BUTTON, name):
                button.click()
            return button

        self.evaluate(_LET_A_SECOND_PASS)
        self.until(click, f"the button {name}")

    def press_board_at(self, name):
        """Ludo's canvas takes the presses, through the buttons that lie over it."""
        self.evaluate(_LET_A_SECOND_PASS)
        button = self.until(lambda: self.evaluate(_FIND_BUTTON, name), f"the button {name}")
        box = self.evaluate("(button) => button.getBoundingClientRect().toJSON()", button)
        actions = ActionBuilder(self._driver, duration=0)
        centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        actions.pointer_action.move_to_location(*centre).click()
        actions.perform()

    def download(self, suffix, *buttons):
        """Presses the buttons, and gives the bytes of the file that they save."""
        self.evaluate(_CATCH_DOWNLOADS)
        for name in buttons:
            self.press(name)
        content = self.until(lambda: self.evaluate(_READ_DOWNLOAD, suffix), f"a .{suffix} file")
        return base64.b64decode(content)
