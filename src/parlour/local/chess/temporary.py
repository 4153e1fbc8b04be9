"""A temporary table of chess. Only an activity's adds to the profile."""

from typing import ClassVar, Self

from msgspec.structs import replace

from parlour.errors import IllegalAction, InvalidData
from parlour.local import limits
from parlour.local.chess import challenges, scenarios, study, upgrade, view
from parlour.local.chess.achievements import ACHIEVEMENTS
from parlour.local.chess.activities import commands as activities
from parlour.local.chess.activities import starting
from parlour.local.chess.commands import AdjustArmy, SetPreferences
from parlour.local.chess.profile import Profile
from parlour.local.chess.progress import Progress
from parlour.local.chess.purposes import Temporary
from parlour.local.chess.study import Study
from parlour.local.game import Schema
from parlour.local.saves import Saves
from parlour.tables import codec
from parlour.tables.chess import commands as at_table
from parlour.tables.chess import editor
from parlour.tables.chess.drafting import Remarked
from parlour.tables.chess.editor import Editor, EditorRecord
from parlour.tables.chess.table import RECORD, ChessTable
from parlour.tables.codec import Json
from parlour.tables.table import Events, Seeds
from parlour.text import Message

Command = SetPreferences | AdjustArmy | editor.Command | activities.Command
Query = study.Query | activities.Query


class TemporaryChess:
    schema: ClassVar = Schema(Command, Query, view.Answer, view.Event, view.LocalView)
    record_id = "temporary"

    def __init__(
        self, table: ChessTable | Editor, profile: Profile, saves: Saves, seeds: Seeds
    ) -> None:
        self.table, self.profile, self.saves, self._seeds = table, profile, saves, seeds

    @classmethod
    def open(cls, profile: Json, record: Json, saves: Saves, seeds: Seeds) -> Self:
        saves.temporary = temporary = codec.convert(saves.temporary, Temporary, "table")
        table: ChessTable | Editor
        if temporary.purpose == "editor":
            table = Editor.resume(codec.convert(record, EditorRecord, "record"))
        elif not (table := ChessTable.resume(RECORD.read(record))).scenario.people:
            raise InvalidData(Message("local-game-has-no-player"))
        game = cls(table, upgrade.read_profile(profile)[0] or Profile(), saves, seeds)
        game._check()
        return game

    def view(self) -> view.LocalView:
        edited = self.table.editor_view() if isinstance(self.table, Editor) else None
        return replace(view.view_of(self.profile, None), temporary=self._temporary, editor=edited)

    def answer(self, query: Query | at_table.Query) -> object:
        if isinstance(query, activities.Query):
            return starting.answer(query, self.profile, self._seeds)
        if not isinstance(query, study.Query):
            return self.table.answer(query)
        is_free = self._temporary.purpose == "analysis"
        return Study(self.table, self.profile, self._seeds, is_free).answer(query)

    def handle(self, command: Command | at_table.Command) -> Events:
        if not isinstance(command, SetPreferences):
            return self._handle(command)
        has_chosen_level = self._temporary.purpose in ("practice", "challenge")
        if isinstance(self.table, ChessTable) and has_chosen_level:
            scenarios.set_level(self.table, command.preferences)
        self.profile = replace(self.profile, preferences=command.preferences)
        return []

    def score(self, events: Events) -> Events:
        return events

    @property
    def _temporary(self) -> Temporary:
        temporary: Temporary = self.saves.temporary
        return temporary

    def _check(self) -> None:
        """Raises ParlourError if the table that has just been opened doesn't suit its purpose."""

    def _handle(self, command: Command | at_table.Command) -> Events:
        table, purpose = self.table, self._temporary.purpose
        if isinstance(command, SetPreferences | activities.Command) or purpose == "replay":
            raise IllegalAction(Message("temporary-cannot"))
        if isinstance(table, Editor):
            return table.handle(table.on_turn.colour, command)
        if isinstance(command, AdjustArmy) and purpose == "challenge":
            self.table = challenges.redraft(table, self._seeds())
            return []
        if isinstance(command, AdjustArmy | editor.Command):
            raise IllegalAction(Message("temporary-cannot"))
        if isinstance(command, at_table.Act):
            limits.refuse_if_log_is_full(self.saves.log_size)
        return table.handle(table.player, command)

    def _add_progress(self, made: Progress) -> Events:
        """Gives the news of it."""
        before, progress = self.profile, self.profile.progress.merged_with(made)
        self.profile = before.with_progress(progress)
        if self.profile.progress is not progress:
            return [Remarked(Message("profile-full"))]
        new = set(self.profile.achievements).difference(before.achievements)
        return view.announced(each for each in ACHIEVEMENTS if each.key in new)
