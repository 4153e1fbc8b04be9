"""Ludo Loop: a race of four tokens around a loop of 52 cells."""

from parlour.ludo.events import Captured, Event, Forfeited, Moved, Passed, Rolled, Won
from parlour.ludo.game import Game
from parlour.ludo.rules import HouseRule

__all__ = [
    "Captured",
    "Event",
    "Forfeited",
    "Game",
    "HouseRule",
    "Moved",
    "Passed",
    "Rolled",
    "Won",
]
