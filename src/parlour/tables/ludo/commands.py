"""What a player can tell the table, and ask it."""

from dataclasses import dataclass

from parlour.ludo.rules import HouseRule
from parlour.tables.ludo.profile import Preferences
from parlour.tables.ludo.seating import Player


@dataclass(frozen=True, slots=True)
class Roll:
    pass


@dataclass(frozen=True, slots=True)
class Move:
    token: int


@dataclass(frozen=True, slots=True)
class NewGame:
    """With the same players and rules."""


@dataclass(frozen=True, slots=True)
class SetUp:
    """A new game with these."""

    players: tuple[Player, ...]
    rules: tuple[HouseRule, ...]


@dataclass(frozen=True, slots=True)
class SetPreferences:
    preferences: Preferences


@dataclass(frozen=True, slots=True)
class LoadFile:
    content: str
    """The file's bytes in Base64."""


Command = Roll | Move | NewGame | SetUp | SetPreferences | LoadFile


@dataclass(frozen=True, slots=True)
class CountDice:
    pass


@dataclass(frozen=True, slots=True)
class ExportFile:
    pass


@dataclass(frozen=True, slots=True)
class PreviewFile:
    content: str


Query = CountDice | ExportFile | PreviewFile
