"""A room's game of chess as it is saved. A field that is added needs a default, or a migration."""

from dataclasses import dataclass, replace

from parlour.chess.core.squares import PlayerName
from parlour.tables.chess.saved import Entry, InPlay, Snapshot


@dataclass(frozen=True, slots=True)
class Terms:
    """What a room adds to a game."""

    is_started: bool = False
    allows_designs: bool = True
    counted_to: int = 0
    """The time at which the clocks stood as they are given."""
    offer: PlayerName | None = None
    """Whose offer of a draw stands. It lapses when the other player acts."""
    offered_at: tuple[int, int] = (-1, -1)
    """How many actions had been played at each side's latest offer."""
    is_abandoned: bool = False
    next_army: str | None = None
    """In a rematch, what Black's draft starts from."""
    allows_any_price: bool = False
    typed_costs: tuple[int | None, int | None] = (None, None)
    """What each side asked to pay for its custom piece, where the room charges more."""
    waiting_since: int | None = None
    """Since when the player on turn has been away while the other has been here."""


@dataclass(frozen=True, slots=True)
class State:
    seed: str
    snapshot: Snapshot
    """Less the digests of the positions so far, which are in the log."""
    terms: Terms


@dataclass(frozen=True, slots=True)
class Logged:
    entry: Entry
    seen: tuple[str, ...]


def with_seen(snapshot: Snapshot, seen: tuple[str, ...]) -> Snapshot:
    if not isinstance(stage := snapshot.stage, InPlay):
        return snapshot
    return replace(snapshot, stage=replace(stage, match=replace(stage.match, seen=seen)))
