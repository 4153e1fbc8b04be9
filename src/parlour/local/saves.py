"""The records that the browser stores for one game, as far as its backend has seen them."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.local import limits
from parlour.protocol.saves import Index, IndexEntry, RecordChange, Replaced, Save
from parlour.tables import codec
from parlour.tables.codec import Json
from parlour.tables.records import FORMAT, AnyRecord
from parlour.text import Message


class NotFetched(Exception):
    """The page has yet to send these records. It is raised before anything is changed."""

    def __init__(self, ids: tuple[str, ...]) -> None:
        self.ids = ids


class Saves:
    """Notes each change, until `take_changes` hands them to the page."""

    def __init__(self, index: Index | None, temporary: Json = None) -> None:
        self.temporary = temporary
        """What a temporary table keeps beside its record. None at the player's own."""
        self.games = {game.id: game for game in index.games} if index else {}
        """All but the one that is on the table."""
        self.code = index.code if index else None
        """That of the game on the table, if it has one."""
        self.replaced: Replaced | None = None
        """What the latest step threw away, for the page to keep."""
        self.log_size = 0
        """Of the open game's log as it is stored, in bytes."""
        self.stored_index = index
        self.awaited: tuple[str, ...] = ()
        """The records that the page has been asked for."""
        self._stored_profile: object = None
        self._stored_log: tuple[str, int, object] = ("", 0, None)
        """The open record's id, the length of its log, and the last entry."""
        self._fetched: dict[str, msgspec.Raw] = {}
        """Encoded, since parsed JSON takes eight times the memory."""
        self._put: dict[str, AnyRecord | dict[str, Json]] = {}

    def fetch(self, ids: Iterable[str]) -> Iterator[Json]:
        """The records as they are stored, unchecked, one at a time. Raises as `fetch_encoded`."""
        return map(msgspec.json.decode, self.fetch_encoded(ids))

    def fetch_encoded(self, ids: Iterable[str]) -> list[msgspec.Raw]:
        """Raises NotFetched, or IllegalAction if the page has sent more than may be held."""
        if self._fetched_size > limits.MOST_FETCHED:
            megabytes = limits.MOST_FETCHED // 1_000_000
            raise IllegalAction(Message("stored-games-too-large", megabytes=megabytes))
        wanted = list(ids)
        if missing := tuple(id for id in wanted if id not in self._fetched):
            self.awaited = missing
            raise NotFetched(missing)
        return [self._fetched[id] for id in wanted]

    def receive(self, id: str, record: Json) -> None:
        if id in self.awaited and self._fetched_size <= limits.MOST_FETCHED:
            self._fetched[id] = codec.encoded(record)

    def forget_fetched(self) -> None:
        self.awaited, self._fetched = (), {}

    @property
    def _fetched_size(self) -> int:
        return sum(map(len, self._fetched.values()))

    def put(self, game: IndexEntry, record: AnyRecord | dict[str, Json]) -> None:
        """Stores a game that isn't on the table. A new one goes first in the list.

        A record that can't be read is given as JSON, with a list for its log.
        """
        new = {game.id: game}
        self.games = self.games | new if game.id in self.games else new | self.games
        self._put[game.id] = record

    def remove(self, id: str) -> None:
        """Takes a game off the list. Its record is deleted, unless it is now on the table."""
        self.games.pop(id, None)
        self._put.pop(id, None)

    def take_changes(self, id: str, record: AnyRecord, profile: object) -> Save:
        """`id` and `record` are of the game that is on the table."""
        self.remove(id)
        index, stored = Index(FORMAT, id, tuple(self.games.values()), self.code), self.stored_index
        earlier = [stored.open, *(game.id for game in stored.games)] if stored else []
        own = _change(id, record, self._entries_kept(id, record))
        others = (_change(other, each, 0) for other, each in self._put.items())
        save = Save(
            records=(own, *others),
            deleted=tuple(old for old in earlier if old != id and old not in self.games),
            index=None if index == stored or self.temporary else index,
            profile=None if profile is self._stored_profile else profile,
            replaced=self.replaced,
            temporary=self.temporary,
        )
        self.stored_index, self._stored_profile = index, profile
        self._put, self.replaced = {}, None
        self._stored_log = id, len(record.log), record.log[-1] if record.log else None
        added = codec.size(own.append) - 1 if own.append else 0
        self.log_size = (self.log_size if own.keep else 0) + added
        return save

    def _entries_kept(self, id: str, record: AnyRecord) -> int:
        stored_id, length, last = self._stored_log
        has_only_grown = 0 < length <= len(record.log) and record.log[length - 1] is last
        return length if id == stored_id and has_only_grown else 0


def _change(id: str, record: AnyRecord | dict[str, Json], keep: int) -> RecordChange:
    if isinstance(record, dict):
        return RecordChange(id, record | {"log": []}, 0, tuple(record["log"]))
    return RecordChange(id, replace(record, log=[]), keep, tuple(record.log[keep:]))
