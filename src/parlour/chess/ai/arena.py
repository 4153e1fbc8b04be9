"""Games between levels, on random drafts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from parlour import chance
from parlour.chess import draft
from parlour.chess.ai.drafting import army
from parlour.chess.ai.drafting.assistance import random_army
from parlour.chess.ai.levels import Player, choose
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, WHITE, Side
from parlour.chess.formats.notation import action_text
from parlour.chess.match import Match
from parlour.chess.pieces import PACKS
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import Settings

_EXTRAS_SHARE: Final = 0.25
_Z: Final = 1.96


@dataclass(frozen=True, slots=True)
class Score:
    """From the first player's side."""

    wins: int
    draws: int
    losses: int

    @classmethod
    def of(cls, points: Sequence[float]) -> "Score":
        return cls(points.count(1), points.count(0.5), points.count(0))

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Draws narrow the true one, so this errs on the wide side."""
        games, share = self.games, self.share
        middle = share + _Z**2 / (2 * games)
        spread = _Z * math.sqrt(share * (1 - share) / games + (_Z / (2 * games)) ** 2)
        scale = 1 + _Z**2 / games
        return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)

    def __str__(self) -> str:
        low, high = self.interval
        tally = f"+{self.wins} ={self.draws} -{self.losses}"
        return f"{self.share:.1%} ({tally}; 95% interval {low:.0%} to {high:.0%})"


def random_settings(random: Random) -> Settings:
    """Every pack, and now and then the neutrals or a power."""
    has_power = random.random() < _EXTRAS_SHARE
    power = random.choice(list(POWERS)) if has_power else None
    return Settings(tuple(PACKS), neutrals=random.random() < _EXTRAS_SHARE, power=power)


def random_game(settings: Settings, seed: int, effort: int = army.EFFORT) -> Match:
    """Both armies drafted at random, and the first turn begun."""
    random = Random(seed)
    while True:
        setup = random_army(draft.new_setup(settings), WHITE, random)
        if draft.why_not_done(setup, WHITE) is None:
            both = army.draft_army(setup, BLACK, random, effort=effort)
            if both is not None:
                return Match.begin(both.position, seed)


def play_game(players: tuple[Player, Player], seed: int, number: int) -> float:
    """The first player's points. Each odd game is the one before it with the colours swapped."""
    deal = chance.derive(seed, "deal", number // 2)
    match = random_game(random_settings(Random(deal)), deal)
    # The label is hashed, so changing it would change the games that a `--seed` gives.
    return play_out(match, players, number % 2, Random(chance.derive(seed, "whim", number)))


def play_out(
    match: Match, players: tuple[Player, Player], first_side: Side, random: Random
) -> float:
    """The first player's points."""
    while match.result is None:
        position = match.position
        player = players[0] if position.turn == first_side else players[1]
        action = choose(position, match.seen, player, random)
        match.play(action_text(position, action))
    winner = match.result.winner
    return 0.5 if winner is None else float(winner == PLAYER_NAMES[first_side])
