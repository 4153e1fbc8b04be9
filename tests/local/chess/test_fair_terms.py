"""Fair terms against the AI, and between two people at this device."""

from parlour.local.chess import commands as local
from parlour.local.chess.profile import Preferences
from parlour.tables.chess import commands as do
from parlour.tables.chess.fair_terms import FairTerms
from tests.local.browser import Browser
from tests.local.chess.helpers import (
    MATE_IN_ONE,
    act,
    army,
    copied,
    draft_army,
    drafting,
    earned,
    english,
    listed,
    load,
    playing,
    preferring,
)
from tests.samples import sample

QUIET = "king:e1,knight:b1,pawn:e2"


def for_two(*commands):
    browser = drafting()
    for command in (local.CreateRoom(), *commands):
        browser.send(command)
    return browser


def handovers(events):
    return [english(event["text"]) for event in events if event["type"] == "handed-over"]


def test_a_handicap_stays_with_the_player_on_either_side_and_in_the_next_game():
    browser = drafting()
    browser.send(do.SetBudgets((60, 20)))
    browser.send(local.SetPreferences(Preferences(side="black")))
    assert (browser.seat, browser.private.points) == ("black", 60)
    browser.send(local.NewGame())
    assert browser.view.settings.budgets == (20, 60)


def test_an_armys_link_opens_on_the_usual_terms():
    browser = drafting(profile=preferring(side="black"))
    browser.send(do.SetDraftKind("mirror"))
    browser.send(local.NewGame(QUIET))
    assert (browser.view.terms, len(army(browser).split(","))) == (FairTerms(), 3)


def test_more_points_than_expert_earn_no_achievement_for_beating_it():
    def wins(budgets):
        browser = playing(MATE_IN_ONE, profile=preferring(level="expert"), budgets=budgets)
        act(browser, "a1a8")
        return earned(browser)

    assert wins((44, 43)) < wins((43, 43)) == wins((20, 43))


def test_a_game_against_the_ai_leaves_out_the_terms_that_need_two():
    browser = for_two(do.SetDraftKind("blind"), do.SetTakebacks(True))
    browser.send(local.NewGame())
    assert browser.view.terms == FairTerms("blind", takebacks=True)
    browser.send(local.LeaveRoom())
    assert browser.view.terms == FairTerms()


def test_a_blind_draft_can_be_passed_along_as_text():
    here, there = for_two(do.SetDraftKind("blind")), drafting(900)
    draft_army(here, QUIET)
    there.send(local.PasteRoom(copied(here)))
    assert len(there.view.board.pieces) == 2
    draft_army(there, "king:d1,rook:h1")
    here.send(local.PasteRoom(copied(there)))
    assert (here.view.phase, len(here.view.board.pieces), len(listed(here))) == ("play", 5, 1)


def test_the_device_is_handed_over_when_time_runs_out_and_black_gets_all_of_its_own():
    browser = for_two(do.SetDraftClock(60), do.Place("pawn", "e2"))
    browser.ready()
    update = browser.wait(600)[-1]
    assert handovers(update.events) == ["White has drafted. Now Black drafts, on ranks 7 and 8."]
    assert Browser("chess", **browser.storage).view.draft_clock.left == (0, 60_000)


def test_a_rematch_stops_where_black_must_rearrange():
    browser = for_two(do.SetDraftKind("mirror"))
    assert "rearrange it" in handovers(draft_army(browser, "king:g2,bishop:b2,pawn:e2"))[0]
    for command in (do.Relocate("g7", "e8"), do.Relocate("b7", "b8"), do.Done(), do.Resign()):
        browser.send(command)
    assert "rearrange it" in handovers(browser.send(local.Rematch()))[0]


def test_a_saved_blind_draft_opens_with_its_hidden_army_its_clock_and_the_online_results():
    browser = drafting(900)
    load(browser, sample("chess-2-terms.json"))
    assert (browser.view.terms, browser.local.online.wins) == (FairTerms("blind", 300, True), 1)
    assert (len(browser.view.board.pieces), browser.view.draft_clock.left[0]) == (2, 290_000)
    draft_army(browser, QUIET)
    assert len(browser.view.board.pieces) == 6
