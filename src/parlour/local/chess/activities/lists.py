"""The activities as a page lists them, each with the player's progress."""

from collections import Counter
from datetime import date
from typing import Final

from parlour.content import daily
from parlour.content.ladder import Opponent, opponents
from parlour.content.lessons import all_lessons
from parlour.content.puzzles import GRADES, THEMES, all_puzzles
from parlour.content.terms import Terms
from parlour.local.chess.activities import fixed_armies, lessons, puzzles
from parlour.local.chess.progress import STARS, Progress, Slot, Star, Unfinished
from parlour.tables.chess.opponents import BY_SKILL
from parlour.tables.codec import Data, Tagged
from parlour.text import Message

_DAYS_SHOWN: Final = 40
"""More than today and yesterday, since a wrong clock may have left later dates."""


class ListedLesson(Data, frozen=True):
    key: str
    name: Message
    is_finished: bool


class ListedTheme(Data, frozen=True):
    key: str
    name: Message
    solved: int
    count: int


class PuzzleRecord(Data, frozen=True):
    solved: int
    count: int
    grade: int
    """That of the puzzles that suit the player."""
    most_grade: int
    themes: tuple[ListedTheme, ...]


class StarView(Data, frozen=True):
    task: Message
    is_earned: bool


class OpponentView(Data, frozen=True):
    key: str
    name: Message
    stage: Message
    face: tuple[str, str]
    line: Message
    army: str
    terms: tuple[Message, ...]
    """How it plays, and then its twists."""
    stars: tuple[StarView, ...]
    is_open: bool


class DailyView(Data, frozen=True):
    day: date
    wins_in: int
    puzzle: Message
    """How that part stands. So does `draft`."""
    is_solved: bool
    army: str
    terms: tuple[Message, ...]
    draft: Message
    is_won: bool
    streak: int
    best_streak: int
    result: tuple[Message, ...]
    """The lines to paste, once either part is done. They name no piece and no move."""


class ListedUnfinished(Data, frozen=True):
    key: str
    name: Message


class Activities(Tagged, frozen=True):
    lessons: tuple[ListedLesson, ...]
    next_lesson: str | None
    puzzles: PuzzleRecord
    opponents: tuple[OpponentView, ...]
    next_opponent: str | None
    daily: DailyView
    unfinished: dict[str, ListedUnfinished]
    """By slot."""


class WhatsNext(Data, frozen=True):
    """For the home page, which has no backend to ask."""

    opponent: Message | None
    """The name of the next one, once the player has beaten any."""
    is_ladder_won: bool
    unfinished: dict[str, ListedUnfinished]
    streaks: dict[str, int]
    """For the latest dates on which the daily challenge was done, the length of their runs."""


def activities_of(progress: Progress, today: date) -> Activities:
    following = fixed_armies.next_opponent(progress)
    return Activities(
        lessons=tuple(
            ListedLesson(key, lessons.name_of(key), key in progress.lessons)
            for key in all_lessons()
        ),
        next_lesson=lessons.following(progress),
        puzzles=puzzle_record(progress),
        opponents=tuple(opponent_view(each, progress) for each in opponents()),
        next_opponent=following.key if following else None,
        daily=daily_view(progress, today),
        unfinished=_unfinished(progress),
    )


def whats_next(progress: Progress) -> WhatsNext:
    """Every view has it, so it reads the Ladder only for a player who has begun that."""
    following = fixed_armies.next_opponent(progress) if progress.stars else None
    latest = list(progress.streaks.items())[-_DAYS_SHOWN:]
    return WhatsNext(
        opponent=following.name if following else None,
        is_ladder_won=bool(progress.stars) and following is None,
        unfinished=_unfinished(progress),
        streaks={date.fromordinal(day).isoformat(): length for day, length in latest},
    )


def puzzle_record(progress: Progress) -> PuzzleRecord:
    solved = [each for each in all_puzzles() if each.id in progress.solved]
    counts, done = (Counter(t for p in some for t in p.themes) for some in (all_puzzles(), solved))
    themes = (ListedTheme(key, lessons.name_of(key), done[key], counts[key]) for key in THEMES)
    return PuzzleRecord(
        solved=len(solved),
        count=len(all_puzzles()),
        grade=puzzles.grade_for(progress),
        most_grade=GRADES[-1],
        themes=tuple(theme for theme in themes if theme.count),
    )


def opponent_view(opponent: Opponent, progress: Progress) -> OpponentView:
    return OpponentView(
        key=opponent.key,
        name=opponent.name,
        stage=Message(f"ladder-stage-{opponent.stage}"),
        face=opponent.face,
        line=opponent.line,
        army=opponent.army,
        terms=_sentences(opponent.level, opponent.skill, opponent.terms),
        stars=star_views(opponent, progress.stars_from(opponent.key)),
        is_open=fixed_armies.is_open(opponent, progress),
    )


def star_views(opponent: Opponent, earned: tuple[Star, ...]) -> tuple[StarView, ...]:
    tasks = Message("star-win"), Message("star-unassisted"), opponent.condition.task
    return tuple(StarView(task, star in earned) for star, task in zip(STARS, tasks, strict=True))


def daily_view(progress: Progress, day: date) -> DailyView:
    tried, win = progress.daily_puzzles.get(day), progress.daily_wins.get(day)
    puzzle = Message("daily-puzzle-open")
    if tried and tried.is_solved:
        puzzle = Message("daily-puzzle-solved", tries=tried.misses + 1, hints=tried.hints)
    draft = Message("daily-draft-open")
    if win:
        help = "assisted" if win.is_assisted else "none"
        draft = Message("daily-draft-won", turns=win.turns, help=help)
    set_draft, streak = daily.draft_on(day), progress.streak(day)
    result = (
        Message("daily-result-title", day=day.isoformat()),
        Message("daily-result-puzzle", result=puzzle),
        Message("daily-result-draft", result=draft),
        Message("daily-result-streak", days=streak),
    )
    return DailyView(
        day=day,
        wins_in=daily.puzzle_on(day).wins_in,
        puzzle=puzzle,
        is_solved=tried is not None and tried.is_solved,
        army=set_draft.army,
        terms=_sentences(BY_SKILL, set_draft.skill, set_draft.terms),
        draft=draft,
        is_won=win is not None,
        streak=streak,
        best_streak=max(progress.streaks.values(), default=0),
        result=result if day.toordinal() in progress.streaks else (),
    )


def name_of(slot: Slot, game: Unfinished) -> Message:
    if slot == "daily":
        return Message("unfinished-daily", day=game.key)
    names = (each.name for each in opponents() if each.key == game.key)
    return Message("unfinished-ladder", name=next(names, game.key))


def _unfinished(progress: Progress) -> dict[str, ListedUnfinished]:
    games = progress.unfinished.items()
    return {slot: ListedUnfinished(game.key, name_of(slot, game)) for slot, game in games}


def _sentences(level: str, skill: int | None, terms: Terms) -> tuple[Message, ...]:
    strength = Message("terms-skill", skill=skill) if skill else Message("terms-level", level=level)
    return strength, *terms.sentences, Message("terms-prices")
