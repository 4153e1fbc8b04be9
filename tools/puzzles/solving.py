"""The quickest forced win, within a budget of nodes."""

from typing import Final, NamedTuple

from parlour.chess.ai.meter import Meter, OutOfBudget
from parlour.chess.ai.proof import Prover
from parlour.chess.core.actions import Action
from parlour.chess.core.check import is_in_check
from parlour.chess.core.moves import candidates
from parlour.chess.core.position import Position
from parlour.chess.core.squares import opponent
from parlour.chess.core.status import NOBODY
from parlour.chess.core.turn import legal_actions, outcomes, successors

LENGTHS: Final = range(1, 4)
MOST_NODES: Final = 150_000
"""For one puzzle's proof. It keeps the test quick, and the defence too under Pyodide."""
_GLANCE_NODES: Final = 20_000
_DOUBT_NODES: Final = 3 * MOST_NODES


class Win(NamedTuple):
    turns: int
    actions: list[Action]
    """Every first action that wins that fast."""
    nodes: int


def solve(position: Position) -> Win | None:
    """None if there is no win of a puzzle's length, or if proving one costs too much."""
    meter, legal = _meter(MOST_NODES), legal_actions(position)
    prover = Prover((), meter)
    try:
        for turns in LENGTHS:
            if actions := [each for each in legal if prover.wins_with(position, each, turns)]:
                return Win(turns, actions, meter.nodes)
    except OutOfBudget:
        pass
    return None


def likely_win(position: Position) -> Action | None:
    """A quick look: for a win within two turns, or for a check that wins in three."""
    prover, enemy = Prover((), _meter(_GLANCE_NODES)), opponent(position.turn)
    checks = [action for action, after in successors(position) if is_in_check(after, enemy)]
    try:
        win = prover.quickest_win(position, candidates(position), LENGTHS[-2])
        win = win or prover.quickest_win(position, checks, LENGTHS[-1])
    except OutOfBudget:
        return None
    return win[0] if win else None


def may_win(position: Position, actions: list[Action], turns: int) -> bool:
    """False only once it is proved that none of the actions wins within that many turns."""
    prover = Prover((), _meter(_DOUBT_NODES))
    try:
        return any(prover.wins_with(position, action, turns) for action in actions)
    except OutOfBudget:
        return True


def has_lucky_rival(position: Position, win: Win) -> bool:
    """Whether an action that is no solution would win as fast with one outcome of chance."""
    prover = Prover((), _meter(_DOUBT_NODES))

    def is_won(after: Position) -> bool:
        if after.chaser == NOBODY:
            return prover.is_lost(after, win.turns - 1)
        return any(prover.wins_with(after, action, win.turns) for action in candidates(after))

    rivals = (outcomes(position, each) for each in candidates(position) if each not in win.actions)
    try:
        return any(is_won(after) for ends in rivals if len(ends) > 1 for _, after in ends)
    except OutOfBudget:
        return True


def _meter(nodes: int) -> Meter:
    meter = Meter()
    meter.limit(nodes, bool)
    return meter
