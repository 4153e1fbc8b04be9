"""A session of local play as the server holds it, in its own process or in a worker."""

from collections.abc import Callable
from typing import Final, NamedTuple, TypeVar

from parlour.local.driver import Driver, Found, Output, Search
from parlour.local.session import Session, SessionState
from parlour.protocol import messages
from parlour.server.workers import seed_from_server
from parlour.tables import codec
from parlour.tables.table import Seeds

T = TypeVar("T")

_MEASURE_EVERY: Final = 50
"""Updates. Measuring takes as long as the game is, and a command adds little."""


class Report(NamedTuple):
    """What a step sends, and how it leaves the session."""

    texts: list[str]
    wake_at: float | None
    search: Search | None
    analysis: Search | None
    characters: int
    """What the session holds, as JSON."""
    is_idle: bool
    """Whether it could be handed over now, with nothing lost or done twice."""


class Packed(NamedTuple):
    state: str
    search_id: int


class ServedSession:
    """Each step is told the time at which its cause arrived, so that no wait is charged."""

    def __init__(self, build: str, seeds: Seeds, packed: Packed | None) -> None:
        self._build = build
        self._now = 0.0
        session = Session(seeds, lambda: self._now)
        if packed is not None:
            session.restore(
                codec.convert(codec.parse_own(packed.state), SessionState | None, "game")
            )
        self._driver = Driver(session, packed.search_id if packed else 0)
        self._characters = len(packed.state) if packed else 0
        self._fetched_characters = self._unmeasured = 0

    def receive(self, now: float, text: str, is_costly: bool) -> Report:
        self._now, driver = now, self._driver
        message, was_fetching = messages.read(text, self._build), driver.session.is_fetching
        output = driver.output(driver.session.receive(message))
        if isinstance(message, messages.Fetched):
            self._fetched_characters += len(text)
        elif is_costly or was_fetching or isinstance(message, messages.Hello):
            # Each of these may have opened another game, of any size.
            self._unmeasured = _MEASURE_EVERY
        return self._report(output)

    def finish(self, now: float, search_id: int, found: Found) -> Report:
        self._now = now
        return self._report(self._driver.finish(search_id, found.result, found.shortfall))

    def report(self, now: float, analysis_id: int, found: Found) -> Report:
        self._now = now
        return self._report(self._driver.report(analysis_id, found))

    def wake(self, now: float) -> Report:
        self._now = now
        return self._report(self._driver.output(self._driver.session.wake()))

    def pack(self) -> Packed:
        return Packed(codec.encode(self._driver.session.state()), self._driver.search_id)

    def _report(self, output: Output) -> Report:
        session = self._driver.session
        self._unmeasured += sum(isinstance(each, messages.Update) for each in output.messages)
        if self._unmeasured >= _MEASURE_EVERY:
            self._characters, self._unmeasured = len(self.pack().state), 0
        if not session.is_fetching:
            self._fetched_characters = 0
        return Report(
            [*map(codec.encode, output.messages)],
            None if output.wake_in is None else self._now + output.wake_in,
            output.search,
            output.analysis,
            self._characters + self._fetched_characters,
            session.is_idle,
        )


# The rest runs in a worker, which holds sessions by their numbers.

_held: dict[int, ServedSession] = {}


def hold(number: int, build: str, packed: Packed) -> None:
    _held[number] = ServedSession(build, seed_from_server, packed)


def call(number: int, method: Callable[..., T], *arguments: object) -> T:
    return method(_held[number], *arguments)


def drop(number: int) -> None:
    _held.pop(number, None)
