"""In a blind draft each side has a board of its own, on which the other has a bare King.

A `DraftPhase` shows one of them, and keeps the other as `hidden`.
"""

from parlour.chess import draft
from parlour.chess.core.squares import PLAYERS, Side, opponent
from parlour.chess.formats import state
from parlour.tables.chess.drafting import DraftPhase
from parlour.tables.chess.saved import HiddenDraft


def facing(phase: DraftPhase, side: Side) -> DraftPhase:
    """A copy that shows that side's board. Any other draft has only one."""
    own = phase.copy()
    if not phase.is_blind or side == phase.position.turn:
        return own
    own.hidden = HiddenDraft(state.state_of(phase.position), phase.steps)
    if phase.hidden:
        own.position = state.restore(phase.hidden.position, phase.position.rulebook, is_draft=True)
        own.steps = phase.hidden.steps
    else:
        _show_new_board(own, side)
        own.place_preset(side)
    return own


def in_order(phase: DraftPhase) -> DraftPhase:
    """Facing the first side that it is waiting for, which is how it is saved."""
    return facing(phase, phase.drafters[0]) if phase.is_blind else phase


def seen_by(phase: DraftPhase, side: Side | None) -> DraftPhase:
    """A copy with no army but that side's. None is a watcher."""
    own = phase.copy() if side is None else facing(phase, side)
    own.hidden = None
    if side is None:
        _show_new_board(own, phase.position.turn)
    return own


def are_boards_sound(phase: DraftPhase) -> bool:
    """For a blind draft from outside."""
    boards = [facing(phase, side).position for side in PLAYERS]
    return phase.position.turn == phase.drafters[0] and all(
        board.turn == side
        and draft.is_sound(board, phase.settings)
        and not draft.kinds_bought(board, opponent(side))
        and not (side in phase.done and draft.why_overspent(board, side))
        for side, board in zip(PLAYERS, boards, strict=True)
    )


def _show_new_board(phase: DraftPhase, side: Side) -> None:
    phase.position, phase.steps = draft.new_setup(phase.settings), ()
    phase.position.turn = side
