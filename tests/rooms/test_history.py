"""A room's score, its past games, its settings and its life."""

import csv
import io

import pytest

from parlour.local.ludo import links as ludo_links
from parlour.local.temporary import OpenLink
from parlour.protocol.rooms import Score
from parlour.rooms import history
from parlour.rooms.standings import as_csv
from parlour.tables import links
from parlour.tables.chess import game_links
from tests.rooms.helpers import (
    MATE,
    DrivenRoom,
    chess,
    chess_lobby,
    finish,
    in_english,
    ludo,
    play,
    refusal,
    step,
)
from tests.samples import sample_json

DAY = 24 * 3600


def score(room):
    return [(s["name"], s["games"], s["wins"], s["draws"]) for s in room.lobby["standings"]]


def rematch(room):
    for who in ("Ann", "Ben"):
        room.tell(who, "rematch")
    while room.view.get("phase") == "setup":
        room.tell(room.seated[room.view["turn"]], "done", is_confirmed=True)
    return room


def won_by_ann():
    return play(chess(), MATE)


def in_the_lobby_with_a_score():
    """Nobody is seated, and all but Cy have gone."""
    room = won_by_ann()
    room.tell("Ann", "adjourn")
    for who in ("Ann", "Ben"):
        room.tell(who, "stand")
    room.leave("Ann", "Ben")
    room.wait(60)
    return room


def results(room, who, after=0):
    return list(room.ask(who, "list-results", after=after)["results"].values())


def test_the_score_goes_by_player_through_rematches_and_the_lobby():
    room = rematch(won_by_ann())
    room.tell("Ann", "offer-draw")
    room.tell("Ben", "agree-draw")
    rematch(room).tell("Ben", "resign")
    room.tell("Ann", "adjourn")
    room.tell("Ben", "rename", name="Benjamin Bartholomew III")
    assert score(room) == [("Ann", 3, 2, 1), ("Benjamin Bartholomew III", 3, 0, 1)]
    assert results(room, "Ben") == ["loss", "draw", "loss"]
    assert (results(room, "Ann", after=2), results(room, "Cy")) == (["win"], [])
    assert room.is_saved_whole()


def test_a_game_counts_once_however_many_steps_follow_it():
    room = won_by_ann()
    room.leave("Ben")
    room.wait(100)
    room.join("Ben")
    room.tell("Ann", "adjourn")
    assert (score(room), room.game_writes) == ([("Ann", 1, 1, 0), ("Ben", 1, 0, 0)], 1)


def test_any_member_gets_a_link_that_replays_a_past_game():
    room = rematch(won_by_ann())
    room.join("Di")
    (game,) = room.ask("Di", "list-games")["games"]
    assert in_english(game["summary"]) == ["Ann (White) beat Ben (Black).", "Checkmate."]
    replayed = game_links.replayed(links.unpack(game["fragment"], "chess", game_links.LinkedGame))
    assert [entry.action for entry in replayed.history.entries] == MATE.split()


def test_a_game_that_is_too_long_for_a_link_still_counts(monkeypatch):
    monkeypatch.setattr(game_links, "MOST_ACTIONS", 2)
    room = won_by_ann()
    assert room.ask("Cy", "list-games")["games"][0]["fragment"] is None
    assert results(room, "Ann") == ["win"]


def test_past_games_come_a_page_at_a_time_the_latest_first():
    room = won_by_ann()
    for _ in range(21):
        rematch(room).tell("Ann", "resign")

    def numbers(before):
        return [game["number"] for game in room.ask("Cy", "list-games", before=before)["games"]]

    assert numbers(None) == numbers(10**18) == list(range(22, 2, -1))
    assert (numbers(3), numbers(-5)) == ([2, 1], [])
    assert (results(room, "Ann", after=10**18), len(results(room, "Ann", after=-1))) == ([], 22)


def test_in_ludo_people_are_scored_and_bots_are_not():
    room = finish(ludo("quick-game", bots=["green"]))
    winner = room.seated[room.view["places"][0]]
    expected = {(name, 1, int(name == winner), 0) for name in ("Ann", "Ben")}
    assert set(score(room)) == expected


def test_a_game_against_bots_alone_is_kept_and_counts_for_nobody():
    room = DrivenRoom("ludo", "Ann")
    room.tell("Ann", "sit", colour="red")
    room.tell("Ann", "fill-seat", colour="blue", bot="runner")
    room.tell("Ann", "set-rule", rule="quick-game", is_on=True)
    room.tell("Ann", "start")
    assert (score(finish(room)), results(room, "Ann"), room.lobby["games"]) == ([], [], 1)


