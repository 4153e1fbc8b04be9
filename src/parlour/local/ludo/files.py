"""Opens a saved file, and says what loading it would do."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from parlour.local import files
from parlour.local.ludo.profile import Profile
from parlour.local.ludo.upgrade import read_profile
from parlour.tables.ludo.guide import GUIDE
from parlour.tables.ludo.record import hash_of
from parlour.tables.ludo.replay import Misfit, Unchecked, verify
from parlour.tables.ludo.table import RECORD, LudoTable
from parlour.text import Message


class SavedFile(NamedTuple):
    table: LudoTable
    claimed_hash: str | None
    """A playable copy gives none."""
    profile: Profile


def read(raw: bytes) -> SavedFile:
    """Raises IllegalAction, naming the cause."""
    with files.reading(raw, "ludo") as document:
        record = RECORD.read(document.game)
        if document.hash not in (None, hash_of(record)):
            record = replace(record, snapshot=replace(record.snapshot, is_doubted=True))
        return SavedFile(LudoTable.resume(record), document.hash, read_profile(document.profile))


def profile_after(file: SavedFile, profile: Profile) -> Profile:
    """The profile with the file's merged in. Raises IllegalAction if it couldn't be stored."""
    merged = profile.merged_with(file.profile)
    if merged == profile:
        return profile
    files.refuse_if_too_large(merged, Message("ludo-too-many-records"))
    return merged


def preview(file: SavedFile, table: LudoTable, profile: Profile) -> Iterator[Message]:
    """What loading the file would do to that game and profile."""
    yield summary(file.table)
    try:
        yield verify(file.table.record(), file.claimed_hash)
    except Unchecked as cause:
        yield Message("ludo-file-unchecked", cause=cause.message)
    except Misfit as cause:
        yield Message("ludo-file-misfits", cause=cause.message)
    if file.table.record() == table.record():
        yield Message("ludo-file-is-on-board")
    else:
        yield Message("ludo-file-replaces-for-now" if table.is_under_way else "ludo-file-replaces")
    merged, unchanged = profile_after(file, profile), set(profile.tallies)
    if gainers := tuple(row.name for row in merged.tallies if row not in unchanged):
        yield Message(
            "ludo-file-adds", games=len(merged.game_ids - profile.game_ids), names=gainers
        )
    elif file.profile.tallies:
        yield Message("ludo-file-adds-nothing")
    if merged.preferences != profile.preferences:
        yield Message("ludo-file-sets-preferences")


def summary(table: LudoTable) -> Message:
    record = table.record()
    players = tuple(map(table.players.label, table.players.colours))
    rules = tuple(
        Message(f"ludo-rule-{rule}") for rule in GUIDE.rules if rule in record.scenario.rules
    )
    if table.is_over:
        state = Message("ludo-summary-won", name=table.players.title(table.on_turn.colour))
    else:
        state = Message("ludo-summary-unfinished", rolls=record.snapshot.game.rolls)
    return Message("ludo-summary", players=players, rules=rules, state=state)
