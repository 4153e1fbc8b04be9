"""The Almanac, made from the kinds' own records."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, Literal

from msgspec.structs import replace

from parlour.chess.ai.values import Values, name_of, suggested_cost
from parlour.chess.core.kinds import Kind
from parlour.chess.core.squares import Vector
from parlour.chess.pieces import PACKS, SPAWNED, custom, neutrals, standard
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from parlour.chess.pieces.prices import FAIR
from parlour.tables.codec import Data
from parlour.text import Message, Text

_LONGEST_SLIDE_DRAWN: Final = 4
_LARGEST_DESIGN_CACHED: Final = 64
"""In characters and directions. An unsaved design's name can be as long as a whole message."""

Mark = Literal["move", "capture", "both"]


class DiagramCell(Data, frozen=True):
    """A square near the piece: files to its right and ranks ahead of its top-left square."""

    file: int
    rank: int
    mark: Mark | None
    is_zone: bool


class Advice(Data, frozen=True):
    use: Message
    beat: Message


class AlmanacEntry(Data, frozen=True):
    key: str
    """A kind's key, or a power's."""
    name: Text
    piece_name: Text
    """What a sentence calls the piece. It differs for a power, whose piece is a Super."""
    group: str
    cost: int
    fair_cost: int
    """As the list stands today. A game's own prices are in its settings."""
    worth: int
    """To the AI, with a Pawn near 100. 0 for a King or a neutral."""
    rule: tuple[Message, ...]
    advice: Advice | None
    size: int
    period: int
    zone: Text | None
    """What happens on the diagram's shaded squares."""
    counter: Message | None
    """What the number on its badge counts."""
    diagram: tuple[DiagramCell, ...]
    emoji: str | None = None


def entries() -> tuple[AlmanacEntry, ...]:
    groups = {
        "standard": (standard.KING, *standard.KINDS),
        **PACKS,
        "spawned": SPAWNED,
        "neutral": neutrals.KINDS,
    }
    kinds = [_entry(kind, group) for group, members in groups.items() for kind in members]
    powers = [
        replace(_entry(kind, "power"), key=key, name=Message(f"power-{key}"))
        for key, kind in POWERS.items()
    ]
    return (*kinds, *powers)


def custom_entry(design: Design, key: str = custom.KEY) -> AlmanacEntry:
    size = len(design.name) + len(design.emoji) + len(design.moves) + len(design.attacks)
    return (_cached_entry if size <= _LARGEST_DESIGN_CACHED else _design_entry)(design, key)


def _design_entry(design: Design, key: str) -> AlmanacEntry:
    entry = _entry(custom.build(design), "custom")
    return replace(entry, key=key, emoji=design.emoji, fair_cost=suggested_cost(design))


# Every view of a game has one, a server has hundreds of games, and one takes milliseconds to make.
_cached_entry: Final = lru_cache(maxsize=2048)(_design_entry)


def _entry(kind: Kind, group: str) -> AlmanacEntry:
    landings = tuple((2 * across, 2 * up) for across, up in kind.pattern.geometry.jumps)
    zone = landings or kind.zone
    label = Message("almanac-jump-zone") if landings else kind.zone_label
    return AlmanacEntry(
        key=kind.key,
        name=kind.name,
        piece_name=kind.name,
        group=group,
        cost=kind.cost,
        fair_cost=FAIR.get(kind.key, kind.cost),
        worth=0 if kind in neutrals.KINDS else Values().when_new(kind),
        rule=kind.rule,
        advice=None if group == "custom" else _advice(name_of(kind)),
        size=2 if kind.large else 1,
        period=kind.period,
        zone=label if zone else None,
        counter=kind.counter.label if kind.counter else None,
        diagram=_diagram(kind, set(zone)),
    )


def _advice(key: str) -> Advice:
    return Advice(Message(f"use-{key}"), Message(f"beat-{key}"))


def _diagram(kind: Kind, zone: set[Vector]) -> tuple[DiagramCell, ...]:
    body = {(0, 0), (1, 0), (0, -1), (1, -1)} if kind.large else {(0, 0)}
    marks: dict[Vector, Mark] = {}
    for (across, up), mark in _reached(kind):
        for left, top in body:
            cell = (left + across, top + up)
            marks[cell] = mark if marks.get(cell, mark) == mark else "both"
    return tuple(
        DiagramCell(*cell, marks.get(cell), cell in zone)
        for cell in sorted((zone | set(marks)) - body)
        if max(map(abs, cell)) <= _LONGEST_SLIDE_DRAWN
    )


def _reached(kind: Kind) -> Iterator[tuple[Vector, Mark]]:
    geometry = kind.pattern.geometry
    for line in geometry.lines:
        across, up = line.vector
        for steps in range(1, line.moves + 1):
            yield (across * steps, up * steps), "move"
        for steps in range(1, line.captures + 1):
            yield (across * steps, up * steps), "capture"
    for vector in geometry.jumps:
        yield vector, "capture"
    if geometry.double_step:
        yield (0, 2), "move"
