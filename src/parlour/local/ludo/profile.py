"""What outlasts a game: the preferences, and each person's wins."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from functools import cached_property
from typing import Final

from msgspec import field
from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.local import limits, online_results, totals
from parlour.local.online_results import OnlineResults, OnlineTally
from parlour.local.sound import USUAL_VOLUME, Volume
from parlour.local.totals import OldTotals
from parlour.ludo.board import COLOURS, name_of
from parlour.names import likeness, printable
from parlour.tables import codec
from parlour.tables.codec import Data
from parlour.tables.ludo.record import LudoRecord, hash_of
from parlour.tables.ludo.speed import Speed
from parlour.tables.records import FORMAT
from parlour.text import Message, Text, one_line

YOU: Final = "you"

MOST_ROWS: Final = 200
"""Of the tallies. Every view holds them."""

_ID_DIGITS: Final = 16
_NAMELESS: Final[dict[str, Message]] = {
    YOU: Message("ludo-you"),
    "": Message("ludo-unnamed"),
    **{str(colour): name_of(colour) for colour in COLOURS},
}


class Preferences(Data, frozen=True):
    speed: Speed = "normal"
    auto_roll: bool = False
    auto_move: bool = False
    """Plays the die when there is only one distinct move."""
    hints: bool = False
    shapes: bool = False
    sound: bool = True
    volume: Volume = USUAL_VOLUME
    vibration: bool = True


class Outcome(Data, frozen=True):
    people: tuple[str, ...]
    """Whoever gave no name goes by their colour, or by `YOU` if they were the only person."""
    winner: str | None
    """None if a bot won."""


class Tally(Data, frozen=True):
    name: Text
    games: int
    wins: int


class Profile(Data, frozen=True, dict=True, gc=True):
    format: int = FORMAT
    preferences: Preferences = Preferences()
    results: dict[str, Outcome] = field(default_factory=dict)
    """By game id, so that two profiles merge exactly."""
    old_totals: tuple[OldTotals, ...] = ()
    online: OnlineResults = field(default_factory=dict)

    @cached_property
    def game_ids(self) -> set[str]:
        return self.results.keys() | self._in_old_totals

    @cached_property
    def size(self) -> int:
        """Of the parts that grow."""
        return codec.size((self.results, self.old_totals, self.online))

    @cached_property
    def tallies(self) -> tuple[Tally, ...]:
        """One row for each person. Names that are alike go under the first spelling."""
        outcomes = Counter(self.results.values())
        outcomes.subtract(self.results[id] for id in self._in_old_totals & self.results.keys())
        games, wins = Counter[str](), Counter[str]()
        for name, count in totals.add_up(self.old_totals).items():
            games[name], wins[name] = count["games"], count["wins"]
        for outcome, times in (+outcomes).items():
            for name in outcome.people:
                games[name] += times
                wins[name] += times * (name == outcome.winner)
        spellings = defaultdict[str, list[str]](list)
        for name in games:
            spellings[likeness(name)].append(name)
        played = {person: sum(games[name] for name in names) for person, names in spellings.items()}
        busiest = set(heapq.nlargest(MOST_ROWS, played, key=played.__getitem__))
        return tuple(
            Tally(
                _NAMELESS.get(person, printable(one_line(names[0]))),
                played[person],
                sum(wins[name] for name in names),
            )
            for person, names in spellings.items()
            if person in busiest
        )

    @cached_property
    def online_tally(self) -> OnlineTally:
        return online_results.tally_of(self.online)

    def with_preferences(self, preferences: Preferences) -> Profile:
        changed = replace(self, preferences=preferences)
        # What has been worked out from the results still holds.
        changed.__dict__.update(self.__dict__)
        return changed

    def with_result(self, id: str, outcome: Outcome) -> Profile:
        """Finishing a game again, from a file, doesn't count. Nor does any, once it is full."""
        is_known = id in self.results or id in self._in_old_totals
        if is_known or not outcome.people or limits.is_full(self.size):
            return self
        return replace(self, results={**self.results, id: outcome})

    def with_online(self, added: OnlineResults) -> Profile:
        """Raises IllegalAction if there is no room for them."""
        changed = replace(self, online=online_results.joined(self.online, added))
        if limits.is_outgrown(self.size, changed.size):
            raise IllegalAction(Message("ludo-too-many-records"))
        return changed

    def merged_with(self, other: Profile) -> Profile:
        """With the other's games, and with its preferences unless some were chosen here."""
        results = dict(self.results)
        for id, outcome in other.results.items():
            # Two devices may have ended one saved game differently. Both must keep the same end.
            results[id] = max(results.get(id, outcome), outcome, key=_precedence)
        has_chosen = self.preferences != Preferences()
        return Profile(
            preferences=self.preferences if has_chosen else other.preferences,
            results=results,
            old_totals=totals.merged(self.old_totals, other.old_totals),
            online=online_results.joined(self.online, other.online),
        )

    @cached_property
    def _in_old_totals(self) -> set[str]:
        return {id for each in self.old_totals for id in each.games}


def game_id(record: LudoRecord) -> str:
    """It is the same on every device, and doesn't give the seed away."""
    return hash_of(record)[:_ID_DIGITS]


def _precedence(outcome: Outcome) -> tuple[bool, str, tuple[str, ...]]:
    """A person's win comes before a bot's."""
    return outcome.winner is not None, outcome.winner or "", outcome.people
