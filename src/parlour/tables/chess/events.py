"""The table's own events, beside those of the board."""

from parlour.chess.core import events
from parlour.chess.core.squares import PlayerName
from parlour.tables.codec import Tagged
from parlour.text import Message


class Remarked(Tagged, frozen=True):
    text: Message


class HandedOver(Tagged, frozen=True):
    """The device that two people share should go to this side."""

    side: PlayerName
    text: Message


Event = events.Event | Remarked | HandedOver
