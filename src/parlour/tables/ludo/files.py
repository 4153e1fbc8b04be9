"""A game as a file: one JSON document with its record and the hash of its seed."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from parlour.tables import codec, files, records
from parlour.tables.codec import Json
from parlour.tables.ludo import words
from parlour.tables.ludo.replay import Misfit, verify
from parlour.tables.ludo.saved import RECORD
from parlour.tables.ludo.sitting import Sitting

_MARK: Final = "ludo-loop"


@dataclass(frozen=True, slots=True)
class _Document:
    parlour: str
    format: int
    hash: str
    game: Json


class Opened(NamedTuple):
    sitting: Sitting
    seed_hash: str
    """As the file gives it."""


def write(sitting: Sitting) -> str:
    document = _Document(_MARK, records.FORMAT, sitting.seed_hash, RECORD.write(sitting.record()))
    return f"{codec.dump(codec.encode(document, _Document))}\n"


def read(raw: bytes) -> Opened:
    """Raises IllegalAction, naming the cause."""
    with files.reading(raw, _MARK, "Ludo Loop") as data:
        document: _Document = codec.decode(data, _Document, "file")
        return Opened(Sitting(RECORD.read(document.game)), document.hash)


def read_base64(content: str) -> Opened:
    return read(files.from_base64(content))


def preview(opened: Opened) -> tuple[str, ...]:
    """What loading the file would do."""
    try:
        verdict = verify(*opened)
    except Misfit as misfit:
        verdict = f"It doesn’t check out. {misfit}"
    return summary(opened.sitting), verdict, "It takes the place of the game on the board."


def summary(sitting: Sitting) -> str:
    game, seating = sitting.game, sitting.seating
    players = ", ".join(words.label(seating, colour) for colour in seating.colours)
    rules = [name for rule, (name, _) in words.RULE_TEXTS.items() if rule in game.rules]
    state = f"{seating[game.winner].title} won" if game.winner else "Not finished"
    return f"{players}. {', '.join(rules) or 'No house rules'}. {state}."
