"""The lessons. Their positions are in lessons.toml, and their words in learn/lessons.ftl."""

from functools import cache
from typing import Final

import msgspec

from parlour.chess.core.squares import PlayerName, parse_square
from parlour.chess.formats.notation import set_up
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings
from parlour.chess.tasks import Task
from parlour.content.files import tables_in

FIRST: Final = "first"
"""The key of the lesson that a newcomer is offered."""


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A position for White to solve. With no part of a task, the goal is to win."""

    layout: str
    turns: int = 1
    lead: str | None = None
    """An action of Black's that comes first, to set up what a layout can't say."""
    points: tuple[int, int] = (0, 0)
    credits: tuple[int, int] = (0, 0)

    # As in a `Task`, but a piece is named by its square in the layout.
    removes: tuple[str, ...] = ()
    holds: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()
    reaches: tuple[str, ...] = ()
    keeps: tuple[str, ...] = ()

    @property
    def turn(self) -> PlayerName:
        return "black" if self.lead else "white"

    def task(self, settings: Settings) -> Task | None:
        setup = set_up(self.layout, settings, self.turn)

        def ids(squares: tuple[str, ...]) -> tuple[int, ...]:
            return tuple(setup.piece_at(parse_square(square)).id for square in squares)

        task = Task(ids(self.removes), ids(self.holds), self.gains, self.reaches, ids(self.keeps))
        return None if task == Task() else task


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    """That of the kind or the power that it teaches. Profiles store it."""
    steps: tuple[Step, ...] = msgspec.field(name="step")
    power: str | None = None
    draft: tuple[str, ...] = ()
    """Kinds of which the player drafts one each, as a step before the others."""

    @property
    def settings(self) -> Settings:
        return Settings(tuple(PACKS), power=self.power)

    @property
    def length(self) -> int:
        return bool(self.draft) + len(self.steps)


@cache
def all_lessons() -> dict[str, Lesson]:
    """By key, in the order in which they are listed."""
    return {lesson.key: lesson for lesson in tables_in("lessons.toml", "lesson", Lesson)}
