"""Point Draft Chess's table: one person against the AI, or two at one device."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from parlour.chess.core.squares import WHITE
from parlour.chess.pieces.custom import Design, flaw_in
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction
from parlour.tables.chess import (
    achievements,
    almanac,
    answers,
    armies,
    comparing,
    design_codes,
    drafting,
    files,
    loading,
    rooms,
    sharing,
)
from parlour.tables.chess import commands as do
from parlour.tables.chess.arrivals import Admissions
from parlour.tables.chess.news import Event, Remarked
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.referee import Referee
from parlour.tables.chess.saved import RECORD, ChessRecord
from parlour.tables.chess.sitting import Sitting
from parlour.tables.chess.view import View, view_of
from parlour.tables.table import Job, Replaced, Schema, Seeds, Table, Unconfirmed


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
        own = profile or Profile()
        if record is None:
            return cls(Sitting.new(seeds(), _fitted(Settings(), own), None, None), own, seeds)
        sitting = Sitting.restore(record)
        # A shared game comes with no profile, and no locks.
        return cls(sitting if profile else sharing.for_this_device(sitting, own), own, seeds)

    @property
    def _sitting(self) -> Sitting:
        return self._referee.sitting

    def handle(self, command: do.Command) -> Sequence[Event | Replaced]:
        if isinstance(command, do.ResetSetup | do.RandomArmy | do.LoadArmy):
            return self._draft_afresh(command)
        if isinstance(command, do.DraftCommand):
            return drafting.handle(self._sitting, command, self._seeds)
        if isinstance(command, do.ProfileCommand):
            return self._handle_profile(command)
        if isinstance(command, do.RoomCommand):
            return self._handle_room(command)
        if isinstance(command, do.NewGame):
            return self._new_game() if command.army is None else self._open_army(command.army)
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

    def _draft_afresh(self, command: do.ResetSetup | do.RandomArmy | do.LoadArmy) -> list[Event]:
        """A custom piece that came with another army leaves with it."""
        sitting = replace(self._sitting, stage=self._sitting.own_draft().copy())
        drafting.offer_design(sitting, self.profile().design)
        events = drafting.handle(sitting, command, self._seeds)
        self._referee.sitting = sitting
        return events

    def _new_game(self) -> list[Replaced]:
        old = self._sitting
        self._referee = Referee(self._next_sitting(old.room), self.profile())
        return _way_back_if_unfinished(old)

    def _open_army(self, code: str) -> list[Event | Replaced]:
        profile, room = self._all_parked(), self._sitting.room
        old = self._solo_sitting(profile)
        sitting = Sitting.new(self._seeds(), _fitted(old.settings, profile), old.control, None)
        events = drafting.load_army(sitting, code)
        self._sit(sitting, profile)
        waits = f" Room {room} waits under Rooms." if room else ""
        is_same_army = not isinstance(old.stage, Play) and _code_of(old) == _code_of(sitting)
        way_back = [] if is_same_army else _way_back_if_unfinished(old)
        return [Remarked(f"The shared army is on the board.{waits}"), *events, *way_back]

    def _rematch(self) -> list[Event | Replaced]:
        """The people's armies are as they were. The AI drafts afresh."""
        old = self._sitting
        first = old.play().first_position()
        sitting = Sitting.new(self._seeds(), old.settings, old.control, old.room)
        referee, events = Referee(sitting, self.profile()), list[Event]()
        while not isinstance(sitting.stage, Play) and not sitting.awaits_ai:
            drafting.deploy_army(sitting, armies.code_of(first, sitting.turn))
            events = referee.handle(do.Done(is_confirmed=True))
        self._referee = referee
        return [*events, *_way_back_if_unfinished(old)]

    def _handle_profile(self, command: do.ProfileCommand) -> Sequence[Event | Replaced]:
        profile = self.profile()
        match command:
            case do.SetPreferences():
                self._referee.profile = replace(profile, preferences=command.preferences)
            case do.SaveArmy():
                self._referee.profile = profile.with_army(command.name, self._code_to_save())
            case do.DeleteArmy():
                self._referee.profile = profile.without_army(command.name)
            case do.RestoreArmy():
                self._referee.profile = profile.with_army_back(command.army)
            case do.SaveDesign():
                return self._save_design(command.design)
            case do.LoadFile():
                load = loading.plan(command.content, self._sitting, profile)
                self._sit(load.sitting, load.profile)
                return [Remarked("The file is loaded."), *filter(None, [load.replaced])]
        return []

    def _code_to_save(self) -> str:
        """An army with the player's own piece holds no design, and so follows changes to it."""
        sitting = self._sitting
        design = armies.design_for(sitting.turn, sitting.settings)
        if design_codes.is_same(design, self.profile().design):
            return armies.code_of(sitting.own_draft(), sitting.turn)
        return armies.full_code(sitting.own_draft(), sitting.turn, sitting.settings)

    def _save_design(self, design: Design | None) -> list[Event]:
        if design is not None and (flaw := flaw_in(design)):
            raise IllegalAction(flaw)
        sitting, old = self._sitting, self.profile().design
        self._referee.profile = replace(self.profile(), design=design)
        is_own = any(design_codes.is_same(sitting.settings.custom, own) for own in (old, design))
        # A player who has no piece edits the game's, since the Piece Creator starts from that.
        is_adopting = old is None and design is not None
        has_anothers = drafting.is_design_drafted(sitting) and not (is_own or is_adopting)
        if drafting.is_design_fixed(sitting) or has_anothers:
            done = "Saved" if design else "Deleted"
            return [Remarked(f"{done}. It takes effect from your next draft.")]
        return drafting.refit(sitting, replace(sitting.settings, custom=design))

    def _handle_room(self, command: do.RoomCommand) -> Sequence[Event | Replaced]:
        profile = self._all_parked()
        match command:
            case do.CreateRoom():
                rooms.refuse_if_full(profile)
                self._sit(self._next_sitting(rooms.new_code(self._seeds(), profile)), profile)
            case do.JoinRoom():
                self._sit(rooms.from_text(rooms.named(profile, command.code).text), profile)
            case do.PasteRoom():
                return self._paste(rooms.from_room_text(command.text), profile)
            case do.LeaveRoom():
                self._sit(self._solo_sitting(profile), profile)
            case do.DeleteRoom():
                return self._delete_room(command, profile)
        return []

    def _paste(self, arrival: Sitting, profile: Profile) -> list[Event]:
        admissions = Admissions(profile, keeps_older=True)
        room = admissions.admit_alone(arrival).room
        self._sit(room, admissions.profile)
        lines = loading.log_damage([room])
        if room.room != arrival.room:
            kept = f"Your room {arrival.room} is different, and is kept."
            lines.insert(0, f"{kept} This game is in room {room.room}.")
        return [Remarked(line) for line in lines]

    def _delete_room(self, command: do.DeleteRoom, profile: Profile) -> list[Event | Replaced]:
        parked = rooms.named(profile, command.code)
        game = rooms.reopen(parked)
        if game is None and not command.is_confirmed:
            raise Unconfirmed("Its game can’t be read, so Undo couldn’t bring it back.")
        if parked.room == self._sitting.room:
            self._sit(self._solo_sitting(profile), rooms.without(profile, parked.room))
        else:
            self._referee.profile = rooms.without(self.profile(), parked.room)
        notice = f"Room {parked.room} is deleted."
        if game is None or comparing.is_empty(game):
            return [Remarked(notice)]
        return [replace(files.replaced(game), notice=notice)]

    def _all_parked(self) -> Profile:
        return rooms.park(self.profile(), self._sitting)

    def _solo_sitting(self, profile: Profile) -> Sitting:
        return rooms.solo_game(profile) or self._next_sitting(None)

    def _sit(self, sitting: Sitting, profile: Profile) -> None:
        sitting = sharing.for_this_device(sitting, profile)
        self._referee = Referee(sitting, rooms.without(profile, sitting.room))


def _fitted(settings: Settings, profile: Profile) -> Settings:
    locked = achievements.locked(profile.achievements)
    return replace(settings, custom=profile.design, locked=locked, rival=None)


def _code_of(draft: Sitting) -> str:
    return armies.full_code(draft.position, WHITE, draft.settings)


def _way_back_if_unfinished(game: Sitting) -> list[Replaced]:
    return [] if game.is_over or comparing.is_empty(game) else [files.replaced(game)]
