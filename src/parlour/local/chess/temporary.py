"""A temporary table of chess. It adds nothing to the profile, and changes only its preferences."""

from typing import ClassVar, Self

from msgspec.structs import replace

from parlour.errors import IllegalAction, InvalidData
from parlour.local import limits
from parlour.local.chess import challenges, scenarios, study, upgrade, view
from parlour.local.chess.commands import AdjustArmy, SetPreferences
from parlour.local.chess.profile import Profile
from parlour.local.chess.study import Study, Temporary
from parlour.local.game import Schema
from parlour.local.saves import Saves
from parlour.tables import codec
from parlour.tables.chess import commands as at_table
from parlour.tables.chess import editor
from parlour.tables.chess.editor import Editor, EditorRecord
from parlour.tables.chess.table import RECORD, ChessTable
from parlour.tables.codec import Json
from parlour.tables.table import Events, Seeds
from parlour.text import Message

Command = SetPreferences | AdjustArmy | editor.Command


class TemporaryChess:
    schema: ClassVar = Schema(Command, study.Query, view.Answer, view.Event, view.LocalView)
    record_id = "temporary"

    def __init__(
        self, table: ChessTable | Editor, profile: Profile, saves: Saves, seeds: Seeds
    ) -> None:
        self.table, self.profile, self.saves, self._seeds = table, profile, saves, seeds
        self._temporary: Temporary = saves.temporary

    @classmethod
    def open(cls, profile: Json, record: Json, saves: Saves, seeds: Seeds) -> Self:
        saves.temporary = temporary = codec.convert(saves.temporary, Temporary, "table")
        table: ChessTable | Editor
        if temporary.purpose == "editor":
            table = Editor.resume(codec.convert(record, EditorRecord, "record"))
        elif not (table := ChessTable.resume(RECORD.read(record))).scenario.people:
            raise InvalidData(Message("local-game-has-no-player"))
        return cls(table, upgrade.read_profile(profile)[0] or Profile(), saves, seeds)

    def view(self) -> view.LocalView:
        edited = self.table.editor_view() if isinstance(self.table, Editor) else None
        return replace(view.view_of(self.profile, None), temporary=self._temporary, editor=edited)

    def answer(self, query: study.Query | at_table.Query) -> object:
        if not isinstance(query, study.Query):
            return self.table.answer(query)
        is_free = self._temporary.purpose == "analysis"
        return Study(self.table, self.profile, self._seeds, is_free).answer(query)

    def handle(self, command: Command | at_table.Command) -> Events:
        table, purpose = self.table, self._temporary.purpose
        if isinstance(command, SetPreferences):
            self.profile = replace(self.profile, preferences=command.preferences)
            if isinstance(table, ChessTable) and purpose != "replay":
                scenarios.set_level(table, command.preferences)
            return []
        if isinstance(table, Editor):
            return table.handle(table.on_turn.colour, command)
        if isinstance(command, AdjustArmy) and purpose == "challenge":
            self.table = challenges.redraft(table, self._seeds())
            return []
        if isinstance(command, AdjustArmy | editor.Command) or purpose == "replay":
            raise IllegalAction(Message("temporary-cannot"))
        if isinstance(command, at_table.Act):
            limits.refuse_if_log_is_full(self.saves.log_size)
        return table.handle(table.player, command)

    def score(self, events: Events) -> Events:
        return events
