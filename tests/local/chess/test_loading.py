"""Loading a file takes nothing away for good, and loading it again changes nothing."""

import dataclasses
import json
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from parlour.chess.pieces.custom import Design
from parlour.local.chess import loading
from parlour.local.chess.commands import (
    CreateRoom,
    JoinRoom,
    LeaveRoom,
    NewGame,
    PasteRoom,
    SaveArmy,
)
from parlour.local.chess.profile import Preferences, Profile, SavedArmy
from parlour.tables.chess.commands import (
    Act,
    Done,
    Erase,
    LookBack,
    Place,
    RandomArmy,
    Relocate,
    ResetSetup,
    Resign,
    SaveDesign,
    SetBan,
    SetNeutrals,
    SetPower,
    Undo,
)
from parlour.text.english import say
from tests.local.browser import Refused
from tests.local.chess.helpers import (
    EASY,
    ROOKS,
    act,
    army,
    copied,
    draft_army,
    drafting,
    earned,
    exported,
    for_two,
    layout,
    listed,
    load,
    playing,
    preview,
    remarks,
    shared,
    shown,
    tallies,
)
from tests.samples import sample
from tests.tables.effort import is_linear

FOX, OWL = Design("Fox"), Design("Owl")
FOX_OWNER, OWL_OWNER = replace(EASY, design=FOX), Profile(design=OWL)


def under_way(profile=FOX_OWNER):
    browser = playing(ROOKS, profile=profile)
    act(browser, "a1a2 b8b7 a2a3 b7b6")
    return browser


def another_draft(profile=OWL_OWNER):
    browser = drafting(50, profile)
    browser.send(Place("queen", "d1"))
    return browser


@pytest.mark.parametrize("is_waiting_here", [False, True])
@pytest.mark.parametrize("is_waiting_there", [False, True])
def test_a_replaced_game_and_custom_piece_come_back_whole(is_waiting_here, is_waiting_there):
    browser, other = under_way(), another_draft()
    before = browser.record, browser.local.preferences, browser.ask(LookBack(1))
    for each, is_waiting in ((browser, is_waiting_here), (other, is_waiting_there)):
        if is_waiting:
            each.send(CreateRoom())
    said = " ".join(preview(browser, exported(other)))
    assert "takes the place of your game against the AI" in said
    assert "in place of “Fox”" in said
    replaced = load(browser, exported(other))
    assert say(replaced.summary) == (
        "Game against the AI (White to move, after 4 actions) and custom piece “Fox”"
    )
    assert browser.local.design == OWL
    assert "“Owl”" in say(load(browser, replaced.file).summary)
    assert (browser.record, browser.local.preferences, browser.ask(LookBack(1))) == before
    assert browser.local.design == FOX
    browser.send(Undo())
    assert browser.view.actions == 2


def test_an_earlier_save_of_the_game_against_the_ai_is_restored_with_a_way_back():
    browser = under_way()
    file = exported(browser)
    act(browser, "a3a4 b6b5")
    replaced = load(browser, file)
    assert browser.view.actions == 4
    assert load(browser, replaced.file) is None
    assert browser.view.actions == 6


@pytest.mark.parametrize("is_waiting", [False, True])
def test_an_empty_draft_takes_the_place_of_nothing(is_waiting):
    browser, file = under_way(), exported(drafting(50))
    if is_waiting:
        browser.send(CreateRoom())
    before = shown(browser)
    assert preview(browser, file) == ("The file’s draft is empty, so your game stays open.",)
    assert (load(browser, file), shown(browser)) == (None, before)
    browser.send(LeaveRoom())
    assert browser.view.actions == 4


def test_bringing_back_a_custom_piece_later_leaves_the_game_of_that_time_alone():
    browser = drafting(profile=FOX_OWNER)
    replaced = load(browser, exported(drafting(50, OWL_OWNER)))
    assert say(replaced.summary) == "Custom piece “Fox”"
    browser.send(Place("rook", "a1"))
    load(browser, replaced.file)
    assert (army(browser), say(browser.view.custom.name)) == ("rook:a1,king:e1", "Fox")


