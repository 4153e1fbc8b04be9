"""Ludo Loop: a race of four tokens around a loop of 52 cells."""

from parlour.ludo.events import Captured, Event, Forfeited, Moved, Passed, Placed, Rolled, Won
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
    "Placed",
    "Rolled",
    "Won",
]
