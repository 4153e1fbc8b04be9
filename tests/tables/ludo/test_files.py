import base64
import json
from itertools import islice
from pathlib import Path

import pytest

from parlour import IllegalAction
from parlour.ludo.rules import HOUSE_RULES
from parlour.tables.ludo import files
from parlour.tables.ludo.commands import ExportFile, LoadFile, NewGame, PreviewFile, SetUp
from parlour.tables.ludo.replay import Misfit, verify
from parlour.tables.ludo.seating import ONE_AGAINST_THREE
from parlour.tables.ludo.table import LudoTable
from tests.ludo.helpers import ANN_AND_BO, new_table, played_out, steps_of, table_of
from tests.tables import samples

SAMPLE = Path(samples.__file__).with_name("ludo-1-file.json")
TEXT = SAMPLE.read_text(encoding="utf-8")


def sent(raw):
    return base64.b64encode(raw).decode()


def altered(*path, to):
    holder = document = json.loads(TEXT)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = to
    return json.dumps(document).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_opens_and_verifies_however_an_editor_saved_it(encoding):
    raw = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    opened = files.read(raw.encode(encoding))
    assert files.summary(opened.sitting) == "Zoë, Yellow bot. Quick game, Safe cells. Zoë won."
    assert verify(opened.sitting, opened.seed_hash) == "Everything fits: 66 rolls and 60 moves."


def test_a_game_saved_in_the_middle_plays_on_alike():
    table, other = new_table(5, ONE_AGAINST_THREE, HOUSE_RULES), table_of()
    list(islice(steps_of(table), 41))
    content = sent(table.answer(ExportFile()).text.encode())
    assert other.answer(PreviewFile(content)).lines[1].startswith("Everything fits")
    other.handle(LoadFile(content))
    assert other.view() == table.view()
    assert played_out(other).record() == played_out(table).record()


@pytest.mark.parametrize(
    "command",
    [NewGame(), SetUp(ANN_AND_BO, ()), LoadFile(sent(TEXT.encode()))],
    ids=lambda c: type(c).__name__,
)
def test_a_running_game_that_is_replaced_can_be_brought_back(command):
    table = new_table(5, ONE_AGAINST_THREE, HOUSE_RULES)
    list(islice(steps_of(table), 41))
    before = table.record()
    (replaced,) = table.handle(command)
    assert "Not finished" in replaced.summary
    assert table.record() != before
    # Neither a game that hasn't begun nor one that is over is worth an Undo.
    assert table.handle(LoadFile(sent(replaced.file.encode()))) == ()
    assert table.record() == before


def test_loading_the_game_that_is_on_the_board_changes_nothing():
    table = table_of(red=[5])
    content, before = sent(table.answer(ExportFile()).text.encode()), table.view()
    assert table.answer(PreviewFile(content)).lines[2] == "It is the game that is on the board."
    assert (table.handle(LoadFile(content)), table.view()) == ((), before)


def test_a_game_whose_file_had_the_wrong_hash_counts_only_once_the_true_file_is_loaded():
    document = json.loads(new_table(18).answer(ExportFile()).text)
    table = table_of()
    table.handle(LoadFile(sent(json.dumps({**document, "hash": "0" * 64}).encode())))
    table = played_out(LudoTable.open(table.record(), table.profile(), int))
    assert (table.view().result.checks_out, table.view().tallies) == (False, ())
    table.handle(LoadFile(sent(json.dumps(document).encode())))
    assert [row.games for row in played_out(table).view().tallies] == [1, 1]


def test_loading_a_finished_game_counts_no_win():
    table = table_of()
    table.handle(LoadFile(sent(TEXT.encode())))
    assert (table.view().phase, table.view().tallies) == ("won", ())


@pytest.mark.parametrize(
    ("raw", "misfit"),
    [
        (altered("hash", to="0" * 64), "The seed doesn’t fit"),
        (altered("game", "seed", to="0" * 32), "The seed doesn’t fit"),
        (altered("game", "log", 2, "die", to=5), r"Roll 2 \(entry 3 .* gives a 4, .* has a 5"),
        (altered("game", "log", 1, "die", to=6), r"The move of roll 1 \(entry 2 .* has a 6"),
        (altered("game", "log", 1, "token", to=2), "The move of roll 1 .* to come out"),
        (altered("game", "log", 2, "colour", to="red"), "Roll 2 .* Yellow’s turn, not Red’s"),
        (altered("game", "log", 1, "token", to=None), "Roll 2 .* must be played"),
        (altered("game", "log", to=[]), "The saved position isn’t"),
        (altered("game", "snapshot", "game", "rolls", to=7), "The saved position isn’t"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_first_thing_that_was_altered_is_named(raw, misfit):
    with pytest.raises(Misfit, match=misfit):
        verify(*files.read(raw)[:2])
    assert "doesn’t check out" in table_of().answer(PreviewFile(sent(raw))).lines[1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (sent(b""), "it is empty"),
        (sent(TEXT[:200].encode()), "cut short"),
        (sent(b"\x89PNG\xff"), "isn’t text"),
        (sent(altered("parlour", to="point-draft-chess")), "wasn’t saved by Ludo Loop"),
        (sent(altered("format", to=2)), "newer version"),
        (sent(altered("game", "log", 4, "die", to=9)), "entry 5 of its log"),
        (sent(altered("game", "snapshot", "players", to=[])), "can’t be loaded: a game needs"),
        (sent(b" " * 2_500_001), "larger than 2.5 MB"),
        ("not Base64", "can’t be loaded"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause_and_the_game_is_kept(content, cause):
    table = table_of(red=[5])
    before = table.record()
    with pytest.raises(IllegalAction, match=cause):
        table.handle(LoadFile(content))
    assert table.record() == before


def test_a_game_whose_file_had_the_wrong_hash_stays_doubted_through_undo_and_saving():
    table = table_of()
    table.handle(LoadFile(sent(samples.sample("ludo-1-doubted.json").encode())))
    document = json.loads(table.answer(ExportFile()).text)
    del document["game"]["snapshot"]["is_doubted"]
    other = table_of()
    other.handle(LoadFile(sent(json.dumps({**document, "hash": "0" * 64}).encode())))
    (replaced,) = other.handle(NewGame())
    way_back = sent(replaced.file.encode())
    assert "whose seed didn’t fit" in other.answer(PreviewFile(way_back)).lines[1]
    other.handle(LoadFile(way_back))
    assert other.record() == table.record()
    assert (played_out(other).view().result.checks_out, other.view().tallies) == (False, ())
