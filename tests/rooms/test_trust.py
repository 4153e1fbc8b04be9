"""What a server relies on: the saved form is whole, a failed step is never saved, secrets stay."""

import json
import random
import re

import pytest

from parlour.errors import IllegalAction
from parlour.local.ludo import files
from parlour.protocol.messages import Request
from parlour.rooms.room import Room
from parlour.tables.ludo.table import LudoTable
from tests.rooms.helpers import (
    DrivenRoom,
    Refused,
    chess,
    finish,
    in_english,
    ludo,
    play,
    refusal,
    secrets_of,
    step,
    token_of,
)


def test_no_message_gives_away_ludos_seed_before_the_end_when_the_file_verifies():
    room = ludo("quick-game", bots=["green"])
    while room.lobby["phase"] == "playing":
        assert room.ask("Cy", "count-dice")["seed"] is None
        if len(room.log) % 50 == 0:
            room.ask("Ann", "export-file")
        step(room)
    said = "".join(room.sent)
    assert [secret for secret in secrets_of(room) if secret in said] == []
    assert room.ask("Cy", "count-dice")["seed"] == secrets_of(room)[0]
    saved = files.read(room.ask("Cy", "export-file")["text"].encode())
    assert saved.table.result.checks_out


def test_the_saved_form_holds_no_token():
    room = chess()
    assert [name for name in room.members if token_of(name) in room.head] == []


def test_chance_cannot_be_told_from_what_chess_shows():
    def shown(seed):
        room = DrivenRoom("chess", "Ann", "Ben", seed=seed)
        room.tell("Ann", "sit", colour="white")
        room.tell("Ben", "sit", colour="black")
        room.tell("Ann", "set-neutrals", is_on=True)
        chess("king:e1,shapeshifter:b1,prankster:g1", "king:e1,shapeshifter:b1", room)
        room.ask("Ben", "look-back", actions=0)
        with refusal("malformed"):
            room.ask("Ann", "copy-room")
        before = list(room.sent)
        return before, play(room, "e1d1").view["board"]

    games = [shown(seed) for seed in range(0, 80, 10)]
    assert all(before == games[0][0] for before, _ in games)
    assert any(after != games[0][1] for _, after in games)


def random_command(room, dice):
    game, view = room.copy.game, room.view
    colour = dice.choice(room.lobby["seats"])["colour"]
    commands = [
        ("sit", {"colour": colour}),
        ("start", {}),
        ("rematch", {}),
        ("rename", {"name": dice.choice(["Di", "Ed", "Red"])}),
        ("fill-seat", {"colour": colour, "bot": "runner"}),
        dice.choice([("stand", {}), ("adjourn", {}), *[("sit", {"colour": colour})] * 6]),
        dice.choice([("stay", {}), ("emote", {"name": "wow"}), ("remove-watcher", {"member": 1})]),
    ]
    if game == "ludo":
        return dice.choice(commands + [("roll", {}), ("move", {"token": dice.randint(1, 4)})] * 8)
    actions = [option["action"] for option in view["options"]["legal"]] or ["end"]
    commands += [(name, {}) for name in ("random-army", "undo-draft", "offer-draw", "claim-win")]
    commands += [("done", {"is_confirmed": True})]
    commands += [(f"{verb}-takeback", {}) for verb in ("ask", "agree")]
    commands += [("set-clock", {"control": {"seconds": 300, "increment": 1}})]
    return dice.choice(commands + [("act", {"action": dice.choice(actions)})] * 8)


SLOW = {"type": "set-pace", "days_a_move": 1}
TAKEBACKS = {"type": "set-takebacks", "is_on": True}
TIMED = {"type": "set-draft-clock", "seconds": 60}


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("ludo", []),
        ("ludo", [SLOW]),
        ("chess", []),
        ("chess", [{"type": "set-draft-kind", "kind": "blind"}, TIMED, TAKEBACKS]),
        ("chess", [{"type": "set-draft-kind", "kind": "mirror"}, SLOW, TAKEBACKS]),
    ],
)
def test_whatever_is_tried_a_refusal_changes_nothing_and_the_saved_form_is_whole(game, settings):
    room, dice = DrivenRoom(game, "Ann", "Ben", "Cy"), random.Random(6)
    for setting in settings:
        room.tell("Ann", setting["type"], **setting)
    for tries in range(5000):
        if tries >= 400 and len(room.log) >= 20:
            break
        who = dice.choice(list(room.members))
        if dice.random() < 0.05:
            room.leave(who)
            room.wait(dice.choice([1, 40, 130]))
        room.join(who)
        name, fields = random_command(room, dice)
        try:
            room.tell(who, name, **fields)
        except Refused:
            # The next step would save whatever the refusal had left behind.
            copies = room.copy, room.twin
            # A refused command may have counted the clock, which changes nobody's time.
            for table in filter(None, (each._lobby.table for each in copies)):
                table.wake(round(1000 * room.now))
            one, other = (each.set_connected((), {}, room.now).save for each in copies)
            assert one == other
            room.copy, room.twin = room.reopened(), room.reopened()
    assert len(room.log) >= 20
    assert room.is_saved_whole()


