"""The actions that a weak player might take."""

from typing import Final

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.scores import DECISIVE
from parlour.chess.ai.search import Option, Search
from parlour.chess.core.actions import Action
from parlour.chess.core.position import Position

_EVERY_LINE: Final = 10_000


def plausible(position: Position, margin: int) -> list[Action]:
    """Those within the margin of the best once captures are played out, best first.

    It overlooks the wins of both sides, and takes less care when ahead, to keep the game close.
    """
    search = Search(position, (), FITTED, None, lines=_EVERY_LINE)
    if not search.options:
        return []
    search.deepen()

    def glance(option: Option) -> int:
        score = search.score_of(option)
        return score if score > -DECISIVE else FITTED.material(option.after, position.turn)

    scores = {option.action: glance(option) for option in search.options}
    scores = {action: score for action, score in scores.items() if score < DECISIVE} or scores
    best = max(scores.values())
    least = best - margin - max(0, best) // 2
    return sorted(
        (each for each in scores if scores[each] >= least), key=lambda each: -scores[each]
    )
