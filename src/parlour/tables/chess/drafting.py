"""The table's first phase: White drafts an army, and then Black."""

from __future__ import annotations

import dataclasses
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from parlour import chance
from parlour.chess import draft, pricing
from parlour.chess.ai.drafting.assistance import fill, random_army
from parlour.chess.ai.drafting.ideas import IdeaKey
from parlour.chess.core import squares
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, PLAYERS, WHITE, Side, Square
from parlour.chess.deployment import deploy, deploy_whole
from parlour.chess.formats import armies, design_codes, state
from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction
from parlour.tables.chess import commands as do
from parlour.tables.chess.draft_settings import configured, shared_by_both
from parlour.tables.chess.draft_undo import MOST_STEPS, DraftStep, choices_from
from parlour.tables.chess.history import History
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.saved import InDraft
from parlour.tables.chess.scenario import Draft, Scenario
from parlour.tables.clocks import Clock
from parlour.tables.codec import Tagged
from parlour.tables.table import Events, Unconfirmed
from parlour.text import Message, quoted


class BotArmy(NamedTuple):
    code: str
    idea: IdeaKey | None = None


class Remarked(Tagged, frozen=True):
    """The one event that isn't the board's."""

    text: Message


class DraftPhase:
    """A command may be refused halfway, so the table gives each one to a copy."""

    def __init__(
        self,
        scenario: Scenario,
        position: Position,
        clock: Clock | None,
        steps: tuple[DraftStep, ...] = (),
    ) -> None:
        self.scenario = scenario
        self.position = position
        """Its turn is the side that is drafting."""
        self.clock = clock
        self.steps = steps
        """Those of the person who is drafting."""
        self.is_stuck = False
        """Whether the AI found no army, and no person can change what it has to face."""

    @classmethod
    def begin(cls, scenario: Scenario, seed: int) -> Phase:
        phase = cls(scenario, draft.new_setup(scenario.settings), scenario.new_clock())
        phase._place_preset(WHITE)
        if not phase._holds_back_blacks_army:
            phase._place_preset(BLACK)
        return (
            phase._finish(seed, is_confirmed=True)[0] if scenario.has_fixed_army(WHITE) else phase
        )

    def copy(self) -> DraftPhase:
        return DraftPhase(self.scenario, self.position.copy(), self.clock, self.steps)

    def saved(self) -> InDraft:
        return InDraft(state.state_of(self.position), self.steps)

    def is_sound(self) -> bool:
        """Whether a draft from outside could have come from its scenario."""
        is_fixed = self.scenario.has_fixed_army(self.position.turn)
        has_draft = isinstance(self.scenario.start, Draft) and not is_fixed
        return has_draft and draft.is_sound(self.position, self.settings)

    @property
    def settings(self) -> Settings:
        return self.scenario.settings

    def may_draft(self, side: Side) -> bool:
        """A person needn't wait while the AI drafts White's army, which may happen many times."""
        return self._drafts(side) and (side == self.position.turn or not self._drafts(WHITE))

    @property
    def are_settings_the_players(self) -> bool:
        """As against those that a scenario or a room's host has chosen."""
        is_in_a_room = any(seat.member is not None for seat in self.scenario.seats)
        return not is_in_a_room and not any(map(self.scenario.has_fixed_army, PLAYERS))

    @property
    def are_settings_open(self) -> bool:
        """They close once a person has finished a draft."""
        is_finished = self._drafts(WHITE) and self.position.turn == BLACK
        return self.are_settings_the_players and not is_finished

    @property
    def is_design_fixed(self) -> bool:
        """Whether it is too late to change the game's custom piece."""
        if self.position.turn == WHITE:
            return False
        # Beside a rival, it is White's alone.
        whites = (piece.kind.key for piece in self.position.army(WHITE))
        return self.settings.rival is not None or custom.KEY in whites

    @property
    def waiting_army(self) -> armies.Army | None:
        """What Black's draft will start from, while that is kept off the board."""
        is_waiting = self.position.turn == WHITE and self._holds_back_blacks_army
        preset = self.scenario.preset_army(BLACK) if is_waiting else None
        return armies.parse(preset.code) if preset else None

    @property
    def is_last_army(self) -> bool:
        return self.position.turn == BLACK or self.scenario.has_fixed_army(BLACK)

    def handle(self, side: Side, command: do.DraftCommand, seed: int) -> Progress:
        turn, is_done = self.position.turn, isinstance(command, do.Done)
        if side != turn and (turn in self.scenario.people or (is_done and self.may_draft(side))):
            raise IllegalAction(Message("not-your-turn", player=self.scenario.name_of(turn)))
        if not self.may_draft(side):
            raise IllegalAction(Message("draft-over"))
        if isinstance(command, do.Done):
            return self._finish(seed, command.is_confirmed)
        if isinstance(command, do.UndoDraft):
            return self, self._undo(side)
        earlier = self.copy()
        if isinstance(command, do.Setting):
            events = self._configure(command)
        else:
            events = self._edit(side, command, seed)
        self.remember(earlier)
        return self, events

    def remember(self, earlier: DraftPhase) -> None:
        """Makes all that has changed since then one step for Undo."""
        side = self.scenario.person_at(self.position.turn)
        settings = None if earlier.settings == self.settings else earlier.settings
        step = DraftStep(draft.army_code(earlier.position, side), settings)
        is_changed = step != DraftStep(draft.army_code(self.position, side))
        self.steps = (*earlier.steps, step)[-MOST_STEPS:] if is_changed else earlier.steps

    def take_army(self, army: BotArmy | None, seed: int) -> Progress:
        """Takes the AI's army. If it found none, a person on White gets the draft back."""
        side = self.position.turn
        if army is not None:
            self._deploy(side, armies.parse(army.code))
            self.scenario = replace(self.scenario, idea=army.idea)
            return self._next(seed)
        if self._drafts(WHITE):
            self.position.turn = WHITE
        else:
            self.is_stuck = True
        return self, [Remarked(Message("ai-has-no-army", side=PLAYER_NAMES[side]))]

    def change_settings(self, settings: Settings) -> Events:
        """Takes off the board what they no longer allow, and says what a person lost."""
        before, old = self.position, self.settings
        self.scenario = replace(self.scenario, settings=settings).checked()
        self.position = draft.carry_over(before, settings)
        has_ai_army = self.scenario.seats[WHITE].bot and not self.scenario.has_fixed_army(WHITE)
        if has_ai_army and shared_by_both(old) != shared_by_both(settings):
            draft.clear(self.position, WHITE)
            self.position.turn = WHITE
        pieces = (piece for side in self.scenario.people for piece in draft.drafted(before, side))
        names = tuple(piece.kind.name for piece in pieces if self.position.find(piece.id) is None)
        return [Remarked(Message("draft-refunded", pieces=names))] if names else []

    def offer_design(self, design: Design | None) -> bool:
        """Makes it the game's custom piece, unless it is too late. True if that is a change."""
        if design is not None and (flaw := custom.why_unplayable(design)):
            raise IllegalAction(flaw)
        if self.is_design_fixed or design_codes.is_same(design, self.settings.custom):
            return False
        self.change_settings(pricing.with_design(self.settings, design))
        return True

    def _configure(self, command: do.Setting) -> Events:
        if not self.are_settings_the_players:
            raise IllegalAction(Message("settings-preset"))
        if not self.are_settings_open:
            raise IllegalAction(Message("settings-closed"))
        changed = configured(self.scenario, command)
        if isinstance(command, do.SetClock):
            self.scenario, self.clock = changed, changed.new_clock()
        return self.change_settings(changed.settings)

    def _edit(self, side: Side, command: do.ArmyCommand, seed: int) -> Events:
        match command:
            case do.Place():
                self._place(side, command)
            case do.Erase():
                draft.erase(self.position, side, _square(command.square))
            case do.Relocate():
                origin, target = _square(command.origin), _square(command.target)
                draft.relocate(self.position, side, origin, target)
            case do.ResetSetup():
                draft.clear(self.position, side)
            case do.RandomArmy():
                draft.clear(self.position, side)
                self.position = random_army(self.position, side, self._random(seed))
            case do.FillArmy():
                self._fill(side, seed)
            case do.LoadArmy():
                army = armies.parse(command.code)
                remarks = self._adapt_settings_to(side, army)
                # Fair prices change, so an army that once fitted may no longer.
                is_whole = "fair" in (army.prices, self.settings.prices.name)
                return [*remarks, *self._deploy(side, army, is_whole)]
        return []

    def _finish(self, seed: int, is_confirmed: bool) -> Progress:
        setup, side = self.position, self.position.turn
        why_not = draft.why_unplayable if self.is_last_army else draft.why_not_done
        if reason := why_not(setup, side):
            raise IllegalAction(reason)
        unspent, budget = setup.points[side], self.settings.budgets[side]
        if 2 * unspent > budget and not is_confirmed:
            raise Unconfirmed(Message("draft-points-left", points=unspent, budget=budget))
        return self._next(seed)

    def _next(self, seed: int) -> Progress:
        """What follows once the side on turn has its army."""
        if self.is_last_army:
            self.position.turn = WHITE
            return PlayPhase(self.scenario, History.begin(self.position, seed), self.clock), []
        self.position.turn = BLACK
        if self._drafts(WHITE) and self._drafts(BLACK):
            self.steps = ()
        return self, self._place_preset(BLACK) if self._holds_back_blacks_army else []

    def _deploy(self, side: Side, army: armies.Army, is_whole: bool = False) -> Events:
        """An army that `is_whole` may be over its budget, for its player to trim."""
        left_out = (deploy_whole if is_whole else deploy)(self.position, side, army, self.settings)
        return [Remarked(left_out)] if left_out else []

    def _drafts(self, side: Side) -> bool:
        """Whether a person chooses that side's army."""
        return side in self.scenario.people and not self.scenario.has_fixed_army(side)

    @property
    def _holds_back_blacks_army(self) -> bool:
        """A person who drafts as White doesn't see what Black's draft will start from."""
        return self._drafts(WHITE) and not self.scenario.has_fixed_army(BLACK)

    def _place_preset(self, side: Side) -> Events:
        preset = self.scenario.preset_army(side)
        if preset is None:
            return []
        army = armies.parse(preset.code)
        if not preset.is_fixed:
            return self._deploy(side, army, is_whole=True)
        if left_out := deploy(self.position, side, army, self.settings):
            raise IllegalAction(Message("scenario-army-not-allowed", cause=left_out))
        return []

    def _place(self, side: Side, command: do.Place) -> None:
        square, kind = _square(command.square), self.position.rulebook.kinds.get(command.kind)
        if kind is None:
            raise IllegalAction(Message("draft-unknown-kind", kind=quoted(command.kind)))
        draft.place(self.position, side, kind, square)

    def _random(self, seed: int) -> Random:
        """No piece's number is used twice, so each press deals another army."""
        return Random(chance.derive(seed, "deal", self.position.next_id))

    def _fill(self, side: Side, seed: int) -> None:
        if reason := draft.why_overspent(self.position, side):
            raise IllegalAction(reason)
        filled = fill(self.position, side, self._random(seed))
        if filled.points == self.position.points:
            raise IllegalAction(Message("draft-nothing-to-fill", points=filled.points[side]))
        self.position = filled

    def _adapt_settings_to(self, side: Side, army: armies.Army) -> Events:
        """Brings in the army's packs, prices and custom piece, as far as it may."""
        remarks, settings = [], self.settings
        missing = sorted(army.packs.difference(settings.packs))
        if missing and self.are_settings_open:
            self.change_settings(dataclasses.replace(settings, packs=(*settings.packs, *missing)))
            names = tuple(Message(f"pack-{pack}") for pack in missing)
            remarks.append(Message("army-packs-turned-on", packs=names))
        if self.are_settings_open and army.needs_other_prices(self.settings.prices.name):
            self.change_settings(pricing.with_list(self.settings, army.prices))
            remarks.append(Message("army-brings-prices", prices=army.prices))
        if army.design and self._bring_design(side, army.design):
            remarks.append(Message("army-brings-piece", piece=army.design.name))
        return [Remarked(remark) for remark in remarks]

    def _undo(self, side: Side) -> Events:
        if not self.steps:
            raise IllegalAction(Message("draft-nothing-to-undo"))
        self.steps, step = self.steps[:-1], self.steps[-1]
        army = armies.parse(step.army)
        if step.settings and self.are_settings_open:
            self.change_settings(choices_from(step.settings, self.settings, army))
        elif step.settings and army.has_custom:
            self._bring_design(side, step.settings.custom)
        return self._deploy(side, army, is_whole=True)

    def _bring_design(self, side: Side, design: Design | None) -> bool:
        """A room's members bring theirs in the lobby."""
        return self.scenario.seats[side].member is None and self.offer_design(design)


Phase = DraftPhase | PlayPhase
Progress = tuple[Phase, Events]
"""The phase that the table is in afterwards, and what happened."""


def _square(name: str) -> Square:
    if name not in squares.SQUARE_NAMES:
        raise IllegalAction(Message("draft-not-a-square", text=quoted(name)))
    return squares.SQUARE_NAMES.index(name)
