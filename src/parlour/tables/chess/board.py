"""A position as the page shows it: each piece with notes on its state, and its reach."""

from collections.abc import Iterator

from parlour.chess.core.actions import USE, Action, origin_of, target_of, verb_of
from parlour.chess.core.check import checkers
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.moves import piece_actions
from parlour.chess.core.piece import Piece, footprint
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import squares_in
from parlour.chess.core.squares import NEUTRAL, PLAYERS, SIDE_NAMES, SQUARE_NAMES, Square
from parlour.chess.core.status import PieceState
from parlour.tables.chess.gained_moves import copied_kind, moves_note
from parlour.tables.codec import Data
from parlour.text import Message


class PieceView(Data, frozen=True):
    piece: PieceState
    name: Message
    """Such as "white king"."""
    squares: tuple[str, ...]
    notes: tuple[Message, ...]
    copies: str | None
    """For a piece that mimics: the key of a kind that moves as it now does."""
    button: Message | None
    """The name of its charged ability, while it is free to use that."""
    is_frozen: bool
    is_pacified: bool
    gives_check: bool
    is_in_check: bool
    reach: tuple[str, ...]
    """Where it could act, were it its turn and its King safe."""


class Board(Data, frozen=True):
    pieces: tuple[PieceView, ...]
    walls: tuple[str, ...]
    last_move: tuple[str, ...]


def board_of(position: Position, last_move: tuple[str, ...] = ()) -> Board:
    checking = [piece for side in PLAYERS for piece in checkers(position, side)]
    pieces = position.all_pieces()
    linked = [piece for piece in pieces if piece.status.link]
    return Board(
        pieces=tuple([_piece_view(position, piece, checking, linked) for piece in pieces]),
        walls=names(squares_in(position.walls())),
        last_move=last_move,
    )


def names(squares: tuple[Square, ...] | list[Square]) -> tuple[str, ...]:
    return tuple([SQUARE_NAMES[square] for square in squares])


def squares_to_pick(position: Position, action: Action) -> tuple[Square, ...]:
    """The squares that stand for a piece's action: for a Giant, those at the far edge."""
    piece, target = position.piece_at(origin_of(action)), target_of(action)
    if verb_of(action) == USE:
        ability = hooks_of(piece.form).ability
        is_on_square = ability is not None and ability.on_square
        return (target,) if is_on_square else position.piece_at(target).footprint
    if not piece.kind.large:
        return (target,)
    entered = [each for each in footprint(piece.kind, target) if each not in piece.footprint]
    is_stomp = len(entered) == len(piece.footprint) > 1
    return tuple(each for each in entered if not (is_stomp and each in piece.surroundings))


def _piece_view(
    position: Position, piece: Piece, checking: list[Piece], linked: list[Piece]
) -> PieceView:
    gives_check = piece in checking
    is_in_check = piece.kind.royal and any(map(piece.is_enemy_of, checking))
    is_frozen = position.is_frozen(piece) and not piece.kind.buys
    is_pacified = position.is_pacified(piece)
    copied, moves = copied_kind(position, piece), moves_note(position, piece)
    conditions = (
        (is_in_check, "note-in-check"),
        (gives_check, "note-gives-check"),
        (is_frozen, "note-frozen"),
        (is_pacified, "note-pacified"),
    )
    return PieceView(
        piece=piece.state(),
        name=Message("piece-name", side=SIDE_NAMES[piece.side], kind=piece.kind.name),
        squares=names(piece.footprint),
        notes=(
            *([moves] if moves else []),
            *[Message(key) for holds, key in conditions if holds],
            *_status_notes(piece),
            *_partner_notes(position, piece, linked),
        ),
        copies=copied.key if copied else None,
        button=_button(position, piece),
        is_frozen=is_frozen,
        is_pacified=is_pacified,
        gives_check=gives_check,
        is_in_check=is_in_check,
        reach=names(_reach(position, piece)),
    )


def _button(position: Position, piece: Piece) -> Message | None:
    ability = hooks_of(piece.form).ability
    if ability is None or not piece.form.period:
        return None
    return ability.name if piece.is_charged and not position.is_held(piece) else None


def _reach(position: Position, piece: Piece) -> list[Square]:
    if piece.side == NEUTRAL or position.is_held(piece):
        return []
    ability = hooks_of(piece.form).ability
    if not (piece.kind.large or ability):
        return sorted({*map(target_of, piece_actions(position, piece))})
    # A power that reaches the whole board would only hide how its piece moves.
    is_power = ability is not None and ability.is_power
    actions = [a for a in piece_actions(position, piece) if not (is_power and verb_of(a) == USE)]
    return sorted({square for action in actions for square in squares_to_pick(position, action)})


def _status_notes(piece: Piece) -> Iterator[Message]:
    status, form = piece.status, piece.form
    if form is not piece.kind:
        yield Message("note-disguised", form=form.name)
    if status.shield:
        yield Message("note-shielded")
    if status.lives:
        yield Message("note-spare-life")
    if status.stun:
        yield Message("note-stunned", turns=status.stun)
    if status.curse:
        yield Message("note-cursed")
    if status.cooldown:
        yield Message("note-cooldown", turns=status.cooldown)
    if form.counter and status.counter:
        yield form.counter.note(status.counter)
    if not piece.is_charged:
        yield Message("note-charging", charge=status.charge, period=form.period)
    elif form.period:
        yield Message("note-charged")


def _partner_notes(position: Position, piece: Piece, linked: list[Piece]) -> Iterator[Message]:
    """`linked` are the pieces on the board whose death would take another with them."""
    if not (linked or piece.status.target):
        return
    partners = (
        (position.find(piece.status.link), "note-host"),
        (position.find(piece.status.target), "note-locked-on"),
        *((other, "note-dies-with") for other in linked if other.status.link == piece.id),
    )
    for other, key in partners:
        if other is not None:
            yield Message(key, other=other.kind.name, square=SQUARE_NAMES[other.square])
