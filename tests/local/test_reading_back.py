"""Whatever Parlour writes, it reads back. What can't fit is refused as it is written."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from parlour.chess.formats import armies
from parlour.chess.pieces import DRAFTABLE, custom
from parlour.chess.pieces.custom import Design
from parlour.local import limits
from parlour.local.chess import commands as do
from parlour.local.chess.games import MOST_FOR_TWO
from parlour.local.chess.profile import MOST_ARMIES, Profile, SavedArmy
from parlour.local.chess.results import OUTCOMES, Results
from parlour.local.files import LoadFile
from parlour.local.ludo.commands import NewGame, NewPlayer, SetUp
from parlour.protocol.messages import MAX_MESSAGE
from parlour.tables import codec, files
from parlour.tables.chess.commands import Act, CopyArmy, LoadArmy, Place, Resign, SaveDesign, Undo
from parlour.tables.files import LARGEST_FILE, ExportFile, GameInFile, write
from tests.local.browser import Browser, Refused, as_json, as_upload
from tests.local.chess.helpers import (
    MATE_IN_ONE,
    ROOKS,
    act,
    copied,
    drafting,
    exported,
    for_two,
    listed,
    load,
    playing,
    preview,
    refusal,
    remarks,
    shared,
    tallies,
)
from tests.local.chess.random_commands import random_command
from tests.local.ludo.helpers import finished, tallies_of
from tests.ludo.helpers import first_command
from tests.rooms import helpers as rooms
from tools.costly_files import full_device, long_chess_game, saved_armies

TEXT = st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from('"\\<[{🐉'), max_size=12)


def backup(browser):
    """The game's part of one, as the page sends it to be loaded."""
    saves = {"format": 3, "slots": {browser.game: browser.storage}}
    return json.dumps(saves, ensure_ascii=False, separators=(",", ":"))


def play_of(record):
    """A record's settings and seats follow the device that it is on."""
    return record["seed"], record["snapshot"]["phase"]["position"]["pieces"], record["log"]


def assert_reads_back(source, writers=(exported, backup)):
    """From a hello, and from each kind of file both on a fresh device and on the same one."""
    assert Browser("chess", **source.storage).unreadable is None
    for text in (writer(source) for writer in writers):
        for device in (Browser("chess", seed=900), Browser("chess", **source.storage)):
            load(device, text)
            assert (device.profile, listed(device)) == (source.profile, listed(source))
            for id, record in source.records.items():
                assert play_of(device.records[id]) == play_of(record)


@pytest.mark.parametrize("seed", range(2))
def test_all_that_random_play_writes_reads_back(seed):
    rng, browser, ways_back = Random(seed), drafting(seed), 0
    for step in range(1, 601):
        if step > 120 and ways_back:
            break
        with suppress(Refused):
            browser.send(random_command(rng, browser, browser.view))
            if browser.replaced:
                ways_back += 1
                for device in (drafting(900), Browser("chess", **browser.storage)):
                    load(device, browser.replaced.file)
        if browser.view.phase != "setup" or step % 5 == 0:
            browser.think()
        if step % 30 == 0:
            assert_reads_back(browser)
            assert preview(drafting(900), shared(browser))
            browser.send(do.CreateRoom())
    assert ways_back


def test_a_device_with_every_game_that_it_can_keep_reads_back():
    source = playing(ROOKS)
    for _ in range(MOST_FOR_TWO):
        source.send(do.CreateRoom())
        source.send(Place("pawn", "a2"))
    assert_reads_back(source)
    text, before = copied(source), listed(source)
    source.send(do.PasteRoom(text))
    for command in (do.NewGame(), do.DeleteRoom(source.local.code)):
        source.send(command)
        load(source, source.replaced.file)
        assert (listed(source), copied(source)) == (before, text)


def test_a_refusal_says_how_many_games_must_go_or_that_the_file_has_too_many():
    device, records = drafting(50), [for_two(ROOKS, seed=n).record for n in range(MOST_FOR_TWO + 1)]
    for _ in range(3):
        device.send(do.CreateRoom())

    def file_of(first, *others):
        file = write(
            "chess", game=first, others=tuple(GameInFile(each, "ABCDE") for each in others)
        )
        return LoadFile(as_upload(file))

    assert "Delete 3 to make room" in refusal(device, file_of(*records[1:]))
    assert "It holds 21 rooms" in refusal(drafting(), file_of(*records))


