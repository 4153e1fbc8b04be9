"""A game as a file: one JSON document with its record and the hash of its seed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple

from parlour.errors import IllegalAction
from parlour.tables import codec, files, protocol, records
from parlour.tables.codec import Json
from parlour.tables.ludo import words
from parlour.tables.ludo.profile import Profile
from parlour.tables.ludo.replay import Misfit, Unchecked, verify
from parlour.tables.ludo.saved import RECORD
from parlour.tables.ludo.sitting import Sitting

_MARK: Final = "ludo-loop"
_LARGEST_PROFILE: Final = (protocol.MAX_MESSAGE - files.LARGEST_FILE) // 2
"""One message must carry it beside the largest game, with room for it to grow."""


@dataclass(frozen=True, slots=True, kw_only=True)
class _Document:
    parlour: str
    format: int
    hash: str | None = None
    """A playable copy has none."""
    game: Json
    profile: Json = None
    """Only a playable copy has one."""


class Opened(NamedTuple):
    sitting: Sitting
    seed_hash: str
    """As the file gives it, or else the seed's own."""
    profile: Profile | None


def write(sitting: Sitting) -> str:
    game = RECORD.write(sitting.record())
    document = {"parlour": _MARK, "format": records.FORMAT, "hash": sitting.seed_hash, "game": game}
    return f"{codec.dump(document)}\n"


def read(raw: bytes) -> Opened:
    """Raises IllegalAction, naming the cause."""
    with files.reading(raw, _MARK, "Ludo Loop") as data:
        document: _Document = codec.decode(data, _Document, "file")
        sitting = Sitting(RECORD.read(document.game))
        records.refuse_newer(document.profile, "format", records.FORMAT)
        profile = codec.decode(document.profile, Profile | None, "file.profile")
        seed_hash = sitting.seed_hash if document.hash is None else document.hash
        sitting.is_doubted |= seed_hash != sitting.seed_hash
        return Opened(sitting, seed_hash, profile)


def read_base64(content: str) -> Opened:
    return read(files.from_base64(content))


def profile_after(opened: Opened, profile: Profile) -> Profile:
    """The profile with the file's merged in. Raises IllegalAction if it couldn't be stored."""
    if opened.profile is None:
        return profile
    merged = profile.merged(opened.profile)
    if len(codec.write(merged, Profile)) > _LARGEST_PROFILE:
        raise IllegalAction("That file can’t be loaded: its records are too many to add to yours.")
    return merged


def preview(opened: Opened, sitting: Sitting, profile: Profile) -> tuple[str, ...]:
    """What loading the file would do to that game and profile."""
    try:
        verdict = verify(opened.sitting, opened.seed_hash)
    except Unchecked as cause:
        verdict = f"{cause} It won’t count in the records."
    except Misfit as misfit:
        verdict = f"It doesn’t check out, so it won’t count in the records. {misfit}"
    if opened.sitting.record() == sitting.record():
        effect = "It is the game that is on the board."
    elif sitting.is_under_way:
        effect = "It takes the place of the game on the board, which you can bring back."
    else:
        effect = "It takes the place of the game on the board."
    return summary(opened.sitting), verdict, effect, *_changes_to(profile, opened)


def _changes_to(profile: Profile, opened: Opened) -> Iterator[str]:
    merged = profile_after(opened, profile)
    unchanged = set(profile.totals)
    if gainers := [row.name for row in merged.totals if row not in unchanged]:
        added = words.count(len(merged.game_ids - profile.game_ids), "finished game")
        yield f"It adds {added} to the records of {', '.join(gainers)}."
    elif opened.profile and opened.profile.totals:
        yield "Its records are all here already."
    if merged.preferences != profile.preferences:
        yield "It sets the preferences on the Play page."


def summary(sitting: Sitting) -> str:
    game, seating = sitting.game, sitting.seating
    players = ", ".join(words.label(seating, colour) for colour in seating.colours)
    rules = [name for rule, (name, _) in words.RULE_TEXTS.items() if rule in game.rules]
    state = (
        f"{seating[game.winner].title} won"
        if game.winner
        else f"Not finished, after {words.count(game.rolls, 'roll')}"
    )
    return f"{players}. {', '.join(rules) or 'No house rules'}. {state}."