def test_bringing_back_a_custom_piece_leaves_an_empty_draft_its_seed_and_settings():
    browser = under_way()
    replaced = load(browser, exported(drafting(50, OWL_OWNER)))
    assert "game" not in json.loads(replaced.file)
    for command in (NewGame(), SetNeutrals(True), SetBan("queen", True)):
        browser.send(command)
    seed, settings = browser.record["seed"], browser.view.settings
    for file in (replaced.file, sample("chess-1-piece.json")):
        assert preview(browser, file)[0] == "The file holds no game, so yours stays open."
        load(browser, file)
        assert (browser.record["seed"], browser.local.design) == (seed, FOX)
        assert browser.view.settings == dataclasses.replace(settings, custom=FOX)


def test_a_shared_game_leaves_the_profile_alone():
    browser = under_way(replace(FOX_OWNER, preferences=Preferences("hard", sound=False)))
    before, file = browser.local, shared(another_draft())
    assert len(preview(browser, file)) == 2
    replaced = load(browser, file)
    assert (browser.local.preferences, browser.local.design) == (before.preferences, FOX)
    assert "profile" not in json.loads(replaced.file)


def test_rooms_that_were_played_on_are_neither_doubled_nor_set_back():
    browser = drafting()
    for _ in range(7):
        browser.send(CreateRoom())
        draft_army(browser, "king:e1,rook:a1")
    file, codes = exported(browser), sorted(listed(browser))
    for code in codes:
        browser.send(JoinRoom(code))
        draft_army(browser, "king:e1,rook:h1")
    later = exported(browser)
    assert preview(browser, file)[1:] == ("Keeps your newer copy of 6 other rooms.",)
    load(browser, file)
    assert sorted(listed(browser)) == codes
    assert all("to move" in summary for summary in listed(browser).values())

    behind = drafting(50)
    assert preview(behind, file)[1:] == ("Brings 6 other rooms.",)
    load(behind, file)
    assert preview(behind, later)[1:] == ("Brings 6 other rooms up to date.",)
    load(behind, later)
    assert listed(behind) == listed(browser)


@pytest.mark.parametrize(
    "change",
    [
        Place("pawn", "a2"),
        Erase("a1"),
        Relocate("a1", "b1"),
        ResetSetup(),
        RandomArmy(),
        SetBan("rook", True),
        Done(is_confirmed=True),
    ],
    ids=lambda change: type(change).__name__,
)
def test_an_older_copy_of_a_room_never_overwrites_a_newer_draft(change):
    browser = drafting()
    for command in (CreateRoom(), SetPower("blaster"), Place("rook", "a1")):
        browser.send(command)
    file, text, code, old = exported(browser), copied(browser), browser.local.code, layout(browser)
    browser.send(change)
    newer = browser.record
    load(browser, file)
    assert len(listed(browser)) == (1 if isinstance(change, Place | Done) else 2)
    browser.send(JoinRoom(code))
    assert browser.record == newer
    for _ in range(2):
        (said,) = remarks(browser.send(PasteRoom(text)))
        assert (layout(browser), len(listed(browser))) == (old, 2)
        assert said.startswith(f"Your room {code} is different, and is kept.")
    browser.send(JoinRoom(code))
    assert browser.record == newer


@pytest.mark.parametrize("moves", [["a1 h1"], ["e1 g1"], ["a1 h1", "e1 g1"]])
def test_a_rooms_draft_that_was_rearranged_elsewhere_is_kept_beside_this_devices(moves):
    here, there = drafting(), drafting(50)
    for command in (CreateRoom(), Place("rook", "a1"), Place("pawn", "a2")):
        here.send(command)
    load(there, exported(here))
    for move in moves:
        there.send(Relocate(*move.split()))
    code, own, file = here.local.code, here.record, exported(there)
    assert "older" not in preview(here, file)[0]
    load(here, file)
    once = here.storage
    assert (layout(here), len(listed(here))) == (layout(there), 2)
    assert (load(here, file), here.storage) == (None, once)
    here.send(JoinRoom(code))
    assert here.record == own


