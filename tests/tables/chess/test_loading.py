"""Loading a file takes nothing away for good, and loading it again changes nothing."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from parlour import IllegalAction
from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess import loading
from parlour.tables.chess.profile import Army, Preferences, Profile
from tests.tables.chess.helpers import (
    EASY,
    act,
    copied,
    draft_army,
    drafting,
    exported,
    in_room,
    layout,
    load,
    playing,
    preview,
    room_codes,
    shared,
    stored,
)
from tests.tables.effort import is_linear
from tests.tables.samples import sample

ROOKS = "white rook a1, black rook b8"
FOX, OWL = Design("Fox"), Design("Owl")
FOX_OWNER, OWL_OWNER = replace(EASY, design=FOX), Profile(design=OWL)


def under_way(profile=FOX_OWNER):
    table = playing(ROOKS, profile=profile)
    act(table, "a1a2 b8b7 a2a3 b7b6")
    return table


def another_draft(profile=OWL_OWNER):
    table = drafting(50, profile)
    table.handle(do.Place("queen", "d1"))
    return table


@pytest.mark.parametrize("is_parked_here", [False, True])
@pytest.mark.parametrize("is_parked_there", [False, True])
def test_a_replaced_game_and_custom_piece_come_back_whole(is_parked_here, is_parked_there):
    table, other = under_way(), another_draft()
    before = table.record(), table.profile().preferences, table.answer(do.Review(1))
    for each, is_parked in ((table, is_parked_here), (other, is_parked_there)):
        if is_parked:
            each.handle(do.CreateRoom())
    said = " ".join(preview(table, exported(other)))
    assert "takes the place of your game against the AI" in said
    assert "in place of “Fox”" in said
    replaced = load(table, exported(other))
    assert replaced.summary == (
        "Game against the AI (White to move, after 4 actions) and custom piece “Fox”"
    )
    assert table.profile().design == OWL
    assert "“Owl”" in load(table, replaced.file).summary
    assert (table.record(), table.profile().preferences, table.answer(do.Review(1))) == before
    assert table.profile().design == FOX
    table.handle(do.Undo())
    assert table.view().actions == 2


def test_an_earlier_save_of_the_game_against_the_ai_is_restored_with_a_way_back():
    table = under_way()
    file = exported(table)
    act(table, "a3a4 b6b5")
    replaced = load(table, file)
    assert table.view().actions == 4
    assert load(table, replaced.file) is None
    assert table.view().actions == 6


@pytest.mark.parametrize("is_parked", [False, True])
def test_an_empty_draft_takes_the_place_of_nothing(is_parked):
    table, file = under_way(), exported(drafting(50))
    if is_parked:
        table.handle(do.CreateRoom())
    before = table.view()
    assert preview(table, file) == ("The file’s draft is empty, so your game stays open.",)
    assert (load(table, file), table.view()) == (None, before)
    table.handle(do.LeaveRoom())
    assert table.view().actions == 4


def test_bringing_back_a_custom_piece_later_leaves_the_game_of_that_time_alone():
    table = drafting(profile=FOX_OWNER)
    replaced = load(table, exported(drafting(50, OWL_OWNER)))
    assert replaced.summary == "Custom piece “Fox”"
    table.handle(do.Place("rook", "a1"))
    load(table, replaced.file)
    assert (table.view().army, table.view().custom.name) == ("rook:a1,king:e1", "Fox")


def test_bringing_back_a_custom_piece_leaves_an_empty_draft_its_seed_and_settings():
    table = under_way()
    replaced = load(table, exported(drafting(50, OWL_OWNER)))
    assert json.loads(replaced.file)["game"] is None
    for command in (do.NewGame(), do.SetNeutrals(True), do.SetBan("queen", True)):
        table.handle(command)
    seed, settings = table.record().seed, table.record().snapshot.settings
    for file in (replaced.file, sample("chess-1-piece.json")):
        assert preview(table, file)[0] == "The file holds no game, so yours stays open."
        load(table, file)
        assert (table.record().seed, table.profile().design) == (seed, FOX)
        assert table.record().snapshot.settings == replace(settings, custom=FOX)


def test_a_shared_game_leaves_the_profile_alone():
    table = under_way(replace(FOX_OWNER, preferences=Preferences("hard", sound=False)))
    before, file = table.profile(), shared(another_draft())
    assert len(preview(table, file)) == 2
    replaced = load(table, file)
    assert (table.profile().preferences, table.profile().design) == (before.preferences, FOX)
    assert json.loads(replaced.file)["profile"] is None


def test_rooms_that_were_played_on_are_neither_doubled_nor_set_back():
    table = drafting()
    for _ in range(7):
        table.handle(do.CreateRoom())
        draft_army(table, "king:e1,rook:a1")
    file, codes = exported(table), room_codes(table)
    for code in codes:
        table.handle(do.JoinRoom(code))
        draft_army(table, "king:e1,rook:h1")
    later = exported(table)
    assert preview(table, file)[1:] == ("Keeps your newer copy of 6 other rooms.",)
    load(table, file)
    assert room_codes(table) == codes
    assert all("to move" in room.summary for room in table.view().profile.rooms)

    behind = drafting(50)
    assert preview(behind, file)[1:] == ("Brings 6 other rooms.",)
    load(behind, file)
    assert preview(behind, later)[1:] == ("Brings 6 other rooms up to date.",)
    load(behind, later)
    assert set(behind.view().profile.rooms) == set(table.view().profile.rooms)


@pytest.mark.parametrize(
    "change",
    [
        do.Place("pawn", "a2"),
        do.Erase("a1"),
        do.Relocate("a1", "b1"),
        do.ResetSetup(),
        do.RandomArmy(),
        do.SetBan("rook", True),
        do.Done(is_confirmed=True),
    ],
    ids=lambda change: type(change).__name__,
)
def test_an_older_copy_of_a_room_never_overwrites_a_newer_draft(change):
    table = drafting()
    for command in (do.CreateRoom(), do.SetPower("blaster"), do.Place("rook", "a1")):
        table.handle(command)
    file, text, code, old = exported(table), copied(table), table.view().room, layout(table)
    table.handle(change)
    newer = table.record()
    load(table, file)
    assert len(room_codes(table)) == (1 if isinstance(change, do.Place | do.Done) else 2)
    table.handle(do.JoinRoom(code))
    assert table.record() == newer
    for _ in range(2):
        (said,) = table.handle(do.PasteRoom(text))
        assert (layout(table), len(room_codes(table))) == (old, 2)
        assert said.text.startswith(f"Your room {code} is different, and is kept.")
    table.handle(do.JoinRoom(code))
    assert table.record() == newer


@pytest.mark.parametrize("moves", [["a1 h1"], ["e1 g1"], ["a1 h1", "e1 g1"]])
def test_a_rooms_draft_that_was_rearranged_elsewhere_is_kept_beside_this_devices(moves):
    here, there = drafting(), drafting(50)
    for command in (do.CreateRoom(), do.Place("rook", "a1"), do.Place("pawn", "a2")):
        here.handle(command)
    load(there, exported(here))
    for move in moves:
        there.handle(do.Relocate(*move.split()))
    code, own, file = here.view().room, here.record(), exported(there)
    assert "older" not in preview(here, file)[0]
    load(here, file)
    once = stored(here)
    assert (layout(here), len(room_codes(here))) == (layout(there), 2)
    assert (load(here, file), stored(here)) == (None, once)
    here.handle(do.JoinRoom(code))
    assert here.record() == own


def test_a_draft_that_was_not_begun_is_older_wherever_the_king_went():
    table = drafting()
    table.handle(do.CreateRoom())
    file = exported(table)
    table.handle(do.Relocate("e1", "g1"))
    assert "older" in preview(table, file)[0]
    table.handle(do.NewGame())
    assert "draft is empty" in preview(table, file)[0]


def test_a_draft_that_was_carried_on_elsewhere_takes_the_rooms_place():
    here, there = drafting(), drafting(50)
    for command in (do.CreateRoom(), do.SetNeutrals(True), do.Place("rook", "a1")):
        here.handle(command)
    for command in (do.Place("pawn", "a2"), do.Done(is_confirmed=True), do.Place("pawn", "a7")):
        there.handle(do.PasteRoom(copied(here)))
        there.handle(command)
        here.handle(do.PasteRoom(copied(there)))
        assert (here.view(), len(room_codes(here))) == (there.view(), 1)


def test_numbered_armies_dont_breed_between_two_devices():
    one, other = (
        drafting(profile=Profile(armies=(Army("Army 1", code),))) for code in ("king:a1", "king:b1")
    )
    for _ in range(3):
        load(one, exported(other))
        load(other, exported(one))
    for table in (one, other):
        assert [army.name for army in table.profile().armies] == ["Army 1", "Army 1 (2)"]


def play_on(rng, table, steps):
    for _ in range(steps):
        view = table.view()
        if view.phase == "play" and view.options.legal:
            moves = [do.Act(rng.choice(view.options.legal).action, is_confirmed=True)] * 6
        else:
            square = rng.choice("abc") + ("2" if view.turn == "white" else "7")
            place = do.Place(rng.choice(("pawn", "knight")), square)
            moves = [place, place, place, do.Erase(square), *[do.Done(is_confirmed=True)] * 2]
        asides = [
            do.JoinRoom(rng.choice(room_codes(table) or [""])),
            do.SaveArmy(rng.choice(("Army 1", "Army 2"))),
            rng.choice((do.Resign(), do.SaveDesign(rng.choice((FOX, OWL))), do.LeaveRoom())),
        ]
        with suppress(IllegalAction):
            table.handle(rng.choice(moves + asides))


def belongings(table):
    view = table.view().profile
    return set(view.rooms), view.armies, view.tallies, view.trophies


@pytest.mark.parametrize("seed", range(8))
def test_loading_a_file_again_changes_nothing_whatever_was_merged_or_played_before(seed):
    rng, devices = Random(seed), [drafting(1), drafting(500)]
    for table in devices:
        table.handle(do.CreateRoom())
    for _ in range(5):
        source, table = rng.choice(devices), rng.choice(devices)
        file = rng.choice((exported, exported, shared))(source)
        for each in devices:
            play_on(rng, each, 6)
        load(table, file)
        once = stored(table)
        assert not any(line.startswith(("Adds", "Sets", "Takes")) for line in preview(table, file))
        assert (load(table, file), stored(table)) == (None, once)
        play_on(rng, table, 6)
        played_rooms, *played = belongings(table)
        load(table, file)
        # A draft from which a piece was erased since comes in beside it.
        rooms, *others = belongings(table)
        assert (rooms >= played_rooms, others) == (True, played)
        assert all("drafting" in room.summary for room in rooms - played_rooms)


@pytest.mark.parametrize("code", ["king:e1,rook:z9", "king:e1,rok:a1", "custom:a1,design:aaa"])
def test_a_damaged_army_is_named_in_the_preview_and_left_out(code):
    armies = (Army("Good", "king:a1"), Army("Bad", code))
    table, file = drafting(), exported(drafting(profile=replace(EASY, armies=armies)))
    assert preview(table, file)[1:] == (
        "Adds 1 saved army.",
        "Leaves out the army “Bad”, which is damaged.",
    )
    load(table, file)
    assert table.profile().armies == armies[:1]


@pytest.mark.parametrize("action", ["a1h5", "nonsense", "a1a4"])
def test_a_damaged_log_is_named_in_the_preview_and_its_game_opens_as_it_stands(action):
    source, table = in_room(ROOKS), drafting(50)
    act(source, "a1a2 b8b7")
    file = exported(source).replace('"a1a2"', f'"{action}"')
    warning = "The log of room ABCDE can’t be replayed: it has no undo or history."
    assert warning in preview(table, file)
    load(table, file)
    assert layout(table) == layout(source)
    assert [said.text for said in drafting().handle(do.PasteRoom(copied(table)))] == [warning]
    table.handle(do.LeaveRoom())
    assert warning in preview(drafting(), exported(table))


def test_a_preview_replays_only_so_many_moves_and_says_where_it_stopped(monkeypatch):
    monkeypatch.setattr(loading, "ACTIONS_CHECKED", 4)
    source = under_way(EASY)
    source.handle(do.PasteRoom(copied(in_room(ROOKS))))
    act(source, "a1a2")
    unchecked = [line for line in preview(drafting(), exported(source)) if "log" in line]
    assert unchecked == ["The log of room ABCDE isn’t checked, as there are too many moves."]


def test_a_bad_army_name_in_a_file_is_mended():
    armies = tuple(Army(name, "king:a1") for name in ("\u200b", "Two\nlines", "\x1b[32m"))
    table, file = drafting(), exported(drafting(profile=Profile(armies=armies)))
    for _ in range(2):
        load(table, file)
        assert [army.name for army in table.profile().armies] == ["Army", "Two lines", r"\x1b[32m"]


@pytest.mark.parametrize(
    "army",
    [
        lambda n: Army(f"Army {n}", "king:e1"),
        lambda n: Army("Army", f"king:e1{' ' * n}"),
        lambda n: Army(f"Army ({n // 2})", f"king:e1{' ' * n}"),
        lambda n: Army(f"Army {n}", "king:e1" if n % 2 else "?"),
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
        source = in_room(ROOKS)
        source.handle(do.LeaveRoom())
        file = exported(drafting(profile=Profile(parked=source.profile().parked * number)))
        return lambda: preview(in_room(ROOKS), file)

    assert is_linear(previewing, size=5)


def test_clashing_armies_get_the_lowest_free_numbers():
    own = (Army("A", "king:a1"), Army("A (3)", "king:b1"))
    arrivals = (Army("A", "king:c1"), Army("A (3)", "king:d1"), Army("A", "king:c1"))
    merged = Profile(armies=own).merged_with(Profile(armies=arrivals))
    assert merged.armies == (*own, Army("A (2)", "king:c1"), Army("A (4)", "king:d1"))


@pytest.mark.parametrize(
    "name",
    [f"A{' (1)' * 50_000}!", "A" + "\u0301" * 100_000 + "\u0316" * 100_000],
    ids=["brackets", "accents"],
)
def test_an_army_with_an_enormous_name_loads(name):
    """Either would take minutes if the work grew by the square of the name."""
    table = drafting()
    load(table, exported(drafting(profile=Profile(armies=(Army(name, "king:a1"),)))))
    assert [army.name for army in table.profile().armies] == [name]
