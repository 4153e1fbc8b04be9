"""Against the AI, the player takes White, Black, or whichever the game's seed gives."""

import pytest
from msgspec.structs import replace

from parlour.chess.pieces.custom import Design
from parlour.local.chess.commands import (
    CreateRoom,
    LeaveRoom,
    NewGame,
    Rematch,
    SaveArmy,
    SetPreferences,
)
from parlour.local.chess.profile import Preferences
from parlour.tables.chess.commands import (
    CopyArmy,
    Done,
    LoadArmy,
    Place,
    Resign,
    SetBan,
    SetClock,
    SetPower,
)
from parlour.tables.chess.guide import guide
from parlour.tables.clocks import TimeControl
from parlour.tables.seats import Seat
from tests.local.chess.helpers import (
    COLOURS,
    EASY,
    ROOKS,
    army,
    draft_army,
    drafting,
    exported,
    layout,
    load,
    palette,
    playing,
    preferring,
    refusal,
    shared,
)

FOX = Design("Fox")
ARMY = "custom:b1,king:g1,giant:c2,rook:a1"


def choose(browser, **preferences):
    return browser.send(SetPreferences(replace(browser.local.preferences, **preferences)))


def bots(browser):
    return {seat.colour: seat.bot for seat in browser.view.seats if seat.bot}


def pieces_of(side, browser):
    return sorted(piece for piece in layout(browser).split(", ") if piece.startswith(side))


def under_way(side, seed=1):
    browser = drafting(seed, preferring(side=side))
    browser.think()
    draft_army(browser, guide().ready_armies[0].code)
    browser.think()
    return browser


def test_against_a_player_on_black_the_ai_drafts_first_and_moves_first():
    browser = drafting(profile=preferring(side="black"))
    assert (browser.seat, browser.view.turn, bots(browser)) == ("black", "white", {"white": "easy"})
    browser = under_way("black")
    assert ([browser.record["log"][1]["side"]], browser.view.turn) == (["white"], "black")


@pytest.mark.parametrize("is_done", [False, True])
def test_changing_side_in_a_draft_mirrors_the_army_and_keeps_the_settings(is_done):
    browser = drafting(profile=replace(EASY, design=FOX))
    for command in (SetBan("queen", True), SetClock(TimeControl(60, 1)), LoadArmy(ARMY)):
        browser.send(command)
    as_white = layout(browser), browser.view.settings, browser.view.clock
    if is_done:
        browser.send(Done(is_confirmed=True))
    choose(browser, side="black")
    assert pieces_of("black", browser) == [
        "black custom b8",
        "black giant c8",
        "black king g8",
        "black rook a8",
    ]
    assert (pieces_of("white", browser), browser.replaced) == (["white king e1"], None)
    browser.think()
    choose(browser, side="white")
    assert (layout(browser), browser.view.settings, browser.view.clock) == as_white


def test_changing_side_in_play_holds_from_the_next_game():
    browser = playing(ROOKS)
    before = browser.record
    choose(browser, side="black")
    assert browser.record == before
    browser.send(NewGame())
    assert browser.seat == "black"


def test_changing_side_leaves_a_game_for_two_alone():
    browser = drafting()
    browser.send(CreateRoom())
    before = browser.record
    choose(browser, side="black")
    assert browser.record == before


def test_another_preference_leaves_a_loaded_draft_on_its_side():
    source, browser = drafting(50, preferring(side="black")), drafting()
    source.send(Place("rook", "a8"))
    load(browser, shared(source))
    choose(browser, sound=False)
    assert (browser.seat, army(browser)) == ("black", army(source))


def test_a_random_side_is_drawn_for_each_game_and_never_drawn_again():
    browser, sides = drafting(profile=preferring(side="random")), set()
    for _ in range(8):
        browser.send(NewGame())
        sides.add(side := browser.seat)
        choose(browser, side="white")
        choose(browser, side="random")
        assert browser.reload().seat == side
    assert sides == set(COLOURS)


def test_a_rematch_keeps_the_players_army_on_whichever_side_and_the_ai_drafts_afresh():
    browser, games = under_way("random"), set()
    for _ in range(6):
        browser.send(Resign())
        browser.send(Rematch())
        assert browser.view.turn != browser.seat
        assert sorted(army(browser).split(",")) == sorted(guide().ready_armies[0].code.split(","))
        browser.think()
        if browser.seat == "black":
            browser.send(Done())
        assert browser.view.phase == "play"
        games.add((browser.seat, layout(browser)))
    assert (len(games), {side for side, _ in games}) == (6, set(COLOURS))


def test_there_is_no_rematch_of_a_draft():
    assert "hasn’t started" in refusal(drafting(), Rematch())


def test_a_new_game_keeps_the_settings_and_the_time_control():
    browser = drafting()
    for command in (SetBan("queen", True), SetPower("blaster"), SetClock(TimeControl(60, 1))):
        browser.send(command)
    before = browser.view
    draft_army(browser, "rook:a1")
    browser.send(NewGame())
    assert (browser.view.settings, browser.view.clock) == (before.settings, before.clock)


def test_the_ais_level_and_strength_follow_the_preferences_even_while_it_waits():
    browser = playing(ROOKS)
    browser.send(CreateRoom())
    choose(browser, level="expert", strength=3)
    browser.send(LeaveRoom())
    assert browser.view.seats[1] == Seat("black", "expert", strength=3)
    assert "strength" in refusal(browser, SetPreferences(Preferences(strength=11)))


def test_a_link_and_a_saved_army_serve_a_player_on_black():
    owner, browser = (
        drafting(profile=replace(EASY, design=FOX)),
        drafting(50, preferring(side="black")),
    )
    owner.send(LoadArmy(f"{ARMY},giraffe:h1"))
    code = owner.ask(CopyArmy()).text
    browser.send(NewGame(code))
    browser.think()
    assert {"black custom b8", "black giraffe h8"} < set(pieces_of("black", browser))
    browser.send(SaveArmy("Theirs"))
    assert set(browser.local.armies[0].code.split(",")) == set(code.split(","))


def test_the_ais_army_alone_is_nothing_to_bring_back_and_a_player_on_blacks_is():
    browser = drafting(profile=preferring(side="black"))
    browser.think()
    browser.send(NewGame())
    assert browser.replaced is None
    browser.send(Place("rook", "a8"))
    earlier = exported(browser)
    browser.send(Place("rook", "h8"))
    assert load(browser, load(browser, earlier).file) is None
    assert army(browser).count("rook") == 2


def test_what_the_ai_drafts_unlocks_nothing_for_a_player_on_black():
    browsers = (drafting(seed, preferring(side="black")) for seed in range(50))
    browser = next(each for each in browsers if each.think() or "jester" in layout(each))
    browser.send(CreateRoom())
    browser.send(LeaveRoom())
    assert "jester" not in palette(browser)
