"""The offline file: one JSON document with the game in progress and the whole profile."""

from dataclasses import dataclass
from typing import Final

from parlour.tables import codec, files, records
from parlour.tables.chess import rooms
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.saved import RECORD
from parlour.tables.chess.sitting import Sitting
from parlour.tables.codec import Json
from parlour.tables.table import Replaced

_MARK: Final = "point-draft-chess"


@dataclass(frozen=True, slots=True)
class _Document:
    parlour: str
    format: int
    game: Json
    """A file that only brings back a custom piece has none."""
    profile: Json = None
    """A shared game has none."""


def write(sitting: Sitting | None, profile: Profile | None) -> str:
    game = None if sitting is None else RECORD.write(sitting.record())
    document = _Document(_MARK, records.FORMAT, game, codec.encode(profile, Profile | None))
    return f"{codec.dump(codec.encode(document, _Document))}\n"


def read(content: str) -> tuple[Sitting | None, Profile | None]:
    """`content` is the file's bytes in Base64. Raises IllegalAction, naming the cause."""
    with files.reading(files.from_base64(content), _MARK, "Point Draft Chess") as data:
        document: _Document = codec.decode(data, _Document, "file")
        records.refuse_newer(document.profile, "format", records.FORMAT)
        profile: Profile | None = codec.decode(document.profile, Profile | None, "profile")
        if document.game is None and profile is not None:
            return None, profile
        return Sitting.restore(RECORD.read(document.game)), profile


def replaced(game: Sitting) -> Replaced:
    """The way back to a game that is being thrown away."""
    return Replaced(rooms.describe(game), write(game, None))
