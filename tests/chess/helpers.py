"""Short ways to set up a board, play on it, and read what is left."""

import os

import pytest

from parlour import IllegalAction
from parlour.chess.core.squares import PLAYER_NAMES, parse_square
from parlour.chess.core.turn import advance
from parlour.chess.formats.notation import layout_text, set_up
from parlour.chess.formats.state import restore, state_of
from parlour.chess.game import Game
from parlour.chess.match import Match
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.settings import Settings

IS_COMPILED = os.environ.get("PARLOUR_ENGINE") == "compiled"
KINGS = ("white king h1", "black king h8")


def after(layout, actions="", *, turn="white", points=(0, 0), credits=(0, 0), seed=7, **settings):
    """The match after those actions. A King that the layout leaves out stands on h1 or h8."""
    kings = [king for king in KINGS if king[:-2] not in layout]
    every_pack = Settings(packs=tuple(PACKS), **settings)
    position = set_up(", ".join([*kings, layout]), every_pack, turn, points, credits)
    match = Match.begin(position, seed)
    for action in actions.split():
        match.play(action)
    return match


def with_every_luck(position, action, script=(), odds=1.0):
    """The odds and the position of each way that `advance` can go. A script is its first draws."""
    draws, unscripted = iter(script), []

    def luck(_, names):
        chosen = next(draws, None) if names else None
        if names and chosen is None:
            unscripted.append(names)
        return chosen

    end = advance(position, action, None, luck)
    if unscripted:
        for name in unscripted[0]:
            yield from with_every_luck(position, action, (*script, name), odds / len(unscripted[0]))
    elif end is not None:
        yield odds, end


def all_but(*keys):
    """Bans that leave chance only those kinds to choose from."""
    return tuple(kind.key for kind in DRAFTABLE if kind.key not in keys)


def restored(match, state=None, seed=7):
    """The match as it would open from its saved position, or from that one."""
    position = restore(state or state_of(match.position), match.position.rulebook)
    return Match(position, seed, match.seen.elements(), match.draws)


def pieces(match):
    """The layout of everything but the Kings, in board order."""
    entries = layout_text(match.position).split(", ")
    return ", ".join(entry for entry in entries if entry.split()[1] != "king")


def piece(match, square):
    return match.position.occupant(parse_square(square))


def reach(match, square):
    """Where the piece may go or, with a star, use its ability: "c3 *d5"."""
    return " ".join(action[2:] for action in match.legal() if action.startswith(square))


def turn(match):
    return PLAYER_NAMES[match.position.turn]


def in_check(match):
    return Game(match).in_check


def result(match):
    return match.result and f"{match.result.winner or 'draw'} {match.result.reason}"


def refusal(match, action):
    with pytest.raises(IllegalAction) as raised:
        match.play(action)
    return str(raised.value)
