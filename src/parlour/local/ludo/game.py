"""Ludo Loop at one device: one game at a time, and the profile that counts its results."""

from typing import ClassVar, Self

from msgspec.structs import replace

from parlour.local import files as any_files
from parlour.local import limits
from parlour.local.files import LoadFile, Previewed, PreviewFile
from parlour.local.game import Schema
from parlour.local.ludo import files, links
from parlour.local.ludo.commands import Command, NewGame, PlayOn, Query, SetPreferences, SetUp
from parlour.local.ludo.profile import YOU, Outcome, Preferences, Profile, Tally, game_id
from parlour.local.ludo.upgrade import read_profile
from parlour.local.online_results import AddOnlineResults, OnlineTally
from parlour.local.saves import Saves
from parlour.local.temporary import LinkAsFile, Opened, OpenLink
from parlour.ludo.events import Won
from parlour.protocol.saves import Replaced
from parlour.tables.codec import Data, Json
from parlour.tables.files import LARGEST_FILE, Exported, ExportFile
from parlour.tables.ludo import commands as table_commands
from parlour.tables.ludo.export import file_of
from parlour.tables.ludo.playback import Playback
from parlour.tables.ludo.players import refuse_namesakes
from parlour.tables.ludo.record import LOCAL_AIDS, ONE_AGAINST_THREE, Scenario
from parlour.tables.ludo.table import RECORD, LudoTable
from parlour.tables.seats import Seat
from parlour.tables.table import Events, Seeds
from parlour.text import Message


class LocalView(Data, frozen=True):
    preferences: Preferences
    tallies: tuple[Tally, ...]
    online: OnlineTally
    is_full: bool
    """Whether the profile has no room for another result."""
    can_play_on: bool
    temporary: Playback | None = None
    """Null at the player's own table."""
    largest_file: int = LARGEST_FILE


class LocalLudo:
    schema: ClassVar = Schema(Command, Query, Exported | Previewed | Opened, None, LocalView)

    def __init__(self, table: LudoTable, profile: Profile, saves: Saves, seeds: Seeds) -> None:
        self.table = table
        self.saves = saves
        self.profile = profile
        self._seeds = seeds

    @classmethod
    def open(cls, profile: Json, record: Json, saves: Saves, seeds: Seeds) -> Self:
        if record is None:
            table = LudoTable.start(Scenario(ONE_AGAINST_THREE, LOCAL_AIDS), seeds())
        else:
            table = LudoTable.resume(RECORD.read(record))
        return cls(table, read_profile(profile), saves, seeds)

    @property
    def record_id(self) -> str:
        return game_id(self.table.record())

    def handle(self, command: Command | table_commands.Command) -> Events:
        match command:
            case NewGame():
                scenario = replace(self.table.record().scenario, plays_on=False)
                return self._replace(LudoTable.start(scenario, self._seeds()))
            case PlayOn():
                self.table = self.table.played_on()
                return ()
            case SetUp():
                seats = tuple(Seat(each.colour, each.bot, each.name) for each in command.players)
                table = LudoTable.start(Scenario(seats, LOCAL_AIDS, command.rules), self._seeds())
                refuse_namesakes(seats)
                return self._replace(table)
            case SetPreferences():
                self.profile = self.profile.with_preferences(command.preferences)
                return ()
            case AddOnlineResults():
                self.profile = self.profile.with_online(command.results)
                return ()
            case LoadFile():
                file = files.read(any_files.from_base64(command.content))
                profile = files.profile_after(file, self.profile)
                if file.table.record() != self.table.record():
                    self._replace(file.table)
                self.profile = profile
                return ()
        limits.refuse_if_log_is_full(self.saves.log_size)
        return self.score(self.table.handle(self.table.on_turn.colour, command))

    def answer(self, query: Query | table_commands.Query) -> object:
        match query:
            case ExportFile():
                # The table's own answer would hide the seed, which this device has anyway.
                return Exported(file_of(self.table.record()))
            case OpenLink() | LinkAsFile():
                return links.answer(query)
            case PreviewFile():
                file = files.read(any_files.from_base64(query.content))
                return Previewed.of(files.preview(file, self.table, self.profile))
        return self.table.answer(query)

    def score(self, events: Events) -> Events:
        table, result = self.table, self.table.result
        won = next((event for event in events if isinstance(event, Won)), None)
        if won and result and result.checks_out and not table.record().snapshot.room_rolls:
            seat = table.players[won.colour]
            people = tuple(map(self._row_of, table.players.people))
            winner = None if seat.bot else self._row_of(seat)
            self.profile = self.profile.with_result(self.record_id, Outcome(people, winner))
        return events

    def view(self) -> LocalView:
        profile, is_full = self.profile, limits.is_full(self.profile.size)
        return LocalView(
            profile.preferences,
            profile.tallies,
            profile.online_tally,
            is_full,
            self.table.can_play_on,
        )

    def _row_of(self, person: Seat) -> str:
        return YOU if self.table.players.is_you(person.colour) else person.name or person.colour

    def _replace(self, table: LudoTable) -> Events:
        if (old := self.table).is_under_way:
            notice = Message("ludo-replaced")
            self.saves.replaced = Replaced(files.summary(old), file_of(old.record()), notice)
        self.table = table
        return ()
