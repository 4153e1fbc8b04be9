"""What custom pieces cost in a room, where an owner's word isn't enough."""

from dataclasses import replace
from functools import lru_cache

from parlour.chess.ai.values import suggested_cost
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Rival, Settings
from parlour.tables.online.chess.saved import Terms


@lru_cache(maxsize=2048)
def suggested(design: Design | None) -> int | None:
    """Every update of a lobby shows it."""
    return None if design is None else suggested_cost(design)


def priced(settings: Settings, terms: Terms) -> tuple[Settings, Terms]:
    """With each piece at the cost that was typed, or at the suggested one if the room insists."""
    white, typed_by_white = _priced(settings.custom, terms.typed_costs[0], terms)
    black, typed_by_black = _priced(settings.rivals_custom, terms.typed_costs[1], terms)
    return (
        replace(settings, custom=white, rival=Rival(black)),
        replace(terms, typed_costs=(typed_by_white, typed_by_black)),
    )


def _priced(
    design: Design | None, typed: int | None, terms: Terms
) -> tuple[Design | None, int | None]:
    if design is None:
        return None, None
    typed = typed or design.cost
    cost = typed if terms.allows_any_price else max(typed, suggested(design) or 0)
    return replace(design, cost=cost), typed if typed != cost else None
