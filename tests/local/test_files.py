"""A playable copy is read like a saved file."""

import json

import pytest

from parlour import IllegalAction
from parlour.tables import files
from tests.export.samples import CARGOS

PAGE = '<!doctype html><meta name="parlour-host" content="file" /><script>"<p>"</script>'
GAMES = {"ludo": ("ludo-loop", "Ludo Loop"), "chess": ("point-draft-chess", "Point Draft Chess")}


def read(text, game="ludo"):
    with files.reading(text.encode(), *GAMES[game]) as document:
        return document


def slots_in(cargo):
    return json.loads(cargo[cargo.index("{") : cargo.rindex("<")])["slots"]


@pytest.mark.parametrize("cargo", CARGOS.values(), ids=CARGOS)
@pytest.mark.parametrize("game", GAMES)
def test_each_game_reads_its_record_and_profile_from_every_format(cargo, game):
    document, slot = read(PAGE + " " * files.LARGEST_FILE + cargo, game), slots_in(cargo)[game]
    assert (document["game"], document["profile"]) == (slot["record"], slot["profile"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PAGE, "holds no saved game"),
        (PAGE + CARGOS[1][:500], "cut short or damaged"),
        (PAGE + CARGOS[1].replace('{"format":1', '{"format":3', 1), "newer version"),
        (PAGE + CARGOS[1].replace('"slots":{"ludo"', '"slots":{"other"'), "no game of Ludo Loop"),
        ('{"format": 2, "slots": []}', "no game of Ludo Loop"),
    ],
    ids=["blank", "cut", "newer", "the other game", "no slots"],
)
def test_a_bad_copy_is_refused_with_its_cause(text, cause):
    with pytest.raises(IllegalAction, match=cause):
        read(text)
