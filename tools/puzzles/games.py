"""Seeded games between weak skills, drafted and steered so that one theme comes into play."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from random import Random
from typing import Final

from parlour import chance
from parlour.chess import draft
from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.drafting import placing
from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.drafting.planning import Planner
from parlour.chess.ai.drafting.shopping import MOST_UNSPENT, Shopper
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.ai.search import Search
from parlour.chess.ai.skills import budget_at
from parlour.chess.ai.thinking import think
from parlour.chess.ai.values import name_of
from parlour.chess.core.actions import BUY, MOVE, USE, Action, target_of, unpack
from parlour.chess.core.kinds import Kind
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import only
from parlour.chess.core.squares import BLACK, NEUTRAL, PLAYERS, distance, opponent
from parlour.chess.formats.notation import action_text
from parlour.chess.match import Match
from parlour.chess.pieces import PACKS, SPECIAL
from parlour.chess.pieces.neutrals import BEAR, TRADER
from parlour.chess.pieces.powers import POWERS
from parlour.chess.pieces.standard import PAWN
from parlour.chess.pieces.trickery import RAT, WITCH
from parlour.chess.settings import Settings
from tools.puzzles.judging import LEAST_ARMY, MOST_LEAD

_SKILLS: Final = (3, 4, 5, 6)
_MOST_ACTIONS: Final = 140
_POWER_SHARE: Final = 0.15
_THEME_POINTS: Final = 12
"""What each side spends on the theme's kind, on two or three of them."""
_SHELTER: Final = [PAWN] * 4
_STEERED_SHARE: Final = 0.4
_MARGIN: Final = 120
"""How much worse than the best an action may look at a glance, and still be plausible."""
_EVERY_LINE: Final = 1_000
_KINDS: Final = {kind.key: kind for kind in SPECIAL} | {RAT.key: WITCH}


class ThemedGame:
    def __init__(self, number: int, theme: str) -> None:
        seed = chance.derive(0, "puzzle", number)
        self.theme, self._random = theme, Random(seed)
        has_power = self._random.random() < _POWER_SHARE
        any_power = self._random.choice(list(POWERS)) if has_power else None
        self.power = theme if theme in POWERS else any_power
        settings = Settings(
            tuple(PACKS), neutrals=theme in (BEAR.key, TRADER.key), power=self.power
        )
        self._match = Match.begin(self._drafted(settings), seed)
        skills = self._random.choices(_SKILLS, k=len(PLAYERS))
        self._budgets = [replace(budget_at(skill), seconds=inf) for skill in skills]

    def positions(self) -> Iterator[Position]:
        """Until the game ends, or is too one-sided to give a puzzle."""
        match = self._match
        for _ in range(_MOST_ACTIONS):
            position = match.position
            is_thin = any(len(position.pieces_of(side)) < LEAST_ARMY for side in PLAYERS)
            if match.result or is_thin or abs(FITTED.material(position, BLACK)) > 2 * MOST_LEAD:
                return
            yield position
            match.play(action_text(position, self._choose(position)))

    def _drafted(self, settings: Settings) -> Position:
        while True:
            setup = draft.new_setup(settings)
            for side in PLAYERS:
                shopper = Shopper(setup, side, MOST_UNSPENT)
                plan = Planner(shopper, ARMY_WEIGHTS, 0, None, self._random).plan(self._wanted())
                setup = placing.place_once(setup, side, plan.kinds, Strength(), self._random)
            if draft.why_unplayable(setup, BLACK) is None:
                return setup

    def _wanted(self) -> list[Kind]:
        kind = _KINDS.get(self.theme)
        if kind is None:
            return _SHELTER
        count = 1 if kind.unique or kind.large else max(2, min(3, _THEME_POINTS // kind.cost))
        return [kind] * count + _SHELTER

    def _choose(self, position: Position) -> Action:
        if self._random.random() < _STEERED_SHARE:
            steps = [each for each in plausible(position) if self._serves_theme(position, each)]
            if steps:
                return self._random.choice(steps)
        best = think(position, self._match.seen, self._budgets[position.turn], self._random).best
        if self._spends_theme(position, best):
            thrifty = (
                each for each in plausible(position) if not self._spends_theme(position, each)
            )
            return next(thrifty, best)
        return best

    def _serves_theme(self, position: Position, action: Action) -> bool:
        """The theme's piece heads for the enemy King, and a Trader's game gets to its Shop."""
        verb, origin, target = unpack(action)
        if verb != MOVE:
            return False
        if self.theme == TRADER.key:
            met = position.occupant(target)
            is_sale = position.traders & only(target) != 0
            return met is not None and met.side == NEUTRAL and not (is_sale and position.has_credit)
        king, kind = position.king_of(opponent(position.turn)), position.piece_at(origin).kind
        is_escort = self.theme == "scientist" and kind is PAWN
        is_themed = kind is _KINDS.get(self.theme) or name_of(kind) == self.theme == "blaster"
        return (is_themed or is_escort) and distance(target_of(action), king) < distance(
            origin, king
        )

    def _spends_theme(self, position: Position, action: Action) -> bool:
        """A charge or a credit that is kept is there when a win needs it."""
        verb, origin, _ = unpack(action)
        if verb != USE:
            return verb == BUY and self.theme == TRADER.key
        user = position.piece_at(origin)
        return user.form.period > 0 and name_of(user.kind) == self.theme


def plausible(position: Position) -> list[Action]:
    """The actions that lose little to an exchange of captures, with the best first."""
    search = Search(position, (), FITTED, None, megabytes=1, lines=_EVERY_LINE)
    search.deepen()
    least = search.score - _MARGIN
    return [option.action for option in search.options if search.score_of(option) >= least]
