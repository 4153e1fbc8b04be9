import json

import pytest
from msgspec.structs import replace

from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.local.chess.commands import (
    CreateRoom,
    JoinRoom,
    LeaveRoom,
    NewGame,
    SetPreferences,
)
from parlour.local.chess.games import MOST_FOR_TWO
from parlour.local.chess.profile import Preferences, Profile, SavedArmy
from parlour.local.chess.results import Outcome, Results, Tally
from parlour.local.files import LoadFile
from parlour.tables.chess.scenario import Draft, PresetArmy, Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.files import LARGEST_FILE, GameInFile, write
from parlour.tables.seats import Seat
from tests.local.browser import Refused, as_json, as_upload
from tests.local.chess.helpers import (
    ROOKS,
    act,
    drafting,
    earned,
    exported,
    for_two,
    listed,
    load,
    playing,
    preview,
    refusal,
    shown,
    tallies,
)
from tools.costly_files import long_chess_game

WIN = Outcome("easy", "wins")
SEASONED = Profile(
    preferences=Preferences(level="hard", sound=False),
    achievements=("joke",),
    results=Results({"a": WIN, "b": WIN, "c": WIN, "d": Outcome("easy", "losses")}),
    armies=(SavedArmy("Mine", "king:a1"),),
    design=Design(name="Drächen"),
)
TEXT = exported(playing(ROOKS, profile=SEASONED))
PRETTY = json.dumps(json.loads(TEXT), indent=4, sort_keys=True, ensure_ascii=False)


def loaded(data, browser=None):
    browser = browser or drafting()
    load(browser, data)
    return browser


def edited(old, new, text=TEXT):
    assert old in text
    return text.replace(old, new)


def test_a_file_restores_the_game_and_the_profile():
    assert shown(loaded(TEXT)) == shown(playing(ROOKS, profile=SEASONED))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_loads_the_same_however_an_editor_has_saved_it(encoding, mark, line_end):
    data = f"{mark}{PRETTY}\n".replace("\n", line_end).encode(encoding)
    assert loaded(data).storage == loaded(TEXT).storage


