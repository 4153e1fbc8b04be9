"""Why an ability or a power can't be used on a square: the reasons that several of them share."""

from collections.abc import Callable
from typing import Final

from parlour.chess.core.kinds import Ability, Requirement
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, Square

ADJACENT: Final = Requirement(
    lambda user, target: target.is_beside(user.square),
    "The {user} can {verb} only an adjacent piece.",
)
FRIEND: Final = Requirement(
    lambda user, target: target.side == user.side,
    "The {user} can {verb} only a piece of its own side.",
)
ENEMY: Final = Requirement(
    lambda user, target: target.is_enemy_of(user),
    "The {user} can {verb} only an enemy.",
)


def never(is_immune: Callable[[Piece], bool]) -> Requirement:
    return Requirement(
        lambda user, target: not is_immune(target), "The {user} can't {verb} the {target}."
    )


def why_no_target(position: Position, user: Piece, ability: Ability, square: Square) -> str | None:
    """None if the square suits the ability, walls and auras aside."""
    if not ability.on_square and (reason := _why_not_on_piece(position, user, ability, square)):
        return reason
    if ability.why_not is None or square in ability.targets(position, user):
        return None
    return ability.why_not(position, user, square)


def _why_not_on_piece(
    position: Position, user: Piece, ability: Ability, square: Square
) -> str | None:
    name, verb, target = user.kind.name, ability.name.lower(), position.board[square]
    if target is None:
        return f"There is no piece on {SQUARE_NAMES[square]} for the {name} to {verb}."
    if target is user:
        return f"The {name} can't {verb} itself."
    if target.kind.buys:
        return f"No ability or power works on a {target.kind.name}."
    for requirement in ability.requires:
        if not requirement.is_met(user, target):
            return requirement.refusal.format(user=name, verb=verb, target=target.kind.name)
    return None
