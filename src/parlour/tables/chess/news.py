"""The table's own events, beside those of the board."""

from dataclasses import dataclass

from parlour.chess.core import events
from parlour.chess.core.squares import PlayerName


@dataclass(frozen=True, slots=True)
class Remarked:
    text: str


@dataclass(frozen=True, slots=True)
class Earned:
    name: str
    unlocks: str | None
    """The name of a piece."""


@dataclass(frozen=True, slots=True)
class HandedOver:
    """In a room: the device should go to this side."""

    side: PlayerName
    text: str


Event = events.Event | Remarked | Earned | HandedOver
