"""A member saves a room's game, and goes on with it on their own device."""

import base64
import json
from dataclasses import asdict

import pytest

from parlour.chess.pieces.custom import Design
from parlour.local.ludo import files
from parlour.tables.ludo.replay import Unchecked, verify
from parlour.text.english import say
from tests.local.browser import Browser
from tests.ludo.helpers import first_command
from tests.rooms.helpers import (
    DrivenRoom,
    chess,
    chess_lobby,
    ludo,
    play,
    refusal,
    secrets_of,
    step,
)
from tests.samples import sample


def saved(room):
    """As the page sends it back. The room's own seed stays secret until the game is over."""
    text = room.ask("Cy", "export-file")["text"]
    assert (secrets_of(room)[0] in text) == (room.lobby["phase"] == "over")
    return base64.b64encode(text.encode()).decode()


def loaded(room, device=None):
    device = device or Browser(room.copy.game)
    device.send({"type": "load-file", "content": saved(room)})
    return device


def test_ludo_goes_on_from_the_same_board_with_its_people_as_people():
    room = ludo("quick-game", bots=["green"])
    while len(room.log) < 40 or room.private("Ann")["phase"] != "roll":
        step(room)
    room.leave("Ann", "Ben")
    room.wait(30)
    preview = Browser("ludo").ask({"type": "preview-file", "content": saved(room)})
    assert "saved from a room" in say(preview.lines[1])
    device = loaded(room)
    assert [(say(each.label), each.bot) for each in device.view.players] == [
        ("Ann", None),
        ("Ben", None),
        ("Green bot", "sharp"),
    ]
    in_the_room = json.loads(room.head)["record"]["snapshot"]["game"]
    assert device.record["snapshot"]["game"] == in_the_room
    while device.view.result is None:
        device.send(first_command(device.private))
        device.think()
    assert (device.view.result.checks_out, device.local.tallies) == (True, ())


def test_chess_goes_on_at_one_device_with_both_pieces_its_history_and_stopped_clocks():
    room = chess_lobby()
    for who, name in (("Ann", "Fox"), ("Ben", "Owl")):
        room.tell(who, "save-design", design=asdict(Design(name, cost=9)))
    chess("king:e1,custom:a2", "king:e1,custom:h2", room, seconds=60, increment=0)
    play(room, "a2a3").wait(5)
    device = Browser("chess")
    device.send({"type": "set-preferences", "preferences": {"level": "hard"}})
    loaded(room, device).ready()
    device.wait(5)
    view = device.view
    assert (say(view.custom.name), say(view.rival.name)) == ("Fox", "Owl")
    assert (view.clock.left, view.clock.is_paused) == ((60_000, 55_000), True)
    assert device.local.preferences.level == "hard"
    assert device.ask({"type": "look-back", "actions": 0}).line is None
    device.send({"type": "pause", "is_paused": False})
    device.send({"type": "act", "action": "h7h6"})


def test_a_copy_of_chess_looks_back_over_the_rooms_luck():
    room = chess_lobby()
    room.tell("Ann", "set-neutrals", is_on=True)
    play(chess("king:a1,rook:b1", "king:h1,rook:g1", room), "b1c1 g8f8 c1d1 f8e8 d1c1 e8f8")
    assert any(json.loads(entry).get("luck") for entry in room.log)
    assert loaded(room).ask({"type": "look-back", "actions": 3}).line


def test_a_later_save_of_one_game_takes_the_place_of_the_earlier():
    room = chess()
    device = loaded(room)
    code = device.local.code
    loaded(play(room, "b2b7"), device)
    assert (device.local.code, device.view.actions) == (code, 1)


def test_a_draft_and_a_finished_game_are_saved_too():
    room = chess_lobby()
    room.tell("Ann", "start")
    assert loaded(room).view.phase == "setup"
    room = chess()
    room.tell("Ben", "resign")
    assert loaded(room).view.ending.winner == "white"


@pytest.mark.parametrize("game", ["ludo", "chess"])
def test_a_lobby_has_nothing_to_save(game):
    with refusal("hasn’t started yet"):
        DrivenRoom(game, "Ann").ask("Ann", "export-file")


def test_the_first_copy_of_a_ludo_room_opens_and_is_never_passed_as_checked():
    opened = files.read(sample("ludo-1-from-room.json").encode())
    with pytest.raises(Unchecked, match="saved from a room before the end"):
        verify(opened.table.record(), opened.claimed_hash)
