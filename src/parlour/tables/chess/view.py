"""What the page shows of a game, and the answers to its questions."""

from collections import defaultdict
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from parlour.chess import draft
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import vacancies
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, PLAYERS, PlayerName, Side, names_of
from parlour.chess.core.status import NOBODY, PieceId
from parlour.chess.explain.refusals import why_not_bought, why_nowhere
from parlour.chess.pieces import custom
from parlour.chess.settings import Settings
from parlour.tables.chess import status, takebacks
from parlour.tables.chess.almanac import AlmanacEntry, custom_entry
from parlour.tables.chess.board import board_of
from parlour.tables.chess.choices import with_consequences
from parlour.tables.chess.draft_order import Phase
from parlour.tables.chess.drafting import DraftPhase
from parlour.tables.chess.ending import Ending, ending_of
from parlour.tables.chess.fair_terms import FairTerms
from parlour.tables.chess.goals import GoalView
from parlour.tables.chess.move_list import LogLine, MoveList, line_at
from parlour.tables.chess.options import options_of
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.position_view import Board, Options
from parlour.tables.chess.premoves import Premoves, premoves_of
from parlour.tables.chess.rearranging import Leeway
from parlour.tables.chess.scenario import Scenario
from parlour.tables.chess.threats import ThreatsFound
from parlour.tables.clocks import Clock
from parlour.tables.codec import Data, Tagged
from parlour.tables.files import Exported
from parlour.tables.links import Shared
from parlour.tables.seats import Aids, Seat
from parlour.text import Message


class PaletteItem(Data, frozen=True):
    kind: str
    squares: tuple[str, ...]
    """Where it can be put now."""
    is_locked: bool = False
    reason: Message | None = None
    """Why it can be put nowhere, while it could be picked."""


class FixedPiece(Data, frozen=True):
    """A piece of the drafting side's that the draft can't move or remove."""

    piece: PieceId
    reason: Message


class Palette(Data, frozen=True):
    """What one side can draft or buy: that of the person on turn, or else of the only person."""

    side: PlayerName
    items: tuple[PaletteItem, ...]
    fixed: tuple[FixedPiece, ...] = ()
    army: str = ""
    """The code of the army being drafted."""
    walled_in: tuple[PieceId, ...] = ()
    """The pieces of that army which its own walls leave with no move."""


class View(Data, frozen=True):
    opening: str | None
    """The digest of the first position, once play has begun. It tells one game from another."""
    phase: Literal["setup", "play", "over"]
    turn: PlayerName
    seats: tuple[Seat, ...]
    aids: Aids
    settings: Settings
    terms: FairTerms
    custom: AlmanacEntry | None
    rival: AlmanacEntry | None
    """Black's custom piece, where that isn't White's."""
    clock: Clock | None
    draft_clock: Clock | None
    drafters: tuple[PlayerName, ...]
    """The sides that the draft is waiting for."""
    board: Board
    palette: Palette
    options: Options
    """Those of the person on turn."""
    chaser: PieceId | None
    """The piece whose follow-up that person may take."""
    actions: int
    latest: LogLine | None
    """The last action."""
    balance: int
    """White's pieces less Black's, in points."""
    shows_threats: bool
    offer: PlayerName | None
    """Whose offer of a draw stands."""
    takeback: PlayerName | None
    """Who is asking for one."""
    goal: GoalView | None
    ending: Ending | None


class PrivateView(Data, frozen=True):
    status: tuple[Message, ...]
    """The sentences of the status line."""
    cautions: tuple[Message, ...]
    points: int
    """The seat's own, or for a watcher those of the side on turn. So are the credits."""
    credits: int
    may_act: bool = False
    """Whether the seat may now draft, or take an action."""
    are_settings_open: bool = False
    leeway: Leeway = "change"
    """What the seat may do with its army, in a draft."""
    can_undo: bool = False
    """A turn, or in the draft a change."""
    can_offer_draw: bool = False
    can_ask_takeback: bool = False
    can_accept_resignation: bool = False
    premoves: tuple[Premoves, ...] = ()


class Past(Tagged, frozen=True):
    actions: int
    board: Board
    balance: int
    line: LogLine | None


class Sketched(Tagged, frozen=True):
    entry: AlmanacEntry
    suggested_cost: int
    flaw: Message | None


Answer = Past | MoveList | ThreatsFound | Sketched | Exported | Shared


def bare_view(scenario: Scenario, position: Position) -> View:
    """Of a board that is being set up, with nothing on offer."""
    return _view(scenario, position, None, Palette(PLAYER_NAMES[position.turn], ()), Options())


def view_of(phase: Phase) -> View:
    position, play = phase.position, phase if isinstance(phase, PlayPhase) else None
    options = _options(position) if play and play.may_act(position.turn) else Options()
    view = _view(phase.scenario, position, play, _palette(phase, options), options)
    if isinstance(phase, DraftPhase):
        drafters = tuple(PLAYER_NAMES[side] for side in phase.drafters)
        view = replace(view, draft_clock=phase.draft_clock, drafters=drafters)
    return replace(view, clock=phase.clock, goal=status.goal_of(phase))


