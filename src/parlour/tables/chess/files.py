"""The offline file: one JSON document with the game in progress and the whole profile."""

from dataclasses import dataclass
from typing import Final

from parlour.chess.story import count
from parlour.tables import codec, files, records
from parlour.tables.chess import rooms
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.saved import RECORD
from parlour.tables.chess.sitting import Sitting
from parlour.tables.codec import Json

_MARK: Final = "point-draft-chess"


@dataclass(frozen=True, slots=True)
class _Document:
    parlour: str
    format: int
    game: Json
    profile: Json = None
    """A shared game has none."""


def write(sitting: Sitting, profile: Profile | None) -> str:
    game, saved = RECORD.write(sitting.record()), codec.encode(profile, Profile | None)
    document = _Document(_MARK, records.FORMAT, game, saved)
    return f"{codec.dump(codec.encode(document, _Document))}\n"


def load(content: str, own: Profile) -> tuple[Sitting, Profile]:
    """The game to open, and the profile merged. Every game of `own` must be parked.

    `content` is the file's bytes in Base64. Raises IllegalAction, naming the cause.
    """
    sitting, loaded = _read(content, own)
    return sitting, _merged(own, loaded, [*_waiting(loaded), sitting])


def preview(content: str, own: Profile) -> list[str]:
    """What `load` would do. It refuses whatever that would."""
    sitting, loaded = _read(content, own)
    waiting = _waiting(loaded)
    merged = _merged(own, loaded, [*waiting, sitting])
    where = "against the AI" if sitting.room is None else f"in room {sitting.room}"
    lines = [f"Opens a game {where}: {rooms.summary(sitting)}."]
    if any(game.room is None for game in (*waiting, sitting)):
        lines.append("The file’s game against the AI takes the place of your own.")
    new = len(set(loaded.achievements).difference(own.achievements))
    lines.append(f"Adds {count(new, 'achievement')}. You keep every one that you have.")
    if armies := len(merged.armies) - len(own.armies):
        lines.append(f"Adds {armies} saved {'army' if armies == 1 else 'armies'}.")
    if others := sum(game.room is not None for game in waiting):
        lines.append(f"Brings {count(others, 'other room')}.")
    if damaged := len(loaded.parked) - len(waiting):
        lines.append(f"Leaves out {count(damaged, 'damaged game')}.")
    if loaded.design is not None and loaded.design != own.design:
        replaced = f", in place of “{own.design.name}”" if own.design else ""
        lines.append(f"Sets your custom piece to “{loaded.design.name}”{replaced}.")
    return [*lines, "Takes on the file’s settings."]


def _waiting(loaded: Profile) -> list[Sitting]:
    """Those of a file's parked games that can be read: one bad room mustn't cost a whole backup."""
    return [sitting for game in loaded.parked if (sitting := rooms.reopen(game))]


def _merged(own: Profile, loaded: Profile, arrivals: list[Sitting]) -> Profile:
    profile = own.merged_with(loaded)
    for arrival in arrivals:
        take_in = rooms.park if arrival.room is None else rooms.admit
        profile = take_in(profile, arrival)
    return profile


def _read(content: str, own: Profile) -> tuple[Sitting, Profile]:
    with files.reading(files.from_base64(content), _MARK, "Point Draft Chess") as data:
        document: _Document = codec.decode(data, _Document, "file")
        records.refuse_newer(document.profile, "format", records.FORMAT)
        profile: Profile | None = codec.decode(document.profile, Profile | None, "profile")
        sitting = Sitting.restore(RECORD.read(document.game))
        return sitting, profile or Profile(preferences=own.preferences)
