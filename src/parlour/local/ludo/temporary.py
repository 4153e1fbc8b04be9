"""A replay of a game of Ludo. It adds nothing to the profile, and changes only its preferences."""

from typing import ClassVar, Self

from parlour.local.game import Schema
from parlour.local.ludo import links
from parlour.local.ludo.commands import SetPreferences
from parlour.local.ludo.game import LocalView
from parlour.local.ludo.profile import Profile
from parlour.local.ludo.upgrade import read_profile
from parlour.local.saves import Saves
from parlour.local.temporary import LinkAsFile, OpenLink
from parlour.tables import codec
from parlour.tables.codec import Json
from parlour.tables.ludo.commands import Query
from parlour.tables.ludo.playback import Playback, PlaybackTable, Seek, SetPlaying
from parlour.tables.ludo.table import RECORD
from parlour.tables.table import Events, Seeds


class TemporaryLudo:
    schema: ClassVar = Schema(
        SetPreferences | Seek | SetPlaying, OpenLink | LinkAsFile, None, None, LocalView
    )
    record_id = "temporary"

    def __init__(self, table: PlaybackTable, profile: Profile, saves: Saves) -> None:
        self.table, self.profile, self.saves = table, profile, saves
        saves.temporary = table.playback

    @classmethod
    def open(cls, profile: Json, record: Json, saves: Saves, seeds: Seeds) -> Self:
        playback = codec.convert(saves.temporary, Playback, "table")
        return cls(PlaybackTable(RECORD.read(record), playback), read_profile(profile), saves)

    def handle(self, command: object) -> Events:
        if isinstance(command, SetPreferences):
            self.profile = self.profile.with_preferences(command.preferences)
            return ()
        return self.score(self.table.handle(self.table.on_turn.colour, command))

    def answer(self, query: OpenLink | LinkAsFile | Query) -> object:
        if isinstance(query, OpenLink | LinkAsFile):
            return links.answer(query)
        return self.table.answer(query)

    def score(self, events: Events) -> Events:
        self.saves.temporary = self.table.playback
        return events

    def view(self) -> LocalView:
        profile = self.profile
        return LocalView(
            profile.preferences,
            profile.tallies,
            profile.online_tally,
            False,
            False,
            self.table.playback,
        )
