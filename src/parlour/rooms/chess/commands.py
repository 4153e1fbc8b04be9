"""What members can tell a room's game of chess: some of solo play's commands, and a few more."""

from dataclasses import dataclass

from parlour.tables.chess import commands as do


@dataclass(frozen=True, slots=True)
class AllowDesigns:
    is_on: bool


@dataclass(frozen=True, slots=True)
class AllowAnyPrice:
    """While it is off, a custom piece costs at least what the Piece Creator suggests."""

    is_on: bool


@dataclass(frozen=True, slots=True)
class OfferDraw:
    """If the other player's offer stands, it is accepted."""


@dataclass(frozen=True, slots=True)
class DeclineDraw:
    pass


@dataclass(frozen=True, slots=True)
class ClaimWin:
    """Against a player who is on turn, and has kept the claimant waiting for too long."""


Setting = (
    do.SetPack
    | do.SetBan
    | do.SetNeutrals
    | do.SetPower
    | do.SetClock
    | AllowDesigns
    | AllowAnyPrice
)
Drafting = do.Place | do.Erase | do.Relocate | do.ResetSetup | do.RandomArmy | do.LoadArmy
Move = Drafting | do.Done | do.Act | do.AgreeDraw
Gesture = do.SaveDesign | do.Resign | OfferDraw | DeclineDraw | ClaimWin
