import json

import pytest

from parlour.rooms.members import MOST_MEMBERS
from parlour.tables import codec
from tests.rooms.helpers import DrivenRoom, chess, chess_lobby, in_english, ludo, refusal, token_of


def names(room):
    return [person["name"] for person in room.lobby["people"]]


def test_a_token_brings_back_the_same_member_and_seat_whatever_the_name():
    room = ludo()
    room.leave("Ben")
    assert room.lobby["people"][1]["away_since"] == 1000 * room.now
    assert room.join("Mallory", token_of("Ben")) == room.members["Ben"]
    assert room.seated["blue"] == "Ben"
    assert room.lobby["people"][1]["away_since"] is None


def test_a_second_tab_and_the_same_presence_save_nothing():
    room = ludo()
    revision = room.copy.revision
    room.join("Ann")
    room.leave()
    assert room.copy.revision == revision


def test_an_unknown_token_needs_a_name():
    with refusal("stranger: Give a name"):
        DrivenRoom("ludo").join(None, token_of("Ann"))


@pytest.mark.parametrize("token", ["short", "g" * 32, "A" * 32, "0" * 33, "0" * 32 + "\n"])
def test_a_token_must_be_32_hexadecimal_digits(token):
    with refusal("malformed: The message can’t be read. The token should be 32"):
        DrivenRoom("ludo").join("Ann", token)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "Give a name"),
        (" \u200b\u2060 ", "Give a name"),
        ("\u3164\u2800", "Give a name"),
        ("\ufe0f", "Give a name"),
        ("x" * 25, "24 characters at most"),
        ("a\x00b", "control characters"),
        (" aNN ", "Someone here is called “Ann”"),
        ("A\u200bn\u202en", "Someone here is called “Ann”"),
        ("\uff21nn", "Someone here is called “Ann”"),
        ("Ann\ufe0f", "Someone here is called “Ann”"),
        ("blue BOT", "a bot’s name"),
    ],
)
def test_a_name_that_is_blank_too_long_or_like_anothers_is_refused(name, why):
    room = DrivenRoom("ludo", "Ann", "Ben")
    with refusal(why):
        room.join(name, token_of("new"))
    with refusal(why):
        room.tell("Ben", "rename", name=name)
    assert names(room) == ["Ann", "Ben"]


def test_names_that_ludo_takes_for_the_same_are_refused_before_they_reach_its_table():
    room = ludo()
    room.tell("Ann", "rename", name="\xdf\u0301")
    with refusal("Someone here is called"):
        room.tell("Ben", "rename", name="s\u017f\u0301")
    room.leave("Cy")
    assert room.is_saved_whole()


def test_a_name_cannot_turn_round_the_sentence_that_it_stands_in():
    room = chess()
    room.tell("Ann", "rename", name="\u202eAn\u2067na")
    assert room.private("Ben")["status"] == ["Anna is to move."]


def test_a_player_may_be_named_after_another_seats_colour_or_in_markup():
    room = ludo(bots=["green"])
    room.tell("Ann", "rename", name="Green")
    room.tell("Ben", "rename", name="  <b>Zoe\u0308</b> ")
    assert [each["label"] for each in in_english(room.view["players"])] == [
        "Green",
        "<b>Zoë</b>",
        "Green bot",
    ]


def test_a_watcher_who_has_gone_gives_up_their_name_and_a_player_never_does():
    room = ludo()
    room.leave("Ben", "Cy")
    room.wait(30)
    with refusal("“Ben” is kept for someone who plays here"):
        room.join("Ben", token_of("other"))
    old = room.members["Cy"]
    assert room.join("Cy", token_of("other")) != old
    room.members["Cy"] = old
    with refusal("stranger: You are no longer in this room."):
        room.tell("Cy", "stand")


def test_a_full_room_admits_someone_only_once_a_watcher_has_gone():
    room = DrivenRoom("chess", *(f"P{number}" for number in range(MOST_MEMBERS)))
    room.tell("P1", "sit", colour="white")
    room.leave("P1", "P2")
    with refusal("This room is full: it holds 24 people."):
        room.join("Late")
    room.wait(30)
    room.join("Late")
    assert {"P1", "P2", "Late"}.intersection(names(room)) == {"P1", "Late"}


def test_the_next_member_is_host_while_the_first_is_gone():
    room = chess_lobby()
    room.leave("Ann")
    room.wait(29.9)
    with refusal("Only the host, Ann, can start the game."):
        room.tell("Ben", "start")
    room.wait(0.1)
    room.tell("Ben", "set-neutrals", is_on=True)
    room.join("Ann")
    assert room.lobby["host"] == room.members["Ann"]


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
    room = DrivenRoom("ludo", "Ann", "Ben")
    room.tell("Ann", "fill-seat", colour="blue", bot="runner")
    with refusal("Someone must take a seat."):
        room.tell("Ann", "start")
    with refusal("A bot is classic, runner or sharp."):
        room.tell("Ann", "fill-seat", colour="blue", bot="lazy")
    room.tell("Ann", "sit", colour="red")
    with refusal("Ann has that seat."):
        room.tell("Ben", "sit", colour="red")
    with refusal("There is no 'white' seat. They are: red, blue, yellow, green."):
        room.tell("Ben", "sit", colour="white")
    room.tell("Ben", "sit", colour="blue")
    room.tell("Ben", "sit", colour="green")
    assert room.seated == {"red": "Ann", "green": "Ben"}
    room.tell("Ann", "fill-seat", colour="green", bot=None)
    assert in_english(room.lobby["obstacle"]) == "A game needs a second player, or a bot."


def test_chess_has_no_bots_and_its_seats_are_fixed_once_it_starts():
    room = chess_lobby()
    with refusal("no bots online"):
        room.tell("Ann", "fill-seat", colour="black", bot="sharp")
    chess(room=room)
    with refusal("Seats can change only in the lobby."):
        room.tell("Ben", "stand")
    with refusal("Seats can change only in the lobby."):
        room.tell("Ann", "fill-seat", colour="black", bot=None)
    with refusal("only in the lobby"):
        room.tell("Ann", "set-clock", control=None)


def test_the_summary_tells_who_is_there():
    assert json.loads(codec.encode(chess_lobby().copy.summary(0))) == {
        "code": "ABCDEF",
        "game": "chess",
        "phase": "lobby",
        "host": "Ann",
        "seats": [
            {"colour": "white", "name": "Ann", "bot": None},
            {"colour": "black", "name": "Ben", "bot": None},
        ],
        "watching": 1,
        "turn": None,
        "seated": [1, 2],
        "wanted": [1],
        "late": [],
        "days_a_move": None,
        "seconds_left": None,
        "games": 0,
    }
