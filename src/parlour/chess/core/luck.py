"""A turn's chance step: a piece changes its kind or form, and then the wanderers walk."""

from collections.abc import Callable
from typing import Literal

from parlour.chess.core.check import is_in_check
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.reactions import promote
from parlour.chess.core.squares import SQUARE_NAMES, Square

Chance = Literal["form", "square"]
"""What is left to chance: the kind that a piece becomes, or the square that one wanders to."""
Luck = Callable[[Chance, list[str]], str | None]
"""Picks one of the outcomes, by name, or none. It is asked even when there are no outcomes.

A replay gives the recorded name. That counts even if today's rules wouldn't offer it, so long as
it is one of the rulebook's forms, or a free square.
"""
Outcome = tuple[float, Position]
"""A position, after how likely it is."""


def draw(effects: Effects, luck: Luck) -> None:
    position = effects.position
    if _fated(position) is not None:
        chosen = luck("form", [kind.key for kind, _ in _changes(position)])
        for kind in position.rulebook.forms:
            if kind.key == chosen:
                _become(effects, kind)
    for piece in position.upkeep_pieces:
        if wanders := hooks_of(piece.form).wanders:
            chosen = luck("square", [SQUARE_NAMES[square] for square in wanders(position, piece)])
            if chosen in SQUARE_NAMES and position.is_free(square := SQUARE_NAMES.index(chosen)):
                effects.move(piece, square, "wandered")


def every_draw(position: Position) -> list[Outcome]:
    """Each way that `draw` could leave the position."""
    changed = [after for _, after in _changes(position)] or [position]
    outcomes = [(1 / len(changed), after) for after in changed]
    for piece in position.upkeep_pieces:
        if wanders := hooks_of(piece.form).wanders:
            walks = [(odds, _walks(each, piece, wanders(each, piece))) for odds, each in outcomes]
            outcomes = [(odds / len(ends), end) for odds, ends in walks for end in ends]
    return outcomes


def with_form(position: Position, kind: Kind) -> Position | None:
    """As it would stand if the fated piece became that. None if its mover were then in check."""
    after = position.copy()
    _become(Effects(after, None), kind)
    return None if is_in_check(after, position.turn) else after


def has_wanderers(position: Position) -> bool:
    return any(hooks_of(piece.form).wanders for piece in position.upkeep_pieces)


def _fated(position: Position) -> Piece | None:
    return None if position.fate is None else position.find(position.fate.piece)


def _changes(position: Position) -> list[tuple[Kind, Position]]:
    if position.fate is None or _fated(position) is None:
        return []
    tries = [(kind, with_form(position, kind)) for kind in position.fate.kinds]
    return [(kind, after) for kind, after in tries if after is not None]


def _become(effects: Effects, kind: Kind) -> None:
    fate, piece = effects.position.fate, _fated(effects.position)
    if fate is not None and piece is not None:
        how = "disguised" if fate.disguise else "turned"
        effects.transform(piece, kind, how, disguise=fate.disguise)
        promote(effects)


def _walks(position: Position, piece: Piece, squares: list[Square]) -> list[Position]:
    ends = [position.copy() for _ in squares]
    for end, square in zip(ends, squares, strict=True):
        Effects(end, None).move(piece, square)
    return ends or [position]
