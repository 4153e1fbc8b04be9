"""Compares two states of a game, to tell whether one of them holds anything the other lacks."""

from parlour.chess import draft
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, PLAYERS, SQUARE_NAMES, Side
from parlour.chess.core.status import PieceState
from parlour.chess.formats.state import PositionState, state_of
from parlour.chess.pieces import powers
from parlour.tables.chess import blind_draft
from parlour.tables.chess.table import ChessTable


def is_empty(table: ChessTable) -> bool:
    """Whether no person has drafted anything, or moved their King."""
    first = table.scenario.people[0]
    has_hidden = table.history is None and table.drafting().hidden is not None
    return _armies_done(table) <= first and _is_untouched(table, first) and not has_hidden


def carries_on(later: ChessTable, earlier: ChessTable) -> bool:
    """Whether `later` has every piece, move and result of `earlier`. Settings may differ."""
    done = _armies_done(earlier)
    if (later.seed, later.scenario.people) != (earlier.seed, earlier.scenario.people):
        return False
    if _armies_done(later) < done:
        return False
    if any(_army(later, side) != _army(earlier, side) for side in PLAYERS[:done]):
        return False
    if earlier.history is None:
        if earlier.drafting().hidden and not _has_drafted_on(later, earlier, BLACK):
            return False
        # A person on Black drafts while the AI does.
        return _has_drafted_on(later, earlier, max(done, earlier.scenario.people[0]))
    return _has_played_on(later, earlier)


def _has_drafted_on(later: ChessTable, earlier: ChessTable, side: Side) -> bool:
    """A draft has no log. But its pieces are numbered as they are placed, and no number returns."""
    old, new = _setup(earlier, side), _setup(later, side)
    kinds = {piece.id: piece.kind for piece in old.pieces}
    kept = (piece for piece in _drafted(new, side) if piece.id < old.next_id)
    if new.next_id < old.next_id or any(kinds.get(piece.id) != piece.kind for piece in kept):
        return False
    return _is_untouched(earlier, side) or _army(earlier, side) <= _army(later, side)


def _has_played_on(later: ChessTable, earlier: ChessTable) -> bool:
    new, old = _actions(later), _actions(earlier)
    if earlier.result not in (None, later.result):
        return False
    if len(new) == len(old):
        return new == old and state_of(later.position) == state_of(earlier.position)
    return earlier.result is None and new[: len(old)] == old


def _actions(table: ChessTable) -> list[str]:
    return [entry.action for entry in table.history.entries] if table.history else []


def _armies_done(table: ChessTable) -> int:
    return table.position.turn if table.history is None else len(PLAYERS)


def _setup(table: ChessTable, side: Side) -> PositionState:
    """The board that has the side's army."""
    if table.history is not None:
        return table.history.opening.position
    return state_of(blind_draft.facing(table.drafting(), side).position)


def _drafted(setup: PositionState, side: Side) -> list[PieceState]:
    """A Super comes with the settings, and gets a new number whenever they change."""
    own = (piece for piece in setup.pieces if piece.side == PLAYER_NAMES[side])
    return [piece for piece in own if piece.kind != powers.KEY]


def _army(table: ChessTable, side: Side) -> set[tuple[str, str]]:
    return {(piece.kind, piece.square) for piece in _drafted(_setup(table, side), side)}


def _is_untouched(table: ChessTable, side: Side) -> bool:
    return [square for _, square in _army(table, side)] == [SQUARE_NAMES[draft.KING_STARTS[side]]]
