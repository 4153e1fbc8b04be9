"""Point Draft Chess's table: one person against the AI, or two at one device."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from parlour.chess.pieces.custom import Design, flaw_in
from parlour.chess.settings import Settings
from parlour.chess.squares import WHITE
from parlour.errors import IllegalAction
from parlour.tables.chess import (
    achievements,
    almanac,
    answers,
    armies,
    drafting,
    files,
    rooms,
    sharing,
)
from parlour.tables.chess import commands as do
from parlour.tables.chess.news import Event, Remarked
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.referee import Referee
from parlour.tables.chess.saved import RECORD, ChessRecord
from parlour.tables.chess.sitting import Sitting
from parlour.tables.chess.view import View, view_of
from parlour.tables.table import Job, Schema, Seeds, Table


class ChessTable(Table):
    """Holds the profile and the game that is open. Its referee runs that game."""

    schema = Schema(
        RECORD, do.Command, Event, View, almanac.Guide, do.Query, answers.Answer, Profile
    )

    def __init__(self, sitting: Sitting, profile: Profile, seeds: Seeds) -> None:
        self._seeds = seeds
        self._referee = Referee(sitting, profile)

    @classmethod
    def open(cls, record: ChessRecord | None, profile: Profile | None, seeds: Seeds) -> Self:
        profile = profile or Profile()
        if record is not None:
            sitting = Sitting.restore(record)
            sharing.fit_locks(sitting, profile)
            return cls(sitting, profile, seeds)
        return cls(Sitting.new(seeds(), _fitted(Settings(), profile), None, None), profile, seeds)

    @property
    def _sitting(self) -> Sitting:
        return self._referee.sitting

    def handle(self, command: do.Command) -> Sequence[Event]:
        if isinstance(command, do.DraftCommand):
            return drafting.handle(self._sitting, command, self._seeds)
        if isinstance(command, do.ProfileCommand):
            return self._handle_profile(command)
        if isinstance(command, do.RoomCommand):
            return self._handle_room(command)
        if isinstance(command, do.NewGame):
            return self._new_game(command.army)
        if isinstance(command, do.Rematch):
            return self._rematch()
        return self._referee.handle(command)

    def answer(self, query: do.Query) -> answers.Answer:
        return answers.answer(query, self._sitting, self.profile())

    def job(self) -> Job[Any] | None:
        return self._referee.job()

    def time_left(self) -> float | None:
        return self._referee.time_left()

    def spend(self, seconds: float) -> Sequence[Event] | None:
        return self._referee.spend(seconds)

    def view(self) -> View:
        return view_of(self._sitting, self.profile())

    def guide(self) -> almanac.Guide:
        return almanac.guide()

    def record(self) -> ChessRecord:
        return self._sitting.record()

    def profile(self) -> Profile:
        return self._referee.profile

    def _next_sitting(self, room: str | None) -> Sitting:
        settings = _fitted(self._sitting.settings, self.profile())
        return Sitting.new(self._seeds(), settings, self._sitting.control, room)

    def _new_game(self, army: str | None) -> list[Event]:
        sitting = self._next_sitting(self._sitting.room)
        events = [] if army is None else drafting.load_army(sitting, army)
        self._referee = Referee(sitting, self.profile())
        return events

    def _rematch(self) -> list[Event]:
        """The people's armies are as they were. The AI drafts afresh."""
        old = self._sitting
        first = old.play().first_position()
        sitting = Sitting.new(self._seeds(), old.settings, old.control, old.room)
        referee, events = Referee(sitting, self.profile()), list[Event]()
        while not isinstance(sitting.stage, Play) and not sitting.awaits_ai:
            side = sitting.turn
            armies.deploy(sitting.stage, side, armies.parse(armies.code_of(first, side)))
            events = referee.handle(do.Done(is_confirmed=True))
        self._referee = referee
        return events

    def _handle_profile(self, command: do.ProfileCommand) -> list[Event]:
        profile = self.profile()
        match command:
            case do.SetPreferences():
                self._referee.profile = replace(profile, preferences=command.preferences)
            case do.SaveArmy():
                code = armies.code_of(self._sitting.own_draft(), self._sitting.turn)
                self._referee.profile = profile.with_army(command.name, code)
            case do.DeleteArmy():
                self._referee.profile = profile.without_army(command.name)
            case do.SaveDesign():
                return self._save_design(command.design)
            case do.LoadFile():
                self._sit(*files.load(command.content, self._all_parked()))
                return [Remarked("The file is loaded.")]
        return []

    def _save_design(self, design: Design | None) -> list[Event]:
        if design is not None and (flaw := flaw_in(design)):
            raise IllegalAction(flaw)
        self._referee.profile = replace(self.profile(), design=design)
        sitting = self._sitting
        if isinstance(sitting.stage, Play) or sitting.turn != WHITE:
            return [Remarked("Saved. It takes effect from your next draft.")]
        return drafting.refit(sitting, replace(sitting.settings, custom=design))

    def _handle_room(self, command: do.RoomCommand) -> list[Event]:
        profile = self._all_parked()
        match command:
            case do.CreateRoom():
                rooms.refuse_if_full(profile)
                self._sit(self._next_sitting(rooms.new_code(self._seeds(), profile)), profile)
            case do.JoinRoom():
                self._sit(rooms.from_text(rooms.named(profile, command.code).text), profile)
            case do.PasteRoom():
                arrival = rooms.from_room_text(command.text)
                self._sit(arrival, rooms.admit(profile, arrival))
            case do.LeaveRoom():
                self._sit(self._solo_sitting(profile), profile)
            case do.DeleteRoom():
                room = rooms.named(profile, command.code).room
                stays = self._sitting if room != self._sitting.room else self._solo_sitting(profile)
                self._sit(stays, rooms.without(profile, room))
        return []

    def _all_parked(self) -> Profile:
        return rooms.park(self.profile(), self._sitting)

    def _solo_sitting(self, profile: Profile) -> Sitting:
        parked = rooms.find(profile, None)
        return (parked and rooms.reopen(parked)) or self._next_sitting(None)

    def _sit(self, sitting: Sitting, profile: Profile) -> None:
        sharing.fit_locks(sitting, profile)
        self._referee = Referee(sitting, rooms.without(profile, sitting.room))


def _fitted(settings: Settings, profile: Profile) -> Settings:
    locked = achievements.locked(profile.achievements)
    return replace(settings, custom=profile.design, locked=locked)
