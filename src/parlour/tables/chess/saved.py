"""The shape of a saved game. A field that is added here needs a default, or an upgrade."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from parlour.chess.ai.levels import Level
from parlour.chess.core.endings import Result
from parlour.chess.core.squares import PLAYER_NAMES, WHITE, PlayerName, Side
from parlour.chess.formats.state import PositionState
from parlour.tables.chess.draft_undo import MOST_STEPS, DraftStep
from parlour.tables.chess.rearranging import Revealed
from parlour.tables.chess.scenario import Scenario
from parlour.tables.clocks import Clock
from parlour.tables.codec import Data, Tagged
from parlour.tables.records import Record
from parlour.text import Message

Steps = Annotated[tuple[DraftStep, ...], Meta(max_length=MOST_STEPS)]
"""For Undo, with the latest last."""


class HiddenDraft(Data, frozen=True):
    """In a blind draft each side has a board of its own, on which the other has a bare King."""

    position: PositionState
    steps: Steps = ()
    is_done: bool = False


class InDraft(Tagged, frozen=True):
    position: PositionState
    """Its turn is the side that is drafting."""
    steps: Steps = ()
    hidden: HiddenDraft | None = None
    """The other side's, once it has begun."""
    revealed: Revealed | None = None
    clock: Clock | None = None
    """The draft's own."""


class Offers(Data, frozen=True):
    """Of a draw, or to take a turn back."""

    standing: PlayerName | None = None
    """Whose offer stands."""
    declined: PlayerName | None = None
    """Whose offer was declined, with nothing played since."""
    made_at: tuple[int, int] = (-1, -1)
    """How many actions had been played at each side's latest offer."""

    def made_by(self, side: Side, actions: int) -> Self:
        white, black = self.made_at
        made_at = (actions, black) if side == WHITE else (white, actions)
        return type(self)(PLAYER_NAMES[side], None, made_at)

    def declined_to(self, side: Side) -> Self:
        return replace(self, standing=None, declined=PLAYER_NAMES[side])


class ResignOffer(Data, frozen=True):
    """The AI's. It is announced once, however often it lapses and stands again."""

    made_at: int
    """How many actions had been played when it was announced."""
    stands: bool


class InPlay(Tagged, frozen=True):
    position: PositionState
    result: Result | None = None
    """It is saved, so that a change to the rules can't reopen a finished game."""
    easiest_level: Level | None = None
    """Of those at which the AI has moved in this game."""
    offers: Offers = Offers()
    """Of a draw. One lapses when the other person acts."""
    resign_offer: ResignOffer | None = None
    is_assisted: bool = False
    """Whether a hint has been taken, or a turn taken back."""
    is_refuted: bool = False
    """Whether the defender has found that the goal can no longer be forced."""
    takeback: Offers = Offers()
    """One lapses when anyone acts."""


class Snapshot(Data, frozen=True):
    phase: InDraft | InPlay
    clock: Clock | None = None


class Opening(Tagged, frozen=True):
    """The first entry of a log, from which the rest can be replayed."""

    position: PositionState
    digest: str


class LogEntry(Tagged, frozen=True, gc=False):
    """One action. A turn with follow-ups takes several."""

    side: PlayerName
    action: str
    luck: tuple[str, ...]
    """What chance chose: a form, a square for the Bear, both or neither."""
    digest: str | None
    """Of the position that it led to, for counting repetitions. None if a follow-up was due."""
    story: tuple[Message, ...]
    squares: tuple[str, ...]
    """Where it happened."""
    time_left: tuple[int, int] | None
    """The clocks just before it."""


ChessRecord = Record[Scenario, Snapshot, Opening | LogEntry]