@pytest.mark.parametrize("part", ["reseat", "view", "private_view"])
def test_a_step_that_fails_near_its_end_is_neither_saved_nor_taken_for_a_refusal(monkeypatch, part):
    def fail(*arguments):
        raise IllegalAction("A fault.")

    room = ludo()
    head = room.head
    monkeypatch.setattr(LudoTable, part, fail)
    with pytest.raises(IllegalAction):
        room.tell("Ann", "rename", name="Anna")
    assert room.head == head


def test_the_head_does_not_grow_with_the_game():
    room = chess("king:e1,rook:a1", "king:h1,rook:g1")
    first = len(play(room, "a1a2 g8g7").head)
    play(room, "a2b2 g7g6 b2c2 g6g5 c2d2 g5g4 d2d3 g4h4 d3c3 h4h5 c3b3 h5h6 b3a3 h6h7")
    assert len(room.head) - first < 16
    room = ludo("quick-game")
    for _ in range(20):
        step(room)
    first = len(room.head)
    while room.view["result"] is None:
        last = len(room.head)
        step(room)
    assert last - first < 250


def test_a_server_catches_up_over_any_number_of_steps_and_games():
    room = ludo("quick-game")
    step(room)
    late = room.reopened()
    finish(room)
    for who in ("Ann", "Ben"):
        room.tell(who, "rematch")
    finish(room)
    late.catch_up(room.head, room.log[json.loads(room.head)["counters"]["log_start"] :])
    assert late.update(1) == room.copy.update(1)


def test_a_room_that_is_newer_or_lacks_entries_is_refused_by_its_cause():
    room = chess()
    head = json.loads(room.head)
    for newer in ({"format": 99}, {"record": head["record"] | {"rules": 99}}):
        with pytest.raises(ValueError, match="newer version"):
            Room.open(json.dumps(head | newer), room.log, int)
    with pytest.raises(ValueError, match="should have 1 more entries, not 0"):
        Room.open(room.head, [], int)


@pytest.mark.parametrize("game", ["ludo", "chess"])
def test_members_get_the_same_update_in_no_language_but_for_their_own_seat(game):
    room = play(chess(), "b2b7") if game == "chess" else ludo()
    if game == "ludo":
        step(room)
    updates = [room.shown_to(name) for name in ("Ann", "Ben", "Cy")]
    seats = [update.pop("seat") for update in updates]
    privates = [update.pop("private") for update in updates]
    assert seats == [*room.seated, None]
    assert updates[0] == updates[1] == updates[2]
    # No key, square or name here has a space in it, and every sentence does.
    assert " " not in json.dumps([updates, privates], separators=(",", ":"))
    assert " " in json.dumps(in_english(updates[0]), separators=(",", ":"))


def test_a_private_view_reaches_only_its_seat(monkeypatch):
    monkeypatch.setattr(LudoTable, "private_view", lambda table, seat: f"secret-of-{seat}")
    room = ludo(bots=["green"])
    for name, seat in (("Ann", "red"), ("Ben", "blue"), ("Cy", None)):
        member = room.members[name]
        for text in (room.copy.update(member), room.copy.sync(member, room.now)):
            assert re.findall(r"secret-of-(\w+)", text) == [str(seat)]
    assert "secret-of" not in room.head


def test_a_step_builds_the_shared_view_once_for_all_members(monkeypatch):
    room, views, view = ludo(), [], LudoTable.view
    monkeypatch.setattr(LudoTable, "view", lambda table: views.append(table) or view(table))
    room.copy.receive(1, Request(1000, room.copy.revision, {"type": "roll"}), room.now)
    assert len({room.copy.update(member) for member in room.members.values()}) == 3
    assert len(views) == 1
