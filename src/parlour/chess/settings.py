"""What the player has chosen to play with, and the rulebook that follows from it."""

from dataclasses import dataclass
from functools import lru_cache

from parlour.chess.core.kinds import Rulebook
from parlour.chess.pieces import (
    DEFAULT_PACKS,
    DRAFTABLE,
    FORMS,
    PACKS,
    SPAWNED,
    custom,
    neutrals,
    standard,
)
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS


@dataclass(frozen=True, slots=True)
class Rival:
    """Black as a player at another device, who doesn't share White's custom piece."""

    custom: Design | None = None


@dataclass(frozen=True, slots=True)
class Settings:
    packs: tuple[str, ...] = DEFAULT_PACKS
    bans: tuple[str, ...] = ()
    neutrals: bool = False
    power: str | None = None
    custom: Design | None = None
    """The player's own piece."""
    locked: tuple[str, ...] = ()
    """Kinds that the player hasn't earned. The AI may field them."""
    hotseat: bool = False
    """Whether Black is a player too, with White's locks and custom piece."""
    rival: Rival | None = None

    @property
    def rivals_custom(self) -> Design | None:
        return self.rival.custom if self.rival else None


@lru_cache(maxsize=32)
def rulebook_for(settings: Settings) -> Rulebook:
    """Raises ValueError, naming the cause, for settings that make no sense."""
    _check(settings)
    packed = [kind for pack, kinds in PACKS.items() if pack in settings.packs for kind in kinds]
    allowed = tuple(kind for kind in (*standard.KINDS, *packed) if kind.key not in settings.bans)
    own = (custom.build(settings.custom),) if settings.custom else ()
    design = settings.rivals_custom
    rivals = (custom.build(design, custom.RIVAL),) if design else ()
    theirs = rivals if settings.rival else own
    supers = (POWERS[settings.power],) if settings.power else ()
    known = (standard.KING, *DRAFTABLE, *SPAWNED, *neutrals.KINDS, *supers, *own, *rivals)
    players = tuple(kind for kind in allowed if kind.key not in settings.locked)
    return Rulebook(
        kinds={kind.key: kind for kind in known},
        shops=(players + own, players + theirs if settings.hotseat else allowed),
        forms=tuple(kind for kind in allowed if kind in FORMS),
    )


def _check(settings: Settings) -> None:
    for pack in settings.packs:
        if pack not in PACKS:
            raise ValueError(f"There is no pack called {pack!r}.")
    for ban in settings.bans:
        if all(kind.key != ban for kind in DRAFTABLE):
            raise ValueError(f"There is no piece called {ban!r} to ban.")
    if settings.power is not None and settings.power not in POWERS:
        raise ValueError(f"There is no power called {settings.power!r}: try {', '.join(POWERS)}.")
    for design in (settings.custom, settings.rivals_custom):
        if design and (flaw := custom.why_unplayable(design)):
            raise ValueError(flaw)
