"""The Chaos pack: pieces that take others with them."""

from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.actions import MOVE, Action, pack
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import Ability, Hooks
from parlour.chess.core.kinds import Counter, Kind
from parlour.chess.core.patterns import KING_STEP, KNIGHT_LEAP, ORTHOGONAL_STEP, lines
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.reactions import capture
from parlour.chess.core.square_sets import around, block
from parlour.chess.core.squares import EVERY_WAY, NOWHERE, ORTHOGONAL, Square, Vector, shifted
from parlour.chess.core.targets import ADJACENT, never

LUNCHES: Final = Counter(key="lunches", limit=3)


def _blast_enemies(effects: Effects, kamikaze: Piece, captor: Piece | None) -> None:
    effects.splash(kamikaze, "blast", kamikaze.footprint + kamikaze.surroundings, Piece.is_enemy_of)


KAMIKAZE: Final = Kind(
    key="kamikaze",
    cost=6,
    pattern=KING_STEP,
    zone=EVERY_WAY,
    explodes=True,
    hooks=Hooks(when_destroyed=_blast_enemies),
)


def _blast_everything(effects: Effects, bomber: Piece, captor: Piece | None) -> None:
    effects.splash(bomber, "blast", bomber.footprint + bomber.surroundings)


BOMBER: Final = Kind(
    key="bomber",
    cost=4,
    pattern=ORTHOGONAL_STEP,
    zone=EVERY_WAY,
    promotion=KAMIKAZE,
    explodes=True,
    friendly_fire=True,
    hooks=Hooks(when_destroyed=_blast_everything),
)


def _in_the_way(position: Position, giant: Piece, vector: Vector) -> list[Piece] | None:
    """The pieces on the squares that a Giant would newly enter, a King among them.

    None if the edge, a wall, a friend or a Trader bars the way.
    """
    target = shifted(giant.square, vector)
    if target == NOWHERE or not squares.BLOCKS[target]:
        return None
    entered = block(target) & ~giant.squares
    if entered & (position.walls() | position.squares_of(giant.side) | position.traders):
        return None
    return position.pieces_in(entered)


def _step_or_stomp(position: Position, giant: Piece) -> list[Action]:
    actions: list[Action] = []
    may_aim = not position.is_pacified(giant)
    for files, ranks in ORTHOGONAL:
        for steps in range(1, 2 if giant.is_cursed else 3):
            vector = (files * steps, ranks * steps)
            pieces = _in_the_way(position, giant, vector)
            if pieces is None or (steps == 2 and len(pieces) < 2):
                continue
            target = shifted(giant.square, vector)
            if not pieces or (may_aim and not block(target) & position.kings):
                actions.append(pack(MOVE, giant.square, target))
    return actions


def _could_step_on(position: Position, giant: Piece, king: Square) -> bool:
    return giant.is_beside(king) and any(
        position.occupant(king) in (_in_the_way(position, giant, vector) or ())
        for vector in ORTHOGONAL
    )


GIANT: Final = Kind(
    key="giant",
    cost=3,
    pattern=ORTHOGONAL_STEP,
    zone=((0, 2), (1, 2), (0, -3), (1, -3), (-2, 0), (-2, -1), (3, 0), (3, -1)),
    large=True,
    close_range=True,
    hooks=Hooks(moves=_step_or_stomp, threatens=_could_step_on),
)


def _edible(position: Position, cannibal: Piece) -> list[Square]:
    near = position.within_aim(cannibal, around(cannibal.squares))
    return [piece.square for piece in near if not piece.kind.royal and not piece.kind.buys]


def _eat(effects: Effects, cannibal: Piece, square: Square) -> None:
    fed = capture(effects, cannibal, [effects.position.piece_at(square)], NOWHERE, "bite")
    if fed is None:
        return
    fed = effects.count(fed)
    if fed.status.counter == LUNCHES.limit:
        effects.widen(fed, KNIGHT_LEAP, "fed")


CANNIBAL: Final = Kind(
    key="cannibal",
    cost=6,
    pattern=KING_STEP,
    zone=EVERY_WAY,
    counter=LUNCHES,
    aim=lines(EVERY_WAY, moves=0),
    hooks=Hooks(
        ability=Ability(
            key="eat",
            is_announced=False,
            targets=_edible,
            use=_eat,
            requires=(never(lambda target: target.kind.royal), ADJACENT),
        )
    ),
)

JESTER: Final = Kind(key="jester", cost=9, pattern=KING_STEP, lives=1)

KINDS: Final[tuple[Kind, ...]] = (BOMBER, GIANT, CANNIBAL, JESTER, KAMIKAZE)
