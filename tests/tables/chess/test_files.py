import json
from dataclasses import replace

import pytest

from parlour import IllegalAction
from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess.profile import Army, Preferences, Profile, Tally
from parlour.tables.chess.rooms import MOST_ROOMS
from parlour.tables.files import LARGEST_FILE
from tests.tables.chess.helpers import (
    act,
    as_upload,
    drafting,
    exported,
    in_room,
    playing,
    refusal,
    stored,
)

ROOKS = "white rook a1, black rook b8"
SEASONED = Profile(
    preferences=Preferences(level="hard", sound=False),
    achievements=("joke",),
    tallies=(Tally("easy", wins=3, losses=1),),
    armies=(Army("Mine", "king:a1"),),
    design=Design(name="Drächen"),
)
TEXT = exported(playing(ROOKS, profile=SEASONED))
PRETTY = json.dumps(json.loads(TEXT), indent=4, sort_keys=True, ensure_ascii=False)


def loaded(data, table=None):
    table = table or drafting()
    table.handle(do.LoadFile(as_upload(data)))
    return table


def edited(old, new, text=TEXT):
    assert old in text
    return text.replace(old, new)


def test_a_file_restores_the_game_and_the_profile():
    assert loaded(TEXT).view() == playing(ROOKS, profile=SEASONED).view()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_loads_the_same_however_an_editor_has_saved_it(encoding, mark, line_end):
    data = f"{mark}{PRETTY}\n".replace("\n", line_end).encode(encoding)
    assert stored(loaded(data)) == stored(loaded(TEXT))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        pytest.param("", "it is empty", id="empty"),
        pytest.param(TEXT[:-40], "cut short", id="truncated"),
        pytest.param(TEXT.encode("utf-16")[:-41], "cut short", id="truncated-utf-16"),
        pytest.param('{"name": "parlour"}', "wasn’t saved by Point Draft", id="foreign"),
        pytest.param("1. e4 e5", "wasn’t saved by Point Draft", id="pgn"),
        pytest.param(b"\x89PNG\r\n", "isn’t text", id="picture"),
        pytest.param(edited('chess","format":1', 'chess","format":2'), "newer", id="newer"),
        pytest.param(edited('"rules":1', '"rules":99'), "newer", id="newer-rules"),
        pytest.param(edited('e":{"format":1', 'e":{"x":0,"format":2'), "newer", id="newer-profile"),
        pytest.param(TEXT.ljust(LARGEST_FILE + 1), "larger than 2.5 MB", id="oversized"),
        pytest.param(edited('"wins":3', '"wins":-3'), "negative", id="impossible"),
        pytest.param(edited("ABCDE", "", exported(in_room(ROOKS))), "proper code", id="bad-code"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_as_soon_as_it_is_previewed(data, words):
    with pytest.raises(IllegalAction, match=words):
        drafting().answer(do.PreviewFile(as_upload(data)))
    assert words in refusal(drafting(), do.LoadFile(as_upload(data)))


def test_a_file_of_exactly_the_largest_size_loads():
    assert loaded(TEXT.ljust(LARGEST_FILE)).view().phase == "play"


def test_a_preview_says_what_would_change_and_changes_nothing():
    table = drafting()
    before = stored(table)
    assert table.answer(do.PreviewFile(as_upload(TEXT))).lines == (
        "Opens a game against the AI: White to move, after 0 actions.",
        "Adds 1 achievement. You keep every one that you have.",
        "Adds to your wins, draws and losses.",
        "Adds 1 saved army.",
        "Sets your custom piece to “Drächen”.",
        "Takes on the file’s settings.",
    )
    assert stored(table) == before


def test_loading_merges_the_profiles_and_loses_nothing_even_when_done_twice():
    own = replace(
        Profile(),
        achievements=("first-win",),
        tallies=(Tally("easy", wins=1, draws=2),),
        armies=(Army("Mine", "king:h1"),),
    )
    table = loaded(TEXT, loaded(TEXT, drafting(profile=own)))
    profile = table.profile()
    assert profile.achievements == ("first-win", "joke")
    assert profile.tally("easy") == Tally("easy", wins=3, draws=2, losses=1)
    assert profile.armies == (Army("Mine", "king:h1"), Army("Mine (2)", "king:a1"))
    assert table.view().settings.locked == ()


def test_loading_keeps_the_rooms_of_this_device():
    table = in_room(ROOKS)
    act(table, "a1a2")
    other = in_room(ROOKS)
    act(other, "a1a3")
    loaded(exported(other), table).handle(do.JoinRoom("ABCDE"))
    assert (table.view().actions, len(table.view().profile.rooms)) == (1, 2)


def test_a_damaged_room_is_left_out_and_the_rest_of_the_file_loads():
    table = in_room(ROOKS, profile=SEASONED)
    table.handle(do.LeaveRoom())
    text = edited("PDC1:", "PDC1:AAAA", exported(table))
    lines = drafting().answer(do.PreviewFile(as_upload(text))).lines
    assert "Leaves out room ABCDE, which is damaged." in lines
    profile = loaded(text).profile()
    assert (profile.achievements, profile.parked) == (("joke",), ())


def test_a_file_whose_rooms_would_not_fit_is_refused_as_soon_as_it_is_previewed():
    table = drafting(50)
    for _ in range(MOST_ROOMS):
        table.handle(do.CreateRoom())
    with pytest.raises(IllegalAction, match="Delete one"):
        table.answer(do.PreviewFile(as_upload(exported(in_room(ROOKS)))))
