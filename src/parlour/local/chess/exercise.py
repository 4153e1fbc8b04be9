"""The temporary table of a puzzle or a lesson. It judges each try, and keeps the progress."""

from msgspec.structs import replace

from parlour.chess import draft
from parlour.chess.core.squares import WHITE, names_of
from parlour.chess.explain import story
from parlour.content.lessons import FIRST
from parlour.content.puzzles import Puzzle
from parlour.errors import IllegalAction
from parlour.local.chess import view
from parlour.local.chess.activities import commands as do
from parlour.local.chess.activities import lessons, lists, puzzles, starting
from parlour.local.chess.activities.views import ExerciseView
from parlour.local.chess.progress import DailyPuzzle, Outcome, Progress
from parlour.local.chess.purposes import AtLesson, AtPuzzle, Attempt
from parlour.local.chess.temporary import Command, TemporaryChess
from parlour.tables.chess import commands as at_table
from parlour.tables.chess.drafting import Remarked
from parlour.tables.chess.goals import GoalState
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.scenario import TaskWithin
from parlour.tables.chess.table import ChessTable
from parlour.tables.table import Events
from parlour.text import Message


class _ExerciseChess(TemporaryChess):
    table: ChessTable

    def _handle(self, command: Command | at_table.Command) -> Events:
        table = self.table
        match command:
            case at_table.Act():
                events = table.handle(table.player, command)
                self._attempt = replace(self._attempt, explanation=())
                return self.score(events)
            case at_table.Undo() if self._state == "missed":
                return table.handle(table.player, command)
            case at_table.TakeHint():
                table.handle(table.player, command)
                return self._note(self._attempt.with_hint())
            case do.StartAgain() if self._state != "met":
                self.table = self._first_table()
                self._attempt = replace(self._attempt, explanation=())
                return []
        raise IllegalAction(Message("temporary-cannot"))

    def score(self, events: Events) -> Events:
        """It is called once for each action, and the one that settles a try is its last."""
        attempt = self._attempt
        if self._state == "missed":
            explanation = Message("miss"), *_why_missed(self.table.playing())
            attempt = attempt.with_miss(explanation)
        return events if self._state == "open" else [*events, *self._note(attempt)]

    def _first_table(self) -> ChessTable:
        raise NotImplementedError

    def _progress_made(self) -> Progress:
        raise NotImplementedError

    def _note(self, attempt: Attempt) -> Events:
        self._attempt = attempt
        return self._add_progress(self._progress_made())

    def _go_to(self, start: starting.Start) -> Events:
        self.saves.temporary, self.table = start
        return []

    @property
    def _attempt(self) -> Attempt:
        return self._temporary.attempt

    @_attempt.setter
    def _attempt(self, attempt: Attempt) -> None:
        self.saves.temporary = replace(self._temporary, attempt=attempt)

    @property
    def _state(self) -> GoalState:
        play = self.table.phase
        if isinstance(play, PlayPhase) and play.is_settled and play.goal:
            return play.goal.state
        return "open"

    def _shown(self, exercise: ExerciseView) -> view.LocalView:
        entries = self.table.history.entries if self.table.history else []
        has_acted = any(entry.side == self._temporary.side for entry in entries)
        again = has_acted and self._state == "open"
        return replace(super().view(), activity=replace(exercise, can_start_again=again))


