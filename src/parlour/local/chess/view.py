"""What local play shows beside its table: the view, the events and the answers."""

from parlour.chess.core.squares import PlayerName
from parlour.chess.pieces.custom import Design
from parlour.local.chess.profile import Preferences, SavedArmy
from parlour.local.chess.results import Tally
from parlour.local.files import Previewed
from parlour.tables.codec import Data, Tagged
from parlour.tables.files import Exported
from parlour.text import Message, Text


class AchievementView(Data, frozen=True):
    name: Message
    task: Message
    unlocks: Text | None
    """The name of a piece."""
    is_earned: bool


class ListedGame(Data, frozen=True):
    code: str
    summary: Text


class LocalView(Data, frozen=True):
    preferences: Preferences
    achievements: tuple[AchievementView, ...]
    locks: dict[str, Message]
    """How to unlock each kind that is still locked, by its key."""
    tallies: tuple[Tally, ...]
    armies: tuple[SavedArmy, ...]
    design: Design | None
    code: str | None
    """That of the open game, if it is for two people."""
    games: tuple[ListedGame, ...]
    """The games for two at this device, with the open one first."""


class Earned(Tagged, frozen=True):
    name: Message
    unlocks: Text | None


class HandedOver(Tagged, frozen=True):
    """In a game for two, the device should go to this side."""

    side: PlayerName
    text: Message


Event = Earned | HandedOver

Answer = Exported | Previewed
