import pytest
from msgspec.structs import replace

from parlour.chess.pieces.custom import Design
from parlour.local.chess import scenarios
from parlour.local.chess.achievements import ACHIEVEMENTS
from parlour.local.chess.commands import NewGame
from parlour.local.chess.milestones import MILESTONES
from parlour.tables.chess.commands import (
    Act,
    Done,
    Place,
    TakeHint,
    Undo,
)
from parlour.text.english import say
from tests.local.chess.helpers import (
    COLOURS,
    EASY,
    MATE_IN_ONE,
    act,
    army,
    as_side,
    drafting,
    earned,
    english,
    for_two,
    layout,
    playing,
    preferring,
    refusal,
    tallies,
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
    "expert": (MATE_IN_ONE, "a1a8", "a1a7", {"profile": preferring(level="expert")}),
}


def locks(browser):
    locked = {item.kind for item in browser.view.palette.items if item.is_locked}
    assert locked == set(browser.local.locks)
    return locked


def announced(events):
    return [english(event["name"]) for event in events if event["type"] == "earned"]


@pytest.mark.parametrize("side", COLOURS)
@pytest.mark.parametrize(
    "achievement",
    [each for each in ACHIEVEMENTS if each.key not in MILESTONES],
    ids=lambda each: each.key,
)
def test_an_achievement_is_earned_by_its_feat_and_not_by_a_near_miss(achievement, side):
    *texts, settings = FEATS[achievement.key]
    pieces, feat, miss = (as_side(side, text) for text in texts)
    if achievement.key == "stomp" and side == "black":
        # A Giant is named by its top-left square, on either side.
        feat, miss = "c6c4", "c6c5"
    browser, name = playing(pieces, side=side, **settings), say(achievement.name)
    act(browser, miss)
    assert name not in earned(browser)
    browser = playing(pieces, side=side, **settings)
    assert name in announced(act(browser, feat))
    assert name in earned(browser.reload())


@pytest.mark.parametrize("side", COLOURS)
def test_what_the_ai_does_earns_nothing(side):
    pieces = "black rook a8, white pawn g2, white pawn h2, white pawn e2"
    browser = playing(as_side(side, pieces), side=side)
    act(browser, as_side(side, "e2e3 a8a1"))
    assert (browser.view.phase, earned(browser)) == ("over", set())


@pytest.mark.parametrize("side", COLOURS)
def test_a_new_player_is_told_how_to_unlock_the_kamikaze_and_the_jester(side):
    browser = drafting(profile=preferring(side=side))
    assert say(browser.local.locks["kamikaze"]) == "Win a game."
    assert locks(browser) == {"kamikaze", "jester"}
    assert refusal(browser, Place("kamikaze", "a1")).endswith("To unlock it: Win a game.")
    assert refusal(browser, Place("jester", "a1")).endswith("Destroy an enemy Jester.")


def test_a_first_win_unlocks_the_kamikaze_for_the_next_draft():
    browser = playing(MATE_IN_ONE)
    first, second = events = act(browser, "a1a8")[-2:]
    assert announced(events) == ["First crown", "If I die, you die!"]
    assert (english(first["unlocks"]), second["unlocks"]) == ("Kamikaze", None)
    browser.send(NewGame("kamikaze:a1"))
    assert (army(browser), locks(browser)) == ("kamikaze:a1,king:e1", {"jester"})


def test_owning_a_kamikaze_does_not_unlock_it():
    browser = playing("white bomber a7")
    act(browser, "a7a8")
    assert "kamikaze" in locks(browser)


def test_a_jester_killed_by_the_players_blast_in_its_own_turn_unlocks_it_in_the_shop_at_once():
    browser = playing("white rook a1, white bomber b5, black jester a5, white pawn h2", **SHOP)
    assert "on offer" in refusal(browser, Act("jester@b1"))
    act(browser, "a1a5 a5b5")
    assert locks(browser) == {"kamikaze"}
    act(browser, "jester@b1")
    assert browser.private.points == 0


def test_a_jester_that_black_kills_itself_earns_nothing():
    browser = playing("black jester a5, black cannibal b5, black cannibal a6, white pawn h2")
    act(browser, "h2h3 b5*a5 h3h4 a6*a5")
    assert "jester" not in layout(browser)
    assert earned(browser) == set()


def test_a_third_of_armies_hold_a_jester_until_it_is_earned():
    def has_jester(seed, profile):
        table = scenarios.new_game(scenarios.FIRST, profile, seed, None).table
        table.handle("white", Done(is_confirmed=True))
        return "jester" in table.job().fallback().code

    def share(profile):
        return sum(has_jester(seed, profile) for seed in range(120)) / 120

    assert 0.26 < share(EASY) < 0.45
    assert 0 < share(replace(EASY, achievements=("joke",))) < 0.26


def test_a_game_for_two_earns_and_counts_nothing():
    browser = for_two(MATE_IN_ONE)
    act(browser, "a1a8")
    assert (earned(browser), tallies(browser)) == (set(), [])


@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_an_assisted_win_counts_but_does_not_beat_expert_and_takes_nothing_away(aid):
    def win(profile):
        browser = playing(MATE_IN_ONE, profile=profile)
        if aid == "undo":
            act(browser, "a1a2")
        browser.send(Undo() if aid == "undo" else TakeHint())
        act(browser.reload(), "a1a8")
        return browser

    expert = preferring(level="expert")
    first = win(expert)
    assert ("First crown" in earned(first), "Giant-killer" in earned(first)) == (True, False)
    assert first.local.tallies[-1].wins == 1
    assert "Giant-killer" in earned(win(replace(expert, achievements=("expert",))))
