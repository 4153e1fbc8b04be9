"""A game's position as a layout, which is all that a puzzle keeps of it."""

from hashlib import sha256
from typing import Final, NamedTuple, Self

import msgspec

from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, PlayerName, distance, file_of, rank_of
from parlour.chess.formats.notation import layout_text, set_up
from parlour.chess.pieces import PACKS
from parlour.chess.pieces.peaceful import MEDIC
from parlour.chess.settings import Settings
from parlour.content.puzzles import Puzzle

_ID_LENGTH: Final = 6


class Start(NamedTuple):
    """What `Game.from_layout` takes."""

    layout: str
    turn: PlayerName = "white"
    power: str | None = None
    points: tuple[int, int] = (0, 0)
    credits: tuple[int, int] = (0, 0)

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle.layout, puzzle.turn, puzzle.power, puzzle.points, puzzle.credits)

    @property
    def id(self) -> str:
        return sha256(msgspec.json.encode(self)).hexdigest()[:_ID_LENGTH]

    def set_up(self) -> Position:
        """Before its first turn starts. Raises InvalidData if no game could start so."""
        settings = Settings(tuple(PACKS), power=self.power)
        return set_up(self.layout, settings, self.turn, self.points, self.credits)


def start_at(position: Position, power: str | None) -> Start:
    """Shields, forms and full charges are kept. Whatever else a piece remembers is lost."""
    pieces, entries = position.all_pieces(), layout_text(position).split(", ")
    for index, piece in enumerate(pieces):
        if piece.form.period and piece.is_charged:
            entries[index] += " ready"
        # The turn's start gives this shield back, and so a win that needs it needs the Medic.
        if _is_tended(position, piece):
            entries[index] = entries[index].replace(" shield", "")
    has_super = any(piece.kind.loyal and not piece.kind.royal for piece in pieces)
    return Start(
        ", ".join(entries),
        PLAYER_NAMES[position.turn],
        power if has_super else None,
        position.points if position.traders else (0, 0),
        position.credits,
    )


def _is_tended(position: Position, piece: Piece) -> bool:
    def is_in_line(medic: Piece) -> bool:
        return any(
            distance(square, medic.square) == 1
            and (
                file_of(square) == file_of(medic.square) or rank_of(square) == rank_of(medic.square)
            )
            for square in piece.footprint
        )

    if piece.side != position.turn or piece.form.self_reliant:
        return False
    medics = (each for each in position.army(piece.side) if each.form is MEDIC)
    return any(is_in_line(medic) and not position.is_held(medic) for medic in medics)
