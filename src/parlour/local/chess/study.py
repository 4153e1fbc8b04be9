"""What a player can make of a game or a position: links, and the temporary tables that open."""

from typing import Final, Literal

from msgspec import structs

from parlour.chess.core.position import Position
from parlour.chess.core.squares import PlayerName
from parlour.chess.formats.state import state_of
from parlour.chess.pieces import PACKS
from parlour.chess.pieces.custom import Design, flaw_in
from parlour.chess.settings import Settings, rulebook_for
from parlour.errors import IllegalAction, InvalidData
from parlour.local import files
from parlour.local.chess import challenges, scenarios
from parlour.local.chess.challenges import Challenge
from parlour.local.chess.games import StoredGame
from parlour.local.chess.profile import Profile
from parlour.local.chess.purposes import Purpose, Temporary
from parlour.local.temporary import LinkAsFile, Opened, OpenLink
from parlour.tables import links
from parlour.tables.chess import game_links
from parlour.tables.chess.editor import Diagram, Editor
from parlour.tables.chess.game_links import LinkedGame
from parlour.tables.chess.history import History
from parlour.tables.chess.piece_records import records_of
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.scenario import Scenario, SetPosition
from parlour.tables.chess.table import ChessTable
from parlour.tables.codec import Tagged
from parlour.tables.files import Exported
from parlour.tables.links import Shared
from parlour.tables.seats import Aids
from parlour.tables.table import Seeds, Table
from parlour.text import Message


class OpenBoard(Tagged, frozen=True):
    """From the position after that many actions."""

    purpose: Literal["practice", "analysis", "editor"]
    """In practice the AI takes the other side."""
    actions: int
    side: PlayerName


class OpenEmptyBoard(Tagged, frozen=True):
    pass


class TryDesign(Tagged, frozen=True):
    """Opens a practice game with a piece from the Piece Creator, saved or not."""

    design: Design


class SharePosition(Tagged, frozen=True):
    actions: int


class ShareChallenge(Tagged, frozen=True):
    """That side's army, for the AI to play against a friend."""

    side: PlayerName


class ListPieces(Tagged, frozen=True):
    """What each one did."""


Query = (
    OpenLink
    | LinkAsFile
    | OpenBoard
    | OpenEmptyBoard
    | TryDesign
    | SharePosition
    | ShareChallenge
    | ListPieces
)

_TRIAL: Final = SetPosition(
    "white king b1, white pawn a2, white pawn b2, white custom d3, white rook h1, black pawn b5, "
    "black pawn d5, black pawn e6, black knight f5, black pawn f7, black pawn g7, black king g8"
)
"""There is something to reach by a step, a jump and a shot, and something to follow up on."""


class Study:
    """It changes nothing. `is_free` says that the table's game needn't be over to be studied."""

    def __init__(
        self, table: ChessTable | Editor, profile: Profile, seeds: Seeds, is_free: bool = False
    ) -> None:
        self._table, self._profile, self._seeds, self._is_free = table, profile, seeds, is_free

    def answer(self, query: Query) -> object:
        match query:
            case OpenLink():
                with files.refusing("link-refused"):
                    return self._open_link(query.link)
            case LinkAsFile():
                with files.refusing("link-refused"):
                    table = _replay(links.unpack(query.link, "chess", LinkedGame))
                return Exported(StoredGame(table, None).as_file())
            case OpenEmptyBoard():
                settings = Settings(tuple(PACKS), custom=self._profile.design)
                empty = Diagram(settings, state_of(Position(rulebook_for(settings))))
                return _opened("editor", "white", Editor.start(empty))
            case OpenBoard():
                return self._open_board(query)
            case TryDesign():
                return self._try_design(query.design)
            case SharePosition():
                return self._share(self._diagram(query.actions))
            case ShareChallenge():
                challenge = challenges.challenge_of(self._game(), query.side)
                return Shared(links.pack("challenge", "chess", challenge))
            case ListPieces():
                return records_of(self._finished().history)

    def _open_link(self, link: str) -> Opened:
        content = links.unpack(link, "chess", LinkedGame | Diagram | Challenge)
        if isinstance(content, LinkedGame):
            return _opened("replay", content.side, _replay(content))
        if isinstance(content, Challenge):
            table = challenges.accept(content, self._profile, self._seeds())
            return _opened("challenge", "white", table)
        side, seed = content.position.turn, self._seeds()
        try:
            history = History.at(content.playable(), seed)
        except InvalidData:
            return _opened("editor", side, Editor.start(content))
        return _opened("analysis", side, _analysis_board(content.settings, history, seed))

    def _open_board(self, query: OpenBoard) -> Opened:
        diagram, seed = self._diagram(query.actions), self._seeds()
        if query.purpose == "editor":
            return _opened("editor", query.side, Editor.start(diagram))
        if isinstance(self._table, Editor):
            with files.refusing("editor-refused"):
                history = History.at(diagram.playable(), seed)
        else:
            history = self._finished().history.up_to(query.actions, seed)
        if query.purpose == "analysis":
            return _opened("analysis", query.side, _analysis_board(diagram.settings, history, seed))
        if history.match.result is not None:
            raise IllegalAction(Message("practice-after-the-end"))
        seats = scenarios.seats_against_ai(query.side, self._profile.preferences)
        play = PlayPhase(Scenario(seats, scenarios.EVERY_AID, diagram.settings), history, None)
        return _opened("practice", query.side, ChessTable(play, seed))

    def _try_design(self, design: Design) -> Opened:
        if flaw := flaw_in(design):
            raise IllegalAction(flaw)
        seats = scenarios.seats_against_ai("white", self._profile.preferences)
        settings = Settings(custom=design, owners=("white",))
        scenario = Scenario(seats, scenarios.EVERY_AID, settings, start=_TRIAL)
        return _opened("practice", "white", ChessTable.start(scenario, self._seeds()))

    def _share(self, diagram: Diagram) -> Shared:
        if isinstance(self._table, Editor):
            with files.refusing("editor-refused"):
                diagram.playable()
        kinds = {piece.kind for piece in diagram.position.pieces}
        public = Diagram(game_links.public_settings(diagram.settings, kinds), diagram.position)
        return Shared(links.pack("position", "chess", public))

    def _diagram(self, actions: int) -> Diagram:
        if isinstance(self._table, Editor):
            return self._table.diagram
        play = self._finished()
        return Diagram(play.scenario.settings, state_of(play.position_at(actions)))

    def _game(self) -> ChessTable:
        if isinstance(self._table, Editor):
            raise IllegalAction(Message("editor-has-no-game"))
        return self._table

    def _finished(self) -> PlayPhase:
        """Or else an analysis board would be a hint that didn't count as one."""
        play = self._game().playing()
        if play.result is None and not self._is_free:
            raise IllegalAction(Message("game-not-over"))
        return play


def _opened(purpose: Purpose, side: PlayerName, table: Table) -> Opened:
    return Opened(Temporary(purpose, side), table.record())


def _replay(linked: LinkedGame) -> ChessTable:
    return ChessTable(game_links.replayed(linked), int(linked.seed, 16))


def _analysis_board(settings: Settings, history: History, seed: int) -> ChessTable:
    scenario = structs.replace(scenarios.FIRST, aids=Aids(undo=True, hints=True), settings=settings)
    play = PlayPhase(scenario, history, None)
    play.is_assisted = True
    return ChessTable(play, seed)
