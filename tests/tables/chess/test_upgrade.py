"""Games that were saved in format 1."""

import base64
import json
import zlib

import pytest

from parlour.errors import ParlourError
from parlour.tables.chess import commands as do
from parlour.tables.seats import Aids, Seat
from tests.samples import names, sample, sample_json
from tests.tables.chess.helpers import (
    AS_WHITE,
    ONE_DEVICE,
    act,
    army,
    layout,
    own_view,
    refusal,
    reopened,
    said,
    status,
    stored,
    table_at,
    tell,
)

PAST_A_DRAW, LAST_KNIGHT = "chess-1-past-a-draw.json", "chess-1-last-knight.json"
FOLLOW_UP = "chess-1-follow-up.json"
FILES = [name for name in names("chess-1-*.json") if sample_json(name)["game"]]


def old_record(name):
    if name.endswith(".txt"):
        return json.loads(zlib.decompress(base64.b64decode(sample(name).removeprefix("PDC1:"))))
    return sample_json(name)["record" if ".slot." in name else "game"]


def opened(name):
    return reopened(old_record(name))


def saved_again(name):
    return reopened(stored(opened(name)))


def is_drawn(table):
    return table.result is not None and table.result.winner is None


OPENERS = pytest.mark.parametrize("open_sample", [opened, saved_again])


@pytest.mark.parametrize("name", [*FILES, "chess-1-room.txt", *names("chess-*.slot.json")])
def test_it_opens_with_its_seed_settings_clocks_board_and_history(name):
    old, table = old_record(name), saved_again(name)
    new, snapshot = stored(table), old["snapshot"]
    stage, clock = snapshot["stage"], new["snapshot"]["clock"]
    settings = {key: value for key, value in snapshot["settings"].items() if key != "hotseat"}
    assert new["seed"] == old["seed"]
    assert settings.items() <= new["scenario"]["settings"].items()
    assert clock == (snapshot["clock"] and {**snapshot["clock"], "counted_to": None})
    position = stage.get("setup") or stage["match"]["position"]
    renamed = json.loads(json.dumps(position).replace('"lunches"', '"counter"'))
    assert new["snapshot"]["phase"]["position"] == renamed
    if table.history:
        table.history.check()
        assert sorted(table.history.match.seen.elements()) == sorted(stage["match"]["seen"])
        assert table.history.match.draws == stage["match"]["draws"]
        lines = [table.answer(do.LookBack(count)).line for count in range(1, len(old["log"]))]
        assert [said(line.story) for line in lines] == [turn["story"] for turn in old["log"][1:]]


def test_a_game_with_a_code_is_between_two_people_and_any_other_is_against_the_ai():
    two, solo = opened("chess-1-room.txt").scenario, opened(LAST_KNIGHT).scenario
    assert (two.seats, two.aids, two.settings.owners) == (
        ONE_DEVICE,
        Aids(pause=True),
        ("white", "black"),
    )
    assert (solo.seats, solo.aids, solo.settings.owners) == (
        AS_WHITE,
        Aids(undo=True, hints=True, pause=True),
        ("white",),
    )
    assert opened("chess-1-draft.json").seats[1] == Seat("black", bot="normal")


def test_a_draft_goes_on_where_it_stopped():
    table = opened("chess-1-draft.json")
    tell(table, do.Place("archbishop", "h1"))
    assert army(table) == "giraffe:d1,king:g1,archbishop:h1,giant:a2,witch:e2"
    assert own_view(table).points == 25


@OPENERS
def test_a_follow_up_goes_on_and_is_undone(open_sample):
    table = open_sample(FOLLOW_UP)
    assert status(table).startswith("Follow-up: the Drächen")
    act(table, "end")
    tell(table, do.Undo())
    assert table.view().actions == 4


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("snapshot room", "ABCDE", "between two people needs a room"),
        ("snapshot stage match seen", [], "no first position"),
        ("snapshot stage match position pieces", [3], "position has the wrong shape"),
        ("snapshot stage match position turn", "red", r"wrong shape.*\$\.turn"),
        ("snapshot settings packs", ["cheese"], "no pack called"),
        ("snapshot clock left", [-1, 5], "out of range"),
        ("snapshot extra", 1, "unknown field `extra`"),
        ("log", [], "one opening position"),
        ("seed", "five", r"\$\.seed"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(path, value, words):
    holder = record = old_record(FOLLOW_UP)
    *parents, field = path.split()
    for parent in parents:
        holder = holder[parent]
    holder[field] = value
    with pytest.raises(ParlourError, match=words):
        reopened(record)


# Games that were saved before the draws for lack of material were mended


@OPENERS
@pytest.mark.parametrize(("name", "actions"), [(PAST_A_DRAW, 8), (LAST_KNIGHT, 3)])
def test_a_game_of_the_first_edition_opens_as_a_draw_with_its_history(open_sample, name, actions):
    table = open_sample(name)
    assert (is_drawn(table), table.job()) == (True, None)
    assert refusal(table, do.Act("h1h2", is_confirmed=True)) == "The game is over."
    boards = [table.answer(do.LookBack(count)).board for count in range(actions + 1)]
    assert len(set(map(repr, boards))) == actions + 1


@OPENERS
def test_a_game_that_played_past_a_draw_is_undone_turn_by_turn(open_sample):
    table = open_sample(PAST_A_DRAW)
    for actions, is_over in [(6, True), (4, True), (2, False)]:
        tell(table, do.Undo())
        assert (table.view().actions, is_drawn(table)) == (actions, is_over)
    act(table, "c1h6")
    assert is_drawn(table)


@OPENERS
def test_a_last_knights_draw_is_undone_and_then_plays_on(open_sample):
    table = open_sample(LAST_KNIGHT)
    tell(table, do.Undo())
    act(table, "c3d5")
    table = reopened(stored(table))
    act(table, "e8f8 d5c3 f8e8 c3a4")
    assert "knight" not in layout(table)
    tell(table, do.Undo())
    assert (table.view().actions, table.view().phase) == (6, "play")


def test_a_new_game_that_starts_with_a_last_knight_is_reopened_in_play():
    table = table_at("white knight c3, neutral trader a4", neutrals=True)
    assert reopened(stored(table)).view().phase == "play"


def test_a_game_of_the_second_edition_is_reopened_in_play():
    assert opened("chess-1-second-edition.json").view().phase == "play"
