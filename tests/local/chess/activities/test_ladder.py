"""Climbing the Ladder: who can be played, the stars, and a game that is left unfinished."""

import pytest
from msgspec.structs import replace

from parlour.chess.core.endings import Result
from parlour.chess.formats import armies
from parlour.chess.pieces.custom import Design
from parlour.content.ladder import opponents
from parlour.content.ready_armies import READY_ARMIES
from parlour.local import limits
from parlour.local.chess.activities.commands import OpenOpponent
from parlour.local.chess.commands import AdjustArmy, SetPreferences
from parlour.local.chess.profile import Preferences
from parlour.local.chess.progress import STARS
from parlour.tables.chess.commands import (
    Act,
    Done,
    LoadArmy,
    Place,
    RandomArmy,
    Resign,
    SetPower,
    TakeHint,
    Undo,
)
from parlour.text.english import say
from tests.local.browser import Browser, Refused
from tests.local.chess.activities.helpers import listed, opened, progress, table_of, with_progress
from tests.local.chess.helpers import drafting, earned, exported, load, palette, preview, refusal

FIRST, SECOND, THIRD = (OpenOpponent(each.key) for each in opponents()[:3])
ALL_BEATEN = with_progress(stars={each.key: ("win",) for each in opponents()})
TWO_BOMBERS = "king:e1,queen:d1,bomber:a2,bomber:h2,pawn:e2"


def in_play(query=FIRST, profile=ALL_BEATEN, army=TWO_BOMBERS):
    browser = opened(query, profile)
    browser.send(LoadArmy(army))
    browser.send(Done(is_confirmed=True))
    return browser


def play_a_turn(browser):
    browser.send(Act(browser.view.options.legal[0].action, is_confirmed=True))
    browser.think()


def win(browser):
    """The AI offers to resign, and the player accepts."""
    browser.temporary["record"]["snapshot"]["phase"]["resign_offer"] = {
        "made_at": 0,
        "stands": True,
    }
    browser.profile["progress"]["unfinished"] = {}
    return browser.reload().send({"type": "accept-resignation"})


def test_only_the_next_opponent_and_the_beaten_ones_can_be_played():
    browser = drafting(profile=with_progress(stars={FIRST.key: ("win",)}))
    assert [each.is_open for each in listed(browser).opponents] == [True] * 2 + [False] * 18
    assert listed(browser).next_opponent == SECOND.key
    assert browser.local.whats_next.opponent == opponents()[1].name
    with pytest.raises(Refused, match="Beat the earlier opponents"):
        browser.ask(THIRD)


@pytest.mark.parametrize("opponent", opponents(), ids=lambda each: each.key)
def test_the_player_sees_the_army_and_drafts_against_it_at_fair_prices(opponent):
    browser = opened(OpenOpponent(opponent.key), ALL_BEATEN)
    fielded = armies.parse(table_of(browser).army_code("black")).pieces
    assert sorted(fielded) == sorted(armies.parse(opponent.army).pieces)
    assert (browser.view.settings.prices.name, browser.private.points) == (
        "fair",
        opponent.terms.budget,
    )
    assert not {"jester", "kamikaze"} & set(palette(browser))
    assert all(map(say, browser.local.activity.opponent.terms))


def test_neither_the_terms_nor_the_opponents_skill_can_be_changed():
    browser = opened(FIRST)
    seats = browser.view.seats
    browser.send(SetPreferences(Preferences(level="expert")))
    assert browser.view.seats == seats
    assert refusal(browser, SetPower("blaster"))
    browser.send(LoadArmy(armies.Army((("custom", 0),), Design(aura=True)).code))
    assert (browser.view.settings.custom, browser.view.palette.army) == (None, "king:e1")


@pytest.mark.parametrize(
    ("army", "is_assisted", "stars"),
    [
        (TWO_BOMBERS, False, STARS),
        (TWO_BOMBERS, True, ("win", "condition")),
        ("king:e1,queen:d1,pawn:e2", False, ("win", "unassisted")),
    ],
)
def test_a_win_earns_its_stars_and_counts_as_a_game_against_the_ai(army, is_assisted, stars):
    browser = in_play(profile=with_progress(), army=army)
    if is_assisted:
        browser.send(TakeHint())
    win(browser)
    assert table_of(browser).result == Result("white", "resignation")
    assert (progress(browser).stars, progress(browser).unfinished) == ({FIRST.key: stars}, {})
    assert browser.local.activity.remark == opponents()[0].beaten
    assert "First crown" in earned(browser)


def test_stars_from_different_games_add_up_and_a_loss_takes_none_away():
    browser = in_play(profile=with_progress(stars={FIRST.key: ("win", "unassisted")}))
    browser.send(Resign())
    assert browser.local.activity.remark == opponents()[0].advice
    browser.send(AdjustArmy())
    assert sorted(browser.view.palette.army.split(",")) == sorted(TWO_BOMBERS.split(","))
    browser.send(Done(is_confirmed=True))
    browser.send(TakeHint())
    win(browser)
    assert progress(browser).stars == {FIRST.key: STARS}


def test_a_draft_that_rules_out_the_third_star_says_so():
    browser = opened(FIRST)
    browser.send(Place("queen", "d1"))
    assert "third star" in say(browser.local.activity.caution)
    assert browser.local.activity.is_star_ruled_out
    browser.send(LoadArmy(TWO_BOMBERS))
    assert browser.local.activity.caution is None


