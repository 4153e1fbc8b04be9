"""What an army can be built around. Each has a name in chess/draft.ftl."""

from typing import Final, Literal, NamedTuple

from parlour.chess.core.kinds import Kind
from parlour.chess.pieces import chaos, mutant, peaceful, sneaky, standard, trickery, variant

IdeaKey = Literal[
    "artillery",
    "bomb-squad",
    "cavalry",
    "circus",
    "fortress",
    "hunting-party",
    "jailers",
    "menagerie",
    "monsters",
    "swarm",
]


class Idea(NamedTuple):
    key: IdeaKey
    kinds: tuple[Kind, ...]
    points: int = 11
    """The least that an army spends on those. It is more where any army would hold some."""


IDEAS: Final = (
    Idea("artillery", (standard.BISHOP, standard.ROOK, standard.QUEEN, mutant.SMASHER), 27),
    Idea("bomb-squad", (chaos.BOMBER, chaos.KAMIKAZE)),
    Idea("cavalry", (standard.KNIGHT, variant.GIRAFFE, variant.ARCHBISHOP), 15),
    Idea("circus", (chaos.JESTER, trickery.PRANKSTER, sneaky.SHAPESHIFTER)),
    Idea("fortress", (peaceful.MEDIC, peaceful.PEACEKEEPER, sneaky.GUARD, sneaky.IMITATER)),
    Idea("hunting-party", (peaceful.NINJA, trickery.ASSASSIN, trickery.HUNTER)),
    Idea("jailers", (trickery.TASER, sneaky.CHAINER, mutant.SLIME)),
    Idea("monsters", (chaos.GIANT, chaos.CANNIBAL, peaceful.PARASITE, mutant.MUTANT)),
    Idea(
        "swarm",
        (standard.PAWN, trickery.WITCH, mutant.CHECKER, mutant.SCIENTIST, variant.KNIGHTED_PAWN),
        12,
    ),
)

IDEA_OF: Final = {kind: idea for idea in IDEAS for kind in idea.kinds}
"""A kind that is in none still turns up, beside another kind's idea."""