def _view(
    scenario: Scenario,
    position: Position,
    play: PlayPhase | None,
    palette: Palette,
    options: Options,
) -> View:
    settings, rival = scenario.settings, scenario.settings.rivals_custom
    actions = len(play.history.entries) if play else 0
    is_chasing = position.chaser != NOBODY and play is not None and play.may_act(position.turn)
    return View(
        opening=play.history.opening.digest if play else None,
        phase="setup" if play is None else "over" if play.result else "play",
        turn=PLAYER_NAMES[position.turn],
        seats=scenario.seats,
        aids=scenario.aids,
        settings=settings,
        terms=scenario.terms,
        custom=custom_entry(settings.custom) if settings.custom else None,
        rival=custom_entry(rival, custom.RIVAL) if rival else None,
        clock=None,
        draft_clock=None,
        drafters=(),
        board=board_of(position, play.history.last_move(actions) if play else ()),
        palette=palette,
        options=options,
        chaser=position.chaser if is_chasing else None,
        actions=actions,
        latest=line_at(play.history, actions) if play else None,
        balance=_balance(position),
        shows_threats=play is not None and play.shows_threats,
        offer=play.offers.standing if play else None,
        takeback=play.takeback.standing if play else None,
        goal=None,
        ending=ending_of(play) if play else None,
    )


def private_view_of(phase: Phase, reader: Side | None) -> PrivateView:
    position = phase.position
    side = position.turn if reader is None else reader
    is_person = reader in phase.scenario.people
    if isinstance(phase, DraftPhase):
        may_act = is_person and phase.may_draft(side)
        leeway = phase.leeway(side)
        has_palette = reader == phase.scenario.person_at(position.turn)
        cautions = status.draft_cautions(phase, side) if has_palette else ()
        can_undo = may_act and leeway != "none" and bool(phase.steps)
    else:
        leeway = "none"
        may_act, cautions = is_person and phase.may_act(side), status.play_cautions(phase)
        can_undo = is_person and phase.undo_point(side) is not None
    play = phase if is_person and isinstance(phase, PlayPhase) else None
    return PrivateView(
        status=status.status_of(phase, reader),
        cautions=cautions,
        points=position.points[side],
        credits=position.credits[side],
        may_act=may_act,
        are_settings_open=may_act and isinstance(phase, DraftPhase) and phase.are_settings_open,
        leeway=leeway,
        can_undo=can_undo,
        can_ask_takeback=play is not None and takebacks.can_ask(play, side),
        can_offer_draw=play is not None and play.can_offer_draw(side),
        can_accept_resignation=play is not None and play.can_accept_resignation(side),
        premoves=premoves_of(play, side) if play else (),
    )


def past_of(play: PlayPhase, actions: int) -> Past:
    position = play.position_at(actions)
    board = board_of(position, play.history.last_move(actions))
    return Past(actions, board, _balance(position), line_at(play.history, actions))


def _balance(position: Position) -> int:
    price = position.rulebook.price
    white, black = (sum(price(p.kind) for p in position.pieces_of(side)) for side in PLAYERS)
    return white - black


@lru_cache(maxsize=16)
def _options(position: Position) -> Options:
    """A position in play never changes, and a command that leaves it alone should stay quick."""
    return with_consequences(position, options_of(position))


def _palette(phase: Phase, options: Options) -> Palette:
    position, side = phase.position, phase.scenario.person_at(phase.position.turn)
    colour, shop = PLAYER_NAMES[side], position.rulebook.shops[side]
    locked = _locked(position, phase.scenario.settings.locked_for(side))
    if isinstance(phase, PlayPhase):
        is_open = options.legal and position.credits[side]
        items = _to_buy(position, shop, options) if is_open else _closed_shop(shop)
        return Palette(colour, items + locked)
    leeway = phase.leeway(side)
    mirrored = Message("mirror-army-fixed") if leeway == "none" else None
    reasons = ((p.id, draft.why_fixed(position, side, p) or mirrored) for p in position.army(side))
    items = tuple(_to_draft(phase, side, kind) for kind in phase.kinds_on_offer(side))
    return Palette(
        side=colour,
        items=items + locked if leeway == "change" else items,
        fixed=tuple(FixedPiece(piece, reason) for piece, reason in reasons if reason),
        army=draft.army_code(position, side),
        walled_in=tuple(piece.id for piece in draft.walled_in(position, side)),
    )


def _locked(position: Position, keys: tuple[str, ...]) -> tuple[PaletteItem, ...]:
    # What chance may turn a piece into is what the packs and bans allow, locked or not.
    allowed = {kind.key for kind in position.rulebook.forms} if keys else set()
    return tuple(
        PaletteItem(key, (), is_locked=True) for key in dict.fromkeys(keys) if key in allowed
    )


def _to_draft(phase: DraftPhase, side: Side, kind: Kind) -> PaletteItem:
    setup = phase.position
    reason = why_nowhere(setup, side, kind)
    is_open = reason is None and phase.may_draft(side)
    return PaletteItem(
        kind.key, names_of(vacancies(setup, side, kind)) if is_open else (), reason=reason
    )


def _to_buy(
    position: Position, shop: tuple[Kind, ...], options: Options
) -> tuple[PaletteItem, ...]:
    free = defaultdict[str | None, list[str]](list)
    for option in options.legal:
        free[option.buys].append(option.target)
    return tuple(
        PaletteItem(kind.key, tuple(free[kind.key]))
        if kind.key in free
        else PaletteItem(kind.key, (), reason=why_not_bought(position, kind))
        for kind in shop
    )


@lru_cache(maxsize=128)
def _closed_shop(shop: tuple[Kind, ...]) -> tuple[PaletteItem, ...]:
    return tuple(PaletteItem(kind.key, ()) for kind in shop)
