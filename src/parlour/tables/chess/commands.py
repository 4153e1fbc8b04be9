"""What a player can tell the table, and ask of it."""

from parlour.chess.core.squares import PlayerName
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.prices import PriceList
from parlour.tables.chess.fair_terms import DraftKind
from parlour.tables.clocks import TimeControl
from parlour.tables.codec import Tagged
from parlour.tables.files import ExportFile
from parlour.tables.links import ShareGame

# Settings


class SetPack(Tagged, frozen=True):
    pack: str
    is_on: bool


class SetBan(Tagged, frozen=True):
    kind: str
    is_banned: bool


class SetNeutrals(Tagged, frozen=True):
    is_on: bool


class SetPower(Tagged, frozen=True):
    power: str | None


class SetPrices(Tagged, frozen=True):
    prices: PriceList


class SetClock(Tagged, frozen=True):
    control: TimeControl | None


class SetDraftKind(Tagged, frozen=True):
    """A mirror ends any handicap."""

    kind: DraftKind


class SetBudgets(Tagged, frozen=True):
    """A handicap ends a mirror."""

    budgets: tuple[int, int]


class SetDraftClock(Tagged, frozen=True):
    seconds: int | None


class SetTakebacks(Tagged, frozen=True):
    is_on: bool


class SaveDesign(Tagged, frozen=True):
    """For local play and a room's lobby, which each decide what it means for the table."""

    design: Design | None


Term = SetClock | SetDraftKind | SetBudgets | SetDraftClock | SetTakebacks
Setting = SetPack | SetBan | SetNeutrals | SetPower | SetPrices | Term

# Drafting


class Place(Tagged, frozen=True):
    kind: str
    square: str


class Erase(Tagged, frozen=True):
    square: str


class Relocate(Tagged, frozen=True):
    origin: str
    target: str


class ResetSetup(Tagged, frozen=True):
    pass


class RandomArmy(Tagged, frozen=True):
    pass


class LoadArmy(Tagged, frozen=True):
    code: str
    """Or a link that holds one."""


class FillArmy(Tagged, frozen=True):
    """Spends the points that are left."""


class UndoDraft(Tagged, frozen=True):
    """Takes back the latest change to the army or its settings. Any `Term` is left as it is."""


class Done(Tagged, frozen=True):
    is_confirmed: bool = False


ArmyCommand = Place | Erase | Relocate | ResetSetup | RandomArmy | LoadArmy | FillArmy | UndoDraft
DraftCommand = Setting | ArmyCommand | Done

# Playing


class Act(Tagged, frozen=True):
    action: str
    is_confirmed: bool = False


class Undo(Tagged, frozen=True):
    pass


class TakeHint(Tagged, frozen=True):
    """Marks the game as assisted, after which its positions may be analysed."""


class Pause(Tagged, frozen=True):
    is_paused: bool


class Resign(Tagged, frozen=True):
    pass


class AcceptResignation(Tagged, frozen=True):
    """Takes the AI's offer to resign."""


class OfferDraw(Tagged, frozen=True):
    """If the other player's offer stands, this accepts it."""


class DeclineDraw(Tagged, frozen=True):
    pass


class AgreeDraw(Tagged, frozen=True):
    """Accepts an offer. Two people at one device need none."""


class AskTakeback(Tagged, frozen=True):
    """Of the sender's last turn, and all that followed it."""


class DeclineTakeback(Tagged, frozen=True):
    pass


class AgreeTakeback(Tagged, frozen=True):
    """Two people at one device needn't ask first, and take back the last turn."""


TakebackCommand = AskTakeback | DeclineTakeback | AgreeTakeback
DrawCommand = OfferDraw | DeclineDraw | AgreeDraw
PlayCommand = Act | Undo | TakeHint | Pause | Resign | AcceptResignation | DrawCommand

Command = DraftCommand | PlayCommand | TakebackCommand
Move = ArmyCommand | Done | Act | AgreeDraw | AgreeTakeback
"""The commands that hold only for the position that their sender saw."""

# Questions


class LookBack(Tagged, frozen=True):
    """The board after that many actions."""

    actions: int


class ListMoves(Tagged, frozen=True):
    """A part of the move list, from after that many actions."""

    start: int


class FindThreats(Tagged, frozen=True):
    """To that side's pieces, after that many actions."""

    side: PlayerName
    actions: int


class Sketch(Tagged, frozen=True):
    design: Design


class CopyArmy(Tagged, frozen=True):
    pass


Query = LookBack | ListMoves | FindThreats | Sketch | CopyArmy | ExportFile | ShareGame
