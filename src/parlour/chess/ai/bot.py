"""What a table asks its bot, as plain data that can go to another process, and the answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from random import Random

from parlour.chess.ai import manners
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.levels import Player, choose
from parlour.chess.ai.thinking import thoughts
from parlour.chess.core.position import Position
from parlour.chess.core.squares import Side
from parlour.chess.formats.notation import action_text
from parlour.chess.formats.state import PositionState, restore
from parlour.chess.settings import Settings, rulebook_for


@dataclass(frozen=True, slots=True)
class Situation:
    """A game that isn't over."""

    settings: Settings
    position: PositionState
    seen: frozenset[str]
    """The digests of the game's positions."""

    def restored(self) -> Position:
        return restore(self.position, rulebook_for(self.settings))


@dataclass(frozen=True, slots=True)
class SearchRequest:
    situation: Situation
    player: Player
    seed: int
    """Seeds the AI's own choices, and tells nothing of the game's luck."""


@dataclass(frozen=True, slots=True)
class Answer:
    action: str
    is_hopeless: bool = False
    """Whether the bot would offer to resign."""


def answers(request: SearchRequest, pause_every: float = inf) -> Iterator[Answer]:
    """The best so far, after each depth and at least every `pause_every` seconds.

    The last is the answer. A caller that wants none stops asking.
    """
    position, seen = request.situation.restored(), request.situation.seen
    player, random = request.player, Random(request.seed)
    is_hopeless = manners.is_hopeless(position, seen)
    if isinstance(player, Budget):
        for search in thoughts(position, seen, player, random, pause_every=pause_every):
            yield Answer(action_text(position, search.best), is_hopeless)
    else:
        yield Answer(action_text(position, choose(position, seen, player, random)), is_hopeless)


def answer(request: SearchRequest) -> Answer:
    *_, last = answers(request)
    return last


def accepts_draw(situation: Situation, side: Side) -> bool:
    return manners.accepts_draw(situation.restored(), situation.seen, side)
