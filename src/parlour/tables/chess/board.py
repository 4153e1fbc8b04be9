"""A position as the client shows it: each piece with its state in words, and its reach."""

from dataclasses import dataclass

from parlour.chess.core.actions import USE, Action, origin_of, target_of, verb_of
from parlour.chess.core.check import checkers
from parlour.chess.core.moves import piece_actions
from parlour.chess.core.piece import Piece, footprint
from parlour.chess.core.position import Position
from parlour.chess.core.square_sets import squares_in
from parlour.chess.core.squares import (
    BLACK,
    NEUTRAL,
    PLAYERS,
    SIDE_NAMES,
    SQUARE_NAMES,
    WHITE,
    Square,
)
from parlour.chess.core.status import PieceState
from parlour.chess.explain.story import count
from parlour.chess.pieces import custom
from parlour.tables.chess.learned import model_of, moves_note


@dataclass(frozen=True, slots=True)
class Standing:
    piece: PieceState
    name: str
    """Such as "white king"."""
    squares: tuple[str, ...]
    notes: tuple[str, ...]
    copies: str | None
    """For a piece that mimics: the key of a kind that moves as it now does."""
    button: str | None
    """The name of its charged ability, while it is free to use that."""
    is_frozen: bool
    is_pacified: bool
    gives_check: bool
    is_in_check: bool
    reach: tuple[str, ...]
    """Where it could act, were it its turn and its King safe."""


@dataclass(frozen=True, slots=True)
class Board:
    pieces: tuple[Standing, ...]
    walls: tuple[str, ...]
    last_move: tuple[str, ...]


def board_of(position: Position, last_move: tuple[str, ...] = ()) -> Board:
    checking = [checkers(position, side) for side in PLAYERS]
    pieces = position.all_pieces()
    hosts = [piece for piece in pieces if piece.status.link]
    return Board(
        pieces=tuple([_standing(position, piece, checking, hosts) for piece in pieces]),
        walls=names(squares_in(position.walls())),
        last_move=last_move,
    )


def names(squares: tuple[Square, ...] | list[Square]) -> tuple[str, ...]:
    return tuple([SQUARE_NAMES[square] for square in squares])


def squares_to_pick(position: Position, action: Action) -> tuple[Square, ...]:
    """The squares that stand for a piece's action: for a Giant, those at the far edge."""
    piece, target = position.piece_at(origin_of(action)), target_of(action)
    if verb_of(action) == USE:
        is_on_square = piece.form.ability is not None and piece.form.ability.on_square
        return (target,) if is_on_square else position.piece_at(target).footprint
    if not piece.kind.large:
        return (target,)
    entered = [each for each in footprint(piece.kind, target) if each not in piece.footprint]
    is_stomp = len(entered) == len(piece.footprint) > 1
    return tuple(each for each in entered if not (is_stomp and each in piece.surroundings))


def _standing(
    position: Position, piece: Piece, checking: list[list[Piece]], hosts: list[Piece]
) -> Standing:
    gives_check = piece in checking[WHITE] or piece in checking[BLACK]
    is_in_check = piece.kind.royal and bool(checking[piece.side])
    is_frozen = position.is_frozen(piece) and not piece.kind.buys
    is_pacified = position.is_pacified(piece)
    name = piece.kind.name if piece.kind.key in custom.KEYS else piece.kind.name.lower()
    model, moves = model_of(position, piece), moves_note(position, piece)
    conditions = (
        (moves is not None, moves or ""),
        (is_in_check, "in check"),
        (gives_check, "giving check"),
        (is_frozen, "frozen: can’t act"),
        (is_pacified, "pacified: can’t attack"),
    )
    return Standing(
        piece=piece.state(),
        name=f"{SIDE_NAMES[piece.side]} {name}",
        squares=names(piece.footprint),
        notes=(*[note for holds, note in conditions if holds], *_notes(position, piece, hosts)),
        copies=model.key if model else None,
        button=_button(position, piece),
        is_frozen=is_frozen,
        is_pacified=is_pacified,
        gives_check=gives_check,
        is_in_check=is_in_check,
        reach=names(_reach(position, piece)),
    )


def _button(position: Position, piece: Piece) -> str | None:
    ability = piece.form.ability
    if ability is None or not piece.form.period:
        return None
    return ability.name if piece.is_charged and not position.is_held(piece) else None


def _reach(position: Position, piece: Piece) -> list[Square]:
    if piece.side == NEUTRAL or position.is_held(piece):
        return []
    if not (piece.kind.large or piece.form.ability):
        return sorted({*map(target_of, piece_actions(position, piece))})
    # A power that reaches the whole board would only hide how its piece moves.
    is_power = piece.kind.loyal and piece.form.ability is not None
    actions = [a for a in piece_actions(position, piece) if not (is_power and verb_of(a) == USE)]
    return sorted({square for action in actions for square in squares_to_pick(position, action)})


def _notes(position: Position, piece: Piece, hosts: list[Piece]) -> list[str]:
    status, form = piece.status, piece.form
    is_as_drafted = form is piece.kind and not any(status)
    if is_as_drafted and not form.period and not hosts:
        return []
    partners = (
        (position.find(status.link), "if it dies, so does the {} on {}"),
        (position.find(status.target), "locked on to the {} on {}"),
        *((host, "dies with the {} on {}") for host in hosts if host.status.link == piece.id),
    )
    notes = (
        (form is not piece.kind, f"in the form of the {form.name}"),
        (status.shield, "shielded from one hit"),
        (status.lives, "has a spare life"),
        (status.stun, f"stunned for {count(status.stun, 'turn')}"),
        (status.curse, "cursed: reaches one square"),
        (status.cooldown, f"no follow-up for {count(status.cooldown, 'turn')}"),
        (status.lunches, f"lunches: {status.lunches}"),
        (form.period and piece.is_charged, "charged"),
        (not piece.is_charged, f"charging: {status.charge} of {form.period}"),
    )
    return [note for holds, note in notes if holds] + [
        note.format(other.kind.name, SQUARE_NAMES[other.square])
        for other, note in partners
        if other is not None
    ]
