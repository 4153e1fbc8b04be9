"""What a win depends on: it must be gone without the piece, and the piece must take part in it."""

from collections.abc import Callable

from parlour.chess.ai.values import is_standard, name_of
from parlour.chess.core.actions import BUY, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.events import Attacked, Destroyed, Rearranged, Sold
from parlour.chess.core.moves import candidates
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, opponent
from parlour.chess.core.turn import legal_actions
from parlour.chess.draft import first_turn
from parlour.chess.pieces.neutrals import TRADER
from tools.puzzles.lines import Line, finishers, own_steps, take
from tools.puzzles.solving import may_win
from tools.puzzles.stand_ins import PATTERNS, without_piece, without_trade


def themes_of(setup: Position, turns: int, lines: list[Line]) -> tuple[str, ...]:
    """Abilities come before patterns, and the piece that makes the key before the others."""
    key_actor = lines[0][0].actor

    def rank(piece: Piece) -> tuple[bool, bool]:
        return piece.kind.key in PATTERNS, key_actor is None or key_actor.id != piece.id

    special = (piece for piece in setup.all_pieces() if not is_standard(piece.kind))
    needed = [
        name_of(piece.kind)
        for piece in sorted(special, key=rank)
        if piece.kind is not TRADER and _needs(setup, piece, turns, lines)
    ]
    trade = [TRADER.key] if _needs_trade(setup, turns, lines) else []
    return tuple(dict.fromkeys(trade + needed))


def _needs(setup: Position, piece: Piece, turns: int, lines: list[Line]) -> bool:
    if piece.side == NEUTRAL:
        takes_part = all(_is_disturbed(piece, line) for line in lines)
    elif piece.kind.key in PATTERNS or piece.kind.disguises:
        takes_part = all(_leads(piece, line) for line in lines)
    else:
        plain = _begun(next(without_piece(setup, piece)))
        takes_part = _in_most(lines, lambda line: _goes_otherwise(line, plain))
    return takes_part and not any(_still_wins(each, turns) for each in without_piece(setup, piece))


def _needs_trade(setup: Position, turns: int, lines: list[Line]) -> bool:
    def trades(line: Line) -> bool:
        return any(
            verb_of(step.action) == BUY or any(isinstance(event, Sold) for event in step.events)
            for step in own_steps(line)
        )

    return all(map(trades, lines)) and not _still_wins(without_trade(setup), turns)


def _begun(setup: Position) -> Position:
    return first_turn(setup, setup.turn)


def _still_wins(setup: Position, turns: int) -> bool:
    """A change that leaves the waiting King in check gives no game, and so no win."""
    position = _begun(setup)
    is_playable = not is_in_check(position, opponent(position.turn))
    return is_playable and may_win(position, candidates(position), turns)


# Taking part


def _in_most(lines: list[Line], holds: Callable[[Line], bool]) -> bool:
    return 2 * sum(map(holds, lines)) > len(lines)


def _leads(piece: Piece, line: Line) -> bool:
    """Whether it makes the key move or gives the mate."""
    leaders = [line[0].actor, *finishers(line)]
    return any(leader is not None and leader.id == piece.id for leader in leaders)


def _is_disturbed(piece: Piece, line: Line) -> bool:
    """Whether it is hit, or moved by a power."""
    for event in (event for step in line for event in step.events):
        if isinstance(event, Attacked) and event.target.id == piece.id:
            return True
        if isinstance(event, Destroyed) and event.piece.id == piece.id:
            return True
        if isinstance(event, Rearranged) and any(m.piece.id == piece.id for m in event.moves):
            return True
    return False


def _goes_otherwise(line: Line, twin: Position) -> bool:
    """Whether the same actions, from the twin, give another board or leave other defences."""
    winner = twin.turn
    for step in line:
        echo = take(twin, step.action) if step.action in candidates(twin) else None
        if echo is None or _board(echo.after) != _board(step.after):
            return True
        twin = echo.after
        if twin.turn != winner and legal_actions(twin) != legal_actions(step.after):
            return True
    return False


def _board(position: Position) -> list[tuple[int, int, int]]:
    return [(piece.id, piece.side, piece.square) for piece in position.all_pieces()]
