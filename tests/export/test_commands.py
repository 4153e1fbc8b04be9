"""`parlour export`, and what it writes."""

import gzip
import io
import json
import re
import zipfile

import pytest
from typer.testing import CliRunner

from parlour.cli import app
from parlour.export import file, kit
from parlour.server.app import STATIC
from tests.export.samples import CARGO
from tests.server.helpers import get


def export(kind, path):
    return CliRunner().invoke(app, ["export", kind, str(path)])


def contents(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_file_is_within_its_budget_and_the_same_each_time(tmp_path):
    path = tmp_path / "new folder" / "játék.html"
    assert f"Wrote {path}" in export("html", path).stdout
    first = contents(path.parent)
    assert export("html", path).exit_code == 0
    assert contents(path.parent) == first == {path.name: file.html()}
    assert path.stat().st_size <= 10_000_000


def test_the_server_gives_the_same_file(server):
    """The browser tests fetch it gzipped."""
    assert get(server, "/parlour.html").text.encode() == file.html()


@pytest.mark.parametrize(
    ("kind", "there", "target", "cause"),
    [
        ("html", {"notes.html": "<p>Mine</p>"}, "notes.html", "isn't an export of Parlour"),
        ("html", {"copy.html": kit.page("file") + CARGO}, "copy.html", "with saved games"),
        ("html", {"folder/a": ""}, "folder", "it isn't a file"),
        ("html", {"a": ""}, "a/parlour.html", "Not a directory"),
        ("site", {"a": ""}, "a", "it isn't a folder"),
        ("site", {"blog/index.html": "<p>Mine</p>"}, "blog", "its index.html exists"),
    ],
    ids=["a page", "a copy", "a folder", "under a file", "a file", "another site"],
)
def test_nothing_but_an_export_is_written_over(tmp_path, kind, there, target, cause):
    for name, text in there.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    before = contents(tmp_path)
    result = export(kind, tmp_path / target)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert contents(tmp_path) == before


def test_a_site_is_renewed_in_place_beside_its_owners_files(tmp_path):
    (tmp_path / "CNAME").write_text("games.example")
    assert export("site", tmp_path).exit_code == 0
    first = contents(tmp_path)
    (tmp_path / "parlour-parts" / "chess.js.0123456789ab.bin").write_text("of an earlier version")
    assert export("site", tmp_path).exit_code == 0
    assert contents(tmp_path) == first
    assert first["CNAME"] == b"games.example"


def test_the_service_worker_keeps_every_file_of_the_site(tmp_path):
    export("site", tmp_path)
    site = contents(tmp_path)
    listing = re.match(r"const FILES = (.*);", site.pop("parlour-worker.js").decode())[1]
    assert {entry["url"] for entry in json.loads(listing)} == set(site)


def test_the_licences_of_all_that_is_bundled_travel_with_both(tmp_path):
    export("site", tmp_path)
    served = (STATIC / "assets" / "licences.md").read_text(encoding="utf-8")
    names = [" ".join(found) for found in re.findall(r"^## (\S+) - (\S+)", served, re.MULTILINE)]
    assert any(name.startswith("three ") for name in names)
    names += ["workbox-precaching", "Pyodide", "CPython", "Emscripten"]
    texts = ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"]
    for text in (file.html().decode(), (tmp_path / "parlour-licences.txt").read_text("utf-8")):
        assert [wanted for wanted in (*names, *texts) if wanted not in text] == []


def test_an_export_holds_the_sources_with_bytecode_that_is_checked_against_them():
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(kit.parts()["parlour.zip"]))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert {name.rpartition(".")[2] for name in files} == {"py", "pyc"}
    assert {"parlour/worker.py", "parlour/chess/turn.py", "parlour/chess/turn.pyc"} <= set(files)
    assert not any(name.startswith(("parlour/server", "parlour/cli")) for name in files)
    # These flags make Python fall back on a source that has changed since the build.
    assert {code[4:8] for name, code in files.items() if name.endswith("c")} == {b"\3\0\0\0"}
