"""The Almanac and the rest of the guide, made from the kinds' own records."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from parlour.chess import draft
from parlour.chess.ai.levels import STRENGTHS
from parlour.chess.ai.values import Values, suggested_cost
from parlour.chess.core.kinds import Kind, Zone
from parlour.chess.core.squares import Vector
from parlour.chess.pieces import PACKS, SPAWNED, custom, neutrals, standard
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from parlour.tables import clocks, files
from parlour.tables.chess import armies
from parlour.tables.chess.profile import ARMY_NAME_LENGTH, Army
from parlour.tables.clocks import TimeControl

_LONGEST_SLIDE_DRAWN: Final = 4
_LARGEST_DESIGN_KEPT: Final = 64
"""In characters and directions. A sketch's name can be as long as a whole message."""
_CLOCK_PRESETS: Final = ((60, 0), (180, 2), (300, 3), (600, 5), (900, 10))

Mark = Literal["move", "capture", "both"]


@dataclass(frozen=True, slots=True)
class DiagramCell:
    """A square near the piece: files to its right and ranks ahead of its top-left square."""

    file: int
    rank: int
    mark: Mark | None
    is_zone: bool


@dataclass(frozen=True, slots=True)
class Article:
    key: str
    """A kind's key, or a power's."""
    name: str
    group: str
    cost: int
    worth: int
    """To the AI, with a Pawn near 100. 0 for a King or a neutral."""
    rule: str
    size: int
    period: int
    emoji: str | None
    zone: str | None
    """What happens on the diagram's shaded squares."""
    diagram: tuple[DiagramCell, ...]


@dataclass(frozen=True, slots=True)
class Limits:
    budget: int
    army_name: int
    piece_name: int
    piece_emoji: int
    most_cost: int
    most_strength: int
    most_minutes: int
    most_increment: int
    file_bytes: int
    file_too_large: str


@dataclass(frozen=True, slots=True)
class Guide:
    almanac: tuple[Article, ...]
    packs: tuple[str, ...]
    starters: tuple[Army, ...]
    clock_presets: tuple[TimeControl, ...]
    first_design: Design
    limits: Limits


def guide() -> Guide:
    groups = {
        "standard": (standard.KING, *standard.KINDS),
        **PACKS,
        "spawned": SPAWNED,
        "neutral": neutrals.KINDS,
    }
    kinds = [article(kind, group) for group, members in groups.items() for kind in members]
    supers = [article(power.kind, "power", key, power.name) for key, power in POWERS.items()]
    return Guide(
        almanac=(*kinds, *supers),
        packs=tuple(PACKS),
        starters=armies.STARTERS,
        clock_presets=tuple(TimeControl(*preset) for preset in _CLOCK_PRESETS),
        first_design=Design(cost=suggested_cost(Design())),
        limits=Limits(
            budget=draft.BUDGET,
            army_name=ARMY_NAME_LENGTH,
            piece_name=custom.NAME_LENGTH,
            piece_emoji=custom.EMOJI_LENGTH,
            most_strength=STRENGTHS[-1],
            most_cost=custom.COSTS[-1],
            most_minutes=clocks.SECONDS[-1] // 60,
            most_increment=clocks.INCREMENTS[-1],
            file_bytes=files.LARGEST_FILE,
            file_too_large=files.TOO_LARGE,
        ),
    )


def custom_article(design: Design, key: str = custom.KEY) -> Article:
    size = len(design.name) + len(design.emoji) + len(design.moves) + len(design.attacks)
    return (_kept_article if size <= _LARGEST_DESIGN_KEPT else _new_article)(design, key)


def _new_article(design: Design, key: str) -> Article:
    return article(custom.build(design), "custom", key, emoji=design.emoji)


# Every view of a game has them, a server has hundreds of games, and one takes milliseconds to make.
_kept_article: Final = lru_cache(maxsize=2048)(_new_article)


def article(
    kind: Kind, group: str, key: str = "", name: str = "", emoji: str | None = None
) -> Article:
    return Article(
        key=key or kind.key,
        name=name or kind.name,
        group=group,
        cost=kind.cost,
        worth=0 if kind in neutrals.KINDS else Values().when_new(kind),
        rule=kind.rule,
        size=2 if kind.large else 1,
        period=kind.period,
        emoji=emoji,
        zone=zone.label if (zone := _zone(kind)) else None,
        diagram=_diagram(kind),
    )


def _zone(kind: Kind) -> Zone | None:
    landings = tuple((2 * across, 2 * up) for across, up in kind.pattern.geometry.jumps)
    return Zone("lands after a capture", landings) if landings else kind.zone


def _diagram(kind: Kind) -> tuple[DiagramCell, ...]:
    body = {(0, 0), (1, 0), (0, -1), (1, -1)} if kind.large else {(0, 0)}
    marks: dict[Vector, Mark] = {}
    for (across, up), mark in _reached(kind):
        for left, top in body:
            cell = (left + across, top + up)
            marks[cell] = mark if marks.get(cell, mark) == mark else "both"
    zone = set(shaded.vectors if (shaded := _zone(kind)) else ())
    return tuple(
        DiagramCell(*cell, marks.get(cell), cell in zone)
        for cell in sorted((zone | set(marks)) - body)
        if max(map(abs, cell)) <= _LONGEST_SLIDE_DRAWN
    )


def _reached(kind: Kind) -> Iterator[tuple[Vector, Mark]]:
    geometry = kind.pattern.geometry
    for line in geometry.lines:
        (across, up), moves, captures = line.vector, line.moves, line.captures
        for steps in range(1, moves + 1):
            yield (across * steps, up * steps), "move"
        for steps in range(1, captures + 1):
            yield (across * steps, up * steps), "capture"
    for vector in geometry.jumps:
        yield vector, "capture"
    if geometry.double_step:
        yield (0, 2), "move"
