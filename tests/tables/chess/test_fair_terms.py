"""Mirrors, handicaps, blind drafts, the draft's clock and takebacks, at a table."""

import pytest
from msgspec.structs import replace

from parlour.chess import draft
from parlour.chess.ai.drafting.arranging import white_wins_at_once
from parlour.chess.core.squares import BLACK, WHITE
from parlour.chess.pieces.custom import Design
from parlour.errors import ParlourError
from parlour.tables.chess import commands as do
from parlour.tables.chess.fair_terms import FairTerms
from parlour.tables.chess.table import ChessTable
from parlour.tables.clocks import TimeControl
from parlour.text.english import say
from tests.tables.chess.helpers import (
    AS_BLACK,
    AS_WHITE,
    MEMBERS,
    ONE_DEVICE,
    act,
    army,
    draft_army,
    drafting,
    layout,
    own_view,
    palette,
    refusal,
    reopened,
    scenario_for,
    status,
    stored,
    table_at,
    tell,
    think,
)

DONE = do.Done(is_confirmed=True)
QUIET = "king:e1,knight:b1,pawn:e2"
CHECKING = "king:a1,rook:e1,pawn:a2"
"""Its Rook checks a King on e8."""
MATING = "king:h1,rook:a1,pawn:h2,pawn:g2"
"""Against `CORNERED`, a1a8 mates."""
CORNERED = "king:h1,pawn:g2,pawn:h2,pawn:b2"
EIGHT_ROOKS = "king:a1," + ",".join(f"rook:{file}2" for file in "abcdefgh")


def on_terms(seats, terms, **options):
    return ChessTable.start(replace(scenario_for(seats, **options), terms=terms), 1)


def of_kind(kind, seats=ONE_DEVICE, **options):
    table = drafting(seats, **options)
    tell(table, do.SetDraftKind(kind))
    return table


def blind(white, black, **options):
    table = of_kind("blind", **options)
    draft_army(table, white)
    draft_army(table, black)
    return reopened(stored(table))


def armies_of(table):
    return [sorted(table.army_code(colour).split(",")) for colour in ("white", "black")]


def kinds_in(code):
    return sorted(entry.partition(":")[0] for entry in code.split(","))


def test_every_term_is_off_by_default():
    view = drafting(ONE_DEVICE).view()
    assert (view.terms, view.settings.budgets) == (FairTerms("open", None, False), (43, 43))


# Handicap


def test_each_side_drafts_within_its_own_budget():
    table = drafting(ONE_DEVICE)
    tell(table, do.LoadArmy("king:e1,queen:d1,rook:a1"), do.SetBudgets((10, 80)))
    assert "4 points over the budget" in refusal(table, DONE)
    tell(table, do.Erase("a1"), DONE)
    assert own_view(reopened(stored(table))).points == 80


@pytest.mark.parametrize("budgets", [(9, 43), (43, 81), (0, 0), (-1, 10**9)])
def test_a_budget_is_from_10_to_80(budgets):
    assert "from 10 to 80 points" in refusal(drafting(), do.SetBudgets(budgets))


@pytest.mark.parametrize("seats", [AS_WHITE, AS_BLACK])
@pytest.mark.parametrize("budgets", [(10, 80), (80, 10)])
def test_the_ai_spends_its_own_budget(seats, budgets):
    table, ai = think(drafting(seats)), BLACK if seats is AS_WHITE else WHITE
    tell(table, do.SetBudgets(budgets))
    tell(think(table), do.RandomArmy(), DONE)
    assert think(table).history is not None
    assert 0 <= table.history.opening.position.points[ai] <= 3


def test_a_mirror_and_a_handicap_each_end_the_other():
    table = of_kind("mirror")
    tell(table, do.SetBudgets((20, 30)))
    assert table.view().terms.draft == "open"
    tell(table, do.SetDraftKind("mirror"))
    assert table.view().settings.budgets == (43, 43)


