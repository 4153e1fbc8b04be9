"""Changes the settings that bear on prices. A custom piece's Fair price is the suggested one."""

from dataclasses import replace

from parlour.chess.ai.values import suggested_cost
from parlour.chess.pieces import custom, prices
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.prices import PriceList
from parlour.chess.settings import Rival, Settings


def with_list(settings: Settings, name: PriceList) -> Settings:
    """At the list's prices of today."""
    listed = _priced(replace(settings, prices=prices.listed(name)), custom.KEY, settings.custom)
    return _priced(listed, custom.RIVAL, settings.rivals_custom)


def with_design(settings: Settings, design: Design | None) -> Settings:
    """The other prices stay as the game has them."""
    if design == settings.custom:
        return settings
    return _priced(replace(settings, custom=design), custom.KEY, design)


def with_rival(settings: Settings, design: Design | None) -> Settings:
    return _priced(replace(settings, rival=Rival(design)), custom.RIVAL, design)


def _priced(settings: Settings, key: str, design: Design | None) -> Settings:
    if settings.prices.name == "classic":
        return settings
    others = tuple(entry for entry in settings.prices.costs if entry[0] != key)
    costs = (*others, (key, suggested_cost(design))) if design else others
    return replace(settings, prices=replace(settings.prices, costs=costs))
