"""Every kind of piece, by pack."""

from typing import Final

from parlour.chess.core.kinds import Kind
from parlour.chess.pieces import chaos, mutant, peaceful, sneaky, standard, trickery, variant

PACKS: Final[dict[str, tuple[Kind, ...]]] = {
    "chaos": chaos.KINDS,
    "peaceful": peaceful.KINDS,
    "trickery": trickery.KINDS,
    "sneaky": sneaky.KINDS,
    "mutant": mutant.KINDS,
    "variant": variant.KINDS,
}
DEFAULT_PACKS: Final = ("chaos", "peaceful", "trickery", "sneaky")

SPECIAL: Final = tuple(kind for kinds in PACKS.values() for kind in kinds)
DRAFTABLE: Final = standard.KINDS + SPECIAL
FORMS: Final = tuple(kind for kind in DRAFTABLE if not kind.large and not kind.disguises)
"""What a disguise can be, before packs and bans narrow it."""
SPAWNED: Final = (trickery.RAT,)