@pytest.mark.parametrize(
    "command", [do.SetDraftKind("blind"), do.SetDraftClock(60), do.SetTakebacks(True)]
)
def test_some_terms_need_two_people(command):
    assert "only for a game between two people" in refusal(drafting(), command)


def test_the_terms_close_with_whites_draft():
    table = of_kind("blind")
    draft_army(table, QUIET)
    assert "fixed once White has drafted" in refusal(table, do.SetDraftKind("open"))


# Mirror


@pytest.mark.parametrize("seats", [ONE_DEVICE, AS_WHITE])
def test_black_gets_whites_army_reflected_with_its_custom_piece(seats):
    table = of_kind("mirror", seats, custom=Design(cost=4))
    draft_army(table, "king:g1,giant:a2,custom:d1,pawn:g2")
    assert layout(table) == (
        "white custom d1, white king g1, white giant a2, white pawn g2, "
        "black pawn g7, black giant a8, black custom d8, black king g8"
    )
    assert table.view().phase == "play"
    assert len(set(table.position.points)) == 1


def test_a_player_on_black_gets_the_ais_army_and_can_still_change_the_settings():
    for seed in range(5):
        table = think(of_kind("mirror", AS_BLACK, custom=Design(cost=1), seed=seed))
        white, black = armies_of(table)
        assert white == black
        assert not {"custom", "jester", "kamikaze"} & set(kinds_in(army(table)))
    assert own_view(table).leeway == "none"
    assert "as it stands" in refusal(table, do.RandomArmy())
    assert "as it stands" in refusal(reopened(stored(table)), do.Erase("e8"))
    tell(table, do.SetPack("chaos", False))
    tell(think(table), do.Done())
    assert table.view().phase == "play"
    assert armies_of(table)[0] == armies_of(table)[1] != white


def test_the_ai_rearranges_a_mirror_that_would_start_in_check():

    table = of_kind("mirror", AS_WHITE)
    draft_army(table, "king:g2,bishop:b2,queen:h2,knight:b1,pawn:e2,rook:c1")
    assert table.drafting().revealed.leeway == "rearrange"
    assert think(table).view().phase == "play"
    white, black = (table.army_code(colour) for colour in ("white", "black"))
    assert kinds_in(white) == kinds_in(black)
    assert armies_of(table)[0] != armies_of(table)[1]
    assert not white_wins_at_once(table.position)


# Blind


def test_at_one_device_black_drafts_on_a_board_with_none_of_whites_army():
    table = of_kind("blind")
    draft_army(table, QUIET)
    table = reopened(stored(table))
    assert (layout(table), status(table)[:14]) == ("white king e1, black king e8", "White is done.")
    assert "nothing to undo" in refusal(table, do.UndoDraft())
    draft_army(table, "king:d1,rook:h1")
    assert layout(table) == (
        "white knight b1, white king e1, white pawn e2, black king d8, black rook h8"
    )
    assert table.view().phase == "play"


def test_random_army_deals_each_side_of_a_blind_draft_another():
    table = on_terms(MEMBERS, terms=FairTerms("blind"))
    for colour in ("white", "black"):
        table.handle(colour, do.RandomArmy())
    assert kinds_in(army(table.seen_by("white"))) != kinds_in(army(table.seen_by("black")))


def test_black_must_rearrange_a_position_that_done_would_refuse_and_keeps_its_pieces():
    table = blind(CHECKING, "king:e1,knight:b1,pawn:a2")
    assert "Black's King would start in check. Move your pieces" in status(table)
    assert "would start in check" in refusal(table, DONE)
    for command in (do.Place("pawn", "e7"), do.RandomArmy(), do.FillArmy(), do.LoadArmy(QUIET)):
        assert "but not change them" in refusal(table, command)
    assert palette(table) == {}
    tell(table, do.Erase("a7"), do.Relocate("e8", "d8"))
    assert list(palette(table)) == ["pawn"]
    assert refusal(table, DONE) == "Put back what you erased: Pawn."
    tell(table, do.ResetSetup(), do.Erase("a7"), do.Place("pawn", "e7"), do.Done())
    assert armies_of(table)[1] == ["king:e1", "knight:b1", "pawn:e2"]