@settings(max_examples=15, deadline=None, derandomize=True)
@given(TEXT, TEXT)
def test_any_text_that_chess_takes_reads_back(name, emoji):
    source = drafting()
    source.send(do.CreateRoom())
    for command in (SaveDesign(Design(name, emoji)), Place("custom", "a1"), do.SaveArmy(name)):
        with suppress(Refused):
            source.send(command)
    assert_reads_back(source)
    code, device = source.ask(CopyArmy()).text, drafting(900)
    device.send(LoadArmy(code))
    assert device.ask(CopyArmy()).text == code
    device.send(do.PasteRoom(copied(source)))
    assert copied(device) == copied(source)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(TEXT)
def test_any_name_that_ludo_takes_reads_back(name):
    source = Browser("ludo")
    with suppress(Refused):
        source.send(SetUp((NewPlayer("red", name=name), NewPlayer("blue")), ()))
    source.send(first_command(source.private))
    record, texts = source.record, [exported(source), backup(source)]
    source.send(NewGame())
    for text in (*texts, source.replaced.file):
        for device in (Browser("ludo", seed=900), Browser("ludo", **source.storage)):
            load(device, text)
            assert device.reload().record == record


def test_the_longest_army_code_reads_back():
    source, key = drafting(), max((kind.key for kind in DRAFTABLE), key=len)
    design = Design("🐲" * custom.NAME_LENGTH, "🐉" * custom.EMOJI_LENGTH, cost=1)
    source.send(SaveDesign(design))
    source.send(Place("custom", "a1"))
    code = source.ask(CopyArmy()).text + f",{key}:a2" * 16
    assert armies.parse(code).design.name == design.name
    assert SavedArmy("", code).is_sound


def test_as_many_armies_as_an_earlier_release_could_merge_read_back():
    source = drafting()
    load(source, saved_armies(600).text)
    assert len(source.local.armies) == 600 > MOST_ARMIES
    assert_reads_back(source)


