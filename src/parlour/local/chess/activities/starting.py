"""Answers a question about the activities: with their lists, or with a table for one of them."""

from contextlib import suppress

from parlour.content import daily
from parlour.errors import IllegalAction, ParlourError
from parlour.local.chess.activities import commands as ask
from parlour.local.chess.activities import fixed_armies, lessons, lists, puzzles
from parlour.local.chess.activities.fixed_armies import FixedArmyGame
from parlour.local.chess.profile import Profile
from parlour.local.chess.progress import DailyPuzzle, Unfinished
from parlour.local.chess.purposes import (
    AtDailyDraft,
    AtLesson,
    AtOpponent,
    AtPuzzle,
    Attempt,
    Temporary,
)
from parlour.local.temporary import Opened
from parlour.tables.chess.table import RECORD, ChessTable
from parlour.tables.table import Seeds, Unconfirmed
from parlour.text import Message

Start = tuple[Temporary, ChessTable]


def answer(query: ask.Query, profile: Profile, seeds: Seeds) -> lists.Activities | Opened:
    if isinstance(query, ask.ListActivities):
        return lists.activities_of(profile.progress, query.today)
    temporary, table = start(query, profile, seeds())
    return Opened(temporary, table.record())


def start(query: ask.Open, profile: Profile, seed: int) -> Start:
    """Raises IllegalAction, naming the cause."""
    match query:
        case ask.OpenLesson():
            lesson = lessons.lesson_for(query.key)
            step = lessons.step_to_open(lesson, profile.progress)
            return at_lesson(AtLesson(lesson.key, step), seed)
        case ask.OpenPuzzle():
            puzzle = puzzles.serve(profile.progress, query.theme, seed)
            return at_puzzle(AtPuzzle(puzzle.id, query.theme), Attempt(), seed)
        case ask.OpenOpponent():
            opponent = fixed_armies.opponent_for(query.key)
            if not fixed_armies.is_open(opponent, profile.progress):
                raise IllegalAction(Message("ladder-locked", name=opponent.name))
            return _at_fixed_army(AtOpponent(opponent.key), profile, query.is_confirmed, seed)
        case ask.OpenDaily(part="draft"):
            return _at_fixed_army(AtDailyDraft(query.day), profile, query.is_confirmed, seed)
        case ask.OpenDaily():
            # Opening it again must not forget a wrong try or a hint.
            so_far = profile.progress.daily_puzzles.get(query.day, DailyPuzzle())
            attempt = Attempt(so_far.misses, so_far.hints, has_clue=so_far.hints > 0)
            attempt = Attempt() if so_far.is_solved else attempt
            return at_puzzle(AtPuzzle(daily.puzzle_on(query.day).id, day=query.day), attempt, seed)


def at_lesson(at: AtLesson, seed: int) -> Start:
    table = lessons.start(lessons.lesson_for(at.key), at.step, seed)
    return Temporary("lesson", "white", at), table


def at_puzzle(at: AtPuzzle, attempt: Attempt, seed: int) -> Start:
    puzzle = puzzles.puzzle_for(at.id)
    return Temporary("puzzle", puzzle.turn, at, attempt), puzzles.start(puzzle, seed)


def resumed(game: Unfinished) -> ChessTable | None:
    """None if it is damaged."""
    with suppress(ParlourError):
        return fixed_armies.checked(ChessTable.resume(RECORD.read(game.record)))
    return None


def _at_fixed_army(game: FixedArmyGame, profile: Profile, is_confirmed: bool, seed: int) -> Start:
    slot, key = fixed_armies.slot_and_key(game)
    kept = profile.progress.unfinished.get(slot)
    table = resumed(kept) if kept else None
    if kept and table and kept.key != key and table.history and not is_confirmed:
        raise Unconfirmed(Message("activity-gives-up", game=lists.name_of(slot, kept)))
    if not (kept and table and kept.key == key):
        table = fixed_armies.start(game, tuple(profile.locks), seed)
    return Temporary(slot, "white", game, replaces=kept.moment if kept else None), table
