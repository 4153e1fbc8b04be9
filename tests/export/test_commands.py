"""`parlour export`, and what it writes."""

import gzip
import io
import json
import re
import zipfile

import pytest
from typer.testing import CliRunner

from parlour.cli import app
from parlour.export import assets, file, site
from parlour.server.build import STATIC
from tests.samples import sample
from tests.server.helpers import get

WORKER = "parlour-worker.js"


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
        (
            "html",
            {"copy.html": assets.page("file") + sample("copy-1.txt")},
            "copy.html",
            "with saved games",
        ),
        ("html", {"folder/a": ""}, "folder", "it isn't a file"),
        ("html", {"a": ""}, "a/parlour.html", "Not a directory"),
        ("site", {"a": ""}, "a", "it isn't a folder"),
        ("site", {"blog/index.html": "<p>Mine</p>"}, "blog", "its index.html exists"),
        *[
            ("site", {f"blog/{name}": "Mine"}, "blog", f"its {name} exists")
            for name in ("parlour.svg", "parlour.webmanifest", "parlour-licences.txt", WORKER)
        ],
        ("html", {"index.html": assets.page("site")}, "index.html", "isn't as `export html` wrote"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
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


def export_another_version(kind, path):
    """Its page, icon, licences and Python all differ from this version's."""
    text = assets.text
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assets, "text", lambda name: text(name) + "\n")
        patch.setattr(assets, "sources", lambda: {"parlour/old.py": b""})
        assert export(kind, path).exit_code == 0


@pytest.mark.parametrize(
    ("kind", "edited", "old", "new"),
    [
        ("html", "out", b"<title>Parlour", b"<title>Our games"),
        ("html", "out", b"=</script>\n", b"=</script>\n<p>Mine</p>"),
        ("html", "out", b'"page.html">H4', b'"page.html">XX'),
        ("site", "out/index.html", b"<title>Parlour", b"<title>Our games"),
        ("site", "out/parlour.svg", b"<svg", b"<!-- Mine --><svg"),
    ],
)
def test_an_export_that_its_owner_has_edited_is_kept(tmp_path, kind, edited, old, new):
    export_another_version(kind, tmp_path / "out")
    (tmp_path / edited).write_bytes((tmp_path / edited).read_bytes().replace(old, new))
    before = contents(tmp_path)
    assert f"isn't as `export {kind}` wrote it" in export(kind, tmp_path / "out").stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_another_version_is_renewed_in_place_beside_its_owners_files(tmp_path, line_end):
    export_another_version("site", tmp_path)
    export_another_version("html", tmp_path / "one.html")
    for path in filter(lambda path: path.is_file(), tmp_path.iterdir()):
        path.write_bytes(path.read_bytes().replace(b"\n", line_end))
    names = ("CNAME", ".one.html.part", "parlour-parts/firmware.0123456789ab.bin")
    for name in names:
        (tmp_path / name).write_bytes(b"Mine")
    assert export("site", tmp_path).exit_code == 0
    assert export("html", tmp_path / "one.html").exit_code == 0
    exported = site.files() | {"one.html": file.html()}
    assert contents(tmp_path) == exported | dict.fromkeys(names, b"Mine")


def test_a_site_that_was_interrupted_is_finished(tmp_path):
    export_another_version("site", tmp_path)
    for path, data in site.files().items():
        if path != WORKER:
            (tmp_path / path).write_bytes(data)
    assert export("site", tmp_path).exit_code == 0
    assert contents(tmp_path) == site.files()


def test_the_service_worker_keeps_every_file_of_the_site(tmp_path):
    export("site", tmp_path)
    written = contents(tmp_path)
    listing = re.match(r"const FILES = (.*);", written.pop(WORKER).decode())[1]
    assert {entry["url"] for entry in json.loads(listing)} == set(written)


def test_the_licences_of_all_that_is_bundled_travel_with_both(tmp_path):
    export("site", tmp_path)
    served = (STATIC / "assets" / "licences.md").read_text(encoding="utf-8")
    names = [" ".join(found) for found in re.findall(r"^## (\S+) - (\S+)", served, re.MULTILINE)]
    assert any(name.startswith("three ") for name in names)
    names += ["workbox-precaching", "Pyodide", "CPython", "Emscripten", "msgspec"]
    texts = [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Jim Crist",
    ]
    for text in (file.html().decode(), (tmp_path / "parlour-licences.txt").read_text("utf-8")):
        assert [wanted for wanted in (*names, *texts) if wanted not in text] == []


def exported_python():
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(assets.parts()["parlour.zip"]))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_source_that_has_changed_since_the_build_is_exported_and_not_its_bytecode(monkeypatch):
    changed = assets.sources() | {"parlour/ludo/game.py": b"# Changed."}
    monkeypatch.setattr(assets, "sources", lambda: changed)
    files = exported_python()
    assert files["parlour/ludo/game.py"] == b"# Changed."
    assert "parlour/ludo/game.pyc" not in files


def test_an_export_holds_each_module_once():
    files = exported_python()
    assert {name.rpartition(".")[2] for name in files} == {"py", "pyc", "toml", "jsonl"}
    assert {"parlour/worker.pyc", "parlour/ludo/game.pyc"} <= set(files)
    assert sorted(name.removesuffix("c") for name in files) == sorted(assets.sources())
    left_out = ("parlour/server", "parlour/cli", "parlour/rooms", "parlour/text/english")
    assert not any(name.startswith(left_out) for name in files)
