"""No refusal, preview or notice repeats more than a line of its input, whichever field is long."""

import json
from contextlib import suppress

import pytest
from msgspec import inspect

from parlour.errors import IllegalAction
from parlour.local.chess import copied_text
from parlour.local.chess.commands import PasteRoom
from parlour.local.files import LoadFile
from parlour.local.session import local_game
from parlour.protocol import messages
from parlour.rooms import commands as room_commands
from parlour.rooms.room import LOBBIES
from parlour.tables import codec
from parlour.text import LONGEST_LINE, Message, quoted
from parlour.text.english import say
from tests.local.browser import BUILD, Browser, Refused, as_upload
from tests.local.chess.helpers import ROOKS, drafting, playing, preview, unpacked
from tests.rooms import helpers as rooms
from tests.samples import sample, sample_json

LONG = "q" * 20_000
MANY = 3000
LONGEST_REPLY = 3000
"""In bytes. A preview has several lines, and a step may bring a new piece's description."""

SOUND = {
    "action": "a1a2",
    "army": "king:e1",
    "bans": "queen",
    "bot": "sharp",
    "code": "king:e1",
    "kind": "pawn",
    "origin": "e1",
    "pack": "chaos",
    "packs": "chaos",
    "square": "a2",
    "target": "d1",
}
"""Values that get past the first checks, so that the field after them is reached."""


def examples(shape):
    """One for each member of a union of tagged types, with every field filled."""
    info = inspect.type_info(shape)
    return [example(member) for member in getattr(info, "types", [info])]


def example(info, name=""):
    match info:
        case inspect.StructType() | inspect.DataclassType():
            tag = {"type": info.tag} if getattr(info, "tag", None) else {}
            return tag | {field.name: example(field.type, field.name) for field in info.fields}
        case inspect.UnionType():
            return example(info.types[0], name)
        case inspect.VarTupleType():
            return [example(info.item_type, name)]
        case inspect.LiteralType():
            return info.values[0]
        case inspect.IntType():
            return info.ge or 10
        case inspect.BoolType():
            return True
    return SOUND.get(name, "Ann")


def swollen(data, seen=None, path=()):
    """Copies with one place made long. Of a list's items, each field is tried once."""
    seen = set() if seen is None else seen
    if path not in seen:
        seen.add(path)
        yield from longer(data)
    if isinstance(data, dict):
        for key, value in data.items():
            yield from (data | {key: new} for new in swollen(value, seen, (*path[-1:], key)))
    elif isinstance(data, list):
        for at, value in enumerate(data):
            for new in swollen(value, seen, (*path[-1:], "[]")):
                yield [*data[:at], new, *data[at + 1 :]]


