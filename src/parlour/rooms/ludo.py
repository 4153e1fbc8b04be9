"""What the host chooses for a game of Ludo, and how long its bots wait."""

from typing import Final

from msgspec.structs import replace

from parlour.ludo.board import COLOURS, HOME
from parlour.ludo.bots import BOTS
from parlour.ludo.events import Captured, Moved, Rolled
from parlour.ludo.presets import PRESETS, PresetName
from parlour.ludo.rules import HouseRule, in_order
from parlour.rooms.lobby import Lobby, Schema
from parlour.tables.codec import Data, Tagged
from parlour.tables.ludo.record import Scenario
from parlour.tables.ludo.speed import Speed
from parlour.tables.ludo.table import LudoTable
from parlour.tables.seats import Aids
from parlour.tables.table import Events
from parlour.text import Message

_TEMPO: Final[dict[Speed, float]] = {"relaxed": 1.65, "normal": 1.0, "fast": 0.2}


class SetRule(Tagged, frozen=True):
    rule: HouseRule
    is_on: bool


class SetSpeed(Tagged, frozen=True):
    speed: Speed


class SetPreset(Tagged, frozen=True):
    preset: PresetName


class SetPlayOn(Tagged, frozen=True):
    is_on: bool


_Setting = SetRule | SetPreset | SetSpeed | SetPlayOn


class LudoTerms(Data, frozen=True):
    rules: tuple[HouseRule, ...] = ()
    speed: Speed = "normal"
    plays_on: bool = False


class LudoLobby(Lobby[LudoTable, LudoTerms]):
    schema = Schema(terms=LudoTerms, command=_Setting, options=LudoTerms)
    table_type = LudoTable
    colours = COLOURS
    bots = tuple(BOTS)
    idle_limits = (30, 60, 120, 300)
    usual_idle_limit = 60

    def options(self) -> LudoTerms:
        return self.terms

    def obstacle(self) -> Message | None:
        if not self.players:
            return Message("lobby-needs-a-player")
        return Message("lobby-needs-a-second") if len(self.table_seats) < 2 else None

    def _configure(self, setting: _Setting) -> None:
        match setting:
            case SetSpeed(speed=speed):
                self.terms = replace(self.terms, speed=speed)
            case SetPlayOn(is_on=is_on):
                self.terms = replace(self.terms, plays_on=is_on)
            case SetPreset(preset=preset):
                self.terms = replace(self.terms, rules=in_order(PRESETS[preset]))
            case SetRule(rule=rule, is_on=is_on):
                others = [each for each in self.terms.rules if each != rule]
                rules = in_order([*others, rule] if is_on else others)
                self.terms = replace(self.terms, rules=rules)

    def adopt_terms(self, terms: LudoTerms) -> None:
        self.terms = replace(terms, rules=in_order(terms.rules))

    def _next_scenario(self) -> Scenario:
        return Scenario(self.table_seats, Aids(), self.terms.rules, self.terms.plays_on)

    def _bot_pause(self, events: Events) -> int:
        """About what a page takes over the events, and a moment in which to take them in."""
        milliseconds = 350 + 560 * any(isinstance(event, Captured) for event in events)
        for event in events:
            match event:
                case Rolled():
                    milliseconds += 380 + 750 * (len(events) > 1)
                case Moved(origin=origin, target=target):
                    milliseconds += 320 if origin == HOME else 125 * (target - origin)
        return round(milliseconds * _TEMPO[self.terms.speed])
