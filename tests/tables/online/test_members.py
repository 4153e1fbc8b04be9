import json

import pytest

from parlour.tables.online import protocol
from parlour.tables.online.party import MOST_MEMBERS
from tests.tables.online.house import House, chess, chess_lobby, ludo, refusal, token_of


def names(house):
    return [person["name"] for person in house.lobby["people"]]


def test_a_token_brings_back_the_same_member_and_seat_whatever_the_name():
    house = ludo()
    house.leave("Ben")
    assert house.lobby["people"][1]["away_since"] == 1000 * house.now
    assert house.join("Mallory", token_of("Ben")) == house.members["Ben"]
    assert house.seated["blue"] == "Ben"
    assert house.lobby["people"][1]["away_since"] is None


def test_a_second_tab_and_a_repeated_roll_call_save_nothing():
    house = ludo()
    revision = house.room.revision
    house.join("Ann")
    house.leave()
    assert house.room.revision == revision


def test_an_unknown_token_needs_a_name():
    with refusal("stranger: Give a name"):
        House("ludo").join(None, token_of("Ann"))


@pytest.mark.parametrize("token", ["short", "g" * 32, "A" * 32, "0" * 33, "0" * 32 + "\n"])
def test_a_token_must_be_32_hexadecimal_digits(token):
    with refusal("malformed: The message can't be read: the token should be 32"):
        House("ludo").join("Ann", token)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "Give a name"),
        (" \u200b\u2060 ", "Give a name"),
        ("\u3164\u2800", "Give a name"),
        ("\ufe0f", "Give a name"),
        ("x" * 13, "12 characters at most"),
        ("a\x00b", "control characters"),
        ("\ud800", "control characters"),
        (" aNN ", "Someone here is called “Ann”"),
        ("A\u200bn\u202en", "Someone here is called “Ann”"),
        ("\uff21nn", "Someone here is called “Ann”"),
        ("Ann\ufe0f", "Someone here is called “Ann”"),
        ("blue BOT", "a bot’s name"),
    ],
)
def test_a_name_that_is_blank_too_long_or_like_anothers_is_refused(name, why):
    house = House("ludo", "Ann", "Ben")
    with refusal(why):
        house.join(name, token_of("new"))
    with refusal(why):
        house.tell("Ben", "rename", name=name)
    assert names(house) == ["Ann", "Ben"]


def test_names_that_ludo_takes_for_the_same_are_refused_before_they_reach_its_table():
    house = ludo()
    house.tell("Ann", "rename", name="\xdf\u0301")
    with refusal("Someone here is called"):
        house.tell("Ben", "rename", name="s\u017f\u0301")
    house.leave("Cy")
    assert house.reopened().update() == house.room.update()


def test_a_name_cannot_turn_round_the_sentence_that_it_stands_in():
    house = chess()
    house.tell("Ann", "rename", name="\u202eAn\u2067na")
    assert house.last["game"]["status"] == "Anna is to move."


def test_a_player_may_be_named_after_another_seats_colour_or_in_markup():
    house = ludo(bots=["green"])
    house.tell("Ann", "rename", name="Green")
    house.tell("Ben", "rename", name="  <b>Zoe\u0308</b> ")
    assert [each["label"] for each in house.view["occupants"]] == [
        "Green",
        "<b>Zoë</b>",
        "Green bot",
    ]


def test_a_watcher_who_has_gone_gives_up_their_name_and_a_player_never_does():
    house = ludo()
    house.leave("Ben", "Cy")
    house.wait(30)
    with refusal("Someone here is called “Ben”"):
        house.join("Ben", token_of("other"))
    old = house.members["Cy"]
    assert house.join("Cy", token_of("other")) != old
    house.members["Cy"] = old
    with refusal("stranger: You are no longer in this room."):
        house.tell("Cy", "stand")


def test_a_full_room_admits_someone_only_once_a_watcher_has_gone():
    house = House("chess", *(f"P{number}" for number in range(MOST_MEMBERS)))
    house.tell("P1", "sit", colour="white")
    house.leave("P1", "P2")
    with refusal("This room is full: it holds 24 people."):
        house.join("Late")
    house.wait(30)
    house.join("Late")
    assert {"P1", "P2", "Late"}.intersection(names(house)) == {"P1", "Late"}


def test_the_next_member_is_host_while_the_first_is_gone():
    house = chess_lobby()
    house.leave("Ann")
    house.wait(29.9)
    with refusal("Only the host, Ann, can start the game."):
        house.tell("Ben", "start")
    house.wait(0.1)
    house.tell("Ben", "set-neutrals", is_on=True)
    house.join("Ann")
    assert house.lobby["host"] == house.members["Ann"]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("start", {}),
        ("adjourn", {}),
        ("fill-seat", {"colour": "white", "bot": None}),
        ("set-clock", {"control": None}),
        ("allow-designs", {"is_on": False}),
    ],
)
def test_the_hosts_commands_are_refused_to_others(command, fields):
    with refusal("Only the host, Ann, can"):
        chess_lobby().tell("Ben", command, **fields)


def test_seats_are_taken_left_and_filled_in_the_lobby():
    house = House("ludo", "Ann", "Ben")
    house.tell("Ann", "fill-seat", colour="blue", bot="runner")
    with refusal("Someone must take a seat."):
        house.tell("Ann", "start")
    house.tell("Ann", "sit", colour="red")
    with refusal("Ann has that seat."):
        house.tell("Ben", "sit", colour="red")
    with refusal("There is no 'white' seat. They are: red, blue, yellow, green."):
        house.tell("Ben", "sit", colour="white")
    house.tell("Ben", "sit", colour="blue")
    house.tell("Ben", "sit", colour="green")
    assert house.seated == {"red": "Ann", "green": "Ben"}
    house.tell("Ann", "fill-seat", colour="green", bot=None)
    assert house.lobby["obstacle"] == "A game needs a second player, or a bot."


def test_chess_has_no_bots_and_its_seats_are_fixed_once_it_starts():
    house = chess_lobby()
    with refusal("no bots online"):
        house.tell("Ann", "fill-seat", colour="black", bot="sharp")
    chess(house=house)
    with refusal("Seats can change only in the lobby."):
        house.tell("Ben", "stand")
    with refusal("Seats can change only in the lobby."):
        house.tell("Ann", "fill-seat", colour="black", bot=None)
    with refusal("only in the lobby"):
        house.tell("Ann", "set-clock", control=None)


def test_the_summary_tells_who_is_there():
    assert chess_lobby().room.summary() == {
        "code": "ABCDEF",
        "game": "chess",
        "phase": "lobby",
        "host": "Ann",
        "seats": [
            {"colour": "white", "name": "Ann", "bot": None},
            {"colour": "black", "name": "Ben", "bot": None},
        ],
        "watching": 1,
    }


@pytest.mark.parametrize(
    ("text", "id", "code"),
    [
        ("{", None, "malformed"),
        ('{"type": "request", "id": 4}', 4, "malformed"),
        (json.dumps({"type": "join", "protocol": 2, "badge": "new"}), None, "outdated"),
    ],
)
def test_a_message_that_cannot_be_read_is_refused(text, id, code):
    refused = protocol.read(text)
    assert (refused.id, refused.code) == (id, code)
