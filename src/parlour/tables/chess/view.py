"""Everything that the page shows of a game."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from parlour.chess import draft
from parlour.chess.ai.levels import LEVELS
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, WHITE, PlayerName, Side
from parlour.chess.core.status import NOBODY, PieceId
from parlour.chess.explain import story
from parlour.chess.explain.refusals import why_not_bought, why_not_placed, why_nowhere
from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.tables.chess import armies, rooms
from parlour.tables.chess.achievements import ACHIEVEMENTS
from parlour.tables.chess.almanac import Article, custom_article
from parlour.tables.chess.board import Board, board_of, names
from parlour.tables.chess.options import Option, Options, options_of
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Army, Preferences, Profile, Tally
from parlour.tables.chess.saved import Turn
from parlour.tables.chess.sitting import Sitting
from parlour.tables.chess.status import cautions_of, status_of
from parlour.tables.clocks import Clock

_ACTIONS_IN_THE_LOG: Final = 40


@dataclass(frozen=True, slots=True)
class Ware:
    """A kind in the palette or the Shop."""

    kind: str
    squares: tuple[str, ...]
    """Where it can be put now."""
    lock: str | None
    """How to unlock it, if it is locked."""
    reason: str | None
    """Why it can be put nowhere, while it could be picked."""


@dataclass(frozen=True, slots=True)
class Fixed:
    """A piece of the drafting side's that the draft can't move or remove."""

    piece: PieceId
    reason: str


@dataclass(frozen=True, slots=True)
class Told:
    number: int
    side: PlayerName
    story: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ending:
    winner: PlayerName | None
    headline: str
    explanation: str


@dataclass(frozen=True, slots=True)
class Trophy:
    name: str
    task: str
    unlocks: str | None
    is_earned: bool


@dataclass(frozen=True, slots=True)
class RoomListing:
    code: str
    summary: str


@dataclass(frozen=True, slots=True)
class ProfileView:
    preferences: Preferences
    trophies: tuple[Trophy, ...]
    tallies: tuple[Tally, ...]
    armies: tuple[Army, ...]
    design: Design | None
    rooms: tuple[RoomListing, ...]


@dataclass(frozen=True, slots=True)
class View:
    phase: Literal["setup", "play", "over"]
    turn: PlayerName
    awaits_ai: bool
    status: str
    cautions: tuple[str, ...]
    board: Board
    points: int
    """Those of the person to move; against the AI, always White's. So are the credits."""
    credits: int
    wares: tuple[Ware, ...]
    fixed: tuple[Fixed, ...]
    army: str
    """The code of the army being drafted."""
    options: Options
    chaser: PieceId | None
    """The piece whose follow-up is open."""
    hint: str | None
    can_undo: bool
    actions: int
    log: tuple[Told, ...]
    ending: Ending | None
    clock: Clock | None
    room: str | None
    settings: Settings
    custom: Article | None
    rival: Article | None
    """Black's custom piece, where that isn't White's."""
    profile: ProfileView


_NO_PROFILE: Final = ProfileView(Preferences(), (), (), (), None, ())


def view_of(sitting: Sitting, profile: Profile | None) -> View:
    """An online game has no profile, and its view speaks to the side to move."""
    position, settings = sitting.position, sitting.settings
    play = sitting.stage if isinstance(sitting.stage, Play) else None
    turns = play.turns if play else []
    person = WHITE if sitting.room is None else position.turn
    is_to_act = sitting.is_live and not sitting.awaits_ai and not sitting.is_paused
    options = _options(position) if is_to_act else Options()
    rival = settings.rivals_custom
    return View(
        phase="setup" if play is None else "over" if play.result else "play",
        turn=PLAYER_NAMES[position.turn],
        awaits_ai=sitting.awaits_ai,
        status=status_of(sitting, is_addressed=sitting.room is None or profile is None),
        cautions=tuple(cautions_of(sitting, person)),
        board=board_of(position, last_move(turns)),
        points=position.points[person],
        credits=position.credits[person],
        wares=_wares(sitting, person, options.legal),
        fixed=() if play else _fixed(position, person),
        army="" if play else armies.code_of(position, person),
        options=options,
        chaser=position.chaser if is_to_act and position.chaser != NOBODY else None,
        hint=play.hint if play and is_to_act else None,
        can_undo=play is not None and play.can_undo and sitting.room is None,
        actions=len(turns),
        log=tuple(told(turns, n) for n in range(1, len(turns) + 1)[-_ACTIONS_IN_THE_LOG:]),
        ending=Ending(play.result.winner, *story.ending(play.result))
        if play and play.result
        else None,
        clock=sitting.clock,
        room=sitting.room,
        settings=settings,
        custom=custom_article(settings.custom) if settings.custom else None,
        rival=custom_article(rival, custom.RIVAL) if rival else None,
        profile=_profile_view(sitting, profile) if profile else _NO_PROFILE,
    )


def told(turns: list[Turn], number: int) -> Told:
    return Told(number, turns[number - 1].side, turns[number - 1].story)


def last_move(turns: list[Turn]) -> tuple[str, ...]:
    """The squares of the latest turn, all its follow-ups included."""
    squares: tuple[str, ...] = ()
    for turn in reversed(turns):
        if turn.side != turns[-1].side:
            break
        squares += turn.squares
    return tuple(sorted(set(squares)))


@lru_cache(maxsize=16)
def _options(position: Position) -> Options:
    """A position in play never changes, and a command that leaves it alone should stay quick."""
    return options_of(position)


def _wares(sitting: Sitting, person: Side, options: tuple[Option, ...]) -> tuple[Ware, ...]:
    position, settings = sitting.position, sitting.settings

    def squares(kind: Kind) -> tuple[str, ...]:
        if isinstance(sitting.stage, Play):
            return tuple(o.target for o in options if o.piece is None and o.button == kind.key)
        homes = () if sitting.awaits_ai else home_squares(person, kind)
        return names([s for s in homes if why_not_placed(position, person, kind, s) is None])

    def ware(kind: Kind) -> Ware:
        free, reason = squares(kind), None
        if not free and not isinstance(sitting.stage, Play):
            reason = why_nowhere(position, person, kind)
        elif not free and options and position.credits[person]:
            reason = why_not_bought(position, kind)
        return Ware(kind.key, free, None, reason)

    # What chance may turn a piece into is what the packs and bans allow, locked or not.
    locked = [
        Ware(each.unlocks.key, (), each.task, None)
        for each in ACHIEVEMENTS
        if each.unlocks in position.rulebook.forms and each.unlocks.key in settings.locked
    ]
    return (*map(ware, position.rulebook.shops[person]), *locked)


def _fixed(setup: Position, side: Side) -> tuple[Fixed, ...]:
    reasons = ((piece.id, draft.why_fixed(setup, side, piece)) for piece in setup.army(side))
    return tuple(Fixed(piece, reason) for piece, reason in reasons if reason)


def _profile_view(sitting: Sitting, profile: Profile) -> ProfileView:
    open_room = [RoomListing(sitting.room, rooms.summary(sitting))] if sitting.room else []
    return ProfileView(
        preferences=profile.preferences,
        trophies=tuple(
            Trophy(
                each.name,
                each.task,
                each.unlocks.name if each.unlocks else None,
                each.key in profile.achievements,
            )
            for each in ACHIEVEMENTS
        ),
        tallies=tuple(profile.tally(level) for level in LEVELS),
        armies=profile.armies,
        design=profile.design,
        rooms=(*open_room, *(RoomListing(g.room, g.summary) for g in profile.parked if g.room)),
    )