def test_black_may_rearrange_if_white_could_win_at_once_but_need_not():
    table = blind(MATING, CORNERED)
    assert status(table).startswith("White could win at once.")
    tell(table, do.Done())
    act(table, "a1a8")
    assert table.result.winner == "white"


def test_black_may_change_its_pieces_only_if_no_arrangement_is_allowed():
    assert own_view(blind(EIGHT_ROOKS, "king:e1,pawn:a2")).leeway == "rearrange"
    table = blind(EIGHT_ROOKS, "king:e1")
    assert "you may change your pieces" in status(table)
    tell(table, do.Place("pawn", "e7"), DONE)
    assert table.view().phase == "play"


def damage_hidden_board(phase):
    phase["hidden"]["position"]["points"][0] += 1


def show_both_armies(phase):
    phase["position"] = phase["hidden"]["position"] | {"turn": "black"}


def reveal_as_well(phase):
    phase["revealed"] = {"army": "king:e1", "leeway": "change"}


@pytest.mark.parametrize("damage", [damage_hidden_board, show_both_armies, reveal_as_well])
def test_a_blind_draft_that_no_game_could_reach_is_refused(damage):
    table = of_kind("blind")
    draft_army(table, QUIET)
    record = stored(table)
    damage(record["snapshot"]["phase"])
    with pytest.raises(ParlourError, match="The draft holds"):
        reopened(record)


# The draft's clock


def timed(seats=MEMBERS, kind="open", **options):
    table = on_terms(seats, terms=FairTerms(kind, draft_seconds=60), **options)
    table.resume_clock(0)
    return table


def test_an_army_is_finished_when_its_time_runs_out_and_the_next_clock_starts_then():
    table = timed(control=TimeControl(300, 0))
    table.handle("white", do.LoadArmy("king:g1,witch:a1"))
    assert table.wake(59_999) is None
    (event,) = reopened(stored(table)).wake(60_000)
    assert say(event.text) == "White’s time ran out, so its army was finished for it."
    table.wake(61_000)
    assert {"king:g1", "witch:a1"} < set(armies_of(table)[0])
    assert (table.position.points[WHITE], table.wake_at) == (0, 121_000)
    table.wake(121_000)
    assert (table.view().phase, table.wake_at) == ("play", 421_000)


def test_in_a_blind_draft_online_both_clocks_run_at_once():
    table = timed(kind="blind")
    table.wake(20_000)
    assert table.view().draft_clock.left == (40_000, 40_000)
    (event,) = reopened(stored(table)).wake(60_000)
    assert say(event.text) == "Time ran out, so both armies were finished."
    table.handle("black", DONE)
    table.wake(50_000)
    assert table.view().draft_clock.left == (10_000, 40_000)


def test_at_one_device_the_clock_waits_for_the_first_piece():
    table = timed(ONE_DEVICE)
    table.wake(500_000)
    tell(table, do.SetNeutrals(True))
    assert table.wake_at is None
    tell(table, do.Place("pawn", "e2"))
    table.wake(510_000)
    tell(table, do.SetTakebacks(True), do.SetDraftClock(60))
    assert table.wake_at == 560_000
    table = timed(ONE_DEVICE)
    tell(table, DONE)
    assert table.wake_at == 60_000


def test_an_army_over_its_budget_loses_its_last_pieces_when_time_runs_out():
    table = timed(ONE_DEVICE)
    tell(table, do.Place("queen", "d1"), do.Place("rook", "a1"), do.SetBudgets((10, 43)))
    table.resume_clock(0)
    tell(table, do.Relocate("e1", "f1"))
    table.wake(60_000)
    assert kinds_in(table.army_code("white")) == ["king", "pawn", "queen"]


