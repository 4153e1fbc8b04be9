"""The tool's two files: the games that it has mined, and the puzzles that it has released."""

from pathlib import Path
from typing import Final

import msgspec

from parlour.content.puzzles import Puzzle
from tools.puzzles.judging import Candidate

RELEASED: Final = Path(__file__).parents[2] / "src" / "parlour" / "content" / "puzzles.jsonl"


class Mined(msgspec.Struct, frozen=True):
    """One game, which may have given nothing."""

    number: int
    theme: str
    candidates: list[Candidate]


class Released(Puzzle, frozen=True):
    game: int
    """Its number, so that a later run takes no second puzzle from it."""


def read_mined(path: Path) -> list[Mined]:
    return msgspec.json.Decoder(Mined).decode_lines(_content(path))


def read_released(path: Path) -> list[Released]:
    return msgspec.json.Decoder(Released).decode_lines(_content(path))


def append(path: Path, records: list[Mined] | list[Released]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(msgspec.json.Encoder().encode_lines(records))


def _content(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
