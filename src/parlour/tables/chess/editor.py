"""The position editor: a table at which any piece may stand anywhere, and nobody moves."""

from dataclasses import replace
from typing import Annotated, Any, Final, Self

from msgspec import Meta

from parlour.chess.core.piece import Piece, new_piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, PLAYER_NAMES, SQUARE_NAMES, PlayerName, parse_square
from parlour.chess.formats import state
from parlour.chess.formats.notation import make_playable
from parlour.chess.formats.state import PositionState
from parlour.chess.pieces import neutrals, powers
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import IllegalAction, InvalidData
from parlour.tables.chess import commands as do
from parlour.tables.chess import piece_states, view
from parlour.tables.chess.draft_undo import MOST_STEPS
from parlour.tables.chess.piece_states import StateField
from parlour.tables.chess.scenario import Scenario
from parlour.tables.chess.table import RECORD, ChessTable
from parlour.tables.chess.view import PrivateView, View
from parlour.tables.codec import Data, Tagged
from parlour.tables.records import Record
from parlour.tables.seats import Seat
from parlour.tables.table import Events, Table
from parlour.text import Message, Text, quoted

MOST_POINTS: Final = 99
_Amount = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
_SEATS: Final = tuple(map(Seat, PLAYER_NAMES))


class Put(Tagged, frozen=True):
    """In place of whatever stands there. A side's King or Super, or the Bear, moves there."""

    side: PlayerName
    kind: str
    """Or the key of a power, which both Supers then have."""
    square: str


class SetState(Tagged, frozen=True):
    square: str
    field: str
    value: str


class SetTurn(Tagged, frozen=True):
    side: PlayerName


class SetPurses(Tagged, frozen=True):
    points: tuple[_Amount, _Amount]
    credits: tuple[_Amount, _Amount]


Command = Put | SetState | SetTurn | SetPurses


class EditorView(Data, frozen=True):
    flaw: Text | None
    """Why no game could stand so."""
    fields: dict[str, tuple[StateField, ...]]
    """By each piece's square."""
    points: tuple[int, int]
    credits: tuple[int, int]
    most_points: int = MOST_POINTS


class Diagram(Tagged, frozen=True):
    """A position with the settings that it needs. It may be impossible."""

    settings: Settings
    position: PositionState

    def arranged(self) -> Position:
        """Raises ParlourError if the pieces can't even stand so."""
        return state.arrange(self.position, rulebook_for(self.settings))

    def playable(self) -> Position:
        """Raises ParlourError, naming what is wrong with it."""
        if self.position.follow_up is not None:
            return state.restore(self.position, rulebook_for(self.settings))
        make_playable(position := self.arranged())
        return position


EditorRecord = Record[None, Diagram, Diagram]
"""Its log holds the earlier diagrams, for Undo."""


