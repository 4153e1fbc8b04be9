"""Rooms as each format stored them."""

import json

import pytest

from parlour.errors import InvalidData
from parlour.rooms.room import Room
from tests.rooms.helpers import START, DrivenRoom, finish, headline, in_english, play, refusal
from tests.rooms.test_prices import costs
from tests.samples import names, sample_json


def stored(saved):
    """Its members have yet to come back."""
    room = DrivenRoom.stored_as(json.dumps(saved["head"]), map(json.dumps, saved["log"]))
    room.members = {person["name"]: person["id"] for person in room.lobby["people"]}
    return room


def rejoined(name):
    room = stored(sample_json(name))
    for member in list(room.members):
        room.join(member)
    return room


@pytest.mark.parametrize("name", names("room-1-*.json"))
def test_the_first_step_writes_the_whole_log_anew_and_the_old_entries_may_go(name):
    saved = sample_json(name)
    room = stored(saved)
    save = room.copy.set_connected((), {}, START).save
    assert (json.loads(save.head)["format"], len(save.entries)) == (2, len(saved["log"]))
    assert save.obsolete == saved["head"]["marks"]["log_end"]
    assert DrivenRoom.stored_as(save.head, save.entries).last == room.last


@pytest.mark.parametrize("format", [1, 2])
def test_a_ludo_room_plays_to_its_end(format):
    room = rejoined(f"room-{format}-ludo.json")
    assert room.seated == {"red": "Ann", "blue": "Ben", "green": "sharp"}
    assert in_english(room.view["players"])[2]["label"] == "Green bot"
    result = finish(room).view["result"]
    assert sum(seat["rolls"] for seat in room.ask("Cy", "count-dice")["seats"]) == result["rolls"]
    assert result["checks_out"]


@pytest.mark.parametrize("format", [1, 2])
def test_a_chess_room_keeps_its_pieces_clock_offer_and_history(format):
    room = rejoined(f"room-{format}-chess.json")
    assert (in_english(room.view["rival"]["name"]), room.view["offer"]) == ("Owl", "white")
    assert room.view["clock"]["left"] == [62_000, 60_000]
    assert room.copy.wake_at == START + 60
    assert room.ask("Cy", "look-back", actions=0)["line"] is None
    with refusal("offered a draw already"):
        room.tell("Ann", "offer-draw")
    assert play(room, "e7e6 a1a8").view["ending"]["winner"] == "white"


def test_a_room_that_played_past_a_draw_keeps_its_history():
    room = rejoined("room-1-chess-past-a-draw.json")
    assert room.view["ending"]["winner"] is None
    boards = [room.ask("Cy", "look-back", actions=count)["board"] for count in range(7)]
    assert len(set(map(repr, boards))) == 7


def test_a_rematch_in_its_draft_keeps_blacks_army_and_the_typed_prices():
    room = rejoined("room-1-chess-priced-rematch.json")
    # The price that its game began with, whatever is suggested today.
    assert costs(room) == [13, 43]
    room.tell("Ben", "done", is_confirmed=True)
    assert sorted(room.view["palette"]["army"].split(",")) == ["king:e1", "rook:a1", "rook:b2"]
    room.tell("Ann", "adjourn")
    room.tell("Ann", "allow-any-price", is_on=True)
    assert costs(room) == [1, 43]


def test_a_piece_from_before_there_were_prices_costs_the_suggested_one_in_the_next_game():
    room = rejoined("room-1-chess.json")
    assert costs(room) == [4, 6]
    room.tell("Ann", "resign")
    room.tell("Ann", "adjourn")
    suggested = room.lobby["options"]["suggested_costs"]
    assert costs(room) == list(map(max, [4, 6], suggested)) != [4, 6]


def test_the_wait_for_a_player_goes_on_and_a_claimed_win_stays_one():
    room = stored(sample_json("room-1-chess-waiting.json"))
    room.wait(120)
    room.tell("Ann", "claim-win")
    claimed = stored(sample_json("room-1-chess-abandoned.json"))
    assert headline(room) == headline(claimed) == "Abandoned — Ann wins"


@pytest.mark.parametrize("name", ["room-1-ludo.json", "room-1-chess.json"])
def test_a_damaged_room_is_refused_by_its_cause(name):
    saved = sample_json(name)
    with pytest.raises(InvalidData, match="more entries, not 0"):
        Room.open(json.dumps(saved["head"]), [], int)
    with pytest.raises(InvalidData, match="wrong shape"):
        stored(saved | {"head": saved["head"] | {"state": {}}})
