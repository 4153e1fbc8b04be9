"""Threats as the page shows them."""

from functools import lru_cache

from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, SQUARE_NAMES, PlayerName, Side
from parlour.chess.core.status import PieceId
from parlour.chess.explain.threats import Harm, ReachType, Threats
from parlour.errors import IllegalAction
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.codec import Data, Tagged
from parlour.text import Message


class ThreatView(Data, frozen=True):
    victim: PieceId
    harm: Harm
    attacker: PieceId
    text: Message


class Reach(Data, frozen=True):
    piece: PieceId
    squares: tuple[tuple[str, ReachType], ...]


class ThreatsFound(Tagged, frozen=True):
    threats: tuple[ThreatView, ...]
    """The worst first."""
    reaches: tuple[Reach, ...]
    """All that each enemy piece could do."""
    is_complete: bool


def threats_to(play: PlayPhase, side: PlayerName, actions: int) -> ThreatsFound:
    """In the position after that many actions."""
    if not play.shows_threats:
        raise IllegalAction(Message("threats-not-allowed"))
    # A room answers on the server's event loop, where only the present is sure to be cached.
    if play.scenario.is_in_a_room and actions != len(play.history.entries):
        raise IllegalAction(Message("request-stale"))
    return _threats(play.position_at(actions), PLAYER_NAMES.index(side))


@lru_cache(maxsize=16)
def _threats(position: Position, side: Side) -> ThreatsFound:
    """Every watcher of a room asks the same."""
    if position.has_lost_a_king:
        return ThreatsFound((), (), True)
    threats = Threats(position, side)
    return ThreatsFound(
        tuple(ThreatView(t.victim.id, t.harm, t.attacker.id, t.text) for t in threats.found),
        tuple(
            Reach(piece, tuple((SQUARE_NAMES[square], type) for square, type in marks))
            for piece, marks in threats.reach.items()
        ),
        threats.is_complete,
    )
