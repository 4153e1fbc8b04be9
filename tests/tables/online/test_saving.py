"""A member saves a room's game, and goes on with it on their own device."""

import base64
import json
from dataclasses import asdict, replace

import pytest

from parlour.chess.pieces.custom import Design
from parlour.tables.chess import commands as chess_do
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.table import ChessTable
from parlour.tables.ludo import commands as ludo_do
from parlour.tables.ludo import files
from parlour.tables.ludo.replay import Unchecked, verify
from parlour.tables.ludo.table import LudoTable
from tests.tables.online.house import House, chess, chess_lobby, ludo, play, refusal, step
from tests.tables.online.test_trust import secrets_of
from tests.tables.samples import sample


def saved(house):
    """As the page sends it back. The room's own seed stays secret until the game is over."""
    text = house.ask("Cy", "export-file")["text"]
    assert (secrets_of(house)[0] in text) == (house.lobby["phase"] == "over")
    return base64.b64encode(text.encode()).decode()


def chess_device(content, profile=None):
    table = ChessTable.open(None, profile, lambda: 7)
    table.handle(chess_do.LoadFile(content))
    return table


def test_ludo_goes_on_from_the_same_board_with_its_people_as_people():
    house = ludo("quick-game", bots=["green"])
    while len(house.log) < 40 or house.view["phase"] != "roll":
        step(house)
    house.leave("Ann", "Ben")
    house.wait(30)
    table = LudoTable.open(None, None, lambda: 7)
    assert "saved from a room" in table.answer(ludo_do.PreviewFile(saved(house))).lines[1]
    table.handle(ludo_do.LoadFile(saved(house)))
    snapshot = table.record().snapshot
    assert [(each.name, each.bot) for each in snapshot.players] == [
        ("Ann", None),
        ("Ben", None),
        ("Green bot", "sharp"),
    ]
    in_the_room = json.loads(house.head)["state"]["game"]["snapshot"]["game"]
    assert json.loads(json.dumps(asdict(snapshot.game))) == in_the_room
    while (view := table.view()).result is None:
        if job := table.job():
            job.apply(job.think())
        else:
            table.handle(ludo_do.Move(view.choices[-1].token) if view.choices else ludo_do.Roll())
    assert (view.result.checks_out, table.profile().totals) == (True, ())


def test_chess_goes_on_as_a_hotseat_game_with_both_pieces_its_history_and_stopped_clocks():
    house = chess_lobby()
    for who, name in (("Ann", "Fox"), ("Ben", "Owl")):
        house.tell(who, "save-design", design=asdict(Design(name, cost=9)))
    chess("king:e1,custom:a2", "king:e1,custom:h2", house, seconds=60, increment=0)
    play(house, "a2a3").wait(5)
    own = replace(Profile(), preferences=replace(Profile().preferences, level="hard"))
    table = chess_device(saved(house), own)
    view = table.view()
    assert (view.custom.name, view.rival.name, view.clock.left) == ("Fox", "Owl", (60_000, 55_000))
    assert (table.time_left(), table.profile().preferences) == (None, own.preferences)
    assert table.answer(chess_do.Review(0)).told is None
    table.handle(chess_do.Pause(is_paused=False))
    table.handle(chess_do.Act("h7h6"))


def test_a_copy_of_chess_looks_back_over_the_rooms_luck():
    house = chess_lobby()
    house.tell("Ann", "set-neutrals", is_on=True)
    play(chess("king:a1,rook:b1", "king:h1,rook:g1", house), "b1c1 g8f8 c1d1 f8e8 d1c1 e8f8")
    assert any(json.loads(entry)["entry"].get("luck") for entry in house.log)
    assert chess_device(saved(house)).answer(chess_do.Review(3)).told


def test_a_later_save_of_one_game_takes_the_place_of_the_earlier():
    house = chess()
    table = chess_device(saved(house))
    room = table.view().room
    table.handle(chess_do.LoadFile(saved(play(house, "b2b7"))))
    assert (table.view().room, table.view().actions) == (room, 1)


def test_a_draft_and_a_finished_game_are_saved_too():
    house = chess_lobby()
    house.tell("Ann", "start")
    assert chess_device(saved(house)).view().phase == "setup"
    house = chess()
    house.tell("Ben", "resign")
    assert chess_device(saved(house)).view().ending.winner == "white"


@pytest.mark.parametrize("game", ["ludo", "chess"])
def test_a_lobby_has_nothing_to_save(game):
    with refusal("hasn’t started yet"):
        House(game, "Ann").ask("Ann", "export-file")


def test_the_first_copy_of_a_ludo_room_opens_and_is_never_passed_as_checked():
    opened = files.read(sample("ludo-1-from-room.json").encode())
    with pytest.raises(Unchecked, match="saved from a room before the end"):
        verify(opened.sitting, opened.seed_hash)
