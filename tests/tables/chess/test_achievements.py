from dataclasses import replace

import pytest

from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as do
from parlour.tables.chess.achievements import ACHIEVEMENTS
from parlour.tables.chess.news import Earned
from parlour.tables.chess.profile import Preferences, Tally
from tests.tables.chess.helpers import (
    EASY,
    MATE_IN_ONE,
    act,
    at_level,
    drafting,
    earned,
    in_room,
    playing,
    refusal,
    reopened,
    stored,
)

SHOP = {"points": (9, 9), "credits": (1, 1)}
THREE_PAWNS = "black pawn c5, black pawn d5, black pawn c6"

# For each achievement: a layout, actions that earn it, actions that narrowly don't, and settings.
FEATS = {
    "first-win": (MATE_IN_ONE, "a1a8", "a1a7", {}),
    "kamikaze": ("white bomber a7", "a7a8", "a7b7", {}),
    "joke": ("white rook a1, white rook b5, black jester a5", "a1a5 h8h7 b5a5", "a1a5", {}),
    "chain": (
        "white rook a1, black bomber a5, black bomber b6, black bomber e2, white rook e1",
        "a1a5",
        "e1e2",
        {},
    ),
    "stomp": (f"white giant c4, {THREE_PAWNS}", "c4c6", "c4c5", {}),
    "lunches": (
        "white cannibal d4, white pawn c3, white pawn d3, white pawn e3",
        "d4*c3 h8h7 d4*d3 h7h8 d4*e3",
        "d4*c3 h8h7 d4*d3",
        {},
    ),
    "ninja": ("white ninja a1, black pawn a2, black pawn a4", "a1a2 a2a4", "a1a2 a2a3", {}),
    "infect": ("white parasite b3, black queen b4, black rook c4", "b3*b4", "b3*c4", {}),
    "rat": ("white rat a4, black pawn a6", "h1h2 h8h7 h2h1", "h1h2", {}),
    "regicide": (f"{MATE_IN_ONE}, white rook g1, black bomber g8", "a1a8 h7h6 a8g8", "a1a8", {}),
    "shop": ("white pawn b2", "pawn@a2", "b2b3 pawn@a7", SHOP),
    "power": ("white super a1 ready, white pawn c2", "a1*c2", "a1a2", {"power": "shield-totem"}),
    "custom": (
        f"{MATE_IN_ONE}, white custom c3, black pawn d4",
        "a1a8",
        "h1h2 d4c3 a1a8",
        {"custom": Design()},
    ),
    "expert": (MATE_IN_ONE, "a1a8", "a1a7", {"profile": at_level("expert")}),
}


def locks(table):
    return {ware.kind for ware in table.view().wares if ware.lock}


def tallies(table):
    return [tally for tally in table.view().profile.tallies if tally != Tally(tally.level)]


@pytest.mark.parametrize("achievement", ACHIEVEMENTS, ids=lambda each: each.key)
def test_an_achievement_is_earned_by_its_feat_and_not_by_a_near_miss(achievement):
    layout, feat, miss, settings = FEATS[achievement.key]
    table = playing(layout, **settings)
    act(table, miss)
    assert achievement.name not in earned(table)
    table = playing(layout, **settings)
    announced = [event.name for event in act(table, feat) if isinstance(event, Earned)]
    assert achievement.name in announced
    assert achievement.name in earned(reopened(stored(table)))


def test_a_new_player_is_told_how_to_unlock_the_kamikaze_and_the_jester():
    table = drafting()
    assert locks(table) == {"kamikaze", "jester"}
    assert refusal(table, do.Place("kamikaze", "a1")).endswith("To unlock it: Win a game.")
    assert refusal(table, do.Place("jester", "a1")).endswith("Destroy an enemy Jester.")


def test_a_first_win_unlocks_the_kamikaze_for_the_next_draft():
    table = playing(MATE_IN_ONE)
    news = act(table, "a1a8")
    assert news[-2:] == [Earned("First crown", "Kamikaze"), Earned("If I die, you die!", None)]
    table.handle(do.NewGame("kamikaze:a1"))
    assert (table.view().army, locks(table)) == ("kamikaze:a1,king:e1", {"jester"})


def test_owning_a_kamikaze_does_not_unlock_it():
    table = playing("white bomber a7")
    act(table, "a7a8")
    assert "kamikaze" in locks(table)


def test_a_jester_killed_by_the_players_blast_in_its_own_turn_unlocks_it_in_the_shop_at_once():
    table = playing("white rook a1, white bomber b5, black jester a5, white pawn h2", **SHOP)
    assert "on offer" in refusal(table, do.Act("jester@b1"))
    act(table, "a1a5 a5b5")
    assert locks(table) == {"kamikaze"}
    act(table, "jester@b1")
    assert table.view().points == 0


def test_a_jester_that_black_kills_itself_earns_nothing():
    table = playing("black jester a5, black cannibal b5, black cannibal a6, white pawn h2")
    act(table, "h2h3 b5*a5 h3h4 a6*a5")
    assert not any("jester" in each.name for each in table.view().board.pieces)
    assert earned(table) == set()


def test_a_third_of_armies_hold_a_jester_until_it_is_earned():
    def share(profile):
        tables = [drafting(seed, profile) for seed in range(120)]
        for table in tables:
            table.handle(do.Done(is_confirmed=True))
        armies = [table.job().fallback().pieces for table in tables]
        return sum(any(piece.kind == "jester" for piece in army) for army in armies) / len(armies)

    assert 0.26 < share(EASY) < 0.42
    assert 0 < share(replace(EASY, achievements=("joke",))) < 0.26


def test_a_room_earns_and_counts_nothing():
    table = in_room(MATE_IN_ONE)
    act(table, "a1a8")
    assert (earned(table), tallies(table)) == (set(), [])


@pytest.mark.parametrize(
    ("layout", "command", "tally"),
    [
        (MATE_IN_ONE, do.Act("a1a8"), Tally("hard", wins=1)),
        (MATE_IN_ONE, do.Resign(), Tally("hard", losses=1)),
        (
            "white taser h7, white pawn a2",
            do.Act("h7*h8", is_confirmed=True),
            Tally("hard", draws=1),
        ),
    ],
)
def test_a_result_is_counted_under_its_level(layout, command, tally):
    table = playing(layout, profile=at_level("hard"))
    table.handle(command)
    assert tallies(table) == [tally]


def test_a_game_is_counted_once_however_often_it_is_undone_or_reopened():
    table = playing(MATE_IN_ONE)
    act(table, "a1a8")
    table = reopened(stored(table))
    table.handle(do.Undo())
    assert not any(isinstance(event, Earned) for event in act(table, "a1a8"))
    table.handle(do.Undo())
    table.handle(do.Resign())
    assert tallies(table) == [Tally("easy", wins=1)]


def test_a_game_counts_for_the_easiest_level_that_played_in_it():
    table = playing(f"{MATE_IN_ONE}, black pawn c7")
    act(table, "h1h2 c7c6")
    table.handle(do.SetPreferences(Preferences(level="expert")))
    act(table, "h2h1 c6c5 a1a8")
    assert tallies(table) == [Tally("easy", wins=1)]
    assert "Giant-killer" not in earned(table)
