"""The table's first phase: a side's army on the board, and the settings that bind it."""

from __future__ import annotations

import copy
import dataclasses
from random import Random

from msgspec.structs import replace

from parlour import chance
from parlour.chess import draft, pricing
from parlour.chess.ai.drafting.assistance import fill, random_army
from parlour.chess.core import squares
from parlour.chess.core.kinds import Kind
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYERS, WHITE, Side, Square, opponent
from parlour.chess.deployment import deploy, deploy_whole
from parlour.chess.formats import armies, design_codes, state
from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction
from parlour.tables.chess import commands as do
from parlour.tables.chess import rearranging
from parlour.tables.chess.draft_settings import configured, shared_by_both
from parlour.tables.chess.draft_undo import MOST_STEPS, DraftStep, choices_from
from parlour.tables.chess.rearranging import Leeway
from parlour.tables.chess.saved import InDraft
from parlour.tables.chess.scenario import Draft, Scenario
from parlour.tables.clocks import Clock
from parlour.tables.codec import Tagged
from parlour.tables.table import Events
from parlour.text import Message, quoted


class Remarked(Tagged, frozen=True):
    text: Message


class DraftPhase:
    """A command may be refused halfway, so each one is given to a copy."""

    def __init__(
        self,
        scenario: Scenario,
        position: Position,
        clock: Clock | None,
        saved: InDraft | None = None,
    ) -> None:
        self.scenario = scenario
        self.position = position
        """Its turn is the side that is drafting."""
        self.clock = clock
        self.steps = saved.steps if saved else ()
        """Those of the person who is drafting."""
        self.hidden = saved.hidden if saved else None
        self.done: tuple[Side, ...] = (
            (opponent(position.turn),) if self.hidden and self.hidden.is_done else ()
        )
        """The sides that have finished a blind draft."""
        self.revealed = saved.revealed if saved else None
        self.draft_clock = saved.clock if saved else scenario.new_draft_clock()
        self.is_stuck = False
        """Whether the AI found no army, and no person can change what it has to face."""

    @classmethod
    def begin(cls, scenario: Scenario) -> DraftPhase:
        phase = cls(scenario, draft.new_setup(scenario.settings), scenario.new_clock())
        phase.place_preset(WHITE)
        if not phase.holds_back_blacks_army:
            phase.place_preset(BLACK)
        return phase

    def copy(self) -> DraftPhase:
        twin = copy.copy(self)
        twin.position, twin.is_stuck = self.position.copy(), False
        return twin

    def saved(self) -> InDraft:
        hidden = self.hidden and replace(self.hidden, is_done=bool(self.done))
        position = state.state_of(self.position)
        return InDraft(position, self.steps, hidden, self.revealed, self.draft_clock)

    def is_sound(self) -> bool:
        """Whether a draft from outside could have come from its scenario, blind boards aside."""
        scenario, turn, clock = self.scenario, self.position.turn, self.draft_clock
        if not isinstance(scenario.start, Draft) or scenario.has_fixed_army(turn):
            return False
        if (clock and clock.control.seconds) != scenario.terms.draft_seconds:
            return False
        if clock and min(clock.left) < 0:
            return False
        if self.is_blind:
            return True
        may_be_revealed = scenario.terms.draft != "open" and turn == BLACK
        if self.hidden or (self.revealed is not None) != may_be_revealed:
            return False
        is_readable = self.revealed is None or armies.is_sound(self.revealed.army)
        return is_readable and draft.is_sound(self.position, self.settings)

    @property
    def settings(self) -> Settings:
        return self.scenario.settings

    def may_draft(self, side: Side) -> bool:
        """A person needn't wait while the AI drafts White's army, which may happen many times."""
        return self.drafts(side) and (side in self.drafters or not self.drafts(WHITE))

    @property
    def drafters(self) -> tuple[Side, ...]:
        """The sides that it is waiting for."""
        if not self.is_blind:
            return (self.position.turn,)
        sides = tuple(side for side in PLAYERS if side not in self.done)
        return sides if self.scenario.is_in_a_room else sides[:1]

    def leeway(self, side: Side) -> Leeway:
        if side == WHITE:
            return "change"
        if self.revealed:
            return self.revealed.leeway
        return "none" if self.scenario.terms.draft == "mirror" else "change"

    def kinds_on_offer(self, side: Side) -> tuple[Kind, ...]:
        if self.leeway(side) == "change":
            return self.position.rulebook.shops[side]
        lifted = rearranging.lifted(self.position, self.revealed) if self.revealed else ()
        return tuple(dict.fromkeys(lifted))

    @property
    def is_blind(self) -> bool:
        """Whether the armies are still hidden."""
        return self.scenario.terms.draft == "blind" and self.revealed is None

    # The settings

    @property
    def are_settings_the_players(self) -> bool:
        """As against those that a scenario or a room's host has chosen."""
        is_in_a_room = any(seat.member is not None for seat in self.scenario.seats)
        return not is_in_a_room and not any(map(self.scenario.has_fixed_army, PLAYERS))

    @property
    def are_settings_open(self) -> bool:
        """They close once a person has finished a draft."""
        is_finished = self.drafts(WHITE) and self.position.turn == BLACK
        return self.are_settings_the_players and not (is_finished or self.hidden)

    @property
    def is_design_fixed(self) -> bool:
        """Whether it is too late to change the game's custom piece."""
        if self.hidden:
            return True
        if self.position.turn == WHITE:
            return False
        # Beside a rival, it is White's alone.
        whites = (piece.kind.key for piece in self.position.army(WHITE))
        return self.settings.rival is not None or custom.KEY in whites

    @property
    def waiting_army(self) -> armies.Army | None:
        """What Black's draft will start from, while that is kept off the board."""
        is_waiting = self.position.turn == WHITE and self.holds_back_blacks_army
        preset = self.scenario.preset_army(BLACK) if is_waiting else None
        return armies.parse(preset.code) if preset else None

    @property
    def is_last_army(self) -> bool:
        return self.position.turn == BLACK or self.scenario.has_fixed_army(BLACK)

    def handle(self, side: Side, command: do.Setting | do.ArmyCommand, seed: int) -> Events:
        if isinstance(command, do.Term):
            return self._configure(command)
        earlier = self.copy()
        if isinstance(command, do.Setting):
            events = self._configure(command)
        else:
            self._check_leeway(side, command)
            self.start_draft_clock()
            if isinstance(command, do.UndoDraft):
                return self._undo(side)
            events = self._edit(side, command, seed)
        self.remember(earlier)
        return events

    def start_draft_clock(self) -> None:
        self.draft_clock = self.draft_clock and replace(self.draft_clock, is_paused=False)

    def remember(self, earlier: DraftPhase) -> None:
        """Makes all that has changed since then one step for Undo."""
        side = self.scenario.person_at(self.position.turn)
        settings = None if earlier.settings == self.settings else earlier.settings
        step = DraftStep(draft.army_code(earlier.position, side), settings)
        is_changed = step != DraftStep(draft.army_code(self.position, side))
        self.steps = (*earlier.steps, step)[-MOST_STEPS:] if is_changed else earlier.steps

    def change_settings(self, settings: Settings) -> Events:
        return self._change_scenario(replace(self.scenario, settings=settings).checked())

    def _change_scenario(self, scenario: Scenario) -> Events:
        """Takes off the board what it no longer allows, and says what a person lost."""
        before, old, self.scenario = self.position, self.scenario, scenario
        self.position = draft.carry_over(before, scenario.settings)
        has_ai_army = scenario.seats[WHITE].bot and not scenario.has_fixed_army(WHITE)
        if has_ai_army and shared_by_both(old) != shared_by_both(scenario):
            draft.clear(self.position, WHITE)
            self.position.turn, self.revealed = WHITE, None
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
            self.clock = changed.new_clock()
        if changed.terms.draft_seconds != self.scenario.terms.draft_seconds:
            self.draft_clock = changed.new_draft_clock()
        return self._change_scenario(changed)

    # The army

    def _check_leeway(self, side: Side, command: do.ArmyCommand) -> None:
        if (leeway := self.leeway(side)) == "change":
            return
        if leeway == "none":
            raise IllegalAction(Message("mirror-army-fixed"))
        is_new_army = isinstance(command, do.RandomArmy | do.FillArmy | do.LoadArmy)
        offered = {kind.key for kind in self.kinds_on_offer(side)}
        is_new_piece = isinstance(command, do.Place) and command.kind not in offered
        if is_new_army or is_new_piece:
            raise IllegalAction(Message("rearrange-only"))

    def _edit(self, side: Side, command: do.ArmyCommand, seed: int) -> Events:
        match command:
            case do.Place():
                self._place(side, command)
            case do.Erase():
                draft.erase(self.position, side, _square(command.square))
            case do.Relocate():
                origin, target = _square(command.origin), _square(command.target)
                draft.relocate(self.position, side, origin, target)
            case do.ResetSetup() if self.revealed:
                self.deploy(side, armies.parse(self.revealed.army))
            case do.ResetSetup():
                draft.clear(self.position, side)
            case do.RandomArmy():
                draft.clear(self.position, side)
                self.position = random_army(self.position, side, self.random(seed))
            case do.FillArmy():
                self._fill(side, seed)
            case do.LoadArmy():
                army = armies.parse(command.code)
                remarks = self._adapt_settings_to(side, army)
                # Fair prices change, so an army that once fitted may no longer.
                is_whole = "fair" in (army.prices, self.settings.prices.name)
                return [*remarks, *self.deploy(side, army, is_whole)]
        return []

    def deploy(self, side: Side, army: armies.Army, is_whole: bool = False) -> Events:
        """An army that `is_whole` may be over its budget, for its player to trim."""
        left_out = (deploy_whole if is_whole else deploy)(self.position, side, army, self.settings)
        return [Remarked(left_out)] if left_out else []

    def drafts(self, side: Side) -> bool:
        """Whether a person chooses that side's army."""
        return side in self.scenario.people and not self.scenario.has_fixed_army(side)

    @property
    def holds_back_blacks_army(self) -> bool:
        """A person who drafts as White doesn't see what Black's draft will start from."""
        return self.drafts(WHITE) and not self.scenario.has_fixed_army(BLACK)

    def place_preset(self, side: Side) -> Events:
        preset = self.scenario.preset_army(side)
        if preset is None:
            return []
        army = armies.parse(preset.code)
        if not preset.is_fixed:
            return self.deploy(side, army, is_whole=True)
        if left_out := deploy(self.position, side, army, self.settings):
            raise IllegalAction(Message("scenario-army-not-allowed", cause=left_out))
        return []

    def _place(self, side: Side, command: do.Place) -> None:
        square, kind = _square(command.square), self.position.rulebook.kinds.get(command.kind)
        if kind is None:
            raise IllegalAction(Message("draft-unknown-kind", kind=quoted(command.kind)))
        draft.place(self.position, side, kind, square)

    def random(self, seed: int) -> Random:
        """No piece's number is used twice, so each press deals another army."""
        # The two boards of a blind draft number their pieces alike.
        purpose = f"deal {self.position.turn}" if self.is_blind else "deal"
        return Random(chance.derive(seed, purpose, self.position.next_id))

    def _fill(self, side: Side, seed: int) -> None:
        if reason := draft.why_overspent(self.position, side):
            raise IllegalAction(reason)
        filled = fill(self.position, side, self.random(seed))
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
        return self.deploy(side, army, is_whole=True)

    def _bring_design(self, side: Side, design: Design | None) -> bool:
        """A room's members bring theirs in the lobby."""
        return self.scenario.seats[side].member is None and self.offer_design(design)


def _square(name: str) -> Square:
    if name not in squares.SQUARE_NAMES:
        raise IllegalAction(Message("draft-not-a-square", text=quoted(name)))
    return squares.SQUARE_NAMES.index(name)