def test_a_rearrangement_has_the_whole_time_and_is_then_made_for_black():
    table = timed(kind="blind")
    table.wake(50_000)
    for colour, code in (("white", CHECKING), ("black", "king:e1,knight:b1")):
        table.handle(colour, do.LoadArmy(code))
        table.handle(colour, DONE)
    table.handle("black", do.Erase("b8"))
    assert table.wake_at == 110_000
    table.wake(110_000)
    assert kinds_in(table.army_code("black")) == ["king", "knight"]
    assert table.view().phase == "play"


def test_a_draft_that_cannot_be_finished_waits_for_its_player():
    others = tuple(kind for kind in palette(drafting(MEMBERS)) if kind != "rook")
    table = timed(bans=others, budgets=(43, 0))
    table.handle("white", do.LoadArmy(EIGHT_ROOKS))
    table.handle("white", DONE)
    assert table.wake(60_000) == []
    assert (table.view().phase, table.wake_at) == ("setup", None)
    assert draft.why_unplayable(table.position, BLACK)


# Takebacks


def with_takebacks(seats=MEMBERS, pieces="white rook a1, black rook b8", **options):
    table = table_at(pieces, seats, **options)
    table.phase.scenario = replace(table.scenario, terms=FairTerms(takebacks=True))
    return table


def play(table, actions):
    for action in actions.split():
        table.handle(table.on_turn.colour, do.Act(action, is_confirmed=True))
    return table


def test_a_takeback_needs_the_term_and_a_move_of_ones_own():
    assert "no takebacks" in refusal(
        play(table_at("white rook a1", MEMBERS), "a1a2"), do.AskTakeback(), "white"
    )
    table = play(with_takebacks(), "a1a2")
    assert "no move to take back" in refusal(table, do.AskTakeback(), "black")
    table.handle("white", do.AskTakeback())
    assert "Nobody is asking" in refusal(table, do.AgreeTakeback(), "white")
    table.handle("black", do.Resign())
    assert "Nobody is asking" in refusal(table, do.AgreeTakeback(), "black")


@pytest.mark.parametrize(("asker", "other", "kept"), [("white", "black", 2), ("black", "white", 1)])
def test_a_takeback_goes_to_the_start_of_the_askers_last_turn(asker, other, kept):
    table = play(with_takebacks(), "a1a2 b8b7 a2a3")
    table.handle(asker, do.AskTakeback())
    table = reopened(stored(table))
    assert "asks to take back their last move" in status(table, other)
    table.handle(other, do.AgreeTakeback())
    assert (table.view().actions, table.view().turn, table.view().takeback) == (kept, asker, None)


def test_a_request_lapses_with_any_move_and_one_that_is_declined_waits_for_a_move():
    table = play(with_takebacks(), "a1a2")
    table.handle("white", do.AskTakeback())
    table.handle("black", do.DeclineTakeback())
    assert status(table, "white").startswith("Ben declined the takeback.")
    assert "asked already" in refusal(table, do.AskTakeback(), "white")
    play(table, "b8b7").handle("white", do.AskTakeback())
    assert "Nobody is asking" in refusal(play(table, "a2a3"), do.AgreeTakeback(), "black")


def test_a_takeback_rerolls_no_luck():
    ends = set()
    for seed in range(6):
        pieces = "white shapeshifter a1, black pawn a2, neutral bear d4, black rook b8"
        table = play(with_takebacks(ONE_DEVICE, pieces, seed=seed), "a1a2 b8b7")
        first = stored(table)
        tell(table, do.AgreeTakeback(), do.AgreeTakeback())
        play(table, "h1g1")
        tell(table, do.AgreeTakeback())
        assert stored(play(table, "a1a2 b8b7")) == first
        ends.add(layout(table))
    assert len(ends) > 1


def test_a_takeback_puts_the_clocks_back():
    table = with_takebacks(control=TimeControl(60, 5))
    table.resume_clock(0)
    table.wake(10_000)
    play(table, "a1a2").handle("white", do.AskTakeback())
    table.wake(30_000)
    table.handle("black", do.AgreeTakeback())
    assert (table.view().clock.left, table.wake_at) == ((50_000, 60_000), 80_000)
