"""A position as plain data, and back. What comes back is checked, since it may be from anywhere."""

from dataclasses import dataclass
from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.actions import END
from parlour.chess.core.geometry import Geometry
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind, Rulebook
from parlour.chess.core.patterns import Pattern, is_sound, pattern_for
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Fate, Position
from parlour.chess.core.squares import NEUTRAL, PLAYER_NAMES, SIDE_NAMES, SQUARE_NAMES, PlayerName
from parlour.chess.core.status import NOBODY, PieceId, PieceState, Status
from parlour.chess.core.turn import is_legal
from parlour.chess.pieces import FORMS, neutrals, powers
from parlour.errors import InvalidData
from parlour.text import Message, Text, quoted

_LONGEST_COUNT: Final = 99
_LARGEST_NUMBER: Final = 2**53 - 1
"""The largest that JavaScript holds exactly."""


@dataclass(frozen=True, slots=True)
class FateState:
    piece: PieceId
    kinds: tuple[str, ...]
    disguise: bool


@dataclass(frozen=True, slots=True)
class FollowUpState:
    """A turn that is part played."""

    chaser: PieceId
    taken: int
    moved: PieceId
    made_progress: bool
    fate: FateState | None


@dataclass(frozen=True, slots=True)
class PositionState:
    pieces: tuple[PieceState, ...]
    next_id: PieceId
    turn: PlayerName
    points: tuple[int, int]
    credits: tuple[int, int]
    last_geometries: tuple[Geometry, Geometry]
    quiet_turns: int
    follow_up: FollowUpState | None


def state_of(position: Position) -> PositionState:
    white, black = position.last_patterns
    return PositionState(
        pieces=tuple([piece.state() for piece in position.all_pieces()]),
        next_id=position.next_id,
        turn=PLAYER_NAMES[position.turn],
        points=position.points,
        credits=position.credits,
        last_geometries=(white.geometry, black.geometry),
        quiet_turns=position.quiet_turns,
        follow_up=None if position.chaser == NOBODY else _follow_up_state(position),
    )


def restore(state: PositionState, rulebook: Rulebook, is_draft: bool = False) -> Position:
    """Raises InvalidData, naming the cause, if no game could be in that state."""
    position = arrange(state, rulebook, is_draft)
    if position.king_of(squares.opponent(position.turn)) == squares.NOWHERE:
        raise InvalidData(Message("position-no-waiting-king"))
    if state.follow_up is not None:
        _resume_follow_up(position, state.follow_up)
    return position


def arrange(state: PositionState, rulebook: Rulebook, is_draft: bool = False) -> Position:
    """As `restore`, but it needs no King, and leaves out a turn that is part played."""
    # A change of prices may leave a draft over its budget.
    if min(*(() if is_draft else state.points), *state.credits, state.quiet_turns) < 0:
        raise InvalidData(Message("position-negative"))
    if max(*state.points, *state.credits, state.quiet_turns, state.next_id) > _LARGEST_NUMBER:
        raise InvalidData(Message("position-too-large"))
    position = Position(rulebook)
    position.next_id = state.next_id
    position.turn = PLAYER_NAMES.index(state.turn)
    position.points, position.credits = state.points, state.credits
    position.quiet_turns = state.quiet_turns
    white, black = state.last_geometries
    position.last_patterns = (_pattern(white), _pattern(black))
    for piece in state.pieces:
        if not NOBODY < piece.id < state.next_id or position.find(piece.id):
            raise InvalidData(Message("position-bad-id", square=piece.square))
        stand(position, _piece(piece, rulebook))
    _check_links(position)
    return position


def kind_named(key: str, rulebook: Rulebook) -> Kind:
    if key in rulebook.kinds:
        return rulebook.kinds[key]
    if key == powers.KEY:
        raise InvalidData(Message("position-super-needs-power"))
    raise InvalidData(Message("position-no-such-kind", name=quoted(key)))


