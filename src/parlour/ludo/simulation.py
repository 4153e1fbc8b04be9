"""Whole games between bots, and their totals."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from parlour import chance
from parlour.ludo.board import COLOURS, Colour
from parlour.ludo.bots import Bot, choose
from parlour.ludo.events import Captured
from parlour.ludo.game import Game


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Colour
    rolls: int
    capturing_moves: int


@dataclass(frozen=True, slots=True)
class Summary:
    games: int
    wins: list[int]
    mean_rolls: float
    mean_captures: float


def play_game(bots: Sequence[Bot], seed: int) -> Outcome:
    game = Game(seed)
    capturing_moves = 0
    while (winner := game.winner) is None:
        game.roll()
        if game.die is not None:
            events = game.move(choose(bots[COLOURS.index(game.turn)], game, seed))
            capturing_moves += any(isinstance(event, Captured) for event in events)
    return Outcome(winner, game.rolls, capturing_moves)


def play_games(bots: Sequence[Bot], games: int, seed: int) -> Iterator[Outcome]:
    return (play_game(bots, chance.derive(seed, "game", number)) for number in range(games))


def summarise(games: Iterable[Outcome]) -> Summary:
    outcomes = list(games)
    return Summary(
        games=len(outcomes),
        wins=[sum(outcome.winner == colour for outcome in outcomes) for colour in COLOURS],
        mean_rolls=fmean(outcome.rolls for outcome in outcomes),
        mean_captures=fmean(outcome.capturing_moves for outcome in outcomes),
    )