def test_a_draft_that_was_not_begun_is_older_wherever_the_king_went():
    browser = drafting()
    browser.send(CreateRoom())
    file = exported(browser)
    browser.send(Relocate("e1", "g1"))
    assert "older" in preview(browser, file)[0]
    browser.send(NewGame())
    assert "draft is empty" in preview(browser, file)[0]


def test_a_draft_that_was_carried_on_elsewhere_takes_the_rooms_place():
    here, there = drafting(), drafting(50)
    for command in (CreateRoom(), SetNeutrals(True), Place("rook", "a1")):
        here.send(command)
    for command in (Place("pawn", "a2"), Done(is_confirmed=True), Place("pawn", "a7")):
        there.send(PasteRoom(copied(here)))
        there.send(command)
        here.send(PasteRoom(copied(there)))
        assert (here.view, here.local, len(listed(here))) == (there.view, there.local, 1)


def test_numbered_armies_dont_breed_between_two_devices():
    one, other = (
        drafting(profile=Profile(armies=(SavedArmy("Army 1", code),)))
        for code in ("king:a1", "king:b1")
    )
    for _ in range(3):
        load(one, exported(other))
        load(other, exported(one))
    for browser in (one, other):
        assert [army.name for army in browser.local.armies] == ["Army 1", "Army 1 (2)"]


def play_on(rng, browser, steps):
    for _ in range(steps):
        view = browser.view
        if view.phase == "play" and view.options.legal:
            moves = [Act(rng.choice(view.options.legal).action, is_confirmed=True)] * 6
        else:
            square = rng.choice("abc") + ("2" if view.turn == "white" else "7")
            place = Place(rng.choice(("pawn", "knight")), square)
            moves = [place, place, place, Erase(square), *[Done(is_confirmed=True)] * 2]
        asides = [
            JoinRoom(rng.choice(sorted(listed(browser)) or [""])),
            SaveArmy(rng.choice(("Army 1", "Army 2"))),
            rng.choice((Resign(), SaveDesign(rng.choice((FOX, OWL))), LeaveRoom())),
        ]
        with suppress(Refused):
            browser.send(rng.choice(moves + asides))


def kept(browser):
    return set(listed(browser).items()), browser.local.armies, tallies(browser), earned(browser)


@pytest.mark.parametrize("seed", range(8))
def test_loading_a_file_again_changes_nothing_whatever_was_merged_or_played_before(seed):
    rng, devices = Random(seed), [drafting(1), drafting(500)]
    for browser in devices:
        browser.send(CreateRoom())
    for _ in range(5):
        source, browser = rng.choice(devices), rng.choice(devices)
        file = rng.choice((exported, exported, shared))(source)
        for each in devices:
            play_on(rng, each, 6)
        load(browser, file)
        once = browser.storage
        assert not any(
            line.startswith(("Adds", "Sets", "Takes")) for line in preview(browser, file)
        )
        assert (load(browser, file), browser.storage) == (None, once)
        play_on(rng, browser, 6)
        played_rooms, *played = kept(browser)
        load(browser, file)
        # A draft from which a piece was erased since comes in beside it.
        rooms, *others = kept(browser)
        assert (rooms >= played_rooms, others) == (True, played)
        assert all("drafting" in summary for _, summary in rooms - played_rooms)


@pytest.mark.parametrize("code", ["king:e1,rook:z9", "king:e1,rok:a1", "custom:a1,design:aaa"])
def test_a_damaged_army_is_named_in_the_preview_and_left_out(code):
    armies = (SavedArmy("Good", "king:a1"), SavedArmy("Bad", code))
    browser, file = drafting(), exported(drafting(profile=replace(EASY, armies=armies)))
    assert preview(browser, file)[1:] == (
        "Adds 1 saved army.",
        "Leaves out the army “Bad”, which is damaged.",
    )
    load(browser, file)
    assert browser.local.armies == armies[:1]


