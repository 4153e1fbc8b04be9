"""Saving and resuming, the upgrade from format 1, and the copy that anyone may ask for."""

import json
from itertools import islice

import pytest
from msgspec.structs import replace

from parlour.errors import ParlourError
from parlour.ludo.rules import HOUSE_RULES
from parlour.tables import codec
from parlour.tables.files import ExportFile
from parlour.tables.ludo.record import LOCAL_AIDS, ONE_AGAINST_THREE, Scenario
from parlour.tables.ludo.table import RECORD, LudoTable
from parlour.tables.seats import Aids, Seat
from tests.ludo.helpers import (
    ANN_AND_BO,
    new_table,
    own_view,
    played_out,
    record_of,
    said,
    steps_of,
)
from tests.samples import sample_json

MEMBERS = (Seat("red", None, "Ann", member=1), Seat("yellow", "classic", "Bo", member=2))


def reopened(data):
    return LudoTable.resume(RECORD.read(data))


def test_a_table_resumed_after_any_action_shows_the_same_and_its_record_holds_no_sentence():
    table = new_table(5, ONE_AGAINST_THREE, HOUSE_RULES)
    for _ in steps_of(table):
        text = codec.encode(table.record())
        twin = reopened(json.loads(text))
        assert (twin.view(), own_view(twin)) == (table.view(), own_view(table))
        assert " " not in text


@pytest.mark.parametrize("name", ["file", "doubted", "from-room"])
def test_a_record_of_format_1_keeps_its_log_its_players_and_its_status(name):
    old = sample_json(f"ludo-1-{name}.json")["game"]
    table = reopened(old)
    new = json.loads(codec.encode(table.record()))
    assert (new["format"], new["seed"], new["log"]) == (2, old["seed"], old["log"])
    assert [seat.name for seat in table.seats] == [
        player["name"] for player in old["snapshot"]["players"]
    ]
    assert said(table.view().last_action) == old["snapshot"]["news"]


def test_the_earliest_record_opens_as_one_person_against_three_bots():
    table = reopened(sample_json("ludo-1-record.json"))
    assert (table.record().scenario, table.view().die) == (
        Scenario(ONE_AGAINST_THREE, LOCAL_AIDS),
        6,
    )
    assert played_out(table).result.checks_out


def test_a_record_opens_from_its_snapshot_whatever_its_log_says():
    data = sample_json("ludo-2-record.json")
    view = reopened(data).view()
    assert said(view.last_action)
    data["log"][-1]["colour"] = "green"
    assert reopened(data).view() == replace(view, last_action=())


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        (ANN_AND_BO, "aren’t the seats"),
        (ANN_AND_BO[:1], "two players"),
        ((Seat("red"), Seat("pink")), "A seat is red, blue, yellow or green"),
        ((Seat("red"), Seat("blue", "hard")), "a bot is classic, runner or sharp"),
    ],
)
def test_a_record_whose_players_are_not_its_seats_is_refused(seats, cause):
    with pytest.raises(ParlourError, match=cause):
        LudoTable.resume(replace(record_of(), scenario=Scenario(seats, Aids())))


def test_a_copy_is_for_one_device_and_has_other_dice_until_the_game_is_over():
    def copy():
        return reopened(json.loads(table.answer(ExportFile()).text)["game"]).record()

    table = LudoTable.start(Scenario(MEMBERS, Aids(), ("quick-game",)), seed=5)
    list(islice(steps_of(table), 9))
    record = table.record()
    assert copy().scenario == Scenario(ANN_AND_BO, LOCAL_AIDS, ("quick-game",))
    assert copy().snapshot == replace(record.snapshot, room_rolls=record.snapshot.game.rolls)
    assert (copy().log, copy().seed == record.seed) == (record.log, False)
    played_out(table)
    assert (copy().seed, copy().snapshot.room_rolls) == (record.seed, 0)
