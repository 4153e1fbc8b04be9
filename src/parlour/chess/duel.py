"""Games between two armies, with the same search on both sides."""

from dataclasses import dataclass
from math import inf
from random import Random
from typing import Final

from parlour import chance
from parlour.chess import draft, pricing
from parlour.chess.ai import arena
from parlour.chess.ai.budgets import Budget
from parlour.chess.ai.drafting.army import EFFORT, draft_army
from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.drafting.strength import ArmyWeights
from parlour.chess.ai.levels import DRAFT_CARE, EXPERT, Level
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, PLAYERS, WHITE, Side
from parlour.chess.deployment import deploy_whole
from parlour.chess.formats.armies import Army
from parlour.chess.match import Match
from parlour.chess.pieces import DEFAULT_PACKS, PACKS
from parlour.chess.pieces.prices import PriceList
from parlour.chess.settings import BUDGET, Settings
from parlour.errors import IllegalAction
from parlour.text import Message

NODES: Final = 2_000

Entrant = Army | Level
"""An army, or a level that drafts afresh for each game."""

_MOST_DRAFTS: Final = 50


@dataclass(frozen=True, slots=True)
class Duel:
    first: Entrant
    second: Entrant
    settings: Settings
    nodes: int = NODES

    def play(self, seed: int, number: int) -> float:
        """The first entrant's points. It has White in the even games."""
        deal, side = chance.derive(seed, "duel", number), number % 2
        random, budget = Random(deal), Budget(EXPERT.depth, self.nodes, inf)
        match = Match.begin(self.set_up(side, random), deal)
        return arena.play_out(match, (budget, budget), side, random)

    def set_up(self, side: Side, random: Random, weights: ArmyWeights = ARMY_WEIGHTS) -> Position:
        """With the first entrant on that side. Raises IllegalAction if no game can be played so."""
        both = (self.first, self.second) if side == WHITE else (self.second, self.first)
        settings, reason = _with_designs(self.settings, *both), None
        for _ in range(_MOST_DRAFTS):
            setup = draft.new_setup(settings)
            for each, entrant in zip(PLAYERS, both, strict=True):
                if isinstance(entrant, Army):
                    _field(setup, each, entrant, settings)
                    continue
                # As against a player, White drafts before there is an army to see.
                effort, care = EFFORT if each == BLACK else 0, DRAFT_CARE[entrant]
                drafted = draft_army(setup, each, random, care, None, effort, weights)
                if drafted is None:
                    raise IllegalAction(Message("ai-has-no-army", side=PLAYER_NAMES[each]))
                setup = drafted.position
            if (reason := draft.why_unplayable(setup, BLACK)) is None:
                return setup
            if isinstance(both[WHITE], Army):
                break
        raise IllegalAction(Message("duel-unplayable", side=PLAYER_NAMES[side], cause=reason or ""))


def settings_for(entrants: tuple[Entrant, ...], prices: PriceList) -> Settings:
    """The default packs, and any that an army needs."""
    needed = {pack for each in entrants if isinstance(each, Army) for pack in each.packs}
    packs = tuple(pack for pack in PACKS if pack in DEFAULT_PACKS or pack in needed)
    return pricing.with_list(Settings(packs), prices)


def check(army: Army, settings: Settings) -> None:
    """Raises IllegalAction, naming the cause, if a player couldn't draft it."""
    own = _with_designs(settings, army, army)
    _field(draft.new_setup(own), WHITE, army, own)


def _with_designs(settings: Settings, white: Entrant, black: Entrant) -> Settings:
    whites, blacks = (each.design if isinstance(each, Army) else None for each in (white, black))
    return pricing.with_rival(pricing.with_design(settings, whites), blacks)


def _field(setup: Position, side: Side, army: Army, settings: Settings) -> None:
    if left_out := deploy_whole(setup, side, army, settings):
        raise IllegalAction(left_out)
    if setup.points[side] < 0:
        points, prices = BUDGET - setup.points[side], settings.prices.name
        raise IllegalAction(
            Message("army-over-budget", points=points, prices=prices, budget=BUDGET)
        )
