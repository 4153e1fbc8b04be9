"""Browsers that open at a draft or a layout, and short ways to act in them."""

import json
import re

import pytest
from msgspec.structs import replace

from parlour.chess.ai.bot import Answer
from parlour.chess.formats.notation import layout_text
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings
from parlour.local.chess import copied_text
from parlour.local.chess.commands import CopyRoom
from parlour.local.chess.games import StoredGame, record_id
from parlour.local.chess.profile import Preferences, Profile
from parlour.local.chess.progress import Progress
from parlour.local.chess.results import Tally
from parlour.local.files import LoadFile, PreviewFile
from parlour.protocol.saves import Index
from parlour.tables import codec
from parlour.tables.chess.commands import Act, Done, LoadArmy, TakeHint
from parlour.tables.chess.scenario import Scenario, SetPosition
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from parlour.tables.files import ExportFile
from parlour.tables.records import FORMAT
from parlour.tables.seats import Aids, Seat
from parlour.text import Message
from parlour.text.english import say
from tests.local.browser import Browser, Refused, as_upload

COLOURS = ("white", "black")
EASY = Profile(
    preferences=Preferences(level="easy"), progress=Progress(has_skipped_first_lesson=True)
)
ROOKS = "white rook a1, black rook b8"
MATE_IN_ONE = "white king h1, white rook a1, black king h8, black pawn g7, black pawn h7"
"""By a1a8."""


def preferring(profile=EASY, **preferences):
    return replace(profile, preferences=replace(profile.preferences, **preferences))


def drafting(seed=1, profile=EASY):
    return Browser("chess", profile=profile, seed=seed)


def playing(layout, *, side="white", code=None, control=None, profile=EASY, seed=7, **options):
    """The player has the move. A King that the layout leaves out stands on h1 or h8."""
    kings = [king for king in ("white king h1", "black king h8") if king[:-2] not in layout]
    purses = {name: options.pop(name, (0, 0)) for name in ("points", "credits")}
    people, locked = COLOURS if code else (side,), tuple(profile.locks)
    scenario = Scenario(
        seats=tuple(Seat(colour, None if colour in people else "easy") for colour in COLOURS),
        aids=Aids(undo=not code, hints=not code, pause=True),
        settings=Settings(tuple(PACKS), owners=people, locked=locked, **options),
        time_control=control,
        start=SetPosition(", ".join([*kings, layout]), side, **purses),
    )
    index = Index(FORMAT, record_id(code), code=code)
    records = {index.open: ChessTable.start(scenario, seed).record()}
    return Browser("chess", profile=profile, index=index, records=records, seed=100)


def hinted(layout, **options):
    """As `playing`, once a hint has been taken, so that its positions can be analysed."""
    browser = playing(layout, **options)
    browser.send(TakeHint())
    return Browser("chess", **browser.storage, seed=100)


def for_two(layout, **options):
    return playing(layout, code="ABCDE", **options)


def as_side(side, text):
    """A layout or actions, written for a player on White, as they are for one on `side`."""
    if side == "white":
        return text
    text = re.sub("white|black", lambda found: COLOURS[found[0] == "white"], text)
    text = re.sub(r"giant ([a-h])(\d)", lambda found: f"giant {found[1]}{int(found[2]) - 1}", text)
    return re.sub(r"(?<=[a-h])\d", lambda found: str(9 - int(found[0])), text)


def act(browser, actions):
    """Plays actions for whichever side is to move, the AI included. Returns the last events."""
    for action in actions.split():
        if browser.view.turn == browser.seat:
            events = browser.send(Act(action, is_confirmed=True))
        else:
            events = browser.finish(Answer(action))
    return events


def draft_army(browser, code):
    """Drafts the army and finishes the draft. Returns the events of Done."""
    browser.send(LoadArmy(code))
    return browser.send(Done(is_confirmed=True))


def refusal(browser, command):
    """The reason, having checked that nothing changed."""
    before = browser.storage
    with pytest.raises(Refused) as raised:
        browser.send(command)
    browser.checkpoint()
    assert browser.storage == before
    return str(raised.value)


def english(text):
    """A message, as JSON, in words."""
    return say(codec.convert(text, Message, "message"))


def remarks(events):
    return [english(event["text"]) for event in events if event["type"] == "remarked"]


def shown(browser):
    return browser.view, browser.private, browser.local


def layout(browser):
    return layout_text(StoredGame.read(browser.record, browser.local.code).table.position)


def army(browser):
    return browser.view.palette.army


def palette(browser):
    """The kinds that can be drafted or bought."""
    return [item.kind for item in browser.view.palette.items if not item.is_locked]


def earned(browser):
    return {say(each.name) for each in browser.local.achievements if each.is_earned}


def tallies(browser):
    """Those that count a game."""
    return [tally for tally in browser.local.tallies if tally != Tally(tally.level)]


def listed(browser):
    return {game.code: say(game.summary) for game in browser.local.games}


def exported(browser):
    return browser.ask(ExportFile()).text


def shared(browser):
    return browser.ask(ExportFile(is_shared=True)).text


def unpacked(text):
    return copied_text.unpack(copied_text.find(text))


def copied(browser):
    return browser.ask(CopyRoom()).text


def load(browser, file):
    """Takes text, bytes or JSON. Returns what it threw away, if anything."""
    browser.send(LoadFile(as_upload(json.dumps(file) if isinstance(file, dict) else file)))
    return browser.replaced


def preview(browser, text):
    return tuple(map(say, browser.ask(PreviewFile(as_upload(text))).lines))


def busy_hotseat():
    """With clocks, powers, a Shop credit, a follow-up from d4 and a choice of actions from g4."""
    army = "white ninja d4, white super e3 ready, white cannibal g4, white pawn a2"
    return for_two(
        f"{army}, black knight g5, black pawn d5, black pawn b7",
        power="gravity-well",
        neutrals=True,
        points=(12, 0),
        credits=(1, 0),
        control=TimeControl(3600, 0),
    )
