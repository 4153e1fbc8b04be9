"""The computer players. A bot sees the board and the die, never the seed."""

from collections.abc import Callable, Sequence
from typing import Final, Literal, NamedTuple

from parlour import chance
from parlour.ludo import features
from parlour.ludo.board import COLOURS, FINISH, HOME
from parlour.ludo.game import Game, moves_of
from parlour.ludo.rules import SIX, Move, Rules, Tokens, after, earns_bonus
from parlour.ludo.weights import WEIGHTS

BotName = Literal["classic", "runner", "sharp"]

_WEIGHTS: Final = [WEIGHTS[name] for name in features.NAMES]
_EXTRA_ROLL: Final = 2.0
"""About what an average roll adds to a score. Tuning plays without Bonus rolls, so can't set it."""


class Sight(NamedTuple):
    """All that a bot is told."""

    tokens: Tokens
    seat: int
    rules: Rules
    die: int
    moves: Sequence[Move]
    noise: int
    """A random number that tells nothing about the dice."""


Bot = Callable[[Sight], Move]


def classic(sight: Sight) -> Move:
    """Finish, else capture, else come out on a 6, else move at random."""
    moves = sight.moves
    favourites = (
        [move for move in moves if move.target == FINISH]
        or [move for move in moves if move.captures]
        or [move for move in moves if move.origin == HOME and sight.die == SIX]
    )
    return favourites[0] if favourites else moves[sight.noise % len(moves)]


def runner(sight: Sight) -> Move:
    """Move the furthest token."""
    return max(sight.moves, key=lambda move: move.origin)


def sharp(sight: Sight) -> Move:
    """Make the move that leaves the best position."""

    def worth(move: Move) -> float:
        is_extra = sight.die != SIX and earns_bonus(move, sight.rules)
        return features.score(_WEIGHTS, outlook(sight, move)) + _EXTRA_ROLL * is_extra

    return max(distinct(sight.moves), key=worth)


BOTS: Final[dict[BotName, Bot]] = {"classic": classic, "runner": runner, "sharp": sharp}


def distinct(moves: Sequence[Move]) -> list[Move]:
    """Tokens that stand together make the same move, so the lowest stands for them all."""
    firsts: dict[int, Move] = {}
    for move in moves:
        firsts.setdefault(move.origin, move)
    return list(firsts.values())


def outlook(sight: Sight, move: Move) -> list[float]:
    tokens = after(sight.tokens, sight.seat, move)
    rolls_again = sight.die == SIX or earns_bonus(move, sight.rules)
    return features.measure(tokens, sight.seat, sight.rules, rolls_again)


def choose(bot: Bot, game: Game, seed: int) -> int:
    """The token that the bot plays with the waiting die."""
    assert game.die is not None
    moves = moves_of(game)
    if len(moves) == 1:
        return moves[0].token
    noise = chance.derive(seed, "bot", game.rolls)
    return bot(
        Sight(game.tokens, COLOURS.index(game.turn), game.rules, game.die, moves, noise)
    ).token
