"""Takes in games for two from a file or pasted text, losing no draft or move and doubling none."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import product
from typing import Final, Literal, NamedTuple

from parlour.chess import pricing
from parlour.local.chess import codes
from parlour.local.chess.comparing import carries_on, is_empty
from parlour.local.chess.games import Games, StoredGame, refuse_if_too_many
from parlour.local.chess.sharing import with_settings

Fate = Literal["added", "recoded", "updated", "known", "older", "empty"]
"""The first three are stored. With the others, this device's game stays as it is."""

_TESTS: Final[dict[Fate, Callable[[StoredGame, StoredGame], bool]]] = {
    "known": lambda new, old: carries_on(old.table, new.table) and carries_on(new.table, old.table),
    "empty": lambda new, old: _is_restart(new, old),
    "older": lambda new, old: carries_on(old.table, new.table),
    "updated": lambda new, old: _is_restart(old, new) or carries_on(new.table, old.table),
}
"""How an arriving game may stand to one that is here. The first that holds for any game decides."""


class Arrival(NamedTuple):
    game: StoredGame
    """What this device will hold of it."""
    fate: Fate


class Merge:
    """Works out what to store, and changes nothing."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._codes: set[str | None] = set(games.for_two)
        self._has_added = False
        self.taken: dict[str | None, StoredGame] = {}
        """The games to store, by code."""

    def take(self, new: StoredGame, fates: Iterable[Fate] = _TESTS) -> Arrival:
        """One of a file's games. An earlier merge may have recoded it, so all are compared."""
        same_code_first = sorted(self._own.values(), key=lambda old: old.code != new.code)
        for fate, old in product(fates, same_code_first):
            if _TESTS[fate](new, old):
                return Arrival(self._update(old, new) if fate == "updated" else old, fate)
        return self._add(new)

    def take_shared(self, new: StoredGame) -> Arrival:
        """A game that comes alone keeps its code if that is free, whatever else is here."""
        return self.take(new) if new.code in self._codes else self._add(new)

    def take_pasted(self, new: StoredGame) -> Arrival:
        """Even an older copy is opened, and a game that can't be read gives up its code."""
        if new.code not in self._codes or new.code not in self._own:
            self._codes.discard(new.code)
            return self._add(new)
        return self.take(new, ("known", "updated"))

    def check(self) -> None:
        """Raises IllegalAction, naming the cause, unless this device can store what was taken."""
        if self._has_added:
            refuse_if_too_many(len(self._codes))

    @cached_property
    def _own(self) -> dict[str | None, StoredGame]:
        return self._games.readable(self._games.for_two)

    def _update(self, old: StoredGame, new: StoredGame) -> StoredGame:
        """A game that comes back from another device gets back the custom piece that it left."""
        table, settings, left = new.table, new.table.scenario.settings, old.table.scenario.settings
        if table.seed == old.table.seed and settings.custom is None:
            table = with_settings(table, pricing.with_design(settings, left.custom))
        game = self._own[old.code] = self.taken[old.code] = StoredGame(table, old.code)
        return game

    def _add(self, new: StoredGame) -> Arrival:
        code = codes.new_code(new.table.seed, self._codes, new.code)
        self._codes.add(code)
        self._has_added = True
        self.taken[code] = StoredGame(new.table, code)
        return Arrival(self.taken[code], "added" if code == new.code else "recoded")


def _is_restart(one: StoredGame, other: StoredGame) -> bool:
    """Whether `one` is another game under the same code, with nothing in it yet."""
    return one.code == other.code and one.table.seed != other.table.seed and is_empty(one.table)
