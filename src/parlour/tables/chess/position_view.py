"""A board and its options as plain data. It is never compiled, since msgspec reads it."""

from typing import Literal

from parlour.chess.core.status import PieceId, PieceState
from parlour.tables.codec import Data
from parlour.text import Message

ActionType = Literal["move", "capture", "ability", "sale", "purchase"]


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


class Casualty(Data, frozen=True):
    piece: PieceId
    survives: bool


class Option(Data, frozen=True):
    action: str
    type: ActionType
    label: Message
    target: str
    squares: tuple[str, ...]
    """Picking any of these chooses it."""
    piece: PieceId | None = None
    """Who acts. None for a purchase."""
    buys: str | None = None
    """The key of the kind that a purchase buys."""
    needs_button: bool = False
    """Whether the button of the piece's charged ability must be pressed first."""
    casualties: tuple[Casualty, ...] = ()
    shifts: tuple[tuple[str, str], ...] = ()
    """Where a power would move pieces from, and to."""
    losses: tuple[Message, ...] = ()
    """The casualties, as a sentence for each side."""
    is_plain: bool = True
    """Whether it does only what its marker shows, so that one tap may commit it."""
    consequences: tuple[Message, ...] = ()
    """What else it does, where it shares a square with another option or would stun its piece."""


class Options(Data, frozen=True):
    legal: tuple[Option, ...] = ()
    barred: tuple[Option, ...] = ()
    """Those that only the King's safety forbids. Trying one is refused with the reason."""
