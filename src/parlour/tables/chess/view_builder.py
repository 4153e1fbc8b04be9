"""Builds the views of a game, in either of its phases."""

from functools import lru_cache
from typing import Final

from parlour.chess import draft
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, Side
from parlour.chess.core.status import NOBODY
from parlour.chess.explain import story
from parlour.chess.explain.refusals import why_not_bought, why_not_placed, why_nowhere
from parlour.chess.formats import armies
from parlour.chess.pieces import custom
from parlour.errors import IllegalAction
from parlour.tables.chess import status
from parlour.tables.chess.almanac import custom_entry
from parlour.tables.chess.board import board_of, names
from parlour.tables.chess.drafting import DraftPhase, Phase
from parlour.tables.chess.history import History
from parlour.tables.chess.options import Options, options_of
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.view import (
    Ending,
    FixedPiece,
    GoalView,
    LogLine,
    Palette,
    PaletteItem,
    Past,
    PrivateView,
    View,
)
from parlour.text import Message

_ACTIONS_IN_THE_LOG: Final = 40


def view_of(phase: Phase) -> View:
    position, scenario, settings = phase.position, phase.scenario, phase.scenario.settings
    play = phase if isinstance(phase, PlayPhase) else None
    result, actions = play and play.result, len(play.history.entries) if play else 0
    is_to_act = play is not None and play.may_act(position.turn)
    options = _options(position) if is_to_act else Options()
    shown = range(1, actions + 1)[-_ACTIONS_IN_THE_LOG:]
    goal, rival = scenario.goal, settings.rivals_custom
    return View(
        phase="setup" if play is None else "over" if result else "play",
        turn=PLAYER_NAMES[position.turn],
        seats=scenario.seats,
        aids=scenario.aids,
        settings=settings,
        custom=custom_entry(settings.custom) if settings.custom else None,
        rival=custom_entry(rival, custom.RIVAL) if rival else None,
        clock=phase.clock,
        board=board_of(position, play.history.last_move(actions) if play else ()),
        palette=_palette(phase) if isinstance(phase, DraftPhase) else _shop(phase, options),
        options=options,
        chaser=position.chaser if is_to_act and position.chaser != NOBODY else None,
        actions=actions,
        log=tuple(_log_line(play.history, number) for number in shown) if play else (),
        offer=play.offers.standing if play else None,
        goal=play.goal() if play else GoalView(goal.side, goal.turns, "open") if goal else None,
        ending=Ending(result.winner, *story.ending(result)) if result else None,
    )


def private_view_of(phase: Phase, reader: Side | None) -> PrivateView:
    position = phase.position
    side = position.turn if reader is None else reader
    points, credits = position.points[side], position.credits[side]
    is_person = reader in phase.scenario.people
    if isinstance(phase, DraftPhase):
        may_act, has_palette = is_person and phase.may_draft(side), reader == _palette_side(phase)
        return PrivateView(
            status=status.draft_status(phase, reader),
            cautions=status.draft_cautions(position, side) if has_palette else (),
            points=points,
            credits=credits,
            may_act=may_act,
            are_settings_open=may_act and phase.are_settings_open,
        )
    may_act = is_person and phase.may_act(side)
    return PrivateView(
        status=status.play_status(phase, reader),
        cautions=status.play_cautions(phase),
        points=points,
        credits=credits,
        may_act=may_act,
        can_undo=is_person and phase.undo_point(side) is not None,
        can_offer_draw=is_person and phase.can_offer_draw(side),
        hint=phase.hint if may_act else None,
    )


def past_of(history: History, actions: int) -> Past:
    if not 0 <= actions <= len(history.entries):
        raise IllegalAction(Message("review-out-of-range", actions=len(history.entries)))
    board = board_of(history.position_after(actions), history.last_move(actions))
    return Past(actions, board, _log_line(history, actions) if actions else None)


def _log_line(history: History, number: int) -> LogLine:
    entry = history.entries[number - 1]
    return LogLine(number, entry.side, entry.story)


@lru_cache(maxsize=16)
def _options(position: Position) -> Options:
    """A position in play never changes, and a command that leaves it alone should stay quick."""
    return options_of(position)


def _palette_side(phase: Phase) -> Side:
    people = phase.scenario.people
    return people[0] if len(people) == 1 else phase.position.turn


def _palette(phase: DraftPhase) -> Palette:
    setup, side = phase.position, _palette_side(phase)
    may_draft = phase.may_draft(side)

    def item(kind: Kind) -> PaletteItem:
        homes = home_squares(side, kind) if may_draft else ()
        free = names([s for s in homes if why_not_placed(setup, side, kind, s) is None])
        return PaletteItem(kind.key, free, reason=None if free else why_nowhere(setup, side, kind))

    reasons = ((piece.id, draft.why_fixed(setup, side, piece)) for piece in setup.army(side))
    return Palette(
        side=PLAYER_NAMES[side],
        items=(*map(item, setup.rulebook.shops[side]), *_locked_items(phase, side)),
        fixed=tuple(FixedPiece(piece, reason) for piece, reason in reasons if reason),
        army=armies.code_of(draft.drafted(setup, side)),
    )


def _shop(play: PlayPhase, options: Options) -> Palette:
    position, side = play.position, _palette_side(play)
    purchases = [option for option in options.legal if option.buys]
    may_buy = bool(options.legal) and position.credits[side] > 0

    def item(kind: Kind) -> PaletteItem:
        free = tuple(option.target for option in purchases if option.buys == kind.key)
        reason = why_not_bought(position, kind) if may_buy and not free else None
        return PaletteItem(kind.key, free, reason=reason)

    items = (*map(item, position.rulebook.shops[side]), *_locked_items(play, side))
    return Palette(PLAYER_NAMES[side], items)


def _locked_items(phase: Phase, side: Side) -> list[PaletteItem]:
    # What chance may turn a piece into is what the packs and bans allow, locked or not.
    allowed = {kind.key for kind in phase.position.rulebook.forms}
    locked = dict.fromkeys(phase.scenario.settings.locked_for(side))
    return [PaletteItem(key, (), is_locked=True) for key in locked if key in allowed]