def longer(value):
    if isinstance(value, dict):
        yield value | {LONG: next(iter(value.values()), 1)}
    elif isinstance(value, list) and value:
        yield value + value[-1:] * min(MANY, 100_000 // len(json.dumps(value[-1])))
    elif isinstance(value, str):
        yield from (LONG, f"{value}{' ' * len(LONG)}")
    else:
        yield 10**19 if type(value) is int else LONG


def assert_short(reply, sent, usual=0):
    text = codec.encode(reply)
    is_short = len(text) < usual + LONGEST_REPLY and "q" * (LONGEST_LINE + 1) not in text
    assert is_short, (codec.encode(sent).replace(LONG, "LONG")[:300], text[:300])


def test_an_error_holds_one_line_of_each_value_however_deep():
    inner = Message("inner", names=(f"start{LONG}end", "two\nlines"), count=3)
    names = IllegalAction(Message("outer", cause=inner)).message.values["cause"].values["names"]
    assert (len(names[0]), names[0][:6], names[0][-4:]) == (LONGEST_LINE, "startq", "qend")
    assert names[1] == "two lines"
    assert len(quoted("\0" * 10**6)) == LONGEST_LINE


@pytest.mark.parametrize("message", examples(messages.PageMessage), ids=lambda each: each["type"])
def test_a_message(message):
    browser = Browser("chess")
    greeting = codec.size(browser.tell(type="hello", build=BUILD, game="chess"))
    for sent in swollen(message | {"build": BUILD} if "build" in message else message):
        assert_short(browser.tell(**sent), sent, greeting if sent["type"] == "hello" else 0)


def test_an_id_of_thousands_of_digits_is_not_sent_back():
    (refusal,) = Browser("ludo").tell(type="ask", id=10**4000, query=None)
    assert refusal.id is None
    assert "more than 20 digits" in say(refusal.message)


LOCAL = {"ludo": lambda: Browser("ludo"), "draft": drafting, "play": lambda: playing(ROOKS)}


@pytest.mark.parametrize("start", LOCAL.values(), ids=LOCAL)
def test_a_command_or_a_query_at_one_device(start):
    browser = start()
    own, table = local_game(browser.game).schema, browser.session._game.table.schema
    usual = codec.size((browser.view, browser.private, browser.local, browser.storage))
    for command in examples(own.command | table.command):
        for sent in swollen(command):
            (reply,) = browser.tell(type="request", id=0, revision=browser.revision, command=sent)
            if isinstance(reply, messages.Refusal):
                assert_short(reply, sent)
            else:
                assert_short(reply, sent, 2 * usual)
                browser = start()
    for query in examples(own.query | table.query):
        # An answer that opens a board holds its whole position.
        usual = max(LONGEST_REPLY, codec.size(browser.tell(type="ask", id=0, query=query)))
        for sent in swollen(query):
            assert_short(browser.tell(type="ask", id=0, query=sent), sent, usual)


def chess_draft():
    room = rooms.chess_lobby()
    room.tell("Ann", "start")
    return room


ROOMS = {
    "ludo lobby": ("ludo", lambda: rooms.DrivenRoom("ludo", "Ann")),
    "ludo": ("ludo", rooms.ludo),
    "chess lobby": ("chess", rooms.chess_lobby),
    "chess draft": ("chess", chess_draft),
    "chess": ("chess", rooms.chess),
}


@pytest.mark.parametrize(("game", "start"), ROOMS.values(), ids=ROOMS)
def test_a_command_or_a_query_in_a_room(game, start):
    room, lobby = start(), LOBBIES[game]
    table, usual = lobby.table_type.schema, max(map(len, room.sent))
    for command in examples(room_commands.Command | lobby.schema.command | table.command):
        for sent in swollen(command):
            request = {"type": "request", "id": next(room.ids), "revision": room.copy.revision}
            try:
                room.send("Ann", request | {"command": sent})
            except rooms.Refused:
                assert_short(json.loads(room.sent[-1]), sent)
            else:
                assert_short(json.loads(room.sent[-1]), sent, usual)
                assert_short(json.loads(room.head), sent, usual)
                room = start()
    for query in examples(table.query):
        for sent in swollen(query):
            with suppress(rooms.Refused):
                room.send("Ann", {"type": "ask", "id": 0, "query": sent})
            assert_short(json.loads(room.sent[-1]), sent, LONGEST_REPLY)


def brief(file):
    """With the start of its log alone, so that there is little to replay."""
    return file | {"game": file["game"] | {"log": file["game"]["log"][:3]}}


def with_profile(file, profile):
    return sample_json(file) | {"profile": sample_json(profile)}


FILES = {
    "chess 1": ("chess", sample_json("chess-hotseat.file.json")),
    "chess 2": ("chess", sample_json("chess-2-file.json")),
    "ludo 1": ("ludo", with_profile("ludo-1-file.json", "ludo-1-profile-with-games.json")),
    "ludo 2": ("ludo", with_profile("ludo-2-file.json", "ludo-2-profile.json")),
}


def notices(browser, command):
    try:
        events = browser.send(command)
    except Refused as refusal:
        return str(refusal)
    replaced = browser.replaced
    return events, replaced and (replaced.summary, replaced.notice), browser.index


@pytest.mark.parametrize(("game", "file"), FILES.values(), ids=FILES)
def test_a_file(game, file):
    for sent in swollen(brief(file)):
        browser, text = Browser(game), json.dumps(sent)
        try:
            assert_short(preview(browser, text), sent)
        except Refused as refusal:
            assert_short(str(refusal), sent)
        else:
            assert_short(notices(browser, LoadFile(as_upload(text))), sent)
            assert browser.reload().unreadable is None


@pytest.mark.parametrize(("game", "file"), FILES.values(), ids=FILES)
def test_what_a_browser_has_stored(game, file):
    stored = {"record": brief(file)["game"], "profile": file["profile"]}
    for part in ("record", "profile"):
        for sent in swollen(stored[part]):
            assert_short(Browser(game, **{part: sent}).unreadable, sent)


def test_a_copied_game():
    for sent in swollen(brief(unpacked(sample("chess-2-room.txt")))):
        assert_short(notices(drafting(), PasteRoom(copied_text.pack(json.dumps(sent)))), sent)


def test_a_preview_names_only_the_first_of_many_things():
    armies = [{"name": f"{LONG[:1000]}{number}", "code": "?"} for number in range(100)]
    file = FILES["chess 2"][1]
    lines = preview(drafting(), json.dumps(file | {"profile": {"format": 2, "armies": armies}}))
    assert "Leaves out 90 more." in lines
    results = {str(number): {"people": [f"P{number}"], "winner": None} for number in range(100)}
    file = FILES["ludo 2"][1] | {"profile": {"format": 2, "results": results}}
    assert preview(Browser("ludo"), json.dumps(file))[-1].endswith("P8, P9, 90 more.")
