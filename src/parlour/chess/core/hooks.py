"""What a kind of piece does that its traits can't say, as functions that the rules call."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from parlour.chess.core.actions import Action
from parlour.chess.core.effects import Effects
from parlour.chess.core.kinds import HookFlags, Kind
from parlour.chess.core.native import i64
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import Square
from parlour.text import Message

# The stages of the upkeep, in order.
MARCH: Final = 1
PURSUIT: Final = 2
DISCHARGE: Final = 3
EXPIRY: Final = 4

_UPKEEP_NUMBERS: Final = itertools.count()


@dataclass(eq=False)
class Requirement:
    """One thing that an ability asks of its user and its target."""

    is_met: Callable[[Piece, Piece], bool]
    refusal: str
    """The key of a message, which may name the `user`, the `target` and the `ability`."""


@dataclass(eq=False, kw_only=True)
class Ability:
    """Something that a piece can spend the turn on, in place of moving."""

    key: str
    targets: Callable[[Position, Piece], list[Square]]
    use: Callable[[Effects, Piece, Square], None]
    is_announced: bool = True
    """Whether the log and the board show its use, and not only its effects."""
    on_square: bool = False
    """Whether it is used on a square, and not on the piece that stands there."""
    is_power: bool = False
    """Whether it reaches the whole board, which is more than a deep search or the page can list."""

    # These only explain what `targets` leaves out, so a search never reads them.
    requires: tuple[Requirement, ...] = ()
    """The first that a piece doesn't meet is the reason."""
    why_not: Callable[[Position, Piece, Square], Message | None] | None = None
    """A reason that depends on the rest of the board."""

    @property
    def name(self) -> Message:
        return Message(f"ability-{self.key}")


@dataclass(eq=False, kw_only=True)
class FollowUp:
    """Further actions that a capture earns in the same turn."""

    actions: Callable[[Position, Piece], list[Action]]
    limit: int
    cooldown: int = 0


@dataclass(eq=False, kw_only=True)
class Upkeep:
    """Runs once at the end of every turn, given all the pieces that have it, in board order."""

    stage: int
    run: Callable[[Effects, list[Piece]], None]
    can_hit: bool = True
    """Whether it might destroy a piece, so that any action before it could cost a King."""

    order: i64 = field(init=False)
    """Upkeeps of one stage run in the order in which they are defined."""

    def __post_init__(self) -> None:
        self.order = self.stage << 16 | next(_UPKEEP_NUMBERS)


@dataclass(eq=False, kw_only=True)
class Hooks(HookFlags):
    """Each changes the position only through Effects, and keeps no state of its own."""

    moves: Callable[[Position, Piece], list[Action]] | None = None
    """Its moves and captures, where a pattern can't describe them."""
    threatens: Callable[[Position, Piece, Square], bool] | None = None
    """Whether it checks a King there, where its pattern doesn't tell."""
    ability: Ability | None = None
    follow_up: FollowUp | None = None
    after_move: Callable[[Effects, Piece, Square], None] | None = None
    """Once its own move or capture has changed its square. Is given the one that it came from."""
    on_landing: Callable[[Effects, Piece, Square], None] | None = None
    """As it lands from a capture, before any blast. Is given the square that it came from."""
    after_capture: Callable[[Effects, Piece, Piece], None] | None = None
    """If it outlives its capture. Is given the victim."""
    when_destroyed: Callable[[Effects, Piece, Piece | None], None] | None = None
    """Is given its captor, if it has one that is still alive."""
    turn_start: Callable[[Effects, Piece], None] | None = None
    upkeep: Upkeep | None = None
    wanders: Callable[[Position, Piece], list[Square]] | None = None
    """The squares that chance may walk it to."""

    def __post_init__(self) -> None:
        self.acts_by_itself = bool(self.turn_start or self.upkeep or self.wanders)
        self.acts_on_death = self.when_destroyed is not None
        self.has_own_threats = self.threatens is not None
        self.upkeep_order = 0 if self.upkeep is None else self.upkeep.order


_NO_HOOKS: Final = Hooks()


def hooks_of(kind: Kind) -> Hooks:
    hooks = kind.hooks
    return hooks if isinstance(hooks, Hooks) else _NO_HOOKS
