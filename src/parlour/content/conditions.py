"""What a win must also do to earn a Ladder opponent's third star. The player is White."""

from typing import NamedTuple

import msgspec

from parlour.chess import draft
from parlour.chess.core.position import Position
from parlour.chess.core.squares import WHITE
from parlour.chess.pieces import DRAFTABLE
from parlour.text import Message, Text


class Won(NamedTuple):
    """A game that White has won. Black may have resigned, so `final` isn't always mate."""

    opening: Position
    final: Position
    turns: int
    """White's own."""


class _Condition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    def allows(self, setup: Position) -> bool:
        """False if White's draft already rules the star out."""
        return True

    def is_met(self, won: Won) -> bool:
        return self.allows(won.opening)


class Within(_Condition, frozen=True, tag="within"):
    turns: int

    @property
    def task(self) -> Message:
        return Message("condition-within", turns=self.turns)

    def is_met(self, won: Won) -> bool:
        return won.turns <= self.turns


class Spend(_Condition, frozen=True, tag="spend"):
    points: int

    @property
    def task(self) -> Message:
        return Message("condition-spend", points=self.points)

    def allows(self, setup: Position) -> bool:
        return sum(map(setup.rulebook.price, draft.kinds_bought(setup, WHITE))) <= self.points


class Without(_Condition, frozen=True, tag="without"):
    kinds: tuple[str, ...]

    @property
    def task(self) -> Message:
        return Message("condition-without", kinds=tuple(map(_name, self.kinds)))

    def allows(self, setup: Position) -> bool:
        return not any(_drafted(setup, key) for key in self.kinds)


class Field(_Condition, frozen=True, tag="field"):
    kind: str
    count: int

    @property
    def task(self) -> Message:
        return Message("condition-field", kind=_name(self.kind), count=self.count)

    def allows(self, setup: Position) -> bool:
        return len(_drafted(setup, self.kind)) >= self.count


class Keep(_Condition, frozen=True, tag="keep"):
    """One that was drafted must last. One that is bought or promoted later is no substitute."""

    kind: str

    @property
    def task(self) -> Message:
        return Message("condition-keep", kind=_name(self.kind))

    def allows(self, setup: Position) -> bool:
        return bool(_drafted(setup, self.kind))

    def is_met(self, won: Won) -> bool:
        return bool(_drafted(won.opening, self.kind) & _held(won.final))


class Lose(_Condition, frozen=True, tag="lose"):
    """It counts the pieces that White began with. One that is sold or infected is lost too."""

    pieces: int

    @property
    def task(self) -> Message:
        return Message("condition-lose", pieces=self.pieces)

    def is_met(self, won: Won) -> bool:
        return len(_held(won.opening) - _held(won.final)) <= self.pieces


class Destroy(_Condition, frozen=True, tag="destroy"):
    """No draft rules it out, since Black's own blast counts."""

    @property
    def task(self) -> Message:
        return Message("condition-destroy")

    def is_met(self, won: Won) -> bool:
        return won.final.has_lost_a_king


Condition = Within | Spend | Without | Field | Keep | Lose | Destroy


def _name(key: str) -> Text:
    return next(kind.name for kind in DRAFTABLE if kind.key == key)


def _drafted(setup: Position, key: str) -> set[int]:
    return {piece.id for piece in draft.drafted(setup, WHITE) if piece.kind.key == key}


def _held(position: Position) -> set[int]:
    return {piece.id for piece in position.pieces_of(WHITE)}
