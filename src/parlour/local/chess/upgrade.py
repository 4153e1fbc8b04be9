"""Reads a file, copied text or a browser's storage, and upgrades what format 1 left in it.

Format 1 kept a game's code in its record, and the other games in the profile, as copied text.
The records themselves are upgraded by their table.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Final, NamedTuple

from msgspec import Meta

from parlour.chess.pieces.custom import Design, why_unplayable
from parlour.errors import InvalidData, ParlourError
from parlour.local import files, totals
from parlour.local.chess import copied_text
from parlour.local.chess.profile import Preferences, Profile, SavedArmy
from parlour.local.chess.results import OUTCOMES, Outcome, Results, Tally
from parlour.tables import codec, records
from parlour.tables.codec import Data, Json
from parlour.tables.files import LARGEST_FILE, MOST_SAVED_GAMES, Document, GameInFile
from parlour.text import Message

_MOST_UNPACKED: Final = 42_000_000
"""Format 1 could reopen 21 packed games, of 2 MB each."""
_MOST_INFLATION: Final = 20
"""Real games unpack to under 10 times their text, and junk to as much as 750 times."""


class _PackedGame(Data, frozen=True):
    room: str | None
    summary: str
    text: str


class _OldProfile(Data, frozen=True):
    format: int = 1
    preferences: Preferences = Preferences()
    achievements: tuple[str, ...] = ()
    tallies: tuple[Tally, ...] = ()
    counted: tuple[str, ...] = ()
    """The ids of the latest games. Some also say where they were counted: `ID easy losses`."""
    armies: tuple[SavedArmy, ...] = ()
    design: Design | None = None
    parked: Annotated[tuple[_PackedGame, ...], Meta(max_length=MOST_SAVED_GAMES)] = ()


class UnpackedGame(NamedTuple):
    """These are parsed one at a time, since parsed JSON takes eight times the memory."""

    packed: _PackedGame
    json: bytes

    def parse(self) -> GameInFile:
        """Text that holds no record is kept in one of its own, so that nothing is thrown away."""
        return self._parse_within(LARGEST_FILE)

    def as_unreadable(self) -> GameInFile:
        """A large one stays packed, or junk could fill the memory."""
        return self._parse_within(LARGEST_FILE // MOST_SAVED_GAMES)

    def _parse_within(self, most: int) -> GameInFile:
        with suppress(ParlourError):
            match files.parse(self.json, "chess") if len(self.json) <= most else None:
                case {"log": list()} as record:
                    return GameInFile(record, self.packed.room)
        return GameInFile({copied_text.DAMAGED_TEXT: self.packed.text, "log": []}, self.packed.room)


def read_profile(data: Json) -> tuple[Profile | None, tuple[UnpackedGame, ...]]:
    """Also gives the games that it held, unchecked. Raises InvalidData, naming the cause."""
    if data is None:
        return None, ()
    if records.format_of(data) == records.FORMAT:
        profile, games = codec.convert(data, Profile, "profile"), []
    else:
        old = codec.convert(data, _OldProfile, "profile")
        kept = old.preferences, old.achievements, _results(old), old.armies, old.design
        profile = Profile(records.FORMAT, *kept)
        games = _unpacked(old.parked)
    if profile.design and (flaw := why_unplayable(profile.design)):
        raise InvalidData(flaw)
    return profile, tuple(games)


def code_of(record: Json, stored_beside: str | None) -> str | None:
    match record:
        case {"format": 1, "snapshot": {"room": str(room)}}:
            return room
    return stored_beside


def read_copied(data: Json) -> tuple[Json, str | None]:
    """The record and its code. Copied text holds a shared file, or in format 1 a record alone."""
    if records.format_of(data) == 1:
        return data, code_of(data, None)
    file = codec.convert(data, Document, "game")
    return file.game, code_of(file.game, file.code)


def _unpacked(games: Sequence[_PackedGame]) -> list[UnpackedGame]:
    """Raises InvalidData if they come to more than real games would."""
    allowed = _MOST_INFLATION * sum(len(game.text) for game in games)
    most = min(max(allowed, LARGEST_FILE), _MOST_UNPACKED)
    inflater = copied_text.Inflater(most)
    try:
        return [UnpackedGame(game, _inflated(game.text, inflater)) for game in games]
    except copied_text.TooLarge:
        raise InvalidData(Message("load-packed-too-large", megabytes=most // 1_000_000)) from None


def _inflated(text: str, inflater: copied_text.Inflater) -> bytes:
    """Empty if the text is damaged."""
    try:
        return inflater.inflate(copied_text.find(text))
    except copied_text.TooLarge:
        raise
    except ParlourError:
        return b""


def _results(old: _OldProfile) -> Results:
    """A game whose outcome was noted leaves the counts, and is stored by its id."""
    tallies, entries = {each.level: each for each in reversed(old.tallies)}, set(old.counted)
    counts = Counter[Outcome]()
    for outcome in OUTCOMES:
        counts[outcome] = getattr(tallies.get(outcome.level), outcome.column, 0)
    best, first, others = {}, {}, []
    by_note = {f"{each.level} {each.column}": each for each in OUTCOMES}
    notes = defaultdict[str, list[Outcome]](list)
    for game, _, note in (entry.partition(" ") for entry in entries):
        if note in by_note:
            notes[game].append(by_note[note])
    for game in sorted(entry for entry in entries if " " not in entry):
        noted = sorted(notes[game], key=OUTCOMES.index) if game in notes else None
        if noted and counts[noted[-1]]:
            first[game], best[game] = noted[0], noted[-1]
            counts[noted[-1]] -= 1
        else:
            others.append(game)
    rest = (totals.Count(each.level, each.column, number) for each, number in counts.items())
    return Results(best, totals.from_format_1(rest, others, counts.total()), first)
