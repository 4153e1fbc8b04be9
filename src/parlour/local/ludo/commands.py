"""What a player can tell a local game of Ludo and ask of it, besides what its table takes."""

from parlour.local.files import LoadFile, PreviewFile
from parlour.local.ludo.profile import Preferences
from parlour.local.online_results import AddOnlineResults
from parlour.local.temporary import LinkAsFile, OpenLink
from parlour.ludo.board import Colour
from parlour.ludo.bots import BotName
from parlour.ludo.rules import HouseRule
from parlour.tables.codec import Data, Tagged
from parlour.tables.files import ExportFile


class NewPlayer(Data, frozen=True):
    colour: Colour
    bot: BotName | None = None
    name: str = ""


class NewGame(Tagged, frozen=True):
    """With the same seats and rules."""


class SetUp(Tagged, frozen=True):
    """A new game with these."""

    players: tuple[NewPlayer, ...]
    rules: tuple[HouseRule, ...]


class PlayOn(Tagged, frozen=True):
    """After a win, the rest race for second and third place."""


class SetPreferences(Tagged, frozen=True):
    preferences: Preferences


Command = NewGame | SetUp | PlayOn | SetPreferences | LoadFile | AddOnlineResults
Query = ExportFile | PreviewFile | OpenLink | LinkAsFile
