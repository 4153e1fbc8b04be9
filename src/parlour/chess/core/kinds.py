"""The record that defines a kind of piece: its pattern, its traits and its hooks."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from parlour.chess.core.actions import Action
from parlour.chess.core.patterns import Pattern, lines
from parlour.chess.core.squares import Square, Vector
from parlour.text import Message, Text

if TYPE_CHECKING:
    from parlour.chess.core.effects import Effects
    from parlour.chess.core.piece import Piece
    from parlour.chess.core.position import Position

# The stages of the upkeep, in order.
MARCH: Final = 1
PURSUIT: Final = 2
DISCHARGE: Final = 3
EXPIRY: Final = 4

_NUMBERS: Final = itertools.count()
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

    order: int = field(init=False)
    """Upkeeps of one stage run in the order in which they are defined."""

    def __post_init__(self) -> None:
        self.order = self.stage << 16 | next(_UPKEEP_NUMBERS)


@dataclass(eq=False, kw_only=True)
class Counter:
    """A number that each piece of a kind keeps, from 0 to `limit`, in its `status.counter`."""

    key: str
    limit: int

    @property
    def label(self) -> Message:
        """What the page calls its badge."""
        return Message(f"counter-{self.key}-label")

    def note(self, count: int) -> Message:
        return Message(f"counter-{self.key}", count=count)


@dataclass(eq=False, kw_only=True)
class Kind:
    key: str
    pattern: Pattern
    zone: tuple[Vector, ...] = ()
    """Squares that the Almanac's diagram shades, for what the pattern doesn't show."""
    cost: int = 0

    # Its text, in chess/pieces.ftl. Each is given only if it doesn't follow from the key.
    name: Text = ""
    rule: tuple[Message, ...] = ()
    zone_label: Text = ""

    # Traits that other rules ask about. A disguise doesn't lend them.
    royal: bool = False
    loyal: bool = False
    """Never sold, infected, swapped or shielded by a power."""
    immutable: bool = False
    """Never transmuted, nor the result of it."""
    recruit: bool = False
    """Other pieces can turn it into something better."""
    uncursable: bool = False
    minor: bool = False
    """Can't mate with only its King."""
    colour_bound: bool = False
    """Keeps to squares of one colour, on which no number of it can mate."""
    harmless: bool = False
    """Can never give check."""
    advances: bool = False
    """Moving it restarts the count to a fifty-move draw."""
    expendable: bool = False
    """Its death doesn't restart that count."""
    large: bool = False
    """Fills a 2x2 block."""
    buys: bool = False
    """Buys the piece that moves onto it, and is never hit, moved or targeted."""
    disguises: bool = False
    """Takes the form of other kinds."""
    unique: bool = False
    """A side can't draft or buy one while it has one."""
    home_ranks: int = 2

    # Traits of the form that a piece is in.
    lives: int = 0
    """Spare lives. Losing one to a capture takes revenge."""
    period: int = 0
    """Turns that its ability or upkeep takes to charge."""
    counter: Counter | None = None
    mimics: bool = False
    """Has the pattern that the enemy last moved with."""
    crowned: Pattern | None = None
    """The pattern that it gains when it is crowned."""
    freezes: bool = False
    pacifies: bool = False
    walls: tuple[Vector, ...] = ()
    self_reliant: bool = False
    """Takes no shield from a neighbour."""
    close_range: bool = False
    """Its `threatens` hook reaches only adjacent squares, so it is asked about no others."""
    aim: Pattern | None = None
    """Where an ability that needs no charge can strike an enemy, as this pattern's captures."""

    # Hooks. They change the position only through Effects.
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
    on_last_rank: Callable[[Effects, Piece], None] | None = None
    turn_start: Callable[[Effects, Piece], None] | None = None
    upkeep: Upkeep | None = None
    wanders: Callable[[Position, Piece], list[Square]] | None = None
    """The squares that chance may walk it to."""
    caution: Callable[[Position, Piece], Message | None] | None = None
    """A warning about where it has been drafted."""

    number: int = field(init=False)
    """Its own within this process, for looking things up in a list."""
    wall_pattern: Pattern = field(init=False)
    """Its walls, as a pattern's threats."""
    has_aura: bool = field(init=False)
    has_odd_reach: bool = field(init=False)
    """Whether it may give check beyond its own pattern."""
    is_restless: bool = field(init=False)
    """Whether anything happens to it without its player's action."""

    def __post_init__(self) -> None:
        self.name = self.name or Message(f"kind-{self.key}")
        self.rule = self.rule or (Message(f"kind-{self.key}-rule"),)
        self.zone_label = self.zone_label or Message(f"kind-{self.key}-zone")
        self.number = next(_NUMBERS)
        self.wall_pattern = lines(self.walls)
        self.has_aura = bool(self.freezes or self.pacifies or self.walls)
        self.has_odd_reach = bool(self.mimics or self.threatens)
        self.is_restless = bool(self.period or self.turn_start or self.upkeep or self.wanders)

    def __repr__(self) -> str:
        return f"<Kind {self.key}>"


@dataclass(eq=False, kw_only=True)
class Rulebook:
    """The kinds that one game allows, and for what."""

    kinds: dict[str, Kind]
    """Every kind that can stand on the board, by key."""
    shops: tuple[tuple[Kind, ...], tuple[Kind, ...]]
    """What each side may draft and buy."""
    forms: tuple[Kind, ...]
    """What chance may turn a piece into."""
