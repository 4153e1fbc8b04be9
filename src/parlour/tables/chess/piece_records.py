"""What each piece that began a game did in it: what it destroyed, and how long it lived."""

from collections import defaultdict
from typing import Literal

from parlour.chess.core.effects import LINK
from parlour.chess.core.events import Changed, Destroyed, Sold
from parlour.chess.core.squares import NEUTRAL, PLAYER_NAMES, PlayerName
from parlour.chess.core.status import NOBODY, PieceId
from parlour.tables.chess.history import History
from parlour.tables.chess.notation import Loss
from parlour.tables.codec import Data, Tagged

Fate = Literal["survived", "destroyed", "infected", "sold"]


class PieceRecord(Data, frozen=True):
    side: PlayerName
    kind: str
    square: str
    """Where it began."""
    victims: tuple[Loss, ...]
    """Those that it destroyed or infected while it was its side's, friends included."""
    points: int
    """What its enemies among those cost, less what its friends did."""
    turns: int
    """How many of its side's turns had begun by its end, or by the game's."""
    fate: Fate


class PieceRecords(Tagged, frozen=True):
    pieces: tuple[PieceRecord, ...]
    """The best first."""


def records_of(history: History) -> PieceRecords:
    """A blast counts for the piece that exploded. Raises IllegalAction if it can't be replayed."""
    start = history.position_after(0)
    victims = defaultdict[PieceId, list[Loss]](list)
    ends: dict[PieceId, tuple[Fate, int]] = {}
    turns = dict.fromkeys(PLAYER_NAMES, 0)
    sides = {piece.id: piece.state().side for piece in start.all_pieces()}

    def end(piece: PieceId, fate: Fate) -> None:
        if (side := sides.get(piece)) in turns:
            ends.setdefault(piece, (fate, turns[side]))

    def credit(piece: PieceId, loss: Loss) -> None:
        if ends.get(piece, ("destroyed",))[0] != "infected":
            victims[piece].append(loss)

    for step in history.steps(0, len(history.entries)):
        turns[PLAYER_NAMES[step.before.turn]] += step.before.chaser == NOBODY
        for event in step.events:
            match event:
                case Destroyed(piece=piece):
                    end(piece.id, "destroyed")
                    if event.cause != LINK:
                        credit(event.by.id, Loss(piece.side, piece.kind))
                case Changed(how="converted", piece=piece, target=parasite) if parasite:
                    end(piece.id, "infected")
                    old_side: PlayerName = "black" if piece.side == "white" else "white"
                    credit(parasite.id, Loss(old_side, piece.kind))
                case Sold(piece=piece):
                    end(piece.id, "sold")

    records, rulebook = [], start.rulebook
    for each in (piece for piece in start.all_pieces() if piece.side != NEUTRAL):
        own, taken = PLAYER_NAMES[each.side], tuple(victims[each.id])
        prices = ((rulebook.price(rulebook.kinds[v.kind]), v.side == own) for v in taken)
        points = sum(-price if is_friend else price for price, is_friend in prices)
        fate, lived = ends.get(each.id, ("survived", turns[own]))
        square = each.state().square
        records.append(PieceRecord(own, each.kind.key, square, taken, points, lived, fate))
    return PieceRecords(tuple(sorted(records, key=lambda each: (-each.points, -each.turns))))
