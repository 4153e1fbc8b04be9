"""What the AI drafts for a player: Random army, and Fill the rest."""

from collections.abc import Callable
from random import Random
from typing import Final

from parlour.chess import draft
from parlour.chess.ai.drafting import placing
from parlour.chess.ai.drafting.fitted import ARMY_WEIGHTS
from parlour.chess.ai.drafting.planning import Planner, usual_liking
from parlour.chess.ai.drafting.shopping import MOST_UNSPENT, Shopper
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.core.kinds import Kind
from parlour.chess.core.position import Position
from parlour.chess.core.squares import Side
from parlour.chess.pieces import custom, standard

_TRIES: Final = 16
_ROUNDS: Final = 12


def random_army(setup: Position, side: Side, random: Random) -> Position:
    """As the AI drafts when it takes no care."""
    planner = Planner(Shopper(setup, side, MOST_UNSPENT), ARMY_WEIGHTS, 0, None, random)
    return _first_sound(setup, side, lambda: planner.plan([]).kinds, random)


def fill(setup: Position, side: Side, random: Random) -> Position:
    """Spends what is left on standard pieces, and on more of the kinds that the side has."""
    held = draft.kinds_bought(setup, side)
    wanted = {*standard.KINDS, *(kind for kind in held if kind.key not in custom.KEYS)}
    shopper = Shopper(setup, side, None, set(setup.rulebook.shops[side]) - wanted)

    def liking(kind: Kind) -> float:
        return usual_liking(kind) or 1

    def merit(kinds: list[Kind]) -> float:
        return Strength().of(held + kinds)

    def shop() -> list[Kind]:
        first = shopper.buy([], liking, random)
        return shopper.improve(first, liking, merit, _ROUNDS, random)

    return _first_sound(setup, side, shop, random)


def _first_sound(
    setup: Position, side: Side, shop: Callable[[], list[Kind]], random: Random
) -> Position:
    """The first army that is all placed, that Done takes and that draws no new caution."""
    tried, known = [], len(draft.cautions(setup, side))
    for _ in range(_TRIES):
        kinds = shop()
        army = placing.place_once(setup, side, kinds, Strength(), random)
        faults = (
            draft.why_not_done(army, side) is not None,
            placing.left_out(setup, army, side, kinds),
            max(0, len(draft.cautions(army, side)) - known),
        )
        tried.append((faults, army))
        if not any(faults):
            break
    return min(tried, key=lambda each: each[0])[1]
