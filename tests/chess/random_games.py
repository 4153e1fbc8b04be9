"""Seeded random games, on crowded boards that hold every kind, power and neutral."""

import random
from typing import get_args

from parlour.chess.core.actions import USE, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.moves import candidates, victims
from parlour.chess.core.piece import footprint
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, PLAYERS, SQUARES, own_rank
from parlour.chess.core.turn import is_legal
from parlour.chess.formats.notation import action_text
from parlour.chess.match import Match
from parlour.chess.pieces import DRAFTABLE, PACKS, SPAWNED, neutrals, powers, standard
from parlour.chess.pieces.custom import Design, Direction, flaw_in
from parlour.chess.settings import Settings, rulebook_for

SWITCHES = ("shots", "knight_jumps", "chain", "aura", "promotion", "revenge")


def random_design(rng):
    def directions():
        return tuple(rng.sample(get_args(Direction), rng.randint(0, 8)))

    switches = {switch: rng.random() < 0.4 for switch in SWITCHES}
    design = Design(cost=rng.randint(1, 9), moves=directions(), attacks=directions(), **switches)
    return random_design(rng) if flaw_in(design) else design


def random_settings(rng):
    return Settings(
        packs=tuple(PACKS),
        bans=tuple(kind.key for kind in rng.sample(DRAFTABLE, rng.choice((0, 0, 3, 15)))),
        neutrals=rng.random() < 0.5,
        power=rng.choice((None, *powers.POWERS)),
        custom=random_design(rng),
    )


def random_setup(rng, settings, kinds=None):
    """Armies scattered over the whole board, so that they meet at once. Neither is in check."""
    position = Position(rulebook_for(settings))
    position.turn = rng.choice(PLAYERS)
    # By default a few kinds to a game, so that their interactions come up many times in it.
    army = kinds or rng.choices(position.rulebook.shops[0] + SPAWNED, k=rng.randint(3, 12))
    for side in PLAYERS:
        position.pay(side, rng.randint(0, 9), credits=rng.choice((0, 0, 0, 1)))
        _scatter(rng, position, side, standard.KING)
        if settings.power:
            _scatter(rng, position, side, position.rulebook.kinds[powers.KEY])
    for kind, _ in neutrals.STARTS if settings.neutrals else ():
        _scatter(rng, position, NEUTRAL, kind)
    for _ in range(rng.randint(3, 15)):
        for side in PLAYERS:
            _scatter(rng, position, side, rng.choice(army))
    if any(is_in_check(position, side) for side in PLAYERS):
        return random_setup(rng, settings, kinds)
    return position


def random_match(seed):
    rng = random.Random(seed)
    return Match.begin(random_setup(rng, random_settings(rng)), seed)


def random_action(rng, position):
    """A legal action, as text. Captures and abilities are favoured: they hold the odd rules."""
    actions = sorted(candidates(position))
    rng.shuffle(actions)
    if rng.random() < 0.7:
        actions.sort(key=lambda action: verb_of(action) != USE and not victims(position, action))
    return action_text(position, next(action for action in actions if is_legal(position, action)))


def play_out(match, rng):
    """Play to the end, and yield each action with its outcome just after it is played."""
    while match.result is None:
        action = random_action(rng, match.position)
        yield action, match.play(action)


def _scatter(rng, position, side, kind):
    while True:
        square = rng.choice(SQUARES)
        squares = footprint(kind, square)
        would_promote = kind.promotes and own_rank(side, square) == 7
        if squares and not position.pieces_on(squares) and not would_promote:
            position.add(side, kind, square)
            return
        if kind.large:
            # A crowded board may have no room left for a block.
            return
