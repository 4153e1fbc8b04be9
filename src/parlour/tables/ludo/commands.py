"""What a seat can tell the table, and what anyone can ask it."""

from parlour.tables.codec import Tagged
from parlour.tables.files import ExportFile
from parlour.tables.links import ShareGame


class Roll(Tagged, frozen=True):
    pass


class Move(Tagged, frozen=True):
    token: int


Command = Roll | Move


class CountDice(Tagged, frozen=True):
    pass


Query = CountDice | ExportFile | ShareGame
