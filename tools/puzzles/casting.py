"""Which pieces and actions matter to a theme."""

from typing import Final

from parlour.chess.ai.values import name_of
from parlour.chess.core.actions import BUY, END, MOVE, USE, Action, origin_of, unpack, verb_of
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, Side, Square, distance, file_of, opponent, rank_of
from parlour.chess.pieces.neutrals import BEAR

_PARTNERS: Final = {
    "bear": ("ninja", "assassin", "pawn"),
    "cannibal": ("cannibal", "bomber"),
    "curse-dealer": ("witch",),
    "pawn-promoter": ("pawn",),
    "rat": ("witch",),
    "scientist": ("scientist", "pawn"),
    "transmuter": ("giant", "chainer", "medic"),
}
BREEDERS: Final = ("rat", "curse-dealer")
"""A curse spends the turn and gives no check, so it wins by disarming the defence to a Rat."""
_BEAR_RANGE: Final = 3


def stars_of(theme: str) -> tuple[str, ...]:
    """The kinds to draft for it and to bring forward."""
    return _PARTNERS.get(theme, (theme,))


def is_in_play(theme: str, position: Position) -> bool:
    """Whether the side to move has what a plan on the theme needs."""
    own = {name_of(piece.kind) for piece in position.pieces_of(position.turn)}
    has_star = not own.isdisjoint(stars_of(theme)) or (theme in BREEDERS and "rat" in own)
    if theme == "bear":
        return bear_distance(position, opponent(position.turn)) <= _BEAR_RANGE
    if theme == "transmuter":
        return {theme, "chainer"} <= own and screen_of(position) is not None
    return theme == "trader" or (has_star and (theme in own or theme == "rat"))


def bear_distance(position: Position, side: Side) -> int:
    """From the side's King. With no Bear, it is further than any square."""
    bears = (piece for piece in position.pieces_of(NEUTRAL) if piece.kind is BEAR)
    return min((distance(bear.square, position.king_of(side)) for bear in bears), default=8)


def screen_of(position: Position) -> Piece | None:
    """A shielded enemy Giant, which no capture removes, and that shrinks off its King's rank.

    Frozen, it can't block again whatever it becomes. So its transmutation needs no luck.
    """
    enemy = opponent(position.turn)
    giants = (
        piece for piece in position.pieces_of(enemy) if piece.kind.large and piece.status.shield
    )
    rank = rank_of(position.king_of(enemy))
    return next((giant for giant in giants if rank_of(giant.square) == rank + 1), None)


def actor_of(position: Position, action: Action) -> str:
    """A kind's key or a power's. A purchase is the Trader's."""
    if action == END:
        return ""
    is_purchase = verb_of(action) == BUY
    return "trader" if is_purchase else name_of(position.piece_at(origin_of(action)).kind)


def is_advance(position: Position, action: Action) -> bool:
    """Whether it brings a piece other than the King nearer to the enemy's."""
    verb, origin, target = unpack(action)
    king = position.king_of(opponent(position.turn))
    is_nearer = distance(target, king) < distance(origin, king)
    return verb == MOVE and is_nearer and origin != position.king_of(position.turn)


def serves(theme: str, position: Position, action: Action) -> bool:
    """A star heads for the enemy King, a Witch spawns on its file, or a piece is sold."""
    verb, origin, target = unpack(action)
    if theme == "trader":
        met = position.occupant(target) if verb == MOVE else None
        return met is not None and met.side == NEUTRAL
    actor, king = actor_of(position, action), position.king_of(opponent(position.turn))
    was, now = (abs(file_of(square) - file_of(king)) for square in (origin, target))
    if theme in BREEDERS and actor == "witch":
        return now == 0 if verb == USE else now < was or (now <= 1 and is_advance(position, action))
    if theme == "transmuter":
        return verb == MOVE and _besets_screen(position, actor, origin, target)
    return is_advance(position, action) and actor in stars_of(theme)


def spends(theme: str, position: Position, action: Action) -> bool:
    """Whether it uses up a charge, a credit, a Super, a Bear or a screen that the theme needs."""
    verb, origin, target = unpack(action)
    if verb not in (MOVE, USE):
        return verb == BUY and theme == "trader"
    user, met = position.piece_at(origin), position.occupant(target)
    if met is not None and met.side == NEUTRAL:
        return theme == "bear"
    if met is not None and met.kind.loyal and name_of(met.kind) == theme:
        return True
    if theme in BREEDERS and verb == USE and user.kind.key == "witch":
        return not serves(theme, position, action)
    if theme == "transmuter" and user.kind.large:
        return True
    if name_of(user.kind) != theme or not user.form.period:
        return False
    return verb == USE or (user.kind.loyal and theme != "blaster" and is_advance(position, action))


def _besets_screen(position: Position, actor: str, origin: Square, target: Square) -> bool:
    """A Chainer nears it, or a slider gets on to the rank behind it."""
    screen = screen_of(position)
    if screen is None:
        return False
    if actor == "chainer":
        return 1 <= distance(target, screen.square) < distance(origin, screen.square)
    return actor in ("rook", "queen") and rank_of(target) == rank_of(screen.square) - 1
