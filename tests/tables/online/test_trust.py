"""What a server relies on: the saved form is whole, a failed step is never saved, secrets stay."""

import json
import random

import pytest

from parlour.errors import IllegalAction
from parlour.tables.ludo import files, replay
from parlour.tables.online.ludo import OnlineLudo
from parlour.tables.online.room import Room
from tests.tables.online.house import (
    House,
    Refused,
    chess,
    chess_lobby,
    finish,
    ludo,
    play,
    refusal,
    step,
    token_of,
)
from tests.tables.samples import sample


def secrets_of(house):
    head = json.loads(house.head)
    seed = (head["state"].get("game") or head["state"])["seed"]
    hashes = [member["token_hash"] for member in head["company"]["members"]]
    return [seed, str(int(seed, 16)), *hashes, *map(token_of, house.members)]


def test_no_message_gives_away_ludos_seed_before_the_end_when_the_file_verifies():
    house = ludo("quick-game", bots=["green"])
    while house.lobby["phase"] == "playing":
        assert house.ask("Cy", "count-dice")["seed"] is None
        if len(house.log) % 50 == 0:
            house.ask("Ann", "export-file")
        step(house)
    said = "".join(house.sent)
    assert [secret for secret in secrets_of(house) if secret in said] == []
    assert house.ask("Cy", "count-dice")["seed"] == secrets_of(house)[0]
    saved = files.read(house.ask("Cy", "export-file")["text"].encode())
    assert replay.verify(saved.sitting, saved.sitting.seed_hash).startswith("Everything fits")


def test_the_saved_form_holds_no_token():
    house = chess()
    assert [name for name in house.members if token_of(name) in house.head] == []


def test_chance_cannot_be_told_from_what_chess_shows():
    def shown(seed):
        house = House("chess", "Ann", "Ben", seed=seed)
        house.tell("Ann", "sit", colour="white")
        house.tell("Ben", "sit", colour="black")
        house.tell("Ann", "set-neutrals", is_on=True)
        chess("king:e1,shapeshifter:b1,prankster:g1", "king:e1,shapeshifter:b1", house)
        house.ask("Ben", "review", actions=0)
        with refusal("malformed"):
            house.ask("Ann", "copy-room")
        before = list(house.sent)
        return before, play(house, "e1d1").view["board"]

    games = [shown(seed) for seed in range(0, 80, 10)]
    assert all(before == games[0][0] for before, _ in games)
    assert any(after != games[0][1] for _, after in games)


def random_command(house, dice):
    game, view = house.room.game, house.view
    colour = dice.choice(house.lobby["seats"])["colour"]
    commands = [
        ("sit", {"colour": colour}),
        ("start", {}),
        ("rematch", {}),
        ("rename", {"name": dice.choice(["Di", "Ed", "Red"])}),
        ("fill-seat", {"colour": colour, "bot": "runner"}),
        dice.choice([("stand", {}), ("adjourn", {}), *[("sit", {"colour": colour})] * 6]),
    ]
    if game == "ludo":
        return dice.choice(commands + [("roll", {}), ("move", {"token": dice.randint(1, 4)})] * 8)
    actions = [option["action"] for option in view["options"]["legal"]] or ["end"]
    commands += [(name, {}) for name in ("random-army", "offer-draw", "claim-win")]
    commands += [("done", {"is_confirmed": True})]
    commands += [("set-clock", {"control": {"seconds": 300, "increment": 1}})]
    return dice.choice(commands + [("act", {"action": dice.choice(actions)})] * 8)


@pytest.mark.parametrize("game", ["ludo", "chess"])
def test_whatever_is_tried_a_refusal_changes_nothing_and_the_saved_form_is_whole(game):
    house, dice = House(game, "Ann", "Ben", "Cy"), random.Random(3)
    for _ in range(400):
        who = dice.choice(list(house.members))
        if dice.random() < 0.05:
            house.leave(who)
            house.wait(dice.choice([1, 40, 130]))
        house.join(who)
        name, fields = random_command(house, dice)
        try:
            house.tell(who, name, **fields)
        except Refused:
            # The next step would save whatever the refusal had left behind.
            one, other = (room.attend((), house.now).save for room in (house.room, house.twin))
            assert one == other
            house.room, house.twin = house.reopened(), house.reopened()
    assert len(house.log) > 20
    assert house.reopened().update() == house.room.update()


@pytest.mark.parametrize("part", ["seat", "view"])
def test_a_step_that_fails_near_its_end_is_neither_saved_nor_taken_for_a_refusal(monkeypatch, part):
    def fail(*arguments):
        raise IllegalAction("A fault.")

    house = ludo()
    head = house.head
    monkeypatch.setattr(OnlineLudo, part, fail)
    with pytest.raises(IllegalAction):
        house.tell("Ann", "rename", name="Anna")
    assert house.head == head


def test_the_head_does_not_grow_with_the_game():
    house = chess("king:e1,rook:a1", "king:h1,rook:g1")
    first = len(play(house, "a1a2 g8g7").head)
    play(house, "a2b2 g7g6 b2c2 g6g5 c2d2 g5g4 d2d3 g4h4 d3c3 h4h5 c3b3 h5h6 b3a3 h6h7")
    assert len(house.head) - first < 16
    house = ludo("quick-game")
    for _ in range(20):
        step(house)
    first = len(house.head)
    assert len(finish(house).head) - first < 250


def test_a_server_catches_up_over_any_number_of_steps_and_games():
    house = ludo("quick-game")
    step(house)
    late = house.reopened()
    finish(house)
    for who in ("Ann", "Ben"):
        house.tell(who, "rematch")
    finish(house)
    late.catch_up(house.head, house.log[house.room.log_start :])
    assert late.update() == house.room.update()


def test_a_room_that_is_newer_or_lacks_entries_is_refused_by_its_cause():
    house = chess_lobby()
    for field in ("format", "rules"):
        with pytest.raises(ValueError, match="newer version"):
            Room.open(json.dumps({**json.loads(house.head), field: 2}), [], int)
    with pytest.raises(ValueError, match="should have 1 more entries, not 0"):
        Room.open(chess(house=house).head, [], int)


def reopened(name):
    saved, house = json.loads(sample(name)), House("ludo")
    house.head, house.log = json.dumps(saved["head"]), [json.dumps(each) for each in saved["log"]]
    house.room, house.twin = house.reopened(), house.reopened()
    house.ids = iter(range(10_000, 20_000))
    for name in ("Ann", "Ben", "Cy"):
        house.join(name)
    return house


def test_a_ludo_room_saved_in_format_1_plays_to_its_end():
    house = reopened("room-1-ludo.json")
    assert house.seated == {"red": "Ann", "blue": "Ben", "green": "sharp"}
    rolls = finish(house).view["result"]["rolls"]
    assert sum(seat["rolls"] for seat in house.ask("Cy", "count-dice")["seats"]) == rolls


def test_a_chess_room_saved_in_format_1_keeps_its_pieces_clock_offer_and_history():
    house = reopened("room-1-chess.json")
    assert (house.view["rival"]["name"], house.last["game"]["offer"]) == ("Owl", "white")
    assert house.view["clock"]["left"] == [62_000, 60_000]
    assert house.ask("Cy", "review", actions=0)["told"] is None
    assert play(house, "e7e6 a1a8").view["ending"]["winner"] == "white"
