"""Opens a saved file, and says what loading it would do."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.local import files, limits
from parlour.local.ludo.profile import Profile
from parlour.local.ludo.upgrade import read_profile
from parlour.tables.ludo.guide import GUIDE
from parlour.tables.ludo.record import hash_of
from parlour.tables.ludo.replay import Misfit, Unchecked, verify
from parlour.tables.ludo.table import RECORD, LudoTable
from parlour.text import Message

_MOST_NAMED: Final = 10


class SavedFile(NamedTuple):
    table: LudoTable
    claimed_hash: str | None
    """A playable copy gives none."""
    profile: Profile


def read(raw: bytes) -> SavedFile:
    """Raises IllegalAction, naming the cause."""
    with files.reading(raw, "ludo") as document:
        record = RECORD.read(document.game)
        limits.check_arrival(record)
        if document.hash not in (None, hash_of(record)):
            record = replace(record, snapshot=replace(record.snapshot, is_doubted=True))
        return SavedFile(LudoTable.resume(record), document.hash, read_profile(document.profile))


def profile_after(file: SavedFile, profile: Profile) -> Profile:
    """The profile with the file's merged in. Raises IllegalAction if it couldn't be stored."""
    merged = profile.merged_with(file.profile)
    if merged == profile:
        return profile
    if limits.is_outgrown(profile.size, merged.size):
        raise IllegalAction(Message("file-refused", cause=Message("ludo-too-many-records")))
    return merged


def preview(file: SavedFile, table: LudoTable, profile: Profile) -> Iterator[Message]:
    """What loading the file would do to that game and profile."""
    merged, unchanged = profile_after(file, profile), set(profile.tallies)
    yield summary(file.table)
    yield _verdict(file)
    if file.table.record() == table.record():
        yield Message("ludo-file-is-on-board")
    else:
        yield Message("ludo-file-replaces-for-now" if table.is_under_way else "ludo-file-replaces")
    if gainers := tuple(row.name for row in merged.tallies if row not in unchanged):
        if len(gainers) > _MOST_NAMED:
            more = Message("ludo-file-more-people", count=len(gainers) - _MOST_NAMED)
            gainers = (*gainers[:_MOST_NAMED], more)
        games = len(merged.game_ids - profile.game_ids)
        yield Message("ludo-file-adds", games=games, names=gainers)
    elif file.profile.results or file.profile.old_totals:
        yield Message("ludo-file-adds-nothing")
    if count := len(merged.online) - len(profile.online):
        yield Message("file-adds-online-results", count=count)
    if merged.preferences != profile.preferences:
        yield Message("ludo-file-sets-preferences")


def _verdict(file: SavedFile) -> Message:
    try:
        return verify(file.table.record(), file.claimed_hash)
    except Unchecked as cause:
        return Message("ludo-file-unchecked", cause=cause.message)
    except Misfit as cause:
        return Message("ludo-file-misfits", cause=cause.message)


def summary(table: LudoTable) -> Message:
    record = table.record()
    players = tuple(map(table.players.label, table.players.colours))
    rules = tuple(
        Message(f"ludo-rule-{rule}") for rule in GUIDE.rules if rule in record.scenario.rules
    )
    if table.is_over and table.winner:
        state = Message("ludo-summary-won", name=table.players.title(table.winner))
    else:
        state = Message("ludo-summary-unfinished", rolls=record.snapshot.game.rolls)
    return Message("ludo-summary", players=players, rules=rules, state=state)
