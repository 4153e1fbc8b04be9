"""Where in a game to look for a win, since proving every position would take too long."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from parlour.chess.ai.meter import Meter, OutOfBudget
from parlour.chess.ai.proof import Prover
from parlour.chess.ai.values import name_of
from parlour.chess.core.actions import BUY, Action, origin_of, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.luck import has_wanderers
from parlour.chess.core.moves import candidates
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, distance, opponent
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import advance
from parlour.chess.pieces.neutrals import BEAR, TRADER
from parlour.chess.pieces.powers import POWERS
from tools.puzzles.games import ThemedGame, plausible
from tools.puzzles.judging import Candidate, is_contest, judge
from tools.puzzles.lines import take
from tools.puzzles.starts import start_at

_OPENING: Final = 12
"""Actions in which nothing is looked for."""
_NEAR: Final = 3
_PROBE_NODES: Final = 30_000
_TRIES_A_KEY: Final = 2
"""A win that both sides overlook stays on the board, and needn't be judged at every turn."""
_ENOUGH: Final = 3
"""Candidates on the game's own theme. Only one of them can be chosen."""


def prospect(game: ThemedGame) -> list[Candidate]:
    found: list[Candidate] = []
    tries = Counter[tuple[Action, int]]()
    for position, key in _wins(game):
        tries[key] += 1
        if tries[key] <= _TRIES_A_KEY and (candidate := judge(start_at(position, game.power))):
            found.append(candidate)
            if sum(each.puzzle.themes[0] == game.theme for each in found) >= _ENOUGH:
                break
    return found


def _wins(game: ThemedGame) -> Iterator[tuple[Position, tuple[Action, int]]]:
    """In the game, and after each other plausible reply once its theme is in play."""
    for number, position in enumerate(game.positions()):
        if number < _OPENING:
            continue
        if key := _probe(position, game.theme, 3):
            yield position, key
        if _is_in_play(position, game.theme):
            for reply in plausible(position):
                step = take(position, reply)
                if step and (key := _probe(step.after, game.theme, 2)):
                    yield step.after, key


def _is_in_play(position: Position, theme: str) -> bool:
    """For the side that moves next."""
    side, king = opponent(position.turn), position.king_of(position.turn)
    if theme == TRADER.key:
        return position.credits[side] > 0
    pieces = [piece for piece in position.all_pieces() if name_of(piece.kind) == theme]
    own = [piece for piece in pieces if piece.side in (side, NEUTRAL) and piece.is_charged]
    return any(theme in POWERS or distance(piece.square, king) <= _NEAR for piece in own)


def _probe(position: Position, theme: str, most_turns: int) -> tuple[Action, int] | None:
    """A likely key that wins, with its turns. Only checks are followed to a third turn."""
    if position.chaser != NOBODY or position.has_lost_a_king or not is_contest(position):
        return None
    if has_wanderers(position) and theme != BEAR.key:
        return None
    forcing, themed = [], []
    enemy = opponent(position.turn)
    for action in candidates(position):
        after = advance(position, action)
        if after is None:
            continue
        if after.has_lost_a_king or after.chaser != NOBODY or is_in_check(after, enemy):
            forcing.append(action)
        elif verb_of(action) != BUY and _is_themed(position.piece_at(origin_of(action)), theme):
            themed.append(action)
    meter = Meter()
    meter.limit(_PROBE_NODES, bool)
    prover = Prover((), meter)
    try:
        quick = prover.quickest_win(position, forcing + themed, 2)
        return quick or prover.quickest_win(position, forcing, most_turns)
    except OutOfBudget:
        return None


def _is_themed(piece: Piece, theme: str) -> bool:
    return name_of(piece.kind) == theme
