"""What everyone in a room sees of its game of chess."""

from dataclasses import dataclass, replace

from parlour.chess.core.squares import PlayerName
from parlour.tables.chess.sitting import Sitting
from parlour.tables.chess.view import Ending, View, view_of
from parlour.tables.online.chess.prices import suggested
from parlour.tables.online.chess.saved import Terms
from parlour.tables.online.party import PATIENCE


@dataclass(frozen=True, slots=True)
class Shared:
    view: View
    """As the side to move sees it. In the lobby it is an empty draft, with the settings."""
    status: str
    """For everyone else."""
    points: tuple[int, int]
    credits: tuple[int, int]
    allows_designs: bool
    allows_any_price: bool
    suggested_costs: tuple[int | None, int | None]
    """In the lobby, of each side's custom piece."""
    typed_costs: tuple[int | None, int | None]
    """What its owner asked to pay, where the room charges more."""
    counted_to: int
    offer: PlayerName | None
    claim_at: int | None
    """When the player who isn't on turn may claim the win, if the other stays away."""


def shared_of(sitting: Sitting, terms: Terms, mover: str | None) -> Shared:
    """`mover` is the name of the player to move, while there is one."""
    view = view_of(sitting, None)
    if terms.is_abandoned and view.ending and view.ending.winner:
        view = _abandoned(view, view.ending.winner)
    white, black = sitting.settings.custom, sitting.settings.rivals_custom
    return Shared(
        view,
        view.status if mover is None else _onlookers_status(view, mover),
        sitting.position.points,
        sitting.position.credits,
        terms.allows_designs,
        terms.allows_any_price,
        (None, None) if terms.is_started else (suggested(white), suggested(black)),
        terms.typed_costs,
        terms.counted_to,
        terms.offer if sitting.is_live else None,
        None if terms.waiting_since is None else terms.waiting_since + PATIENCE.claim,
    )


def _abandoned(view: View, winner: PlayerName) -> View:
    loser = "Black" if winner == "white" else "White"
    headline = f"Abandoned — {winner.title()} wins"
    ending = Ending(winner, headline, f"{loser} left, and didn’t come back.")
    return replace(view, status=f"{headline}.", ending=ending)


def _onlookers_status(view: View, mover: str) -> str:
    if view.phase == "setup":
        return f"{mover} is drafting {view.turn.title()}’s army…"
    if view.chaser is not None:
        return f"{mover} may act again with the same piece."
    is_check = any(piece.is_in_check for piece in view.board.pieces)
    return f"{'Check! ' if is_check else ''}{mover} is to move."