@pytest.mark.parametrize("action", ["a1h5", "nonsense", "a1a4"])
def test_a_damaged_log_is_named_in_the_preview_and_its_game_opens_as_it_stands(action):
    source, browser = for_two(ROOKS), drafting(50)
    act(source, "a1a2 b8b7")
    file = exported(source).replace('"a1a2"', f'"{action}"')
    warning = "The log of room ABCDE can’t be replayed: it has no undo or history."
    assert warning in preview(browser, file)
    load(browser, file)
    assert layout(browser) == layout(source)
    assert remarks(drafting().send(PasteRoom(copied(browser)))) == [warning]
    browser.send(LeaveRoom())
    assert warning in preview(drafting(), exported(browser))


def test_a_preview_replays_only_so_many_moves_and_says_where_it_stopped(monkeypatch):
    monkeypatch.setattr(loading, "ACTIONS_CHECKED", 4)
    source = under_way(EASY)
    source.send(PasteRoom(copied(for_two(ROOKS))))
    act(source, "a1a2")
    unchecked = [line for line in preview(drafting(), exported(source)) if "log" in line]
    assert unchecked == ["The log of room ABCDE isn’t checked, as there are too many moves."]


def test_a_bad_army_name_in_a_file_is_mended():
    armies = tuple(SavedArmy(name, "king:a1") for name in ("\u200b", "Two\nlines", "\x1b[32m"))
    browser, file = drafting(), exported(drafting(profile=Profile(armies=armies)))
    for _ in range(2):
        load(browser, file)
        assert [army.name for army in browser.local.armies] == ["Army", "Two lines", r"\x1b[32m"]


@pytest.mark.parametrize(
    "army",
    [
        lambda n: SavedArmy(f"Army {n}", "king:e1"),
        lambda n: SavedArmy("Army", f"king:e1{' ' * n}"),
        lambda n: SavedArmy(f"Army ({n // 2})", f"king:e1{' ' * n}"),
        lambda n: SavedArmy(f"Army {n}", "king:e1" if n % 2 else "?"),
    ],
    ids=["distinct", "clashing", "numbered", "damaged"],
)
def test_a_preview_takes_work_in_step_with_the_number_of_armies(army):
    def previewing(number):
        file = exported(drafting(profile=Profile(armies=tuple(map(army, range(number))))))
        return lambda: preview(drafting(), file)

    assert is_linear(previewing)


def test_a_preview_takes_work_in_step_with_the_number_of_rooms():
    def previewing(number):
        source = for_two(ROOKS)
        source.send(LeaveRoom())
        file = json.loads(exported(source))
        text = json.dumps(file | {"others": file["others"] * number})
        return lambda: preview(for_two(ROOKS), text)

    assert is_linear(previewing, size=5)


def test_clashing_armies_get_the_lowest_free_numbers():
    own = (SavedArmy("A", "king:a1"), SavedArmy("A (3)", "king:b1"))
    arrivals = (SavedArmy("A", "king:c1"), SavedArmy("A (3)", "king:d1"), SavedArmy("A", "king:c1"))
    merged = Profile(armies=own).merged_with(Profile(armies=arrivals))
    assert merged.armies == (*own, SavedArmy("A (2)", "king:c1"), SavedArmy("A (4)", "king:d1"))


@pytest.mark.parametrize(
    "name",
    [f"A{' (1)' * 50_000}!", "A" + "\u0301" * 100_000 + "\u0316" * 100_000],
    ids=["brackets", "accents"],
)
def test_an_army_with_an_enormous_name_loads_under_the_start_of_it(name):
    """Either would take minutes if the work grew by the square of the name."""
    browser = drafting()
    load(browser, exported(drafting(profile=Profile(armies=(SavedArmy(name, "king:a1"),)))))
    assert [army.name for army in browser.local.armies] == [name[:100]]
