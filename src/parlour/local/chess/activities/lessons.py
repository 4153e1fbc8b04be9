"""A lesson's steps as tables, and the order in which lessons are taken."""

from typing import Final

from parlour.chess.core.squares import PLAYER_NAMES, PlayerName
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import Settings
from parlour.content.lessons import FIRST, Lesson, all_lessons
from parlour.errors import IllegalAction
from parlour.local.chess.progress import Progress
from parlour.tables.chess.opponents import DEFENDER
from parlour.tables.chess.scenario import (
    Draft,
    PresetArmy,
    Scenario,
    SetPosition,
    TaskWithin,
    WinWithin,
)
from parlour.tables.chess.table import ChessTable
from parlour.tables.seats import Aids, Seat
from parlour.text import Message, quoted

AIDS: Final = Aids(undo=True, hints=True)

_TAUGHT_WITH: Final = {"rat": "witch"}


def lesson_for(key: str) -> Lesson:
    """Of a kind or a power. Raises IllegalAction if it has none."""
    if (lesson := all_lessons().get(_TAUGHT_WITH.get(key, key))) is None:
        raise IllegalAction(Message("activity-unknown", key=quoted(key)))
    return lesson


def name_of(key: str) -> Message:
    """Of a lesson, or of a puzzle's theme."""
    if key == FIRST:
        return Message("lesson-first")
    return Message(f"power-{key}") if key in POWERS else Message(f"kind-{key}")


def following(progress: Progress, key: str | None = None) -> str | None:
    """The first unfinished lesson after that one, going round to the start."""
    keys = list(all_lessons())
    place = 0 if key is None else keys.index(key) + 1
    unfinished = (each for each in keys[place:] + keys[:place] if each not in progress.lessons)
    return next((each for each in unfinished if each != key), None)


def step_to_open(lesson: Lesson, progress: Progress) -> int:
    """A finished lesson starts again, and another goes on from where it was left."""
    solved = 0 if lesson.key in progress.lessons else progress.lesson_steps.get(lesson.key, 0)
    return min(solved, lesson.length - 1)


def seats_against_defender(side: PlayerName) -> tuple[Seat, ...]:
    return tuple(Seat(each, None if each == side else DEFENDER) for each in PLAYER_NAMES)


def start(lesson: Lesson, number: int, seed: int) -> ChessTable:
    """The table for a step, counted from 0."""
    if lesson.draft and number == 0:
        return ChessTable.start(_draft_of(lesson.draft), seed)
    step = lesson.steps[number - bool(lesson.draft)]
    task = step.task(lesson.settings)
    scenario = Scenario(
        seats_against_defender("white"),
        AIDS,
        lesson.settings,
        start=SetPosition(step.layout, step.turn, step.points, step.credits, step.lead),
        goal=TaskWithin("white", step.turns, task) if task else WinWithin("white", step.turns),
    )
    return ChessTable.start(scenario, seed)


def _draft_of(keys: tuple[str, ...]) -> Scenario:
    """The palette has those kinds alone, and the budget buys one of each."""
    budget = sum(kind.cost for kind in DRAFTABLE if kind.key in keys)
    bans = tuple(kind.key for kind in DRAFTABLE if kind.key not in keys)
    return Scenario(
        (Seat("white"), Seat("black", "easy")),
        settings=Settings(tuple(PACKS), bans, budgets=(budget, 0)),
        start=Draft((None, PresetArmy("king:e1", is_fixed=True))),
    )
