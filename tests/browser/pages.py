"""Opens either game in a watched page."""

from urllib.parse import urlsplit

from tests.browser import storage

PATIENCE_MS = 60_000
"""Only a failing test waits this long, so it can suit the most loaded machine."""

DESKTOP = (1280, 720)
PHONE = (390, 844)

HURRIED = 0.01
FROZEN = 10_000
"""A time scale at which no pause ends by itself, so that a test can act during one."""

NOTE_READIES = """{
  const send = WebSocket.prototype.send;
  window.readies = 0;
  WebSocket.prototype.send = function (text) {
    readies += JSON.parse(text).type === "ready";
    send.call(this, text);
  };
}"""

NOTE_SOUNDS = """{
  const start = AudioBufferSourceNode.prototype.start;
  const connect = AudioNode.prototype.connect;
  window.sounds = [];
  AudioBufferSourceNode.prototype.connect = function (next) {
    this.gain = next.gain.value;
    return connect.call(this, next);
  };
  AudioBufferSourceNode.prototype.start = function () {
    sounds.push({ seconds: this.buffer.duration, gain: this.gain });
    start.call(this);
  };
}"""

_SCALE_TIME = """{
  const wait = setTimeout;
  window.timeScale = %s;
  window.setTimeout = (run, delay = 0, ...rest) => wait(run, delay * timeScale, ...rest);
}"""

_SPACE_PRESSES = """{
  let now = 0;
  window.pressGap = 1000;
  Object.defineProperty(Event.prototype, "timeStamp", { configurable: true, get: () => now });
  addEventListener("pointerdown", () => { now += pressGap }, true);
  addEventListener("click", ({ detail }) => { now += detail === 0 ? pressGap : 0 }, true);
  // The browser counts two taps in one place as a double tap by its own clock.
  const { get: count } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
  Object.defineProperty(PointerEvent.prototype, "detail", {
    // A tab that a link opens runs this twice in one window.
    configurable: true,
    get() { return this.pointerType === "touch" && pressGap >= 1000 ? 1 : count.call(this) },
  });
}"""
"""Each press seems to come `pressGap` milliseconds after the last, however busy the machine is."""


class Pages:
    def __init__(self, browser, origin):
        self._browser = browser
        self._origin = origin
        self._contexts = []
        self._tolerated = []
        self._loading = set()
        self.faults = []

    def open(
        self,
        path,
        *,
        entries=None,
        size=DESKTOP,
        touch=False,
        scale=1,
        motion=False,
        zone=None,
        locale="en-GB",
        time_scale=HURRIED,
        scripts=(),
        **saves,
    ):
        """A page in a browser profile of its own. `page.context.new_page()` gives a second tab.

        The game named by `path` finds `saves`, as `storage.write` takes them, and any `entries`.
        """
        context = self._browser.new_context(
            base_url=self._origin,
            viewport={"width": size[0], "height": size[1]},
            timezone_id=zone,
            locale=locale,
            has_touch=touch,
            is_mobile=touch,
            device_scale_factor=scale,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._check_console)
        context.on("weberror", lambda error: self.faults.append(f"uncaught: {error.error}"))
        context.on("request", self._check_origin)
        context.on("request", lambda request: self._loading.add(request))
        for ending in ("requestfinished", "requestfailed"):
            context.on(ending, lambda request: self._loading.discard(request))
        context.on("page", lambda page: page.on("websocket", self._check_origin))
        page = context.new_page()
        if saves or entries:
            page.goto("/", wait_until="commit")
        if saves:
            storage.write(page, path.strip("/"), **saves)
        if entries:
            storage.put(page, entries)
        for script in (_SCALE_TIME % time_scale, _SPACE_PRESSES, *scripts):
            context.add_init_script(script)
        page.goto(path)
        return page

    def tolerate(self, text):
        """Let console errors that hold this text pass, such as those of a server that is down."""
        self._tolerated.append(text)

    def expect_outage(self):
        """Call it just before the server goes down. What a press began to load arrives first."""
        self.tolerate("WebSocket connection")
        # A page may need more words meanwhile, and keeps asking for them.
        self.tolerate("/assets/words-")
        for request in list(self._loading):
            if "/assets/" in request.url and (response := request.response()):
                response.body()

    def close(self):
        for context in self._contexts:
            context.close()

    def _check_console(self, message):
        said = f"{message.text} {message.location['url']}"
        if message.type == "error" and not any(text in said for text in self._tolerated):
            self.faults.append(f"console: {message.text}")

    def _check_origin(self, request):
        address = urlsplit(request.url)
        is_local = address.scheme in ("data", "blob")
        if not is_local and address.netloc != urlsplit(self._origin).netloc:
            self.faults.append(f"another origin: {request.url}")


def set_time_scale(page, scale):
    """Applies to the pauses that start from now on."""
    page.evaluate("scale => { window.timeScale = scale }", scale)


def set_press_gap(page, milliseconds):
    page.evaluate("gap => { window.pressGap = gap }", milliseconds)


def cut_socket(page, *, delivered):
    """Drop the socket at the next command: before the server gets it, or just after."""
    page.evaluate(
        """delivered => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (text) {
            if (JSON.parse(text).type !== "request") return send.call(this, text);
            WebSocket.prototype.send = send;
            if (!delivered) return this.close();
            this.onmessage = () => this.close();
            send.call(this, text);
          };
        }""",
        delivered,
    )


def switch(place, name, state="ON"):
    """That button of an ON/OFF switch."""
    return place.get_by_role("group", name=name, exact=True).get_by_role("button", name=state)
