"""What the page shows of a game, and the answers to its questions."""

from typing import Literal

from parlour.chess.core.squares import PlayerName
from parlour.chess.core.status import PieceId
from parlour.chess.settings import Settings
from parlour.tables.chess.almanac import AlmanacEntry
from parlour.tables.chess.board import Board
from parlour.tables.chess.options import Options
from parlour.tables.chess.scenario import GoalState
from parlour.tables.clocks import Clock
from parlour.tables.codec import Data, Tagged
from parlour.tables.files import Exported
from parlour.tables.seats import Aids, Seat
from parlour.text import Message


class PaletteItem(Data, frozen=True):
    kind: str
    squares: tuple[str, ...]
    """Where it can be put now."""
    is_locked: bool = False
    reason: Message | None = None
    """Why it can be put nowhere, while it could be picked."""


class FixedPiece(Data, frozen=True):
    """A piece of the drafting side's that the draft can't move or remove."""

    piece: PieceId
    reason: Message


class Palette(Data, frozen=True):
    """What one side can draft or buy: that of the person on turn, or else of the only person."""

    side: PlayerName
    items: tuple[PaletteItem, ...]
    fixed: tuple[FixedPiece, ...] = ()
    army: str = ""
    """The code of the army being drafted."""


class LogLine(Data, frozen=True):
    number: int
    side: PlayerName
    story: tuple[Message, ...]


class Ending(Data, frozen=True):
    winner: PlayerName | None
    headline: Message
    explanation: Message


class GoalView(Data, frozen=True):
    side: PlayerName
    turns_left: int
    state: GoalState


class View(Data, frozen=True):
    phase: Literal["setup", "play", "over"]
    turn: PlayerName
    seats: tuple[Seat, ...]
    aids: Aids
    settings: Settings
    custom: AlmanacEntry | None
    rival: AlmanacEntry | None
    """Black's custom piece, where that isn't White's."""
    clock: Clock | None
    board: Board
    palette: Palette
    options: Options
    """Those of the person on turn."""
    chaser: PieceId | None
    """The piece whose follow-up that person may take."""
    actions: int
    log: tuple[LogLine, ...]
    """The latest actions."""
    offer: PlayerName | None
    """Whose offer of a draw stands."""
    goal: GoalView | None
    ending: Ending | None


class PrivateView(Data, frozen=True):
    status: tuple[Message, ...]
    """The sentences of the status line."""
    cautions: tuple[Message, ...]
    points: int
    """The seat's own, or for a watcher those of the side on turn. So are the credits."""
    credits: int
    may_act: bool = False
    """Whether the seat may now draft, or take an action."""
    are_settings_open: bool = False
    can_undo: bool = False
    can_offer_draw: bool = False
    hint: str | None = None


class Past(Tagged, frozen=True):
    actions: int
    board: Board
    line: LogLine | None


class Sketched(Tagged, frozen=True):
    entry: AlmanacEntry
    suggested_cost: int
    flaw: Message | None


Answer = Past | Sketched | Exported