def lengthened(record, size):
    """The start of its log is repeated until that takes so many bytes."""
    start = record.log[1:50]
    return replace(
        record, log=[record.log[0], *start * (size // codec.size(start)), *record.log[1:]]
    )


def results_of_size(size):
    count = size // (codec.size({"0" * 12: OUTCOMES[0]}) - 1)
    return Results({f"{number:012}": OUTCOMES[0] for number in range(count)})


def test_the_longest_game_and_the_fullest_profile_that_play_can_make_fit_in_one_file():
    profile = Profile(results=results_of_size(limits.LARGEST_PROFILE - 100))
    record = lengthened(long_chess_game(), limits.LONGEST_LOG)
    source = Browser("chess", profile=profile, record=record)
    assert "no more can be stored" in refusal(source, Act(source.view.options.legal[0].action))
    device = Browser("chess", seed=900)
    load(device, exported(source))
    assert (device.profile, play_of(device.record)) == (source.profile, play_of(source.record))


def test_the_largest_that_can_be_loaded_fits_in_a_message():
    spare = 100_000
    assert len(as_upload(bytes(LARGEST_FILE))) + spare < MAX_MESSAGE
    assert limits.LARGEST_RECORD + limits.LARGEST_PROFILE + spare < MAX_MESSAGE


def test_a_game_that_would_leave_no_room_in_its_own_file_is_not_taken_in(monkeypatch):
    source, ludo = for_two(ROOKS), Browser("ludo")
    monkeypatch.setattr(limits, "LARGEST_RECORD", 100)
    for command in (LoadFile(as_upload(exported(source))), do.PasteRoom(copied(source))):
        assert "too long to store" in refusal(drafting(), command)
    assert "too long to store" in refusal(ludo, LoadFile(as_upload(exported(ludo))))


def test_a_full_log_of_chess_takes_no_move_until_one_is_undone(monkeypatch):
    browser = playing(ROOKS)
    act(browser, "a1a2 b8b7")
    monkeypatch.setattr(limits, "LONGEST_LOG", codec.size(browser.record["log"]) - 1)
    assert "no more can be stored" in refusal(browser, Act("a2a3"))
    assert "no more can be stored" in refusal(browser.reload(), Act("a2a3"))
    browser.send(Undo())
    act(browser, "a1a3 b8b7")
    browser.send(Resign())
    assert_reads_back(browser)


def test_a_full_log_of_ludo_takes_no_roll_and_can_be_replaced(monkeypatch):
    browser = Browser("ludo")
    browser.send(SetUp((NewPlayer("red"), NewPlayer("blue")), ()))
    monkeypatch.setattr(limits, "LONGEST_LOG", 1)
    browser.send(first_command(browser.private))
    assert "no more can be stored" in refusal(browser, first_command(browser.private))
    browser.send(NewGame())
    browser.send(first_command(browser.private))


def test_a_full_profile_of_chess_says_so_and_reads_back(monkeypatch):
    profile = Profile(results=results_of_size(1000))
    monkeypatch.setattr(limits, "LARGEST_PROFILE", profile.size)
    browser = playing(MATE_IN_ONE, profile=profile)
    before = tallies(browser)
    assert remarks(act(browser, "a1a8")) == [
        "Your records are full, so new results aren’t counted."
    ]
    assert tallies(browser) == before
    assert_reads_back(browser)
    browser.send(do.NewGame())
    assert "too many to store" in refusal(browser, do.SaveArmy("Mine"))


def test_a_full_profile_of_ludo_says_so_and_reads_back(monkeypatch):
    source = finished(Browser("ludo"))
    assert not source.local.is_full
    size = codec.size((source.profile["results"], [], {}))
    monkeypatch.setattr(limits, "LARGEST_PROFILE", size)
    source.send(NewGame())
    device = Browser("ludo", seed=900)
    load(device, backup(finished(source)))
    assert source.local.is_full
    assert tallies_of(device.local) == tallies_of(source.local)
    assert len(device.profile["results"]) == 1


def test_games_that_fit_in_no_one_file_can_each_be_copied_until_the_rest_do(monkeypatch):
    source, device = playing(ROOKS), drafting(900)
    source.send(do.CreateRoom())
    monkeypatch.setattr(files, "LARGEST_FILE", len(exported(source).encode()))
    assert_reads_back(source, [exported])
    source.send(do.CreateRoom())
    with pytest.raises(Refused, match="Together, your games come to more than"):
        exported(source)
    device.send(do.PasteRoom(copied(source)))
    source.send(do.DeleteRoom(source.local.code))
    source.send(do.JoinRoom(*listed(source)))
    assert_reads_back(source, [exported])


def test_the_largest_honest_file_reads_back():
    file, device = full_device(), Browser("chess")
    load(device, file.text)
    written, again = json.loads(file.text), json.loads(exported(device))
    assert written["profile"] == again["profile"]
    for each in (written, again):
        each["plays"] = {other["code"]: play_of(other["record"]) for other in each["others"]}
    assert written["plays"].items() <= again["plays"].items()


def test_a_game_that_undo_could_not_bring_back_is_not_thrown_away(monkeypatch):
    chess, ludo = for_two(ROOKS), Browser("ludo")
    ludo.send(first_command(ludo.private))
    other = LoadFile(as_upload(exported(Browser("ludo", seed=900))))
    monkeypatch.setattr(files, "LARGEST_FILE", 100)
    for browser, command in (
        (chess, do.NewGame()),
        (chess, do.DeleteRoom("ABCDE")),
        (ludo, NewGame()),
        (ludo, other),
    ):
        assert "can’t be saved as a file" in refusal(browser, command)


def test_a_stored_record_that_would_spoil_a_file_is_named_as_it_is_written():
    browser = for_two(ROOKS)
    browser.send(do.LeaveRoom())
    browser.records["ABCDE"]["rules"] = 10**16
    with pytest.raises(Refused, match=r"couldn’t be loaded again.*15 digits"):
        browser.ask(ExportFile())


ROOMS = {
    "ludo": lambda: rooms.finish(rooms.ludo(bots=["green"])),
    "chess": lambda: rooms.play(rooms.chess(), rooms.MATE),
}


@pytest.mark.parametrize("game", ROOMS)
def test_a_rooms_file_reads_back_or_is_not_written(game, monkeypatch):
    room, device = ROOMS[game](), Browser(game)
    room.tell("Ann", "rename", name="🐉" * 12)
    text = room.ask("Cy", "export-file")["text"]
    load(device, text)
    assert device.reload().record["log"] == as_json(json.loads(text)["game"]["log"])
    monkeypatch.setattr(files, "LARGEST_FILE", len(text.encode()) - 1)
    with rooms.refusal("can’t be saved as a file"):
        room.ask("Cy", "export-file")
