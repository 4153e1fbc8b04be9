"""Ludo Loop's table: two to four seats, each a person at this device or a bot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from parlour.errors import IllegalAction
from parlour.ludo import bots
from parlour.ludo.events import Event
from parlour.tables.ludo import commands as do
from parlour.tables.ludo import files
from parlour.tables.ludo.dice import Dice, dice_of
from parlour.tables.ludo.guide import GUIDE, Guide
from parlour.tables.ludo.profile import FinishedGame, Profile, game_id
from parlour.tables.ludo.result import Result, result_of
from parlour.tables.ludo.saved import RECORD, LudoRecord
from parlour.tables.ludo.seating import ONE_AGAINST_THREE, refuse_namesakes
from parlour.tables.ludo.sitting import Sitting
from parlour.tables.ludo.view import View, is_automatic, view_of
from parlour.tables.table import Job, Replaced, Schema, Seeds, Table


@dataclass(frozen=True, slots=True)
class Exported:
    text: str


@dataclass(frozen=True, slots=True)
class Previewed:
    lines: tuple[str, ...]


Answer = Dice | Exported | Previewed


class LudoTable(Table):
    schema = Schema(RECORD, do.Command, Event, View, Guide, do.Query, Answer, Profile)

    def __init__(self, sitting: Sitting, profile: Profile, seeds: Seeds) -> None:
        self._sitting = sitting
        self._profile = profile
        self._seeds = seeds

    @classmethod
    def open(cls, record: LudoRecord | None, profile: Profile | None, seeds: Seeds) -> Self:
        sitting = Sitting(record) if record else Sitting.new(seeds(), ONE_AGAINST_THREE, ())
        return cls(sitting, profile or Profile(), seeds)

    def handle(self, command: do.Command) -> Sequence[Event | Replaced]:
        sitting = self._sitting
        match command:
            case do.Roll() | do.Move():
                if sitting.on_turn.bot and not sitting.game.winner:
                    raise IllegalAction(f"It is {sitting.on_turn.title}'s turn.")
                return self._play(command.token if isinstance(command, do.Move) else None)
            case do.NewGame():
                players, rules = sitting.seating.players, sitting.game.rules
                return self._replace(Sitting.new(self._seeds(), players, rules))
            case do.SetUp():
                new = Sitting.new(self._seeds(), command.players, command.rules)
                refuse_namesakes(command.players)
                return self._replace(new)
            case do.SetPreferences():
                self._profile = replace(self._profile, preferences=command.preferences)
                return ()
            case do.LoadFile():
                return self._load(files.read_base64(command.content))

    def answer(self, query: do.Query) -> Answer:
        match query:
            case do.CountDice():
                return dice_of(self._sitting)
            case do.ExportFile():
                return Exported(files.write(self._sitting))
            case do.PreviewFile():
                opened = files.read_base64(query.content)
                return Previewed(files.preview(opened, self._sitting, self._profile))

    def job(self) -> Job[Any] | None:
        is_due = is_automatic(self._sitting, self._profile.preferences)
        return Job(self._next_token, self._play) if is_due else None

    def view(self) -> View:
        return view_of(self._sitting, self._profile, self._result())

    def guide(self) -> Guide:
        return GUIDE

    def record(self) -> LudoRecord:
        return self._sitting.record()

    def profile(self) -> Profile:
        return self._profile

    def _replace(self, new: Sitting) -> tuple[Replaced, ...]:
        old, self._sitting = self._sitting, new
        if not old.is_under_way:
            return ()
        return (Replaced(files.summary(old), files.write(old)),)

    def _load(self, opened: files.Opened) -> tuple[Replaced, ...]:
        self._profile = files.profile_after(opened, self._profile)
        new = opened.sitting
        if new.record() == self._sitting.record():
            return ()
        return self._replace(new)

    def _result(self) -> Result | None:
        return result_of(self._sitting) if self._sitting.game.winner else None

    def _next_token(self) -> int | None:
        """None for a roll."""
        game, bot = self._sitting.game, self._sitting.on_turn.bot
        if game.die is None:
            return None
        return bots.choose(bots.BOTS[bot], game, self._sitting.seed) if bot else game.legal()[0]

    def _play(self, token: int | None) -> list[Event]:
        sitting, seating = self._sitting, self._sitting.seating
        events = sitting.play(token)
        if (result := self._result()) and result.checks_out and not sitting.room_rolls:
            people = tuple(seating.name(person.colour) for person in seating.people)
            winner = None if sitting.on_turn.bot else seating.name(sitting.game.turn)
            game = FinishedGame(game_id(sitting.seed_hash), people, winner)
            self._profile = self._profile.with_game(game)
        return events
