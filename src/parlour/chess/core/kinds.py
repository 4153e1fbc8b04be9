"""The record that defines a kind of piece: its pattern, its traits and its hooks."""

import itertools
from dataclasses import dataclass, field
from typing import Final

from parlour.chess.core.native import i64
from parlour.chess.core.patterns import Pattern, lines
from parlour.chess.core.squares import Vector
from parlour.text import Message, Text

_NUMBERS: Final = itertools.count()


class HookFlags:
    """Which hooks a kind has, which is all that pieces and positions need to know of them.

    The hooks themselves act on pieces and positions, so they come after those, in `hooks.py`.
    """

    acts_by_itself: bool = False
    acts_on_death: bool = False
    has_own_threats: bool = False
    upkeep_order: i64 = 0
    """The `order` of its Upkeep, or 0 if it has none."""


_NO_FLAGS: Final = HookFlags()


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
    """Its Classic price. A game asks its `Rulebook` what it costs there."""

    # Its text, in chess/pieces.ftl. Each is given only if it doesn't follow from the key.
    name: Text = ""
    rule: tuple[Message, ...] = ()
    zone_label: Text = ""
    caution: str = ""
    """The key of a warning, for when it is drafted beside friends that it endangers."""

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
    pawnlike: bool = False
    """A sort of Pawn. Moving it restarts the count to a fifty-move draw."""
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
    promotion: "Kind | None" = None
    """What it becomes on its last rank."""
    crowned: Pattern | None = None
    """Or else, the pattern that it gains there."""
    freezes: bool = False
    pacifies: bool = False
    walls: tuple[Vector, ...] = ()
    harms_neighbours: bool = False
    """Is bad for any piece that stays beside it, friend or foe. Freezing implies it."""
    explodes: bool = False
    """Its death hits the enemies beside it."""
    friendly_fire: bool = False
    """That blast hits its friends too, even its King."""
    self_reliant: bool = False
    """Takes no shield from a neighbour."""
    close_range: bool = False
    """Its `threatens` hook reaches only adjacent squares, so it is asked about no others."""
    aim: Pattern | None = None
    """Where an ability that needs no charge can strike an enemy, as this pattern's captures."""

    hooks: HookFlags = _NO_FLAGS
    """A `Hooks`, for whatever its traits can't say. Read it with `hooks_of`."""

    number: i64 = field(init=False)
    """Its own within this process, for looking things up in a list."""
    wall_pattern: Pattern = field(init=False)
    """Its walls, as a pattern's threats."""
    promotes: bool = field(init=False)
    has_aura: bool = field(init=False)
    has_odd_reach: bool = field(init=False)
    """Whether it may give check beyond its own pattern."""
    needs_upkeep: bool = field(init=False)
    """Whether anything happens to it without its player's action."""

    def __post_init__(self) -> None:
        self.name = self.name or Message(f"kind-{self.key}")
        self.rule = self.rule or (Message(f"kind-{self.key}-rule"),)
        self.zone_label = self.zone_label or Message(f"kind-{self.key}-zone")
        self.caution = self.caution or f"kind-{self.key}-caution"
        self.harms_neighbours = self.harms_neighbours or self.freezes
        self.number = next(_NUMBERS)
        self.wall_pattern = lines(self.walls)
        self.promotes = self.promotion is not None or self.crowned is not None
        self.has_aura = bool(self.freezes or self.pacifies or self.walls)
        self.has_odd_reach = self.mimics or self.hooks.has_own_threats
        self.needs_upkeep = self.period > 0 or self.hooks.acts_by_itself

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
    prices: dict[str, int] = field(default_factory=dict)
    """By key, where the game's price list departs from the kinds' own costs."""

    def price(self, kind: Kind) -> int:
        return self.prices.get(kind.key, kind.cost)