def stand(position: Position, piece: Piece) -> None:
    """Put a piece from outside on the board. Raises InvalidData if it can't be there."""
    kind, form = piece.kind, piece.form
    side = SIDE_NAMES[piece.side]

    def refusal(key: str, **values: Text) -> InvalidData:
        square = SQUARE_NAMES[piece.square]
        return InvalidData(Message(key, piece=kind.name, square=square, **values))

    if (piece.side == NEUTRAL) != (kind in neutrals.KINDS):
        raise refusal("position-bad-side", side=side)
    # Not the rulebook's forms: a disguise can promote to one that is banned.
    if form is not kind and not (kind.disguises and form in FORMS):
        raise refusal("position-bad-form", form=form.name)
    if not piece.footprint:
        raise refusal("position-off-board")
    for other in position.pieces_on(piece.footprint):
        raise refusal("position-overlap", other=other.kind.name)
    if is_single(piece) and any(other.kind is kind for other in position.army(piece.side)):
        raise refusal("position-second", side=side, kind=Message(f"kind-{kind.key}"))
    position.put(piece)


def is_single(piece: Piece) -> bool:
    """Infection and chance can give a side a second of any other kind."""
    return _is_king_or_super(piece.kind) or (piece.kind.unique and piece.side == NEUTRAL)


def _is_king_or_super(kind: Kind) -> bool:
    return kind.royal or kind.key == powers.KEY


def _piece(state: PieceState, rulebook: Rulebook) -> Piece:
    kind, form = kind_named(state.kind, rulebook), kind_named(state.form, rulebook)
    status = Status(*[getattr(state.status, name) for name in Status._fields])
    counts = status.stun, status.curse, status.cooldown, status.charge, status.lives
    is_in_range = 0 <= status.counter <= (form.counter.limit if form.counter else 0)
    if not (is_in_range and all(0 <= count <= _LONGEST_COUNT for count in counts)):
        raise InvalidData(Message("position-bad-count", square=state.square))
    pattern = form.pattern if state.geometry is None else _pattern(state.geometry)
    side, square = SIDE_NAMES.index(state.side), squares.parse_square(state.square)
    return Piece(state.id, side, kind, form, square, status, pattern)


def _check_links(position: Position) -> None:
    for piece in position.all_pieces():
        master = position.find(piece.status.link)
        is_unfit = master is not None and (_is_king_or_super(master.kind) or master.side == NEUTRAL)
        if is_unfit or not NOBODY <= piece.status.link < position.next_id:
            raise InvalidData(Message("position-bad-link", square=SQUARE_NAMES[piece.square]))


def _pattern(geometry: Geometry) -> Pattern:
    if not is_sound(geometry):
        raise InvalidData(Message("position-bad-pattern"))
    return pattern_for(geometry)


def _follow_up_state(position: Position) -> FollowUpState:
    fate = position.fate
    saved = FateState(fate.piece, tuple(k.key for k in fate.kinds), fate.disguise) if fate else None
    return FollowUpState(
        position.chaser, position.follow_ups, position.moved, position.made_progress, saved
    )


def _resume_follow_up(position: Position, state: FollowUpState) -> None:
    chaser = position.find(state.chaser)
    follow_up = None if chaser is None else hooks_of(chaser.form).follow_up
    if chaser is None or chaser.side != position.turn or follow_up is None:
        raise InvalidData(Message("position-bad-follow-up"))
    if not 0 <= state.taken < follow_up.limit:
        raise InvalidData(Message("position-bad-follow-up-count"))
    position.chaser = state.chaser
    position.follow_ups = state.taken
    position.moved = state.moved
    position.made_progress = state.made_progress
    if fate := state.fate:
        kinds = tuple(kind_named(key, position.rulebook) for key in fate.kinds)
        is_own_morph = fate.piece == chaser.id and fate.disguise and chaser.kind.disguises
        if not is_own_morph or not set(kinds) <= set(position.rulebook.forms):
            raise InvalidData(Message("position-bad-fate"))
        position.fate = Fate(fate.piece, kinds, fate.disguise)
    # Otherwise the game could have neither a legal action nor a result.
    if not is_legal(position, END):
        raise InvalidData(Message("position-unsafe-follow-up"))
