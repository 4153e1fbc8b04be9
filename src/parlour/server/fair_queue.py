"""A queue in which addresses take turns, so that one household can't keep the others waiting."""

import asyncio
from collections import Counter

Turn = asyncio.Future[None]
"""It is done once its turn has come."""


class FairQueue:
    def __init__(self, places: int, places_per_address: int | None = None) -> None:
        self._places = places
        self._places_per_address = places if places_per_address is None else places_per_address
        self._waiting: dict[str, list[Turn]] = {}
        """The address that has waited longest for a turn comes first."""
        self._served: Counter[str] = Counter()

    @property
    def is_anyone_waiting(self) -> bool:
        return bool(self._waiting)

    @property
    def is_crowded(self) -> bool:
        """Whether someone waits for want of a place, and not just for their own address."""
        return self.is_anyone_waiting and self._served.total() >= self._places

    def share_of(self, address: str) -> float:
        """How much of a place each of its turns would have, if all addresses had equal shares."""
        own = self._served[address] + len(self._waiting.get(address, ()))
        return self._places / (own * len({*self._served, *self._waiting}))

    def join(self, address: str) -> Turn:
        """Call `leave` exactly once for it, whether or not its turn has come."""
        turn: Turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(address, []).append(turn)
        self._serve_next()
        return turn

    def leave(self, address: str, turn: Turn) -> None:
        if turn in (own := self._waiting.get(address, [])):
            own.remove(turn)
            if not own:
                del self._waiting[address]
        else:
            self._served -= Counter([address])
            self._serve_next()

    def _serve_next(self) -> None:
        if not self._waiting or self._served.total() >= self._places:
            return
        address = min(self._waiting, key=self._served.__getitem__)
        if self._served[address] >= self._places_per_address:
            return
        turn, *later = self._waiting.pop(address)
        if later:
            self._waiting[address] = later
        self._served[address] += 1
        if not turn.cancelled():
            turn.set_result(None)
