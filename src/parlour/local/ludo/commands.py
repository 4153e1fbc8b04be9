"""What a player can tell a local game of Ludo and ask of it, besides what its table takes."""

from parlour.local.files import LoadFile, PreviewFile
from parlour.local.ludo.profile import Preferences
from parlour.ludo.rules import HouseRule
from parlour.tables.codec import Tagged
from parlour.tables.files import ExportFile
from parlour.tables.seats import Seat


class NewGame(Tagged, frozen=True):
    """With the same seats and rules."""


class SetUp(Tagged, frozen=True):
    """A new game with these."""

    seats: tuple[Seat, ...]
    rules: tuple[HouseRule, ...]


class SetPreferences(Tagged, frozen=True):
    preferences: Preferences


Command = NewGame | SetUp | SetPreferences | LoadFile
Query = ExportFile | PreviewFile
