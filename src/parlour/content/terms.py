"""The twist of a game against a set army: a Ladder opponent's, or the daily challenge's."""

from dataclasses import replace

import msgspec

from parlour.chess.formats import armies
from parlour.chess.pieces import DRAFTABLE, PACKS, SPECIAL, prices
from parlour.chess.settings import BUDGET, Settings, rulebook_for
from parlour.text import Message, Text


class Terms(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    budget: int = BUDGET
    """The player's. The set army has what it costs, so a refit of the prices can't trim it."""
    kinds: tuple[str, ...] | None = None
    """The special kinds that both sides may have. None is all of them."""
    bans: tuple[str, ...] = ()
    power: str | None = None
    neutrals: bool = False

    def settings(self, army: str, locked: tuple[str, ...] = ()) -> Settings:
        """At Fair prices, for a player on White against that army."""
        unmet = (k.key for k in SPECIAL if self.kinds is not None and k.key not in self.kinds)
        bans, fair = (*self.bans, *unmet), prices.listed("fair")
        both = Settings(tuple(PACKS), bans, self.neutrals, self.power, prices=fair)
        rulebook = rulebook_for(both)
        cost = sum(rulebook.price(rulebook.kinds[key]) for key, _ in armies.parse(army).pieces)
        return replace(both, locked=locked, owners=("white",), budgets=(self.budget, cost))

    @property
    def sentences(self) -> tuple[Message, ...]:
        """One for each way in which it departs from an ordinary game."""
        said = []
        if self.budget != BUDGET:
            said.append(Message("terms-budget", points=self.budget))
        if self.kinds is not None:
            said.append(Message("terms-kinds", kinds=_names(self.kinds)))
        if self.bans:
            said.append(Message("terms-bans", kinds=_names(self.bans)))
        if self.power:
            said.append(Message("terms-power", power=Message(f"power-{self.power}")))
        if self.neutrals:
            said.append(Message("terms-neutrals"))
        return tuple(said)


def _names(keys: tuple[str, ...]) -> tuple[Text, ...]:
    return tuple(kind.name for kind in DRAFTABLE if kind.key in keys)
