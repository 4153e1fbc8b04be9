"""Which pieces and actions matter to a theme."""

from typing import Final

from parlour.chess.ai.values import name_of
from parlour.chess.core.actions import BUY, END, MOVE, USE, Action, origin_of, unpack, verb_of
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, Side, distance, file_of, opponent
from parlour.chess.pieces.neutrals import BEAR

_PARTNERS: Final = {
    "bear": ("ninja", "assassin", "checker", "pawn"),
    "curse-dealer": ("witch",),
    "pawn-promoter": ("pawn",),
    "rat": ("witch",),
    "scientist": ("scientist", "pawn"),
    "transmuter": ("guard",),
}
BREEDERS: Final = ("rat", "curse-dealer")
"""A curse spends the turn and gives no check, so it wins by disarming the defence to a Rat."""
_FILE_SLIDERS: Final = ("rook", "queen")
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
    return theme == "trader" or (has_star and (theme in own or theme == "rat"))


def bear_distance(position: Position, side: Side) -> int:
    """From the side's King. With no Bear, it is further than any square."""
    bears = (piece for piece in position.pieces_of(NEUTRAL) if piece.kind is BEAR)
    return min((distance(bear.square, position.king_of(side)) for bear in bears), default=8)


def actor_of(position: Position, action: Action) -> str:
    """A kind's key or a power's. A purchase is the Trader's."""
    if action == END:
        return ""
    is_purchase = verb_of(action) == BUY
    return "trader" if is_purchase else name_of(position.piece_at(origin_of(action)).kind)


def is_advance(position: Position, action: Action) -> bool:
    """Whether it is a move toward the enemy King."""
    verb, origin, target = unpack(action)
    king = position.king_of(opponent(position.turn))
    return verb == MOVE and distance(target, king) < distance(origin, king)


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
        # A slider lines up on the King behind a Guard's wall, which the power then takes away.
        is_guard = actor == "guard"
        return verb == MOVE and (is_guard or actor in _FILE_SLIDERS) and is_guard <= now < was
    return is_advance(position, action) and actor in stars_of(theme)


def spends(theme: str, position: Position, action: Action) -> bool:
    """Whether it uses up a charge, a credit, a Super or a Bear that the theme's win would need."""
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
    if name_of(user.kind) != theme or not user.form.period:
        return False
    return verb == USE or (user.kind.loyal and theme != "blaster" and is_advance(position, action))