@pytest.mark.parametrize(
    ("data", "words"),
    [
        pytest.param("", "It is empty", id="empty"),
        pytest.param(TEXT[:-40], "cut short", id="truncated"),
        pytest.param(TEXT.encode("utf-16")[:-41], "cut short", id="truncated-utf-16"),
        pytest.param('{"name": "parlour"}', "wasn’t saved by Point Draft", id="foreign"),
        pytest.param("1. e4 e5", "wasn’t saved by Point Draft", id="pgn"),
        pytest.param(b"\x89PNG\r\n", "isn’t text", id="picture"),
        pytest.param(edited('chess","format":2', 'chess","format":3'), "newer", id="newer"),
        pytest.param(edited('"rules":1', '"rules":99'), "newer", id="newer-rules"),
        pytest.param(
            edited('ile":{"format":2', 'ile":{"x":0,"format":3'), "newer", id="newer-profile"
        ),
        pytest.param(TEXT.ljust(LARGEST_FILE + 1), "larger than 6 MB", id="oversized"),
        pytest.param(edited('"losses"', '"rout"'), "results.best", id="impossible"),
        pytest.param(edited('"profile"', '"code":"ABCDE","profile"'), "no other", id="misfiled"),
        pytest.param(
            edited('"cost":3', '"cost":0', exported(drafting(profile=SEASONED))),
            "cost must",
            id="bad-piece",
        ),
        pytest.param(edited("ABCDE", "", exported(for_two(ROOKS))), "proper code", id="bad-code"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_as_soon_as_it_is_previewed(data, words):
    with pytest.raises(Refused, match=words):
        preview(drafting(), data)
    assert words in refusal(drafting(), LoadFile(as_upload(data)))


def test_a_file_of_exactly_the_largest_size_loads():
    assert loaded(TEXT.encode().ljust(LARGEST_FILE)).view.phase == "play"


def test_a_preview_says_what_would_change_and_changes_nothing():
    browser = drafting()
    before = browser.storage
    assert preview(browser, TEXT) == (
        "Opens a game against the AI: White to move, after 0 actions.",
        "Adds 1 achievement. You keep every one that you have.",
        "Adds to your wins, draws and losses.",
        "Adds 1 saved army.",
        "Sets your custom piece to “Drächen”.",
        "Takes on the file’s settings.",
    )
    assert browser.storage == before


def test_loading_merges_the_profiles_and_loses_nothing_even_when_done_twice():
    own = replace(
        Profile(),
        achievements=("first-win",),
        results=Results({"a": WIN, "d": Outcome("easy", "draws"), "e": Outcome("easy", "draws")}),
        armies=(SavedArmy("Mine", "king:h1"),),
    )
    browser = loaded(TEXT, loaded(TEXT, drafting(profile=own)))
    assert earned(browser) == {"First crown", "The joke is on you"}
    assert tallies(browser) == [Tally("easy", wins=3, draws=2)]
    assert browser.local.armies == (SavedArmy("Mine", "king:h1"), SavedArmy("Mine (2)", "king:a1"))
    assert browser.view.settings.locked == ()


def test_loading_keeps_the_rooms_of_this_device():
    browser = for_two(ROOKS)
    act(browser, "a1a2")
    other = for_two(ROOKS)
    act(other, "a1a3")
    loaded(exported(other), browser).send(JoinRoom("ABCDE"))
    assert (browser.view.actions, len(browser.local.games)) == (1, 2)


def test_a_damaged_room_is_left_out_and_the_rest_of_the_file_loads():
    browser = for_two(ROOKS, profile=SEASONED)
    browser.send(LeaveRoom())
    browser.records["ABCDE"]["snapshot"] = None
    text = exported(browser)
    assert "Leaves out room ABCDE, which is damaged." in preview(drafting(), text)
    assert (earned(loaded(text)), listed(loaded(text))) == ({"The joke is on you"}, {})


def test_a_file_whose_rooms_would_not_fit_is_refused_as_soon_as_it_is_previewed():
    browser = drafting(50)
    for _ in range(MOST_FOR_TWO):
        browser.send(CreateRoom())
    with pytest.raises(Refused, match="Delete one"):
        preview(browser, exported(for_two(ROOKS)))


@pytest.mark.parametrize("is_backup", [False, True])
def test_a_device_full_of_long_games_reads_back(is_backup):
    source, record = drafting(), as_json(long_chess_game())
    for number in range(MOST_FOR_TWO):
        source.send(CreateRoom())
        code = source.local.code
        source.send(LeaveRoom())
        source.records[code] = record | {"seed": f"{number:032x}"}
    backup = {"format": 3, "slots": {"chess": source.storage}}
    browser = loaded(json.dumps(backup) if is_backup else exported(source))
    assert {code: each["log"] for code, each in browser.records.items() if code != "ai"} == (
        dict.fromkeys(listed(source), record["log"])
    )


@pytest.mark.parametrize(
    "seats",
    [(Seat("white", "easy"), Seat("black", "hard")), (Seat("white", member=0), Seat("black"))],
    ids=["two bots", "a member"],
)
def test_a_game_with_no_seat_for_this_device_is_refused_with_the_cause(seats):
    file = write("chess", game=ChessTable.start(Scenario(seats), 1).record())
    assert "nobody at this device can play it" in refusal(drafting(), LoadFile(as_upload(file)))


def test_of_two_games_against_the_ai_in_a_file_an_empty_draft_gives_way():
    game, empty = GameInFile(playing(ROOKS).record), drafting(50).record
    assert loaded(write("chess", game=empty, others=(game,))).view.phase == "play"
    file = write("chess", game=game.record, others=(game,))
    assert "Leaves out a second game against the AI" in preview(drafting(), file)[-1]


def test_a_file_is_refused_if_the_profile_would_grow_too_large_for_a_greeting():
    huge = Profile(results=Results({"x" * 2_000_000: WIN}))
    file = LoadFile(as_upload(write("chess", profile=huge)))
    assert "too many to store" in refusal(drafting(), file)


def test_a_loaded_scenario_keeps_its_sides_and_passes_its_budgets_to_no_new_game():
    seats = Seat("white"), Seat("black", "easy")
    start = Draft((None, PresetArmy("king:e1", is_fixed=True)))
    scenario = Scenario(seats, settings=Settings(budgets=(5, 60)), start=start)
    browser = loaded(write("chess", game=ChessTable.start(scenario, 1).record()))
    browser.send(SetPreferences(Preferences(side="black")))
    assert (browser.seat, browser.private.points) == ("white", 5)
    browser.send(NewGame())
    assert (browser.seat, browser.view.settings.budgets) == ("black", (43, 43))
