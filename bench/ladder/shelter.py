"""Looks for a draft that beats an army by force in the first two turns."""

from collections.abc import Iterator
from random import Random
from typing import Final

from bench.ladder.games import set_up
from parlour.chess import draft
from parlour.chess.ai.meter import Meter
from parlour.chess.ai.proof import Prover
from parlour.chess.core.moves import home_squares
from parlour.chess.core.position import Position
from parlour.chess.core.squares import WHITE
from parlour.chess.core.turn import legal_actions
from parlour.chess.pieces.peaceful import MEDIC
from parlour.chess.pieces.standard import BISHOP, KING, QUEEN, ROOK
from parlour.content.ladder import Opponent

DRAFTS: Final = 600
_LIKINGS: Final = {QUEEN: 3, ROOK: 1, BISHOP: 2}


def quick_wins(
    opponent: Opponent, seed: int, drafts: int = DRAFTS, turns: int = 2
) -> Iterator[str]:
    """The codes of those random batteries that win within so many turns."""
    empty, random = set_up(opponent), Random(seed)
    for _ in range(drafts):
        setup = _battery(empty, random)
        if draft.why_unplayable(setup, WHITE) is None:
            start = draft.first_turn(setup, WHITE)
            if Prover((), Meter()).quickest_win(start, legal_actions(start), turns):
                yield draft.army_code(setup, WHITE)


def _battery(empty: Position, random: Random) -> Position:
    """Pieces that strike from afar, with no Pawn in their way, and in half of them a Medic."""
    setup, homes = empty.copy(), sorted(home_squares(WHITE, KING))
    king, *squares = random.sample(homes, len(homes))
    draft.relocate(setup, WHITE, setup.king_of(WHITE), king)
    shop = setup.rulebook.shops[WHITE]
    if MEDIC in shop and random.random() < 0.5:
        # Capturing a shielded piece doesn't remove it, so that is no answer to its check.
        draft.place(setup, WHITE, MEDIC, squares.pop())
    offered = [kind for kind in _LIKINGS if kind in shop]
    for square in squares:
        if kinds := [k for k in offered if setup.rulebook.price(k) <= setup.points[WHITE]]:
            (kind,) = random.choices(kinds, [_LIKINGS[kind] for kind in kinds])
            draft.place(setup, WHITE, kind, square)
    return setup
