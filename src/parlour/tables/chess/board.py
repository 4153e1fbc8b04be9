"""A position as the page shows it: each piece with notes on its state, and its reach."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from parlour.chess.core.check import checkers
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import squares_in
from parlour.chess.core.squares import PLAYERS, SIDE_NAMES, SQUARE_NAMES, Side, names_of
from parlour.chess.core.status import Status
from parlour.chess.explain.reach import reach_of
from parlour.tables.chess.gained_moves import copied_kind, moves_note
from parlour.tables.chess.position_view import Board, PieceView
from parlour.text import Message

_CONDITIONS: Final = ("note-in-check", "note-gives-check", "note-frozen", "note-pacified")


def board_of(position: Position, last_move: tuple[str, ...] = ()) -> Board:
    checking = [piece for side in PLAYERS for piece in checkers(position, side)]
    pieces = position.all_pieces()
    linked = [piece for piece in pieces if piece.status.link]
    return Board(
        pieces=tuple([_piece_view(position, piece, checking, linked) for piece in pieces]),
        walls=names_of(squares_in(position.walls())),
        last_move=last_move,
    )


def _piece_view(
    position: Position, piece: Piece, checking: list[Piece], linked: list[Piece]
) -> PieceView:
    kind, form, status = piece.kind, piece.form, piece.status
    gives_check = piece in checking
    is_in_check = kind.royal and any(map(piece.is_enemy_of, checking))
    is_frozen = position.is_frozen(piece) and not kind.buys
    is_pacified = position.is_pacified(piece)
    notes = _notes(kind, form, status, is_in_check, gives_check, is_frozen, is_pacified)
    copied = copied_kind(position, piece)
    if moves := moves_note(position, piece):
        notes = moves, *notes
    if linked or status.target:
        notes += _partner_notes(position, piece, linked)
    return PieceView(
        piece=piece.state(),
        name=_name(piece.side, kind),
        squares=names_of(piece.footprint),
        notes=notes,
        copies=copied.key if copied else None,
        button=_button(position, piece) if form.period else None,
        is_frozen=is_frozen,
        is_pacified=is_pacified,
        gives_check=gives_check,
        is_in_check=is_in_check,
        reach=names_of(reach_of(position, piece)),
    )


@lru_cache(maxsize=256)
def _name(side: Side, kind: Kind) -> Message:
    return Message("piece-name", side=SIDE_NAMES[side], kind=kind.name)


def _button(position: Position, piece: Piece) -> Message | None:
    ability = hooks_of(piece.form).ability
    return ability.name if ability and piece.is_charged and not position.is_held(piece) else None


@lru_cache(maxsize=1024)
def _notes(kind: Kind, form: Kind, status: Status, *conditions: bool) -> tuple[Message, ...]:
    """Nearly every piece of a kind has the same ones. `conditions` are as in `_CONDITIONS`."""
    keys = (key for key, holds in zip(_CONDITIONS, conditions, strict=True) if holds)
    return *map(Message, keys), *_status_notes(kind, form, status)


def _status_notes(kind: Kind, form: Kind, status: Status) -> Iterator[Message]:
    if form is not kind:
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
    if status.charge < form.period:
        yield Message("note-charging", charge=status.charge, period=form.period)
    elif form.period:
        yield Message("note-charged")


def _partner_notes(position: Position, piece: Piece, linked: list[Piece]) -> tuple[Message, ...]:
    """`linked` are the pieces on the board whose death would take another with them."""
    partners = (
        (position.find(piece.status.link), "note-host"),
        (position.find(piece.status.target), "note-locked-on"),
        *((other, "note-dies-with") for other in linked if other.status.link == piece.id),
    )
    return tuple(
        Message(key, other=other.kind.name, square=SQUARE_NAMES[other.square])
        for other, key in partners
        if other is not None
    )
