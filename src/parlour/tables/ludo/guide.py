"""What a page needs that is the same in every game."""

from typing import Final

from parlour.ludo import board
from parlour.ludo.board import COLOURS, Cell, Colour
from parlour.ludo.bots import BOTS, BotName
from parlour.ludo.presets import PRESETS, TYPICAL_ROLLS, PresetName
from parlour.ludo.rules import HOUSE_RULES, HouseRule, in_order
from parlour.tables.codec import Data
from parlour.tables.ludo.players import NAME_LENGTH


class Route(Data, frozen=True):
    colour: Colour
    path: tuple[Cell, ...]
    """The cell for each progress, from the start to the finish."""


class Preset(Data, frozen=True):
    name: PresetName
    rules: tuple[HouseRule, ...]
    rolls: tuple[tuple[int, int], ...]
    """For each number of seats, the rolls of a typical game."""


class Guide(Data, frozen=True):
    grid: int
    loop_length: int
    seats: tuple[Route, ...]
    rules: tuple[HouseRule, ...]
    """In the order in which they are listed for a player."""
    presets: tuple[Preset, ...]
    bots: tuple[BotName, ...]
    name_length: int


GUIDE: Final = Guide(
    board.GRID,
    board.LOOP_LENGTH,
    tuple(Route(colour, board.path(seat)) for seat, colour in enumerate(COLOURS)),
    tuple(sorted(HOUSE_RULES, key=lambda rule: rule != "quick-game")),
    tuple(
        Preset(name, in_order(rules), tuple(TYPICAL_ROLLS[name].items()))
        for name, rules in PRESETS.items()
    ),
    tuple(BOTS),
    NAME_LENGTH,
)
