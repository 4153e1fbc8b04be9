"""What the client needs that is the same in every game."""

from dataclasses import dataclass
from typing import Final

from parlour.ludo import board
from parlour.ludo.board import COLOURS, Cell, Colour
from parlour.ludo.bots import BotName
from parlour.ludo.rules import HouseRule
from parlour.tables import files
from parlour.tables.ludo.seating import NAME_LENGTH
from parlour.tables.ludo.words import RULE_TEXTS


@dataclass(frozen=True, slots=True)
class Seat:
    colour: Colour
    path: tuple[Cell, ...]
    """The cell for each progress, from the start to the finish."""


@dataclass(frozen=True, slots=True)
class RuleText:
    rule: HouseRule
    name: str
    effect: str


@dataclass(frozen=True, slots=True)
class BotText:
    bot: BotName
    name: str
    manner: str


@dataclass(frozen=True, slots=True)
class Limits:
    name_length: int
    file_bytes: int
    file_too_large: str


@dataclass(frozen=True, slots=True)
class Guide:
    grid: int
    loop_length: int
    seats: tuple[Seat, ...]
    rules: tuple[RuleText, ...]
    bots: tuple[BotText, ...]
    limits: Limits


GUIDE: Final = Guide(
    board.GRID,
    board.LOOP_LENGTH,
    tuple(Seat(colour, board.path(seat)) for seat, colour in enumerate(COLOURS)),
    tuple(RuleText(rule, *texts) for rule, texts in RULE_TEXTS.items()),
    (
        BotText("classic", "Classic", "captures when it can"),
        BotText("runner", "Runner", "races its furthest token"),
        BotText("sharp", "Sharp", "plays to win"),
    ),
    Limits(NAME_LENGTH, files.LARGEST_FILE, files.TOO_LARGE),
)
