"""What follows when a side has its army: the other's draft, a rearrangement, or play."""

from typing import NamedTuple

from msgspec.structs import replace

from parlour.chess import draft
from parlour.chess.ai.drafting.ideas import IdeaKey
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, PLAYERS, WHITE, Side
from parlour.chess.formats import armies
from parlour.errors import IllegalAction
from parlour.tables.chess import blind_draft, rearranging
from parlour.tables.chess import commands as do
from parlour.tables.chess.drafting import DraftPhase, Remarked
from parlour.tables.chess.history import History
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.scenario import Scenario
from parlour.tables.table import Events, Unconfirmed
from parlour.text import Message

Phase = DraftPhase | PlayPhase
Progress = tuple[Phase, Events]
"""The phase that the table is in afterwards, and what happened."""


class BotArmy(NamedTuple):
    code: str
    idea: IdeaKey | None = None


def begin(scenario: Scenario, seed: int) -> Phase:
    phase = DraftPhase.begin(scenario)
    return _finish(phase, seed, is_confirmed=True)[0] if scenario.has_fixed_army(WHITE) else phase


def handle(phase: DraftPhase, side: Side, command: do.DraftCommand, seed: int) -> Progress:
    """It leaves `phase` as it is, since a command may be refused halfway."""
    turn, is_done = phase.position.turn, isinstance(command, do.Done)
    is_waiting = turn in phase.scenario.people or (is_done and phase.may_draft(side))
    if side not in phase.drafters and is_waiting:
        raise IllegalAction(Message("not-your-turn", player=phase.scenario.name_of(turn)))
    if not phase.may_draft(side):
        raise IllegalAction(Message("draft-over"))
    own = blind_draft.facing(phase, side)
    if isinstance(command, do.Done):
        own.start_draft_clock()
        return _finish(own, seed, command.is_confirmed)
    events = own.handle(side, command, seed)
    return blind_draft.in_order(own), events


def take_army(phase: DraftPhase, army: BotArmy | None, seed: int) -> Progress:
    """Takes the AI's army. If it found none, a person on White gets the draft back."""
    phase, side = phase.copy(), phase.position.turn
    if army is not None:
        phase.deploy(side, armies.parse(army.code))
        phase.scenario = replace(phase.scenario, idea=army.idea)
        return after_army(phase, seed)
    if phase.drafts(WHITE):
        phase.position.turn, phase.revealed = WHITE, None
    else:
        phase.is_stuck = True
    return phase, [Remarked(Message("ai-has-no-army", side=PLAYER_NAMES[side]))]


def why_not_done(phase: DraftPhase, setup: Position) -> Message | None:
    """Why the side on turn couldn't finish with that setup."""
    if phase.is_blind:
        return draft.why_unfit(setup, setup.turn)
    why_not = draft.why_unplayable if phase.is_last_army else draft.why_not_done
    return rearranging.why_incomplete(setup, phase.revealed) or why_not(setup, setup.turn)


def after_army(phase: DraftPhase, seed: int) -> Progress:
    """What follows once the side on turn has its army. It takes `phase` over."""
    if phase.is_blind:
        phase.done = (*phase.done, phase.position.turn)
        if len(phase.done) < len(PLAYERS):
            return blind_draft.in_order(phase), []
        blacks = draft.army_code(blind_draft.facing(phase, BLACK).position, BLACK)
        return _reveal(blind_draft.facing(phase, WHITE), blacks, seed), []
    if phase.is_last_army:
        return _play(phase, seed), []
    if phase.scenario.terms.draft == "mirror":
        return _reveal(phase, draft.army_code(phase.position, WHITE), seed), []
    phase.position.turn = BLACK
    if phase.drafts(WHITE) and phase.drafts(BLACK):
        phase.steps = ()
    return phase, phase.place_preset(BLACK) if phase.holds_back_blacks_army else []


def _finish(phase: DraftPhase, seed: int, is_confirmed: bool) -> Progress:
    setup, side = phase.position, phase.position.turn
    if reason := why_not_done(phase, setup):
        raise IllegalAction(reason)
    unspent, budget = setup.points[side], phase.settings.budgets[side]
    if 2 * unspent > budget and phase.leeway(side) == "change" and not is_confirmed:
        raise Unconfirmed(Message("draft-points-left", points=unspent, budget=budget))
    return after_army(phase, seed)


def _reveal(phase: DraftPhase, blacks_army: str, seed: int) -> Phase:
    """Puts Black's army opposite White's."""
    phase.deploy(BLACK, armies.parse(blacks_army))
    phase.position.turn, phase.steps, phase.hidden, phase.done = BLACK, (), None, ()
    phase.revealed = rearranging.revealed_in(phase.position)
    # A player who gets the AI's army must press Done, or could never change the settings again.
    if phase.revealed.leeway == "none" and phase.scenario.people != (BLACK,):
        return _play(phase, seed)
    phase.draft_clock = phase.draft_clock and phase.draft_clock.reset()
    return phase


def _play(phase: DraftPhase, seed: int) -> PlayPhase:
    phase.position.turn = WHITE
    return PlayPhase(phase.scenario, History.begin(phase.position, seed), phase.clock)
