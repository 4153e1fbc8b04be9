"""The Trickery pack: pieces that act where they aren't expected to."""

from typing import Final

from parlour.chess.core import squares
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import MARCH, PURSUIT, Ability, Hooks, Requirement, Upkeep
from parlour.chess.core.kinds import Kind
from parlour.chess.core.patterns import KING_STEP, ORTHOGONAL_STEP, STILL, lines
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.reactions import automatically, capture
from parlour.chess.core.square_sets import forward, spread
from parlour.chess.core.squares import (
    EVERY_WAY,
    ORTHOGONAL,
    SQUARE_NAMES,
    Square,
    ahead,
    opponent,
)
from parlour.chess.core.status import NOBODY
from parlour.chess.core.targets import ENEMY
from parlour.text import Message

STUN_TURNS: Final = 2


def stun(effects: Effects, piece: Piece) -> None:
    effects.set_status(piece, piece.status_with(stun=STUN_TURNS), "stunned")


def is_enemy_subject(source: Piece, piece: Piece) -> bool:
    """An enemy, but not their King."""
    return piece.is_enemy_of(source) and not piece.kind.royal


def _enemy_ahead(position: Position, piece: Piece) -> Piece | None:
    square = forward(piece.side, piece.squares) & position.squares_of(opponent(piece.side))
    found = position.within_aim(piece, square) if square else None
    return found[0] if found else None


def _march(effects: Effects, rats: list[Piece]) -> None:
    side = effects.position.turn
    own = [rat for rat in rats if rat.side == side]
    if len(own) > 1:
        own.sort(key=lambda rat: -squares.own_rank(rat.side, rat.square))
    for listed in own:
        rat = effects.current(listed)
        if rat and not effects.position.has_lost_a_king and not effects.position.is_held(rat):
            _scurry(effects, rat)


def _scurry(effects: Effects, rat: Piece) -> None:
    square = ahead(rat.side, rat.square)
    victim = _enemy_ahead(effects.position, rat)
    if effects.position.is_free(square):
        automatically(effects, rat.side, lambda stage: stage.move(rat, square, "marched"))
    elif victim is not None and not victim.kind.royal:
        automatically(effects, rat.side, lambda stage: capture(stage, rat, [victim], square))


RAT: Final[Kind] = Kind(
    key="rat",
    cost=1,
    pattern=STILL,
    zone=((0, 1),),
    expendable=True,
    close_range=True,
    hooks=Hooks(
        threatens=lambda position, rat, king: king == ahead(rat.side, rat.square),
        upkeep=Upkeep(stage=MARCH, run=_march),
    ),
)


def _why_no_rat(position: Position, witch: Piece, square: Square) -> Message | None:
    user, where, occupant = witch.kind.name, SQUARE_NAMES[square], position.occupant(square)
    if not witch.is_beside(square):
        return Message("kind-witch-too-far", user=user)
    if occupant is not None:
        return Message("kind-witch-square-taken", user=user, other=occupant.kind.name, square=where)
    return None


WITCH: Final = Kind(
    key="witch",
    cost=5,
    pattern=ORTHOGONAL_STEP,
    zone=EVERY_WAY,
    unique=True,
    period=3,
    hooks=Hooks(
        ability=Ability(
            key="spawn-rat",
            is_announced=False,
            on_square=True,
            targets=lambda position, witch: [s for s in witch.surroundings if position.is_free(s)],
            use=lambda effects, witch, square: effects.spawn(witch.side, RAT, square, "spawned"),
            why_not=_why_no_rat,
        )
    ),
)


def _cut_cone(effects: Effects, assassin: Piece, origin: Square) -> None:
    cone = tuple(squares.facing(assassin.side, (files, 1)) for files in (-1, 0, 1))
    effects.splash(assassin, "cone", squares.offsets(assassin.square, cone), is_enemy_subject)


ASSASSIN: Final = Kind(key="assassin", cost=7, pattern=KING_STEP, hooks=Hooks(on_landing=_cut_cone))
PRANKSTER: Final = Kind(key="prankster", cost=6, pattern=KING_STEP, mimics=True)


def _in_line_of_fire(position: Position, taser: Piece) -> list[Square]:
    enemy = _enemy_ahead(position, taser)
    return [] if enemy is None or enemy.status.stun else [enemy.square]


TASER: Final = Kind(
    key="taser",
    cost=4,
    pattern=lines(ORTHOGONAL, captures=0),
    zone=((0, 1),),
    harmless=True,
    aim=lines(((0, 1),), moves=0),
    hooks=Hooks(
        ability=Ability(
            key="stun",
            targets=_in_line_of_fire,
            use=lambda effects, taser, square: stun(effects, effects.position.piece_at(square)),
            requires=(
                ENEMY,
                Requirement(
                    lambda user, target: ahead(user.side, user.square) in target.footprint,
                    "kind-taser-not-ahead",
                ),
                Requirement(lambda user, enemy: not enemy.is_stunned, "kind-taser-already-stunned"),
            ),
        )
    ),
)


def _hunt(effects: Effects, hunters: list[Piece]) -> None:
    for hunter in hunters:
        _follow(effects, hunter)
        _lock_on(effects, effects.current(hunter) or hunter)


def _follow(effects: Effects, hunter: Piece) -> None:
    position = effects.position
    target = position.find(hunter.status.target)
    if target is None or not target.is_enemy_of(hunter) or target.is_beside(hunter.square):
        return
    square = squares.shifted(hunter.square, squares.heading(hunter.square, target.square))
    if position.moved != hunter.id and position.is_free(square) and not position.is_held(hunter):
        automatically(effects, hunter.side, lambda stage: stage.move(hunter, square, "chased"))


def _lock_on(effects: Effects, hunter: Piece) -> None:
    position, enemy = effects.position, opponent(hunter.side)
    near = spread(hunter.squares) & position.squares_of(enemy) & ~position.kings
    if near:
        prey = position.pieces_in(near)
        if hunter.status.target in [piece.id for piece in prey]:
            return
        target = ([piece for piece in prey if piece.id == position.moved] or prey)[0]
        effects.set_status(hunter, hunter.status_with(target=target.id), "locked-on", target)
    elif hunter.status.target != NOBODY:
        effects.set_status(hunter, hunter.status_with(target=NOBODY), "lost-target")


HUNTER: Final = Kind(
    key="hunter",
    cost=6,
    pattern=KING_STEP,
    zone=EVERY_WAY,
    hooks=Hooks(upkeep=Upkeep(stage=PURSUIT, run=_hunt, can_hit=False)),
)

KINDS: Final[tuple[Kind, ...]] = (WITCH, ASSASSIN, PRANKSTER, TASER, HUNTER)