def test_only_the_ready_armies_that_fit_the_terms_are_offered():
    assert opened(FIRST).local.activity.ready_armies == ()
    browser = opened(OpenOpponent("hollow-crown"), ALL_BEATEN)
    offered = browser.local.activity.ready_armies
    assert offered == tuple(code for code in READY_ARMIES["fair"].values() if "medic" not in code)
    assert opened(OpenOpponent("toll-troll"), ALL_BEATEN).local.activity.ready_armies == ()


def test_an_unfinished_game_outlasts_its_tab_with_its_undo_and_travels_in_a_file():
    browser = in_play()
    play_a_turn(browser)
    board = browser.view.board
    elsewhere = drafting()
    load(elsewhere, exported(browser.leave_temporary()))
    for each in (Browser("chess", **browser.storage), elsewhere):
        assert each.open_temporary(FIRST).view.board == board
        each.send(Undo())
        assert each.view.actions == 0


def test_a_second_tab_takes_up_the_game_where_the_first_has_left_it():
    browser = in_play()
    behind = dict(browser.temporary)
    play_a_turn(browser)
    browser.temporary = behind
    assert browser.reload().view.actions == 2


def test_another_opponent_takes_an_unfinished_games_place_only_if_the_player_agrees():
    browser = in_play()
    first_table = dict(browser.temporary)
    with pytest.raises(Refused, match="gives up your game against Old Fuse") as raised:
        browser.ask(SECOND)
    assert raised.value.code == "unconfirmed"
    browser.open_temporary(replace(SECOND, is_confirmed=True)).send(RandomArmy())
    browser.send(Done(is_confirmed=True))
    assert progress(browser).unfinished["ladder"].key == SECOND.key
    browser.temporary = first_table
    play_a_turn(browser.reload())
    assert progress(browser).unfinished["ladder"].key == SECOND.key


def test_a_file_does_not_replace_this_devices_unfinished_game_and_says_so():
    here, there = in_play().leave_temporary(), in_play(SECOND)
    there.send(Resign())
    there.send(AdjustArmy())
    there.send(RandomArmy())
    file = exported(there.leave_temporary())
    assert any("the file’s is left out" in line for line in preview(here, file))
    load(here, file)
    assert progress(here).unfinished["ladder"].key == FIRST.key


def test_a_files_damaged_game_is_named_and_takes_no_drafts_place():
    here, there = opened(FIRST), in_play(SECOND).leave_temporary()
    here.send(Place("pawn", "a2"))
    file = exported(there).replace('"form":"queen"', '"form":"Queen"')
    said = preview(here.leave_temporary(), file)
    assert "Leaves out the unfinished Ladder game, which is damaged." in said
    load(here, file)
    assert progress(here).unfinished["ladder"].key == FIRST.key
    assert progress(here).stars_from(THIRD.key) == ("win",)


def test_a_damaged_unfinished_game_gives_way_to_a_new_draft():
    browser = in_play().leave_temporary()
    browser.profile["progress"]["unfinished"]["ladder"]["record"] = {"log": 7}
    assert browser.reload().unreadable is None
    browser.open_temporary(FIRST).send(RandomArmy())
    assert browser.leave_temporary().open_temporary(FIRST).view.palette.army != "king:e1"


def test_a_profile_with_no_room_keeps_no_earlier_moment_of_the_game(monkeypatch):
    browser = in_play()
    monkeypatch.setattr(limits, "LARGEST_PROFILE", 2000)
    play_a_turn(browser)
    assert progress(browser).unfinished == {}
    assert browser.reload().view.actions == 2


def test_a_table_that_cannot_be_kept_says_so_but_any_may_take_a_drafts_place():
    browser = in_play()
    browser.send(Resign())
    finished = dict(browser.temporary)
    browser.open_temporary(SECOND).send(Place("pawn", "a2"))
    second = dict(browser.temporary)
    browser.temporary = finished
    browser.reload().send(AdjustArmy())
    browser.send(Done(is_confirmed=True))
    assert progress(browser).unfinished["ladder"].key == FIRST.key
    browser.temporary = second
    assert "lasts only as long as its tab" in say(browser.reload().local.activity.caution)


def test_an_earlier_moment_of_a_game_forgets_no_hint_and_no_ending():
    browser = in_play()
    play_a_turn(browser)
    earlier = dict(browser.temporary)
    file = exported(browser.leave_temporary())
    browser.open_temporary(FIRST).send(Undo())
    load(browser.leave_temporary(), file)
    assert table_of(browser.open_temporary(FIRST)).playing().is_assisted
    browser.send(Resign())
    load(browser.leave_temporary(), file)
    assert progress(browser).unfinished == {}
    browser.temporary = earlier
    assert table_of(browser.reload()).playing().is_assisted


def test_a_files_game_in_play_takes_the_place_of_a_draft():
    here = opened(FIRST)
    here.send(Place("pawn", "a2"))
    there = in_play(SECOND)
    there.send(Resign())
    there.send(AdjustArmy())
    there.send(Done(is_confirmed=True))
    load(here.leave_temporary(), exported(there.leave_temporary()))
    assert progress(here).unfinished["ladder"].key == SECOND.key


def test_a_game_whose_first_position_is_damaged_is_not_continued():
    browser = in_play()
    for record in (
        browser.temporary["record"],
        browser.profile["progress"]["unfinished"]["ladder"]["record"],
    ):
        record["log"][0]["position"]["pieces"][0]["kind"] = "zz"
    assert "can’t be opened again" in browser.reload().unreadable
    assert browser.leave_temporary().open_temporary(FIRST).view.phase == "setup"
