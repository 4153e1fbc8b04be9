"""What Black may do with its army once it has been mirrored or revealed."""

from collections import Counter
from typing import Literal

from parlour.chess import draft
from parlour.chess.ai.drafting import arranging
from parlour.chess.core.kinds import Kind
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK
from parlour.chess.formats import armies
from parlour.tables.codec import Data
from parlour.text import Message

Leeway = Literal["none", "rearrange", "change"]


class Revealed(Data, frozen=True):
    army: str
    """The code of Black's, as it first stood."""
    leeway: Leeway


def revealed_in(setup: Position) -> Revealed:
    leeway: Leeway
    if draft.why_unplayable(setup, BLACK):
        leeway = "change" if arranging.allowed_arrangement(setup) is None else "rearrange"
    else:
        leeway = "rearrange" if arranging.white_wins_at_once(setup) else "none"
    return Revealed(draft.army_code(setup, BLACK), leeway)


def lifted(setup: Position, revealed: Revealed) -> list[Kind]:
    """One for each piece that Black has erased, and has yet to put back."""
    owed = Counter(key for key, _ in armies.parse(revealed.army).pieces)
    owed.subtract(map(armies.key_of, draft.kinds_bought(setup, BLACK)))
    return [kind for kind in setup.rulebook.shops[BLACK] for _ in range(owed[armies.key_of(kind)])]


def why_incomplete(setup: Position, revealed: Revealed | None) -> Message | None:
    if revealed is None or revealed.leeway == "change":
        return None
    names = tuple(kind.name for kind in lifted(setup, revealed))
    return Message("rearrange-put-back", pieces=names) if names else None
