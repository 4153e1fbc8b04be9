"""Every limit that the server sets on its clients: rates (Throttle) and counts (Quota)."""

import ipaddress
import logging
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import ceil
from typing import Final, NamedTuple

from starlette.requests import HTTPConnection

from parlour.server.refusals import Busy, Refused
from parlour.text import Message, english

_HOUR: Final = 3600
_MOST_REMEMBERED: Final = 20_000
_IPV6_HOUSEHOLD: Final = 64


class Rate(NamedTuple):
    burst: int
    per_second: float


_REPORTS: Final = Rate(20, 1 / 10)

_log = logging.getLogger(__name__)


class Limits(NamedTuple):
    """docs/hosting.md states each of these."""

    body_bytes: int = 4_096
    room_message_characters: int = 16_000
    local_message_bytes: int = 12_000_000
    """Above the protocol's limit in characters, since a character may take four bytes."""
    uploads: int = 8
    uploads_per_address: int = 2
    held_characters: int = 64_000_000
    held_characters_per_address: int = 32_000_000
    room_messages: Rate = Rate(200, 40)
    work_milliseconds: Rate = Rate(3_000, 250)
    local_messages: Rate = Rate(1_000, 100)
    local_work_milliseconds: Rate = Rate(50, 250)
    characters: Rate = Rate(10_000_000, 1_000_000)
    room_silence_seconds: int = 7
    local_silence_seconds: int = 300
    """A pong waits behind an upload, and the largest takes minutes on a slow network."""
    visits: Rate = Rate(600, 20)
    wrong_codes: Rate = Rate(60, 1)
    wrong_passphrases: Rate = Rate(10, 1 / 30)
    new_rooms: Rate = Rate(120, 1 / 20)
    rooms: int = 10_000
    sockets: int = 4_000
    sockets_per_address: int = 256
    sockets_per_member: int = 8
    unsent_characters: int = 1_000_000
    searches: int = 64
    searches_per_address: int = 32
    unvisited_seconds: int = _HOUR


LIMITS: Final = Limits()


class Throttle:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, refusal: Message, now: Callable[[], float]) -> None:
        self._rate = rate
        self._refusal = refusal
        self._now = now
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable = None, cost: float = 1) -> None:
        """Raises Busy, and spends nothing, if there isn't enough."""
        self.check(key, cost)
        self.charge(key, cost)

    def check(self, key: Hashable = None, cost: float = 1) -> None:
        if seconds := self.seconds_until(key, cost):
            raise Busy(self._refusal, ceil(seconds))

    def seconds_until(self, key: Hashable = None, cost: float = 1) -> float:
        """How long it will be before there is enough."""
        return max(0, cost - self._tokens(key)) / self._rate.per_second

    def charge(self, key: Hashable = None, cost: float = 1) -> None:
        """For what has been done already, so it may run up a debt."""
        self._buckets[key] = (self._tokens(key) - cost, self._now())
        self._buckets.move_to_end(key)
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)

    def _tokens(self, key: Hashable) -> float:
        (burst, per_second), now = self._rate, self._now()
        tokens, since = self._buckets.get(key, (burst, now))
        return min(burst, tokens + (now - since) * per_second)


class Quota:
    """How many of something each key may hold at once."""

    def __init__(self, most: int, refusal: Message) -> None:
        self._most = most
        self._refusal = refusal
        self._held: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, key: Hashable = None, amount: int = 1) -> Iterator[None]:
        if self._held[key] + amount > self._most:
            raise Busy(self._refusal)
        self._held[key] += amount
        try:
            yield
        finally:
            self._held[key] -= amount
            if not self._held[key]:
                del self._held[key]


class RateLimits:
    """The limits that outlast a socket. All but `work` count by a client's address."""

    def __init__(self, limits: Limits, now: Callable[[], float]) -> None:
        self.visits = Throttle(limits.visits, Message("limit-visits"), now)
        self.wrong_codes = Throttle(limits.wrong_codes, Message("limit-wrong-codes"), now)
        self.wrong_passphrases = Throttle(
            limits.wrong_passphrases, Message("limit-wrong-passphrases"), now
        )
        self.new_rooms = Throttle(limits.new_rooms, Message("limit-new-rooms"), now)
        self.work = Throttle(limits.work_milliseconds, Message("limit-work"), now)
        """By room and member, so that a broken page uses up nothing of its neighbours'."""
        self._sockets = Quota(limits.sockets, Message("limit-sockets"))
        self._own_sockets = Quota(limits.sockets_per_address, Message("limit-own-sockets"))
        self._reports = Throttle(_REPORTS, Message("limit-messages"), now)

    def report(self, address: str, refusal: Refused) -> None:
        """Logs a limit that was met, unless that would let a flood fill the log."""
        if isinstance(refusal, Busy) and not self._reports.seconds_until():
            self._reports.charge()
            _log.warning("Refused %s: %s", address, english.say(refusal.message))

    @contextmanager
    def hold_socket(self, address: str) -> Iterator[None]:
        """Counts a socket for as long as it is open. Raises Busy."""
        self.visits.spend(address)
        with self._own_sockets.hold(address), self._sockets.hold():
            yield


def is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"


def address_of(connection: HTTPConnection) -> str:
    """Who is asking. All the IPv6 addresses of one household count as one."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    if address.ipv4_mapped or address.is_loopback:
        return str(address.ipv4_mapped or address)
    return str(ipaddress.IPv6Network((int(address), _IPV6_HOUSEHOLD), strict=False))