def test_a_game_that_a_bot_played_for_someone_from_start_to_end_is_not_theirs():
    room = finish(ludo("quick-game"))
    before = score(room)
    room.leave("Ben")
    room.wait(40)
    room.tell("Ann", "rematch")
    assert (score(finish(room)), room.lobby["games"]) == (before, 2)


@pytest.mark.parametrize("is_played_out", [True, False])
def test_a_win_counts_at_once_in_a_game_that_plays_on(is_played_out):
    room = ludo("quick-game")
    room.tell("Ann", "adjourn")
    room.tell("Cy", "sit", colour="green")
    room.tell("Ann", "set-play-on", is_on=True)
    room.tell("Ann", "start")
    while not room.view["places"]:
        step(room)
    won = score(room)
    assert (room.lobby["phase"], [wins for _, _, wins, _ in won]) == ("playing", [1, 0, 0])
    step(room)
    # Its link would tell the rolls to come.
    assert room.ask("Cy", "list-games")["games"][0]["fragment"] is None
    if is_played_out:
        finish(room)
    room.tell("Ann", "adjourn")
    (game,) = room.ask("Cy", "list-games")["games"]
    assert score(room) == won
    replayed = ludo_links.answer(OpenLink(game["fragment"])).record
    assert replayed.scenario.plays_on == is_played_out


@pytest.mark.parametrize("successor", [None, "Cy"])
def test_leaving_a_seat_or_taking_one_near_the_end_changes_nobodys_result(successor):
    whole = finish(ludo("quick-game"))
    room = ludo("quick-game")
    while len(room.log) < len(whole.log) - 1:
        step(room)
    room.tell("Ben", "stand")
    if successor:
        room.tell(successor, "sit", colour="blue")
    assert score(finish(room)) == score(whole)


def test_a_game_of_chess_that_someone_never_came_to_is_not_their_loss():
    room = chess_lobby()
    room.leave("Ben")
    room.tell("Ann", "set-draft-kind", kind="mirror")
    room.tell("Ann", "start")
    room.tell("Ann", "place", kind="pawn", square="e2")
    room.tell("Ann", "done", is_confirmed=True)
    play(room, "e2e3").wait(120)
    room.tell("Ann", "claim-win")
    assert (score(room), results(room, "Ben"), room.lobby["games"]) == ([], [], 1)


def test_nobody_takes_the_name_or_the_place_of_someone_with_a_score():
    room = in_the_lobby_with_a_score()
    with refusal("“Ben” is kept for someone who plays here"):
        room.join("ben", token="f" * 32)
    for number in range(21):
        room.join(f"Guest {number}")
    with refusal("This room is full"):
        room.join("One more")
    assert room.join("Ben") == 2


def test_whoever_lost_their_device_gets_their_score_back_once_the_host_removes_the_old_name():
    room = in_the_lobby_with_a_score()
    room.join("Ann")
    room.tell("Ann", "remove-watcher", member=2)
    ben = room.join("BEN", token="f" * 32)
    assert room.lobby["standings"][1] == {
        "member": ben,
        "name": "BEN",
        "games": 1,
        "wins": 0,
        "draws": 0,
    }


def test_the_score_keeps_those_who_played_last(monkeypatch):
    monkeypatch.setattr(history, "MOST_SCORES", 2)
    room = won_by_ann()
    room.tell("Ann", "adjourn")
    room.tell("Ann", "stand")
    room.tell("Cy", "sit", colour="white")
    room.tell("Ann", "start")
    for who in ("Cy", "Ben"):
        room.tell(who, "done", is_confirmed=True)
    assert [name for name, *_ in score(room)] == ["Cy", "Ben"]


def test_a_room_with_results_lasts_a_year_from_its_last_game_whoever_visits():
    room = chess()
    assert (room.copy.lifetime(room.now), room.lobby["kept_until"]) == (30 * DAY, None)
    play(room, MATE).tell("Ann", "adjourn")
    room.leave("Ann", "Ben", "Cy")
    room.wait(100 * DAY)
    room.join("Ann")
    assert room.copy.lifetime(room.now) == 266 * DAY
    assert room.lobby["kept_until"] == 1000 * (room.now + 266 * DAY)
    assert chess(room=room).copy.lifetime(room.now) == 366 * DAY


