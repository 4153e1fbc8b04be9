"""The computer players. A bot sees its legal moves and the die, never the seed."""

from collections.abc import Callable, Sequence
from typing import Final

from parlour import chance
from parlour.ludo.board import FINISH, HOME
from parlour.ludo.game import Game, moves_of
from parlour.ludo.rules import SIX, Move

Bot = Callable[[Sequence[Move], int, int], Move]
"""Chooses among the moves for a die. The last argument is a random number, for its whims."""


def classic(moves: Sequence[Move], die: int, whim: int) -> Move:
    """Finish, else capture, else come out on a 6, else move at random."""
    favourites = (
        [move for move in moves if move.target == FINISH]
        or [move for move in moves if move.captures]
        or [move for move in moves if move.origin == HOME and die == SIX]
    )
    return favourites[0] if favourites else moves[whim % len(moves)]


BOTS: Final[dict[str, Bot]] = {"classic": classic}


def choose(bot: Bot, game: Game, seed: int) -> int:
    """The token that the bot plays with the waiting die."""
    assert game.die is not None
    return bot(moves_of(game), game.die, chance.derive(seed, "bot", game.rolls)).token
