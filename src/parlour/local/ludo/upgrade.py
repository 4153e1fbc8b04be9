"""Reads a stored profile of any format. Format 1 had most of its games only as totals."""

import msgspec

from parlour.errors import InvalidData
from parlour.local import totals
from parlour.local.ludo.profile import Outcome, Preferences, Profile
from parlour.local.totals import Count
from parlour.names import likeness
from parlour.tables import codec, records
from parlour.tables.codec import Data, Json
from parlour.text import Message


class _Tally(Data, frozen=True):
    name: str
    games: int = 0
    wins: int = 0


class _FinishedGame(Outcome, frozen=True):
    id: str


class _Profile(Data, frozen=True):
    format: int = 1
    preferences: Preferences = Preferences()
    tallies: tuple[_Tally, ...] = ()
    counted: tuple[str, ...] = ()
    """The ids of the latest games in the tallies."""
    finished: tuple[_FinishedGame, ...] = ()


def read_profile(data: Json) -> Profile:
    """None gives a new one. Raises InvalidData, naming the cause."""
    if data is None:
        return Profile()
    if records.format_of(data) in (1, None):
        data = msgspec.to_builtins(_from_format_1(codec.convert(data, _Profile, "profile")))
    return codec.convert(data, Profile, "profile")


def _from_format_1(old: _Profile) -> Profile:
    if any(not 0 <= tally.wins <= tally.games for tally in old.tallies):
        raise InvalidData(Message("ludo-impossible-wins"))
    spellings: dict[str, str] = {}
    names = [spellings.setdefault(likeness(tally.name), tally.name) for tally in old.tallies]
    counts = (
        Count(name, column, number)
        for name, tally in zip(names, old.tallies, strict=True)
        for column, number in (("games", tally.games), ("wins", tally.wins))
    )
    # Several people may have played one game, so only the busiest shows how many there were.
    played = max((tally.games for tally in old.tallies), default=0)
    return Profile(
        preferences=old.preferences,
        results={game.id: Outcome(game.people, game.winner) for game in old.finished},
        old_totals=totals.from_format_1(counts, old.counted, played),
    )
