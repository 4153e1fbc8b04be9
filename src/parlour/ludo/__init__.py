"""Ludo Loop: a race of four tokens around a loop of 52 cells."""

from parlour.ludo.events import Captured, Event, Moved, Passed, Rolled, Won
from parlour.ludo.game import Game

__all__ = ["Captured", "Event", "Game", "Moved", "Passed", "Rolled", "Won"]
