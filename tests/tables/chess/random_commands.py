"""Seeded commands and questions, most of them valid, as a restless player would send them."""

from parlour.chess.ai.levels import LEVELS
from parlour.chess.core.squares import SQUARE_NAMES
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from parlour.tables.chess import commands as do
from parlour.tables.chess import rooms
from parlour.tables.chess.armies import STARTERS
from parlour.tables.chess.profile import Preferences
from parlour.tables.chess.sitting import Sitting
from parlour.tables.clocks import TimeControl
from tests.chess.random_games import random_design
from tests.tables.chess.helpers import as_upload, exported

NONSENSE = ("", " ", "e9", "king", "end", "pawn@", "@e2", "a1*", "\ud800", "٣", "x" * 500)
KEYS = (*(kind.key for kind in DRAFTABLE), "custom", "super", "rat", "bear")
HOME_SQUARES = SQUARE_NAMES[:16] + SQUARE_NAMES[48:]


def random_command(rng, table, view):
    """Mostly one that suits the phase."""
    if rng.random() < 0.15:
        return rng.choice((_drafting, _playing, _aside, _aside))(rng, table, view)
    if view.phase == "setup":
        return _drafting(rng, table, view)
    if view.options.legal and rng.random() < 0.9:
        return do.Act(_eventful(rng, view), is_confirmed=rng.random() < 0.7)
    return _playing(rng, table, view)


def random_query(rng, table, view):
    return rng.choice(
        (
            lambda: do.Review(rng.randint(-1, view.actions + 1)),
            lambda: do.Sketch(_design(rng) or Design()),
            do.CopyArmy,
            do.CopyRoom,
            do.ExportFile,
            lambda: do.PreviewFile(_word(rng, [as_upload(exported(table))])),
        )
    )()


def _word(rng, words):
    return rng.choice(NONSENSE if rng.random() < 0.15 or not words else tuple(words))


def _eventful(rng, view):
    if view.chaser and rng.random() < 0.3:
        return "end"
    lively = [option for option in view.options.legal if option.manner != "move"]
    return rng.choice(lively if lively and rng.random() < 0.7 else view.options.legal).action


def _design(rng):
    return rng.choice((None, random_design(rng), random_design(rng), Design(rng.choice(NONSENSE))))


def _drafting(rng, table, view):
    square, is_on = _word(rng, HOME_SQUARES), rng.random() < 0.7
    return rng.choice(
        (
            *[do.Place(_word(rng, KEYS), square)] * 3,
            *[do.Done(is_confirmed=True), do.RandomArmy()] * 2,
            do.Erase(square),
            do.Relocate(square, _word(rng, HOME_SQUARES)),
            do.ResetSetup(),
            do.RestoreDraft(_word(rng, [view.army]), view.settings.packs, (), _design(rng)),
            do.LoadArmy(_word(rng, [army.code for army in STARTERS])),
            do.SetPack(_word(rng, PACKS), is_on),
            do.SetBan(_word(rng, KEYS), is_on),
            do.SetNeutrals(is_on),
            do.SetPower(_word(rng, [None, *POWERS])),
            do.SetClock(rng.choice((None, TimeControl(rng.randint(-5, 60), rng.randint(-1, 5))))),
            do.SaveDesign(_design(rng)),
        )
    )


def _playing(rng, table, view):
    squares = f"{rng.choice(SQUARE_NAMES)}{rng.choice(('', '*'))}{rng.choice(SQUARE_NAMES)}"
    purchase = f"{rng.choice(KEYS)}@{rng.choice(SQUARE_NAMES)}"
    barred = [option.action for option in view.options.barred]
    return rng.choice(
        (
            *[do.Act(_word(rng, [squares, purchase, *barred])), do.Undo(), do.Pause(False)] * 4,
            *(do.Hint(), do.Pause(True), do.Resign(), do.AgreeDraw(), do.Rematch()),
            do.NewGame(_word(rng, [None, STARTERS[0].code])),
        )
    )


def _aside(rng, table, view):
    code = _word(rng, [room.code for room in view.profile.rooms])
    return rng.choice(
        (
            lambda: do.SetPreferences(Preferences(level=rng.choice(LEVELS))),
            lambda: do.SaveDesign(_design(rng)),
            lambda: do.SaveArmy(_word(rng, "AB")),
            lambda: do.DeleteArmy(_word(rng, "AB")),
            lambda: do.LoadFile(_word(rng, [as_upload(exported(table))])),
            lambda: do.PasteRoom(_word(rng, [rooms.as_text(Sitting.restore(table.record()))])),
            lambda: do.JoinRoom(code),
            lambda: do.DeleteRoom(code),
            do.CreateRoom,
            do.LeaveRoom,
        )
    )()
