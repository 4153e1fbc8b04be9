"""Seeded commands and questions, most of them valid, as a restless player would send them."""

from parlour.chess.ai.levels import LEVELS
from parlour.chess.core.squares import SQUARE_NAMES
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from parlour.local.chess import copied_text
from parlour.local.chess.commands import (
    AdjustArmy,
    CopyRoom,
    CreateRoom,
    DeleteArmy,
    DeleteRoom,
    JoinRoom,
    LeaveRoom,
    NewGame,
    PasteRoom,
    Rematch,
    SaveArmy,
    SetPreferences,
)
from parlour.local.chess.profile import Preferences
from parlour.local.files import LoadFile, PreviewFile
from parlour.tables.chess.commands import (
    AcceptResignation,
    Act,
    AgreeDraw,
    AgreeTakeback,
    CopyArmy,
    Done,
    Erase,
    FillArmy,
    FindThreats,
    ListMoves,
    LoadArmy,
    LookBack,
    OfferDraw,
    Pause,
    Place,
    RandomArmy,
    Relocate,
    ResetSetup,
    Resign,
    SaveDesign,
    SetBan,
    SetBudgets,
    SetClock,
    SetDraftClock,
    SetDraftKind,
    SetNeutrals,
    SetPack,
    SetPower,
    SetPrices,
    SetTakebacks,
    Sketch,
    Undo,
    UndoDraft,
)
from parlour.tables.chess.guide import guide
from parlour.tables.clocks import TimeControl
from parlour.tables.files import ExportFile
from parlour.tables.links import ShareGame
from tests.chess.random_games import random_design
from tests.local.browser import as_upload
from tests.local.chess.helpers import exported, shared

NONSENSE = ("", " ", "e9", "king", "end", "pawn@", "@e2", "a1*", "٣", "x" * 500)
KEYS = (*(kind.key for kind in DRAFTABLE), "custom", "super", "rat", "bear")
SIDES = ("white", "black", "random")
READY = tuple(army.code for army in guide().ready_armies)
HOME_SQUARES = SQUARE_NAMES[:16] + SQUARE_NAMES[48:]


def random_command(rng, browser, view):
    """Mostly one that suits the phase."""
    if rng.random() < 0.15:
        return rng.choice((_drafting, _playing, _aside, _aside))(rng, browser, view)
    if view.phase == "setup":
        return _drafting(rng, browser, view)
    if view.options.legal and rng.random() < 0.9:
        return Act(_eventful(rng, view), is_confirmed=rng.random() < 0.7)
    return _playing(rng, browser, view)


def random_query(rng, browser, view):
    return rng.choice(
        (
            lambda: LookBack(rng.randint(-1, view.actions + 1)),
            lambda: Sketch(_design(rng) or Design()),
            lambda: ListMoves(rng.randint(-1, view.actions + 1)),
            lambda: FindThreats(rng.choice(SIDES[:2]), rng.randint(-1, view.actions + 1)),
            ShareGame,
            CopyArmy,
            CopyRoom,
            ExportFile,
            lambda: PreviewFile(_word(rng, [as_upload(exported(browser))])),
        )
    )()


def _word(rng, words):
    return rng.choice(NONSENSE if rng.random() < 0.15 or not words else tuple(words))


def _eventful(rng, view):
    if view.chaser and rng.random() < 0.3:
        return "end"
    lively = [option for option in view.options.legal if option.type != "move"]
    return rng.choice(lively if lively and rng.random() < 0.7 else view.options.legal).action


def _design(rng):
    return rng.choice((None, random_design(rng), random_design(rng), Design(rng.choice(NONSENSE))))


def _drafting(rng, browser, view):
    square, is_on = _word(rng, HOME_SQUARES), rng.random() < 0.7
    return rng.choice(
        (
            *[Place(_word(rng, KEYS), square)] * 3,
            *[Done(is_confirmed=True), RandomArmy()] * 2,
            Erase(square),
            Relocate(square, _word(rng, HOME_SQUARES)),
            ResetSetup(),
            *[UndoDraft(), FillArmy(), SetPrices(rng.choice(("classic", "fair")))],
            LoadArmy(_word(rng, READY)),
            SetPack(_word(rng, PACKS), is_on),
            SetBan(_word(rng, KEYS), is_on),
            SetNeutrals(is_on),
            SetPower(_word(rng, [None, *POWERS])),
            SetClock(rng.choice((None, TimeControl(rng.randint(-5, 60), rng.randint(-1, 5))))),
            SaveDesign(_design(rng)),
            *[_term(rng)] * 2,
        )
    )


def _term(rng):
    return rng.choice(
        (
            SetDraftKind(rng.choice(("open", "blind", "mirror"))),
            SetBudgets((rng.randint(5, 85), rng.randint(5, 85))),
            SetDraftClock(rng.choice((None, 60, 61))),
            SetTakebacks(rng.random() < 0.7),
        )
    )


def _playing(rng, browser, view):
    squares = f"{rng.choice(SQUARE_NAMES)}{rng.choice(('', '*'))}{rng.choice(SQUARE_NAMES)}"
    purchase = f"{rng.choice(KEYS)}@{rng.choice(SQUARE_NAMES)}"
    barred = [option.action for option in view.options.barred]
    return rng.choice(
        (
            *[Act(_word(rng, [squares, purchase, *barred])), Undo(), Pause(False)] * 4,
            *(
                Pause(True),
                Resign(),
                AgreeDraw(),
                AgreeTakeback(),
                OfferDraw(),
                AcceptResignation(),
                Rematch(),
                AdjustArmy(),
            ),
            NewGame(_word(rng, [None, READY[0]])),
        )
    )


def _aside(rng, browser, view):
    code = _word(rng, [room.code for room in browser.local.games])
    return rng.choice(
        (
            lambda: SetPreferences(
                Preferences(rng.choice((*LEVELS, "skill")), side=rng.choice(SIDES))
            ),
            lambda: SaveDesign(_design(rng)),
            lambda: SaveArmy(_word(rng, "AB")),
            lambda: DeleteArmy(_word(rng, "AB")),
            lambda: LoadFile(_word(rng, [as_upload(exported(browser))])),
            lambda: PasteRoom(_word(rng, [copied_text.pack(shared(browser))])),
            lambda: JoinRoom(code),
            lambda: DeleteRoom(code),
            CreateRoom,
            LeaveRoom,
        )
    )()
