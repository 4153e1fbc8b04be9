"""Takes in games for two from a file or pasted text, losing no draft or move and doubling none."""

from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from parlour.local.chess import codes
from parlour.local.chess.comparing import carries_on, is_empty
from parlour.local.chess.games import Games, StoredGame, refuse_if_full
from parlour.local.chess.sharing import with_settings

Fate = Literal["added", "recoded", "updated", "known", "older", "empty"]
"""The first three are stored. With the others, this device's game stays as it is."""


class Arrival(NamedTuple):
    game: StoredGame
    """What this device will hold of it."""
    fate: Fate


class Merge:
    """Works out what to store, and changes nothing. Raises IllegalAction if there are too many."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._codes: set[str | None] = set(games.for_two)
        self.taken: dict[str | None, StoredGame] = {}
        """The games to store, by code."""

    def take(self, new: StoredGame) -> Arrival:
        """One of a file's games. An earlier merge may have recoded it, so all are compared."""
        own = self._same_code_first(new)
        return _known(new, own) or _outdated(new, own) or self._update(new, own) or self._add(new)

    def take_shared(self, new: StoredGame) -> Arrival:
        """A game that comes alone keeps its code if that is free, whatever else is here."""
        return self.take(new) if new.code in self._codes else self._add(new)

    def take_pasted(self, new: StoredGame) -> Arrival:
        """Even an older copy is opened, and a game that can't be read gives up its code."""
        if new.code not in self._codes or new.code not in self._own:
            self._codes.discard(new.code)
            return self._add(new)
        own = self._same_code_first(new)
        return _known(new, own) or self._update(new, own) or self._add(new)

    @cached_property
    def _own(self) -> dict[str | None, StoredGame]:
        return self._games.sound(self._games.for_two)

    def _same_code_first(self, new: StoredGame) -> list[StoredGame]:
        return sorted(self._own.values(), key=lambda old: old.code != new.code)

    def _update(self, new: StoredGame, own: list[StoredGame]) -> Arrival | None:
        for old in own:
            if _is_restart(old, new) or carries_on(new.table, old.table):
                game = self._own[old.code] = self.taken[old.code] = _in_place_of(old, new)
                return Arrival(game, "updated")
        return None

    def _add(self, new: StoredGame) -> Arrival:
        refuse_if_full(self._codes)
        code = codes.new_code(new.table.seed, self._codes, new.code)
        self._codes.add(code)
        self.taken[code] = StoredGame(new.table, code)
        return Arrival(self.taken[code], "added" if code == new.code else "recoded")


def _known(new: StoredGame, own: list[StoredGame]) -> Arrival | None:
    for old in own:
        if carries_on(old.table, new.table) and carries_on(new.table, old.table):
            return Arrival(old, "known")
    return None


def _outdated(new: StoredGame, own: list[StoredGame]) -> Arrival | None:
    for old in own:
        if _is_restart(new, old):
            return Arrival(old, "empty")
        if carries_on(old.table, new.table):
            return Arrival(old, "older")
    return None


def _is_restart(one: StoredGame, other: StoredGame) -> bool:
    """Whether `one` is another game under the same code, with nothing in it yet."""
    return one.code == other.code and one.table.seed != other.table.seed and is_empty(one.table)


def _in_place_of(old: StoredGame, new: StoredGame) -> StoredGame:
    """A game that comes back from another device gets back the custom piece that it left here."""
    table, settings = new.table, new.table.scenario.settings
    if table.seed == old.table.seed and settings.custom is None:
        table = with_settings(table, replace(settings, custom=old.table.scenario.settings.custom))
    return StoredGame(table, old.code)
