"""Everything that the page shows of a game."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from parlour.chess import draft, story
from parlour.chess.ai.levels import LEVELS
from parlour.chess.check import is_in_check
from parlour.chess.endings import QUIET_TURNS, REPETITIONS
from parlour.chess.kinds import Kind
from parlour.chess.moves import home_squares
from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.position import Position
from parlour.chess.refusals import why_not_placed
from parlour.chess.settings import Settings
from parlour.chess.squares import PLAYER_NAMES, WHITE, PlayerName, Side
from parlour.chess.status import NOBODY, PieceId
from parlour.tables.chess import armies, rooms
from parlour.tables.chess.achievements import ACHIEVEMENTS
from parlour.tables.chess.almanac import Article, custom_article
from parlour.tables.chess.board import Board, board_of, names
from parlour.tables.chess.options import Option, Options, options_of
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Army, Preferences, Profile, Tally
from parlour.tables.chess.saved import Turn
from parlour.tables.chess.sitting import Sitting
from parlour.tables.clocks import Clock

_ACTIONS_IN_THE_LOG: Final = 40
_DRAW_WARNING_TURNS: Final = 20


@dataclass(frozen=True, slots=True)
class Ware:
    """A kind in the palette or the Shop."""

    kind: str
    squares: tuple[str, ...]
    """Where it can be put now."""
    lock: str | None
    """How to unlock it, if it is locked."""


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
        status=_status(sitting, is_addressed=sitting.room is None or profile is None),
        cautions=tuple(_draw_warnings(play) if play else _draft_warnings(position, person)),
        board=board_of(position, last_move(turns)),
        points=position.points[person],
        credits=position.credits[person],
        wares=_wares(sitting, person, options.legal),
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


def _draft_status(sitting: Sitting) -> str:
    position = sitting.position
    if sitting.awaits_ai:
        return "Black is drafting its army…"
    if all(
        kind.cost > position.points[sitting.turn] for kind in position.rulebook.shops[sitting.turn]
    ):
        return "Your points are spent. Press Done to play."
    ranks = "1 or 2" if sitting.turn == WHITE else "7 or 8"
    return f"Pick a piece, then a square on rank {ranks}."


def _status(sitting: Sitting, is_addressed: bool) -> str:
    position, side = sitting.position, PLAYER_NAMES[sitting.turn].title()
    if not isinstance(sitting.stage, Play):
        return _draft_status(sitting)
    if result := sitting.stage.result:
        return f"{story.ending(result)[0]}."
    if sitting.is_paused:
        return "The clocks are paused."
    check = "Check! " if is_in_check(position, position.turn) else ""
    if sitting.awaits_ai:
        return f"{check}Black is thinking…"
    if sitting.stage.wants_hint:
        return f"{check}Looking for a good move…"
    if chaser := position.find(position.chaser):
        return f"Follow-up: the {chaser.form.name} may act again, or you can end the turn."
    return f"{check}{'Your move' if is_addressed else f'{side} to move'}."


def _draft_warnings(setup: Position, side: Side) -> list[str]:
    points = setup.points[side]
    has_shop = any(piece.kind.buys for piece in setup.all_pieces())
    fate = "they carry over to the Shop" if has_shop else "they are lost when you press Done"
    unspent = [f"Unspent points ({points}): {fate}."] if points else []
    return draft.cautions(setup, side) + unspent


def _draw_warnings(play: Play) -> list[str]:
    if play.result is not None:
        return []
    seen, turns_left = play.match.seen, QUIET_TURNS - play.match.position.quiet_turns
    warnings = []
    if seen.count(seen[-1]) == REPETITIONS - 1:
        warnings.append("This position has stood twice. A third time is a draw.")
    if turns_left <= _DRAW_WARNING_TURNS:
        moves = story.count((turns_left + 1) // 2, "move")
        warnings.append(f"A draw in {moves}, unless a piece is taken or a Pawn moves.")
    return warnings


def _wares(sitting: Sitting, person: Side, options: tuple[Option, ...]) -> tuple[Ware, ...]:
    position, settings = sitting.position, sitting.settings

    def squares(kind: Kind) -> tuple[str, ...]:
        if isinstance(sitting.stage, Play):
            return tuple(o.target for o in options if o.piece is None and o.button == kind.key)
        homes = () if sitting.awaits_ai else home_squares(person, kind)
        return names([s for s in homes if why_not_placed(position, person, kind, s) is None])

    # What chance may turn a piece into is what the packs and bans allow, locked or not.
    locked = [
        Ware(each.unlocks.key, (), each.task)
        for each in ACHIEVEMENTS
        if each.unlocks in position.rulebook.forms and each.unlocks.key in settings.locked
    ]
    shop = position.rulebook.shops[person]
    return (*(Ware(kind.key, squares(kind), None) for kind in shop), *locked)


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