class Editor(Table):
    schema = ChessTable.schema
    guide = staticmethod(ChessTable.guide)
    seats = _SEATS
    is_over = False

    def __init__(self, diagram: Diagram, earlier: list[Diagram]) -> None:
        """What can't be seen or set here is dropped: a part-played turn, and the fifty moves."""
        position = replace(diagram.position, follow_up=None, quiet_turns=0)
        self.diagram = Diagram(diagram.settings, position)
        self._earlier = earlier
        self._position = self.diagram.arranged()

    @classmethod
    def start(cls, scenario: Diagram, seed: int = 0) -> Self:
        return cls(scenario, [])

    @classmethod
    def resume(cls, record: EditorRecord) -> Self:
        return cls(record.snapshot, record.log)

    def record(self) -> EditorRecord:
        return RECORD.make(0, None, self.diagram, self._earlier)

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        """Nobody sits here."""

    @property
    def on_turn(self) -> Seat:
        return _SEATS[self._position.turn]

    def job(self) -> None:
        return None

    def answer(self, query: object) -> object:
        raise IllegalAction(Message("editor-has-no-game"))

    @property
    def flaw(self) -> Text | None:
        try:
            self.diagram.playable()
        except InvalidData as error:
            return error.message
        return None

    def view(self) -> View:
        return view.bare_view(Scenario(_SEATS, settings=self.diagram.settings), self._position)

    def private_view(self, seat: str | None) -> PrivateView:
        flaw = self.flaw
        status = Message("editor-flaw", flaw=flaw) if flaw else Message("editor-ready")
        return PrivateView((status,), (), 0, 0, may_act=True, can_undo=bool(self._earlier))

    def editor_view(self) -> EditorView:
        position = self._position
        fields = {
            SQUARE_NAMES[piece.square]: piece_states.fields_of(position, piece)
            for piece in position.all_pieces()
        }
        return EditorView(self.flaw, fields, position.points, position.credits)

    def handle(self, seat: str, command: Any) -> Events:
        if isinstance(command, do.UndoDraft):
            if not self._earlier:
                raise IllegalAction(Message("draft-nothing-to-undo"))
            self._become(self._earlier[-1], self._earlier[:-1])
            return []
        try:
            changed = self._changed(command)
        except InvalidData as error:
            raise IllegalAction(error.message) from None
        if changed != self.diagram:
            self._become(changed, [*self._earlier, self.diagram][-MOST_STEPS:])
        return []

    def _become(self, diagram: Diagram, earlier: list[Diagram]) -> None:
        self._position, self.diagram, self._earlier = diagram.arranged(), diagram, earlier

    def _changed(self, command: object) -> Diagram:
        settings, position = self.diagram.settings, self._position.copy()
        match command:
            case Put() if command.kind in powers.POWERS:
                settings = replace(settings, power=command.kind)
                position = _with_power(self.diagram.position, settings)
                _put(position, command.side, powers.KEY, command.square)
            case Put():
                _put(position, command.side, command.kind, command.square)
            case do.Erase():
                position.remove(_piece_on(position, command.square))
            case do.Relocate():
                position.remove(piece := _piece_on(position, command.origin))
                _stand(position, piece.at(parse_square(command.target)))
            case do.ResetSetup():
                position = Position(position.rulebook)
            case SetState():
                _set_state(position, command)
            case SetTurn():
                position.turn = PLAYER_NAMES.index(command.side)
            case SetPurses():
                position.points, position.credits = command.points, command.credits
            case _:
                raise IllegalAction(Message("editor-has-no-game"))
        return Diagram(settings, state.state_of(position))


def _with_power(saved: PositionState, settings: Settings) -> Position:
    position = state.arrange(saved, rulebook_for(settings))
    for piece in position.all_pieces():
        if piece.status.charge > piece.form.period:
            position.replace(piece, piece.with_status(piece.status_with(charge=piece.form.period)))
    return position


def _put(position: Position, colour: PlayerName, key: str, square: str) -> None:
    kind = state.kind_named(key, position.rulebook)
    side = NEUTRAL if kind in neutrals.KINDS else PLAYER_NAMES.index(colour)
    piece = new_piece(position.next_id, side, kind, parse_square(square))
    position.next_id += 1
    for other in position.army(side) if state.is_single(piece) else ():
        if other.kind is kind:
            position.remove(other)
    _stand(position, piece)


def _stand(position: Position, piece: Piece) -> None:
    for other in position.pieces_on(piece.footprint):
        position.remove(other)
    state.stand(position, piece)


def _set_state(position: Position, command: SetState) -> None:
    piece = _piece_on(position, command.square)
    choices = piece_states.choices_for(position, piece).get(command.field)
    if choices is None or command.value not in choices.options:
        named = quoted(f"{command.field}={command.value}")
        raise IllegalAction(Message("editor-no-such-state", kind=piece.kind.name, state=named))
    choices.options[command.value][1](position)


def _piece_on(position: Position, square: str) -> Piece:
    if (piece := position.occupant(parse_square(square))) is None:
        raise IllegalAction(Message("editor-empty-square", square=square))
    return piece
