"""The table's own event, beside those of the board."""

from parlour.chess.core import events
from parlour.tables.codec import Tagged
from parlour.text import Message


class Remarked(Tagged, frozen=True):
    text: Message


Event = events.Event | Remarked
