"""The computer players. A bot sees the board and the die, never the seed."""

import math
from collections.abc import Callable, Sequence
from typing import Final, Literal, NamedTuple

from parlour import chance
from parlour.ludo import features
from parlour.ludo.board import COLOURS, FINISH, HOME
from parlour.ludo.game import Game, moves_of, sixes_of
from parlour.ludo.rules import (
    FACES,
    SIX,
    Move,
    Rules,
    Tokens,
    after,
    has_won,
    is_forfeited,
    legal_moves,
    rolls_again,
)
from parlour.ludo.weights import weights_for

BotName = Literal["classic", "runner", "sharp"]


class Sight(NamedTuple):
    """All that a bot is told."""

    tokens: Tokens
    seat: int
    rules: Rules
    die: int
    moves: Sequence[Move]
    noise: int
    """A random number that tells nothing about the dice."""
    sixes: int = 0
    """How many it has played in a row before this die."""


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
    """Make the move that leaves the best position, looking through any extra roll that it earns."""
    moves = distinct(sight.moves)
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=lambda move: _worth_after_extra_roll(sight, move))


def worth(sight: Sight, move: Move) -> float:
    """Sharp's score for the position that the move leaves."""
    return features.score(weights_for(sight.rules), outlook(sight, move))


def _worth_after_extra_roll(sight: Sight, move: Move) -> float:
    """The mean, over the faces, of the best that the extra roll allows."""
    seat, rules = sight.seat, sight.rules
    tokens = after(sight.tokens, seat, move)
    if has_won(tokens[seat]):
        return math.inf
    if not rolls_again(sight.die, move, rules):
        return worth(sight, move)
    total, sixes = 0.0, sight.sixes + 1 if sight.die == SIX else 0
    for die in FACES:
        moves = distinct(legal_moves(tokens, seat, die, rules))
        if moves and not is_forfeited(die, sixes, rules):
            later = Sight(tokens, seat, rules, die, moves, sight.noise)
            total += max(worth(later, each) for each in moves)
        else:
            total += features.score(weights_for(rules), features.measure(tokens, seat, rules))
    return total / len(FACES)


BOTS: Final[dict[BotName, Bot]] = {"classic": classic, "runner": runner, "sharp": sharp}


def distinct(moves: Sequence[Move]) -> list[Move]:
    """Tokens that stand together make the same move, so the lowest stands for them all."""
    firsts: dict[int, Move] = {}
    for move in moves:
        firsts.setdefault(move.origin, move)
    return list(firsts.values())


def outlook(sight: Sight, move: Move) -> list[float]:
    tokens = after(sight.tokens, sight.seat, move)
    is_again = rolls_again(sight.die, move, sight.rules)
    return features.measure(tokens, sight.seat, sight.rules, is_again)


def choose(bot: Bot, game: Game, seed: int) -> int:
    """The token that the bot plays with the waiting die."""
    assert game.die is not None
    moves = moves_of(game)
    if len(moves) == 1:
        return moves[0].token
    noise = chance.derive(seed, "bot", game.rolls)
    seat = COLOURS.index(game.turn)
    return bot(Sight(game.tokens, seat, game.rules, game.die, moves, noise, sixes_of(game))).token
