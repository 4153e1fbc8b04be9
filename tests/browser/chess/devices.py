"""Four ways to press a control, each of which uses one device and nothing else."""

from playwright.sync_api import expect

_MOST_STEPS = 80
_PAD_BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "LB": 4, "RB": 5, "Start": 9}
_PAD_BUTTONS |= {"Up": 12, "Down": 13, "Left": 14, "Right": 15}

# A press lasts for exactly one poll, so that a slow frame can't make it repeat.
SIMULATED_PAD = """{
  const script = [];
  let isConnected = false;
  navigator.getGamepads = () => {
    if (!isConnected) return [null];
    const { button, axes = [0, 0], done } = script.shift() ?? {};
    done?.();
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
    return [{ axes, buttons }];
  };
  window.pad = {
    connect(is) {
      isConnected = is;
      dispatchEvent(new Event(is ? "gamepadconnected" : "gamepaddisconnected"));
    },
    play: (state) => new Promise((done) => script.push(state, { done })),
  };
}"""

_BEARING = """target => {
  const focused = document.activeElement;
  if (focused === target) return null;
  const [from, to] = [focused, target].map((each) => each.getBoundingClientRect());
  return {
    place: [...document.querySelectorAll("*")].indexOf(focused),
    x: to.left + to.right - from.left - from.right,
    y: to.top + to.bottom - from.top - from.bottom,
  };
}"""


def _steer(target, push):
    """Head for the target, and at a dead end try another way, as a person would."""
    tried = set()
    for _ in range(_MOST_STEPS):
        if (bearing := target.evaluate(_BEARING)) is None:
            return
        x, y, place = bearing["x"], bearing["y"], bearing["place"]
        gains = {"Right": x, "Left": -x, "Down": y, "Up": -y}
        way = max(gains, key=lambda way: ((place, way) not in tried, gains[way]))
        tried.add((place, way))
        push(way)
    raise AssertionError(f"The focus never reached {target}.")


def _expect_visible_focus(target):
    expect(target).to_be_focused()
    expect(target).to_have_css("outline-style", "solid")


class Pointer:
    """A mouse, or on a phone a finger."""

    def __init__(self, chess):
        self.press = chess.hit


class Keyboard:
    def __init__(self, chess):
        self._chess = chess
        self._keys = chess.page.keyboard

    def press(self, target):
        if target.evaluate("target => target.matches('.square')"):
            if not self._chess.page.locator(".square:focus").count():
                self._keys.press("b")
            _steer(target, lambda way: self._keys.press(f"Arrow{way}"))
        else:
            self._tab_to(target)
        _expect_visible_focus(target)
        self._keys.press("Enter")
        self._chess.settle()

    def _tab_to(self, target):
        is_later = "target => document.activeElement.compareDocumentPosition(target) & 4"
        key = "Tab" if target.evaluate(is_later) else "Shift+Tab"
        for _ in range(_MOST_STEPS):
            if target.evaluate(_BEARING) is None:
                return
            self._keys.press(key)


class Gamepad:
    """For a page that has run SIMULATED_PAD."""

    def __init__(self, chess):
        self._chess = chess
        chess.page.evaluate("pad.connect(true)")

    def push(self, *names):
        for name in names:
            self._play(button=_PAD_BUTTONS[name])

    def tilt(self, x, y):
        self._play(axes=[x, y])

    def press(self, target):
        _steer(target, self.push)
        _expect_visible_focus(target)
        self.push("A")

    def unplug(self):
        self._chess.page.evaluate("pad.connect(false)")

    def _play(self, **state):
        self._chess.page.evaluate("state => pad.play(state)", state)
        self._chess.settle()


class Finger:
    """For the strokes that Playwright's own tap can't make."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def stroke(self, start, end, steps=4):
        (x, y), (to_x, to_y) = start, end
        self._send("touchStart", {"x": x, "y": y})
        for step in range(1, steps + 1):
            share = step / steps
            self._send("touchMove", {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share})
        self._send("touchEnd")

    def _send(self, kind, *points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