def test_only_the_first_host_can_delete_a_room_and_not_to_escape_a_game():
    room = in_the_lobby_with_a_score()
    assert room.lobby["host"] == room.members["Cy"]
    with refusal("Only the first host, Ann, can delete the room."):
        room.tell("Cy", "erase-room")
    with refusal("must be played out"):
        chess().tell("Ann", "erase-room")


# The standings as a file


def rows_of(text):
    return list(csv.reader(io.StringIO(text.encode().decode("utf-8-sig"), newline="")))


def test_the_standings_read_back_as_they_are_shown():
    room = rematch(won_by_ann())
    room.tell("Ann", "offer-draw")
    room.tell("Ben", "agree-draw")
    room.tell("Ben", "rename", name='Zoë "Z", 张; =1')
    assert rows_of(room.ask("Cy", "export-standings")["text"]) == [
        ["Name", "Games", "Wins", "Draws", "Losses", "Points"],
        ["Ann", "2", "1", "1", "0", "1.5"],
        ['Zoë "Z", 张; =1', "2", "0", "1", "1", "0.5"],
    ]


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+44 20",
        "-x",
        "@SUM(A1)",
        "\uff1d1+1",
        "007",
        "1/2",
        "$5",
        "(3)",
        "TRUE",
        "May 3",
        "#N/A",
        "'a",
        '"=1',
    ],
)
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    assert rows_of(as_csv([Score(1, name)]))[1][0] == f"'{name}"


@pytest.mark.parametrize("name", ["Player 1", "May", "Trudy", "Émile", "🦊 Fox", "अनु"])
def test_any_other_name_is_left_as_it_is(name):
    assert rows_of(as_csv([Score(1, name)]))[1][0] == name


# Settings

CHOICES = {
    "chess": [
        ("set-clock", {"control": {"seconds": 180, "increment": 2}}),
        ("set-pack", {"pack": "mutant", "is_on": True}),
        ("set-ban", {"kind": "queen", "is_banned": True}),
        ("set-prices", {"prices": "fair"}),
        ("set-draft-kind", {"kind": "blind"}),
        ("set-budgets", {"budgets": [30, 50]}),
        ("allow-threats", {"is_on": True}),
        ("set-idle-limit", {"seconds": None}),
    ],
    "ludo": [
        ("set-preset", {"preset": "quick"}),
        ("set-speed", {"speed": "fast"}),
        ("set-pace", {"days_a_move": 7}),
    ],
}


@pytest.mark.parametrize("game", CHOICES)
def test_a_new_room_takes_up_the_settings_of_the_last(game):
    old, new = DrivenRoom(game, "Ann"), DrivenRoom(game, "Ann", "Ben")
    for name, fields in CHOICES[game]:
        old.tell("Ann", name, **fields)
    with refusal("Only the host"):
        new.tell("Ben", "adopt-setup", setup=old.lobby["setup"])
    new.tell("Ann", "adopt-setup", setup=old.lobby["setup"])
    shown = ("options", "idle_limit", "days_a_move", "setup")
    assert [new.lobby[name] for name in shown] == [old.lobby[name] for name in shown]
    assert new.view == old.view


@pytest.mark.parametrize("game", CHOICES)
def test_settings_that_a_browser_has_stored_are_still_taken_up(game):
    chosen, adopted = DrivenRoom(game, "Ann"), DrivenRoom(game, "Ann")
    for name, fields in CHOICES[game]:
        chosen.tell("Ann", name, **fields)
    adopted.tell("Ann", "adopt-setup", setup=sample_json("setups-2.json")[game])
    assert adopted.lobby["setup"] == chosen.lobby["setup"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "newer"),
        ({"days_a_move": 2}, "1, 3 or 7"),
        ({"idle_limit": 1}, "The limit is"),
        ({"terms": {"settings": {"packs": ["x"]}}}, "no pack called"),
        ({"terms": {"settings": {"budgets": [0, 43]}}}, "from 10 to 80"),
        ({"terms": {"time_control": {"seconds": 1, "increment": 0}}}, "clock"),
        ({"terms": {"rules": []}}, "rules"),
    ],
)
def test_settings_that_no_host_could_choose_are_refused_whole(change, cause):
    room = chess_lobby()
    before = room.lobby["setup"]
    with refusal(cause):
        room.tell("Ann", "adopt-setup", setup=before | {"idle_limit": None} | change)
    room.tell("Ann", "stay")
    assert room.lobby["setup"] == before
