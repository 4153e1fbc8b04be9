"""Why an ability or a power can't be used on a square, in a player's words."""

from collections.abc import Callable
from typing import Final

from parlour.chess.kinds import Ability
from parlour.chess.piece import Piece
from parlour.chess.position import Position
from parlour.chess.squares import NEUTRAL, SQUARE_NAMES, Square, ahead, between, facing, offsets

Rule = tuple[Callable[[Piece, Piece], object], str]
"""Whether a user and its target keep the rule, and what to say if they don't."""

_ADJACENT: Final[Rule] = (
    lambda user, target: target.is_beside(user.square),
    "The {user} can {verb} only an adjacent piece.",
)
_FRIEND: Final[Rule] = (
    lambda user, target: target.side == user.side,
    "The {user} can {verb} only a piece of its own side.",
)
_ENEMY: Final[Rule] = (
    lambda user, target: target.is_enemy_of(user),
    "The {user} can {verb} only an enemy.",
)
_PAWN: Final[Rule] = (
    lambda user, target: target.kind.recruit,
    "The {user} can {verb} only a plain Pawn, not the {target}.",
)


def _never(is_immune: Callable[[Piece], object]) -> Rule:
    return (lambda user, target: not is_immune(target), "The {user} can't {verb} the {target}.")


_RULES: Final[dict[str, tuple[Rule, ...]]] = {
    "Eat": (_never(lambda target: target.kind.royal), _ADJACENT),
    "Infect": (_ENEMY, _never(lambda target: target.kind.loyal), _ADJACENT),
    "Stun": (
        _ENEMY,
        (
            lambda user, target: ahead(user.side, user.square) in target.footprint,
            "The {user} can stun only the piece directly ahead of it.",
        ),
        (lambda user, target: not target.status.stun, "The {target} is already stunned."),
    ),
    "Shoot": (
        (lambda user, target: target.side != user.side, "The {user} can't shoot its own side."),
        _never(lambda target: target.kind.royal),
        (
            lambda user, target: _in_line_of_fire(user, target),
            "The {target} isn't on any line that the {user} attacks along.",
        ),
    ),
    "Mutate": (_FRIEND, _PAWN, _ADJACENT),
    "Promote": (_FRIEND, _PAWN),
    "Transmute": (_never(lambda target: target.side == NEUTRAL or target.kind.immutable),),
    "Swap": (
        (
            lambda user, target: not (target.kind.loyal or target.kind.large),
            "The {user} can't swap places with the {target}.",
        ),
    ),
    "Shield": (
        _FRIEND,
        _never(lambda target: target.kind.loyal or target.kind.large),
        (lambda user, target: not target.status.shield, "The {target} already has a shield."),
    ),
    "Curse": (_ENEMY, _never(lambda target: target.kind.uncursable)),
}


def why_no_target(position: Position, user: Piece, ability: Ability, square: Square) -> str | None:
    """None if the square suits the ability, walls and auras aside."""
    name, where, target = user.kind.name, SQUARE_NAMES[square], position.board[square]
    if ability.on_square:
        return _why_not_there(position, user, ability, square)
    if target is None:
        return f"There is no piece on {where} for the {name} to {ability.name.lower()}."
    if target is user:
        return f"The {name} can't {ability.name.lower()} itself."
    if target.kind.buys:
        return f"No ability or power works on a {target.kind.name}."
    for is_kept, sentence in _RULES.get(ability.name, ()):
        if not is_kept(user, target):
            return sentence.format(user=name, verb=ability.name.lower(), target=target.kind.name)
    if ability.name == "Shoot" and target.square not in ability.targets(position, user):
        for far in _in_line_of_fire(user, target):
            for other in position.pieces_on(between(user.square, far)):
                if other is not target:
                    return f"The {other.kind.name} on {SQUARE_NAMES[other.square]} is in the way."
    return None


def _why_not_there(position: Position, user: Piece, ability: Ability, square: Square) -> str | None:
    name, where, occupant = user.kind.name, SQUARE_NAMES[square], position.board[square]
    if square in ability.targets(position, user):
        return None
    if ability.name == "Gravity Well":
        return f"A well on {where} would move no piece."
    if not user.is_beside(square):
        return f"The {name} reaches only an adjacent square."
    if occupant is not None:
        return f"The {name} needs a free square, and the {occupant.kind.name} is on {where}."
    return None


def _in_line_of_fire(shooter: Piece, target: Piece) -> list[Square]:
    """Those of the target's squares that the shooter's diagram shades."""
    vectors = shooter.form.zone.vectors if shooter.form.zone else ()
    lines = offsets(shooter.square, tuple(facing(shooter.side, vector) for vector in vectors))
    return [square for square in target.footprint if square in lines]
