"""Ludo in a room: the table of solo play, with its bots paced by the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Final, Literal

from parlour import chance
from parlour.errors import IllegalAction
from parlour.ludo import bots
from parlour.ludo.board import COLOURS, HOME
from parlour.ludo.events import Captured, Event, Moved, Rolled
from parlour.ludo.game import moves_of
from parlour.ludo.rules import HouseRule, in_order
from parlour.tables.ludo import commands as do
from parlour.tables.ludo import files, words
from parlour.tables.ludo.guide import GUIDE, Guide
from parlour.tables.ludo.profile import Preferences, Profile
from parlour.tables.ludo.result import Result
from parlour.tables.ludo.saved import RECORD, Entry, Snapshot
from parlour.tables.ludo.seating import Player, Seating
from parlour.tables.ludo.sitting import Sitting
from parlour.tables.ludo.table import Answer, Exported, LudoTable
from parlour.tables.ludo.view import View, view_of
from parlour.tables.online.game import Game, Schema, Sitter
from parlour.tables.online.view import Phase
from parlour.tables.records import Record
from parlour.tables.table import Seeds

Speed = Literal["relaxed", "normal", "fast"]

_STAND_IN: Final = "classic"
_TEMPO: Final[dict[Speed, float]] = {"relaxed": 1.65, "normal": 1.0, "fast": 0.2}


@dataclass(frozen=True, slots=True)
class SetRule:
    rule: HouseRule
    is_on: bool


@dataclass(frozen=True, slots=True)
class SetSpeed:
    speed: Speed


@dataclass(frozen=True, slots=True)
class Underway:
    seed: str
    snapshot: Snapshot
    shown_by: int
    """When the pages will have shown the latest action, and a bot may take the next."""


@dataclass(frozen=True, slots=True)
class State:
    rules: tuple[HouseRule, ...] = ()
    speed: Speed = "normal"
    game: Underway | None = None


@dataclass(frozen=True, slots=True)
class Shared:
    rules: tuple[HouseRule, ...]
    speed: Speed
    view: View | None
    """As the seat on turn sees it. Null in the lobby."""
    headline: str = ""
    status: str = ""
    """These two are for everyone else."""
    forced: int | None = None
    """The token to move, if there is only one distinct move."""


class OnlineLudo(Game):
    schema = Schema(
        rules=RECORD.rules,
        state=State,
        entry=Entry,
        setting=SetRule | SetSpeed,
        move=do.Roll | do.Move,
        gesture=None,
        event=Event,
        view=Shared,
        guide=Guide,
        query=do.CountDice | do.ExportFile,
        answer=Answer,
    )
    colours = COLOURS
    has_bots = True
    swaps_seats = False

    def __init__(self, seeds: Seeds) -> None:
        super().__init__(seeds)
        self._rules: tuple[HouseRule, ...] = ()
        self._speed: Speed = "normal"
        self._sitting: Sitting | None = None
        self._shown_by = 0
        self._drained = 0
        self._result: Result | None = None

    def state(self) -> State:
        if (sitting := self._sitting) is None:
            return State(self._rules, self._speed)
        game = Underway(chance.as_text(sitting.seed), sitting.record().snapshot, self._shown_by)
        return State(self._rules, self._speed, game)

    def drain(self) -> list[Entry]:
        log = self._sitting.log if self._sitting else []
        entries = log[self._drained :] = [_shared(entry) for entry in log[self._drained :]]
        self._drained = len(log)
        return entries

    def take_up(self, state: State, entries: Sequence[Entry], is_same_log: bool) -> None:
        log = self._sitting.log if self._sitting and is_same_log else []
        log += map(_shared, entries)
        self._rules, self._speed, self._sitting = state.rules, state.speed, None
        self._drained, self._result = len(log), self._result if is_same_log else None
        if game := state.game:
            self._sitting = Sitting(Record(int(game.seed, 16), game.snapshot, ()))
            self._sitting.log, self._shown_by = log, game.shown_by

    @property
    def phase(self) -> Phase:
        if self._sitting is None:
            return "lobby"
        return "over" if self._sitting.game.winner else "playing"

    def seat(self, sitters: tuple[Sitter, ...]) -> None:
        super().seat(sitters)
        if self._sitting and self.phase == "playing":
            self._sitting.seating = Seating(self._players())

    def obstacle(self) -> str | None:
        if all(sitter.bot for sitter in self.sitters):
            return "Someone must take a seat."
        return "A game needs a second player, or a bot." if len(self.sitters) < 2 else None

    def configure(self, setting: SetRule | SetSpeed) -> None:
        if isinstance(setting, SetSpeed):
            self._speed = setting.speed
        else:
            others = [rule for rule in self._rules if rule != setting.rule]
            self._rules = in_order([*others, setting.rule] if setting.is_on else others)

    def start(self, now: int) -> None:
        self._sitting = Sitting.new(self._seeds(), self._players(), self._rules)
        self._shown_by, self._drained, self._result = now + self._time_to_show(()), 0, None

    def adjourn(self) -> None:
        self._sitting, self._drained = None, 0

    def play(self, colour: str, command: do.Roll | do.Move, now: int) -> Sequence[object]:
        table, sitting = self._table()
        if sitting.game.turn != colour and not sitting.game.winner:
            raise IllegalAction(f"It is {sitting.on_turn.title}’s turn.")
        return self._paced(table.handle(command), now)

    @property
    def wake_at(self) -> int | None:
        """Bots wait once every player has gone."""
        is_bots_turn = self._sitting and self.phase == "playing" and self._sitting.on_turn.bot
        is_attended = any(not (sitter.bot or sitter.is_gone) for sitter in self.sitters)
        return self._shown_by if is_bots_turn and is_attended else None

    def wake(self, now: int) -> Sequence[object] | None:
        if (due := self.wake_at) is None or now < due:
            return None
        job = self._table()[0].job()
        assert job is not None
        return self._paced(job.apply(job.think()), now)

    def view(self) -> Shared:
        if (sitting := self._sitting) is None:
            return Shared(self._rules, self._speed, None)
        view = view_of(sitting, Profile(preferences=Preferences(self._speed)), self._result)
        self._result = view.result
        headline, status = words.onlooking(sitting.seating, sitting.game, sitting.news)
        if view.phase == "roll":
            view = replace(view, headline=words.your_turn(view.turn))
        moves = bots.distinct(moves_of(sitting.game))
        return Shared(
            self._rules,
            self._speed,
            view,
            headline,
            status,
            forced=moves[0].token if len(moves) == 1 else None,
        )

    @staticmethod
    def guide() -> Guide:
        return GUIDE

    def answer(self, query: do.CountDice | do.ExportFile) -> Answer:
        table, sitting = self._table()
        if isinstance(query, do.ExportFile) and not sitting.game.winner:
            return Exported(files.write(self._copy_of(sitting)))
        return table.answer(query)

    def _copy_of(self, sitting: Sitting) -> Sitting:
        """To go on with on one device, where nobody is away."""
        record, players = sitting.record(), self._players(with_stand_ins=False)
        snapshot = replace(record.snapshot, players=players, room_rolls=sitting.game.rolls)
        return Sitting(Record(self._seed_for_a_copy(record.seed), snapshot, record.log))

    def _table(self) -> tuple[LudoTable, Sitting]:
        self._refuse_in_the_lobby()
        assert self._sitting is not None
        return LudoTable(self._sitting, Profile(), self._seeds), self._sitting

    def _players(self, with_stand_ins: bool = True) -> tuple[Player, ...]:
        return tuple(
            Player(
                colour, _STAND_IN if sitter.is_gone and with_stand_ins else sitter.bot, sitter.name
            )
            for colour in COLOURS
            for sitter in self.sitters
            if sitter.colour == colour
        )

    def _paced(self, events: Sequence[object], now: int) -> Sequence[object]:
        self._shown_by = now + self._time_to_show(events)
        return events

    def _time_to_show(self, events: Sequence[object]) -> int:
        """About what a page takes over the events, and a pause in which to take them in."""
        milliseconds = 350 + 560 * any(isinstance(event, Captured) for event in events)
        for event in events:
            match event:
                case Rolled():
                    milliseconds += 380 + 750 * (len(events) > 1)
                case Moved(origin=origin, target=target):
                    milliseconds += 320 if origin == HOME else 125 * (target - origin)
        return round(milliseconds * _TEMPO[self._speed])


@cache
def _shared(entry: Entry) -> Entry:
    """A game logs thousands of entries, of only 120 kinds."""
    return entry