class LessonChess(_ExerciseChess):
    def _check(self) -> None:
        at = self._temporary.activity
        if not isinstance(at, AtLesson) or at.step >= lessons.lesson_for(at.key).length:
            raise IllegalAction(Message("activity-damaged"))

    def view(self) -> view.LocalView:
        at, state = self._at, self._state
        lesson, number = lessons.lesson_for(at.key), at.step + 1
        note = self._attempt.explanation
        if state == "met":
            note = (Message(f"lesson-{lesson.key}-{number}-done"),)
        elif note:
            note = (*note, Message(f"lesson-{lesson.key}-{number}-retry"))
        name, is_last, following = lessons.name_of(at.key), number == lesson.length, self._following
        button = None
        if following:
            name_of_next = lessons.name_of(following.key)
            button = Message("go-on-lesson", name=name_of_next) if is_last else Message("go-on")
        shown = ExerciseView(
            title=Message("lesson-title", name=name, step=number, steps=lesson.length),
            prompt=(Message(f"lesson-{lesson.key}-{number}"),),
            note=note,
            state=state,
            targets=_targets(self.table) if state == "open" else (),
            following=button,
            is_first_lesson=at.key == FIRST,
            is_last_step=is_last,
        )
        return self._shown(shown)

    def _handle(self, command: Command | at_table.Command) -> Events:
        following = self._following
        if isinstance(command, at_table.Done) and following and self.table.history is None:
            self._check_draft()
            done = Remarked(Message(f"lesson-{following.key}-{following.step}-done"))
            return [*self._go_to(starting.at_lesson(following, self._seeds())), done]
        if isinstance(command, do.GoOn) and following and self._state == "met":
            return self._go_to(starting.at_lesson(following, self._seeds()))
        if isinstance(command, at_table.ArmyCommand):
            return self.table.handle(self.table.player, command)
        return super()._handle(command)

    @property
    def _at(self) -> AtLesson:
        assert isinstance(self._temporary.activity, AtLesson)
        return self._temporary.activity

    @property
    def _following(self) -> AtLesson | None:
        """None until this step is solved. A draft is checked when it is done."""
        at = self._at
        if self._state != "met" and self.table.history is not None:
            return None
        if at.step + 1 < lessons.lesson_for(at.key).length:
            return AtLesson(at.key, at.step + 1)
        progress = self.profile.progress
        if (key := lessons.following(progress, at.key)) is None:
            return None
        return AtLesson(key, lessons.step_to_open(lessons.lesson_for(key), progress))

    def _check_draft(self) -> None:
        setup, wanted = self.table.position, lessons.lesson_for(self._at.key).draft
        drafted = {kind.key for kind in draft.kinds_bought(setup, WHITE)}
        if missing := tuple(setup.rulebook.kinds[key].name for key in wanted if key not in drafted):
            raise IllegalAction(Message("lesson-draft-lacks", kinds=missing))

    def _first_table(self) -> ChessTable:
        return starting.at_lesson(self._at, self.table.seed)[1]

    def _progress_made(self) -> Progress:
        lesson, solved = lessons.lesson_for(self._at.key), self._at.step + 1
        if self._state != "met":
            return Progress()
        if solved == lesson.length:
            return Progress(lessons=(lesson.key,))
        return Progress(lesson_steps={lesson.key: solved})


