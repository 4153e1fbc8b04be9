"""Why an ability or a power can't be used on a square: the reasons that several of them share."""

from collections.abc import Callable
from typing import Final

from parlour.chess.core.hooks import Ability, Requirement
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, Square
from parlour.text import Message

ADJACENT: Final = Requirement(lambda user, target: target.is_beside(user.square), "target-too-far")
FRIEND: Final = Requirement(lambda user, target: target.side == user.side, "target-not-friend")
ENEMY: Final = Requirement(lambda user, target: target.is_enemy_of(user), "target-not-enemy")


def never(is_immune: Callable[[Piece], bool]) -> Requirement:
    return Requirement(lambda user, target: not is_immune(target), "target-immune")


def in_the_way(other: Piece) -> Message:
    return Message("in-the-way", other=other.kind.name, square=SQUARE_NAMES[other.square])


def why_no_target(
    position: Position, user: Piece, ability: Ability, square: Square
) -> Message | None:
    """None if the square suits the ability, walls and auras aside."""
    names, target = {"user": user.kind.name, "ability": ability.name}, position.occupant(square)
    if not ability.on_square:
        if target is None:
            return Message("target-missing", **names, square=SQUARE_NAMES[square])
        if target is user:
            return Message("target-itself", **names)
        if target.kind.buys:
            return Message("target-untouchable", target=target.kind.name)
        for requirement in ability.requires:
            if not requirement.is_met(user, target):
                return Message(requirement.refusal, **names, target=target.kind.name)
    if ability.why_not is None or square in ability.targets(position, user):
        return None
    return ability.why_not(position, user, square)
