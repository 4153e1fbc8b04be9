"""What the players have chosen to play with, and the rulebook that follows from it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Final

from parlour.chess import pieces
from parlour.chess.core.kinds import Kind, Rulebook
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, WHITE, PlayerName, Side
from parlour.chess.pieces import custom, neutrals, standard
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from parlour.chess.pieces.prices import CLASSIC, Prices
from parlour.errors import IllegalAction
from parlour.text import Message, quoted

BUDGET: Final = 43
BUDGETS: Final = range(81)
_LONGEST_LIST: Final = 2 * len(pieces.DRAFTABLE)
"""Of packs, bans or locks. A longer one is mostly repeats, which every view would carry."""


@dataclass(frozen=True, slots=True)
class Rival:
    """Black as a player at another device, who doesn't share White's custom piece."""

    custom: Design | None = None


@dataclass(frozen=True, slots=True)
class Settings:
    packs: tuple[str, ...] = pieces.DEFAULT_PACKS
    bans: tuple[str, ...] = ()
    neutrals: bool = False
    power: str | None = None
    custom: Design | None = None
    """The player's own piece."""
    locked: tuple[str, ...] = ()
    """Kinds that the player hasn't earned."""
    owners: tuple[PlayerName, ...] = PLAYER_NAMES
    """The sides that have the locks and the custom piece. The AI has neither."""
    rival: Rival | None = None
    budgets: tuple[int, int] = (BUDGET, BUDGET)
    prices: Prices = CLASSIC

    @property
    def rivals_custom(self) -> Design | None:
        return self.rival.custom if self.rival else None

    def design_for(self, side: Side) -> Design | None:
        if PLAYER_NAMES[side] not in self.owners:
            return None
        return self.rivals_custom if side == BLACK and self.rival else self.custom

    def locked_for(self, side: Side) -> tuple[str, ...]:
        return self.locked if PLAYER_NAMES[side] in self.owners else ()


@lru_cache(maxsize=32)
def rulebook_for(settings: Settings) -> Rulebook:
    """Raises IllegalAction, naming the cause, for settings that make no sense."""
    check_settings(settings)
    packs = (kinds for pack, kinds in pieces.PACKS.items() if pack in settings.packs)
    allowed = tuple(kind for kind in chain(standard.KINDS, *packs) if kind.key not in settings.bans)
    own = (custom.build(settings.custom),) if settings.custom else ()
    design = settings.rivals_custom
    rivals = (custom.build(design, custom.RIVAL),) if design else ()
    supers = (POWERS[settings.power],) if settings.power else ()
    built_in = (standard.KING, *pieces.DRAFTABLE, *pieces.SPAWNED, *neutrals.KINDS)

    def shop(side: Side, designed: tuple[Kind, ...]) -> tuple[Kind, ...]:
        unlocked = tuple(kind for kind in allowed if kind.key not in settings.locked_for(side))
        return unlocked + designed if settings.design_for(side) else unlocked

    return Rulebook(
        kinds={kind.key: kind for kind in (*built_in, *supers, *own, *rivals)},
        shops=(shop(WHITE, own), shop(BLACK, rivals if settings.rival else own)),
        forms=tuple(kind for kind in allowed if kind in pieces.FORMS),
        prices=dict(settings.prices.costs),
    )


def check_settings(settings: Settings) -> None:
    if max(map(len, (settings.packs, settings.bans, settings.locked))) > _LONGEST_LIST:
        raise IllegalAction(Message("settings-too-long"))
    for pack in settings.packs:
        if pack not in pieces.PACKS:
            raise IllegalAction(Message("settings-unknown-pack", pack=quoted(pack)))
    for ban in settings.bans:
        if all(kind.key != ban for kind in pieces.DRAFTABLE):
            raise IllegalAction(Message("settings-unknown-ban", kind=quoted(ban)))
    if settings.power is not None and settings.power not in POWERS:
        power = quoted(settings.power)
        raise IllegalAction(Message("settings-unknown-power", power=power, powers=(*POWERS,)))
    if any(budget not in BUDGETS for budget in settings.budgets):
        raise IllegalAction(Message("settings-budget", most=BUDGETS[-1]))
    if not settings.prices.is_sound:
        raise IllegalAction(Message("settings-bad-prices"))
    for design in (settings.custom, settings.rivals_custom):
        if design and (flaw := custom.why_unplayable(design)):
            raise IllegalAction(flaw)
