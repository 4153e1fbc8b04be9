"""The armies that prices are tried with."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Final

from parlour.chess import draft
from parlour.chess.ai.drafting import placing
from parlour.chess.ai.drafting.shopping import MOST_UNSPENT, Shopper
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.core.kinds import Kind
from parlour.chess.core.squares import WHITE, parse_square
from parlour.chess.formats import armies
from parlour.chess.formats.armies import Army
from parlour.chess.pieces import DRAFTABLE, standard
from parlour.chess.settings import Settings

PLAIN: Final = armies.parse(
    "rook:a1,knight:b1,bishop:c1,queen:d1,king:e1,bishop:f1,knight:g1,rook:h1,"
    "pawn:a2,pawn:b2,pawn:c2,pawn:d2,pawn:e2,pawn:f2,pawn:g2,pawn:h2"
)
FOUR_QUEENS: Final = armies.parse(
    "queen:c1,queen:d1,king:e1,queen:f1,queen:g1,"
    "pawn:b2,pawn:c2,pawn:d2,pawn:e2,pawn:f2,pawn:g2,pawn:h2"
)
STRONGEST: Final = Path(__file__).with_name("strongest.txt")
"""The codes of the armies that the last search ended with."""
KINDS: Final = {kind.key: kind for kind in DRAFTABLE}
PLAIN_POINTS: Final = 39
TRIAL_POINTS: Final = 12

_MOST_LARGE: Final = 3
_MOST_FREEZING: Final = 2
_KING_SQUARES: Final = ("e1", "e1", "g1", "b1", "h1", "d1")


def strongest_found() -> list[Army]:
    return [armies.parse(code) for code in STRONGEST.read_text(encoding="utf-8").split()]


def kinds_of(army: Army) -> list[Kind]:
    return [KINDS[key] for key, _ in army.pieces if key in KINDS]


def placed(
    kinds: list[Kind], settings: Settings, strength: Strength, random: Random, king: str = "e1"
) -> Army:
    setup = draft.new_setup(settings)
    draft.relocate(setup, WHITE, setup.king_of(WHITE), parse_square(king))
    army = placing.place(setup, WHITE, kinds, strength, random)
    return armies.parse(draft.army_code(army, WHITE))


def any_king_square(random: Random) -> str:
    return random.choice(_KING_SQUARES)


@cache
def trials(kind: Kind, price: int) -> list[list[Kind]]:
    """Each way to spend about 12 of the plain army's 39 points on the kind instead.

    They hold fewer of the kind where the rest of the points couldn't be spent beside more.
    """
    most = 1 if kind.unique else _MOST_LARGE if kind.large else placing.room_beside([])
    most = min(most, _MOST_FREEZING) if kind.freezes else most
    for count in range(min(most, max(1, int(TRIAL_POINTS / price + 0.49))), 0, -1):
        room = placing.room_beside([kind] * count)
        if rests := _most_like_plain(PLAIN_POINTS - count * price, room):
            return [[kind] * count + rest for rest in rests]
    raise ValueError(f"No army can hold a {kind.key} at {price} points.")


@cache
def _most_like_plain(points: int, room: int) -> list[list[Kind]]:
    """Standard pieces that cost just that, with as few as can be beyond the plain army's own."""
    plain = Counter(kinds_of(PLAIN))
    ranges = (range(max(plain[kind] + 1, 4)) for kind in standard.KINDS)
    mixes = (Counter(dict(zip(standard.KINDS, each, strict=True))) for each in product(*ranges))
    fitting = [mix for mix in mixes if mix.total() <= room and _cost(mix) == points]
    least = min((_cost(mix - plain) for mix in fitting), default=0)
    return [list(mix.elements()) for mix in fitting if _cost(mix - plain) == least]


def _cost(mix: Counter[Kind]) -> int:
    return sum(kind.cost for kind in mix.elements())


def scattered(settings: Settings, random: Random) -> list[Kind]:
    """A stack of one kind, or a few kinds together, with standard pieces in any proportion."""
    likings = {kind: random.expovariate(1) for kind in standard.KINDS}
    likings[standard.PAWN] *= 4
    for kind in random.sample(DRAFTABLE, random.randint(1, 4)):
        likings[kind] = random.expovariate(1 / 4)
    shopper = Shopper(draft.new_setup(settings), WHITE, MOST_UNSPENT)
    return shopper.buy([], lambda kind: likings.get(kind, 0), random)


def strongest(
    settings: Settings,
    merit: Callable[[list[Kind]], float],
    musts: list[Kind],
    rounds: int,
    random: Random,
) -> list[Kind]:
    """What exchanging pieces leads to, in an army that holds as many of the `musts` as fit."""
    shopper = Shopper(draft.new_setup(settings), WHITE, MOST_UNSPENT)

    def liking(kind: Kind) -> float:
        return 3 if kind in musts or kind in standard.KINDS else 1

    start = shopper.buy(musts, liking, random)
    return shopper.improve(start, liking, merit, rounds, random, musts=musts)
