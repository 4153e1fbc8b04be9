"""What both games do with a file before they look at its game."""

import json

import pytest

from parlour import IllegalAction
from parlour.local import files
from parlour.tables.files import LARGEST_FILE, MOST_SAVED_GAMES, GameInFile, write
from tests.samples import sample

PAGE = '<!doctype html><meta name="parlour-host" content="file" /><script>"<p>"</script>'
COPY = sample("copy-1.txt")
FILE = write("ludo", game={"name": "Zoë 🎲"})


def read(content, game="ludo"):
    with files.reading(content.encode() if isinstance(content, str) else content, game) as document:
        return document


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_reads_the_same_however_an_editor_has_saved_it(encoding):
    edited = json.dumps(json.loads(FILE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read(edited.encode(encoding)) == read(FILE)
    assert read(FILE).game == {"name": "Zoë 🎲"}


@pytest.mark.parametrize("name", ["copy-1.txt", "copy-2.txt"])
@pytest.mark.parametrize("game", ["ludo", "chess"])
def test_each_game_reads_its_record_and_profile_from_a_copy(name, game):
    saves = sample(name)
    slot = json.loads(saves[saves.index("{") : saves.rindex("<")])["slots"][game]
    document = read(PAGE + " " * LARGEST_FILE + saves, game)
    assert (document.game, document.profile) == (slot["record"], slot["profile"])


def test_brackets_and_digits_in_a_string_are_only_text():
    name = '\\"[{' * 200 + "9" * 20
    assert read(write("ludo", game={"name": name})).game == {"name": name}


def test_a_file_can_hold_only_so_many_games():
    with pytest.raises(IllegalAction, match=r"length <= 50 - at `.*others`"):
        read(write("chess", others=(GameInFile(None),) * (MOST_SAVED_GAMES + 1)), "chess")


def test_a_backup_gives_every_record_that_its_index_lists():
    others = [{"id": "b", "summary": "", "code": "BBBBB"}]
    index = {"format": 2, "open": "a", "code": "AAAAA", "games": others}
    slot = {"index": index, "profile": 3, "records": {"a": 1, "b": 2}}
    document = read(json.dumps({"format": 3, "slots": {"chess": slot}}), "chess")
    assert (document.game, document.code, document.profile) == (1, "AAAAA", 3)
    assert document.others == (GameInFile(2, "BBBBB"),)


BAD = {
    "empty": (" \n", "It is empty"),
    "prose": ("Dear Sir", "wasn’t saved by Ludo Loop"),
    "the other game's": (write("chess"), "wasn’t saved by Ludo Loop"),
    "binary": (b"\x89PNG\xff\xfe", "isn’t text"),
    "cut": (FILE[:40], "cut short or damaged.* line 1, column"),
    "newer": (FILE.replace('"format":2', '"format":3,"novelty":1'), "newer version"),
    "an unknown field": (FILE.replace('"format":2', '"format":2,"novelty":1'), "`novelty`"),
    "an endless number": (FILE.replace('"name"', f'"n":{10**400},"name"'), "15 digits"),
    "deep": ('{"a":' * 10**5, "nested too deeply"),
    "101 deep": (FILE.replace('"name"', f'"n":{"[" * 99}{"]" * 99},"name"'), "nested too deeply"),
    "an open string": ('{"' + r"\"" * 10**5, "cut short or damaged"),
    "large": (" " * (LARGEST_FILE + 1), "larger than 6 MB"),
    "a blank copy": (PAGE, "holds no saved game"),
    "a cut copy": (PAGE + COPY[:500], "cut short or damaged"),
    "a newer copy": (PAGE + COPY.replace('{"format":1', '{"format":4', 1), "newer version"),
    "a copy of chess": (PAGE + COPY.replace('"slots":{"ludo"', '"slots":{"x"'), "no game of Ludo"),
}


@pytest.mark.parametrize(("content", "cause"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(IllegalAction, match=cause):
        read(content)