class PuzzleChess(_ExerciseChess):
    def _check(self) -> None:
        if not isinstance(at := self._temporary.activity, AtPuzzle):
            raise IllegalAction(Message("activity-damaged"))
        puzzles.puzzle_for(at.id)

    def view(self) -> view.LocalView:
        at, attempt, state, progress = self._at, self._attempt, self._state, self.profile.progress
        puzzle = puzzles.puzzle_for(at.id)
        theme = lessons.name_of(puzzle.themes[0])
        prompt = [Message("puzzle-prompt", side=puzzle.turn, turns=puzzle.wins_in)]
        if attempt.has_clue:
            prompt.append(Message("puzzle-clue", theme=theme))
        note = attempt.explanation
        if state == "met":
            help = "none" if attempt.misses + attempt.hints == 0 else "some"
            rule = Message(f"{theme.key}-rule")
            note = (Message("puzzle-solved", help=help, theme=theme, rule=rule),)
        button = Message("go-on-puzzle") if state == "met" else Message("go-on-skipping")
        shown = ExerciseView(
            title=self._title(puzzle),
            prompt=tuple(prompt),
            note=note,
            state=state,
            offers_clue=not attempt.has_clue and at.theme != puzzle.themes[0],
            following=None if at.day else button,
            daily=lists.daily_view(progress, at.day) if at.day else None,
        )
        return self._shown(shown)

    def _handle(self, command: Command | at_table.Command) -> Events:
        at, attempt = self._at, self._attempt
        if isinstance(command, do.TakeClue) and self._state == "open" and not attempt.has_clue:
            theme = lessons.name_of(puzzles.puzzle_for(at.id).themes[0])
            clue = Remarked(Message("puzzle-clue", theme=theme))
            return [clue, *self._note(replace(attempt.with_hint(), has_clue=True))]
        if isinstance(command, do.GoOn) and at.day is None:
            return self._go_on()
        return super()._handle(command)

    def _go_on(self) -> Events:
        """A filter ends when it has no other puzzle left to solve."""
        at, progress, news = self._at, self.profile.progress, []
        puzzle, theme = puzzles.serve(progress, at.theme, self._seeds(), last=at.id), at.theme
        if theme and (puzzle.id == at.id or puzzle.id in progress.solved):
            news.append(Remarked(Message("puzzle-filter-over", theme=lessons.name_of(theme))))
            puzzle, theme = puzzles.serve(progress, None, self._seeds(), last=at.id), None
        start = starting.at_puzzle(AtPuzzle(puzzle.id, theme), Attempt(), self._seeds())
        return [*self._go_to(start), *news]

    def _title(self, puzzle: Puzzle) -> Message:
        at, solved = self._at, len(self.profile.progress.solved)
        if at.day:
            return Message("puzzle-daily")
        if at.theme:
            return Message("puzzle-filtered", theme=lessons.name_of(at.theme), grade=puzzle.grade)
        return Message("puzzle-title", grade=puzzle.grade, solved=solved)

    @property
    def _at(self) -> AtPuzzle:
        assert isinstance(self._temporary.activity, AtPuzzle)
        return self._temporary.activity

    def _first_table(self) -> ChessTable:
        return puzzles.start(puzzles.puzzle_for(self._at.id), self.table.seed)

    def _progress_made(self) -> Progress:
        """Only the first attempt can be clean, and a day keeps its first solution."""
        at, attempt, progress = self._at, self._attempt, self.profile.progress
        outcome: Outcome = "tried"
        if is_solved := self._state == "met":
            is_clean = attempt.misses + attempt.hints == 0 and at.id not in progress.puzzles
            outcome = "clean" if is_clean else "helped"
        made = Progress(puzzles={at.id: outcome})
        if (
            at.day is None
            or (so_far := progress.daily_puzzles.get(at.day, DailyPuzzle())).is_solved
        ):
            return made
        # Another tab may have tried it too.
        counts = max(attempt.misses, so_far.misses), max(attempt.hints, so_far.hints)
        return replace(made, daily_puzzles={at.day: DailyPuzzle(is_solved, *counts)})


def _why_missed(play: PlayPhase) -> tuple[Message, ...]:
    """What the defender did, and what that leaves undone."""
    history, goal = play.history, play.scenario.goal
    assert goal is not None
    reply = history.entries[history.start_of_last_turn(goal.side) or 0 :]
    told = tuple(line for entry in reply if entry.side != goal.side for line in entry.story)
    if play.result is not None:
        return *told, story.ending(play.result)[1]
    if not isinstance(goal, TaskWithin):
        return *told, Message("miss-no-win", turns=play.goal.turns_left if play.goal else 0)
    unmet = goal.task.why_unmet(play.position, play.position.turn)
    return *told, unmet or Message("miss-out-of-time")


def _targets(table: ChessTable) -> tuple[str, ...]:
    if not isinstance(goal := table.scenario.goal, TaskWithin):
        return ()
    task = goal.task
    found = filter(None, map(table.position.find, (*task.removes, *task.holds, *task.keeps)))
    # A task keeps the King only so that the defender gets its reply.
    pieces = (piece for piece in found if not (piece.kind.royal and piece.id in task.keeps))
    return *names_of([square for piece in pieces for square in piece.footprint]), *task.reaches
