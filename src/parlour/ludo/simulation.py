"""Whole games between bots, and their totals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Final

from parlour import chance
from parlour.ludo.board import COLOURS, Colour
from parlour.ludo.bots import Bot, choose
from parlour.ludo.events import Captured
from parlour.ludo.game import Game
from parlour.ludo.rules import Rules

SEATS: Final[dict[int, tuple[Colour, ...]]] = {2: ("red", "yellow"), 3: COLOURS[:3], 4: COLOURS}
"""Where that many bots sit. Two sit opposite each other."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int
    """Its place in the list of bots."""
    rolls: int
    moves: int
    capturing_moves: int


@dataclass(frozen=True, slots=True)
class Summary:
    games: int
    wins: list[int]
    mean_rolls: float
    mean_captures: float


@dataclass(frozen=True, slots=True)
class Series:
    """Numbered games, each of which comes out the same wherever and whenever it is played."""

    bots: Sequence[Bot]
    seed: int
    rules: Rules = frozenset()
    rotate: bool = False
    """Whether the bots move round one seat for each game."""

    def play(self, number: int) -> Outcome:
        seed, seats = chance.derive(self.seed, "game", number), SEATS[len(self.bots)]
        shift = number if self.rotate else 0
        places = {colour: (seat - shift) % len(seats) for seat, colour in enumerate(seats)}
        game = Game(seed, rules=self.rules, seats=seats)
        moves = capturing_moves = 0
        while (winner := game.winner) is None:
            game.roll()
            if game.die is not None:
                events = game.move(choose(self.bots[places[game.turn]], game, seed))
                moves += 1
                capturing_moves += isinstance(events[-1], Captured)
        return Outcome(places[winner], game.rolls, moves, capturing_moves)

    def summarise(self, games: Iterable[Outcome]) -> Summary:
        outcomes = list(games)
        winners = [outcome.winner for outcome in outcomes]
        return Summary(
            games=len(outcomes),
            wins=[winners.count(place) for place in range(len(self.bots))],
            mean_rolls=fmean(outcome.rolls for outcome in outcomes),
            mean_captures=fmean(outcome.capturing_moves for outcome in outcomes),
        )


def margin(wins: int, games: int) -> float:
    """Half the width of the 95% interval around a share of wins."""
    share = wins / games
    return float(1.96 * (share * (1 - share) / games) ** 0.5)
