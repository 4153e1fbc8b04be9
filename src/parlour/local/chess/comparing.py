"""Compares two states of a game, to tell whether one of them holds anything the other lacks."""

from parlour.chess import draft
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, SQUARE_NAMES, WHITE
from parlour.chess.core.status import PieceState
from parlour.chess.formats import state
from parlour.chess.pieces import powers
from parlour.tables.chess.play import Play
from parlour.tables.chess.sitting import Sitting


def is_empty(game: Sitting) -> bool:
    """Whether nothing has been drafted, and the King stands where it started."""
    if _armies_done(game) or game.position.points[WHITE] != draft.BUDGET:
        return False
    return game.position.king_of(WHITE) == draft.KING_STARTS[WHITE]


def is_same(one: Sitting, other: Sitting) -> bool:
    """The clocks and the settings may differ."""
    return carries_on(one, other) and carries_on(other, one)


def carries_on(later: Sitting, earlier: Sitting) -> bool:
    """Whether `later` has every piece, move and result of `earlier`."""
    if not _may_follow(later, earlier):
        return False
    if isinstance(earlier.stage, Play):
        return True
    side, army = earlier.turn, _army(earlier, earlier.turn)
    is_untouched = [square for _, square in army] == [SQUARE_NAMES[draft.KING_STARTS[side]]]
    return is_untouched or army <= _army(later, side)


def _may_follow(later: Sitting, earlier: Sitting) -> bool:
    """Whether playing on from `earlier` could have led to `later`, erasing pieces if need be."""
    done = _armies_done(earlier)
    if later.seed != earlier.seed or _armies_done(later) < done:
        return False
    if any(_army(later, side) != _army(earlier, side) for side in range(done)):
        return False
    if isinstance(earlier.stage, Play):
        return _has_played_on(later.play(), earlier.stage)
    # A draft has no log. But its pieces are numbered as they are placed, and no number returns.
    old, new = _setup(earlier), _setup(later)
    kinds = {piece.id: piece.kind for piece in old.pieces}
    kept = [piece for piece in _drafted(new, earlier.turn) if piece.id < old.next_id]
    return new.next_id >= old.next_id and all(kinds.get(each.id) == each.kind for each in kept)


def _has_played_on(later: Play, earlier: Play) -> bool:
    new, old = ([turn.action for turn in play.turns] for play in (later, earlier))
    if earlier.verdict not in (None, later.verdict):
        return False
    if len(new) == len(old):
        return new == old and later.match.state() == earlier.match.state()
    return earlier.verdict is None and new[: len(old)] == old


def _armies_done(game: Sitting) -> int:
    return game.turn if isinstance(game.stage, Position) else len(PLAYER_NAMES)


def _setup(game: Sitting) -> state.PositionState:
    if isinstance(game.stage, Play):
        return game.stage.opening.match.position
    return state.state_of(game.stage)


def _drafted(setup: state.PositionState, side: int) -> list[PieceState]:
    """A Super comes with the settings, and gets a new number whenever they change."""
    own = (piece for piece in setup.pieces if piece.side == PLAYER_NAMES[side])
    return [piece for piece in own if piece.kind != powers.KEY]


def _army(game: Sitting, side: int) -> set[tuple[str, str]]:
    return {(piece.kind, piece.square) for piece in _drafted(_setup(game), side)}
