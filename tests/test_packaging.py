import base64
import gzip
import re
import subprocess
import sys
import tarfile
import zipfile

from tests.server.helpers import exchange, get, hello, open_socket
from tools import engine
from tools.client import ROOT
from tools.serving import Server


def build(kind, directory):
    command = [sys.executable, "-m", "build", "--no-isolation", kind, "--outdir", directory, ROOT]
    subprocess.run(command, check=True)
    (built,) = directory.iterdir()
    return built


def catalogue_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.ftl")}


def test_an_installed_wheel_serves_and_exports_the_games_without_node_or_the_checkout(tmp_path):
    wheel, site = build("--wheel", tmp_path / "dist"), tmp_path / "site"
    install = ["install", "--no-index", "--no-deps", "--target", site, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    # Only the wheel's copy of the page is marked, so it can't be mistaken for the checkout's.
    with (site / "parlour/server/static/ludo.html").open("a") as page:
        page.write("<!-- installed -->")

    command = ["env", "PATH=", f"PYTHONPATH={site}", str(site / "bin" / "parlour")]
    with Server(command, cwd=tmp_path) as server, open_socket(server) as socket:
        text = get(server, "/ludo").text
        assert text.endswith("<!-- installed -->")
        assert get(server, re.search(r'src="([^"]+)"', text)[1]).status == 200
        assert exchange(socket, hello())["type"] == "sync"
    assert catalogue_in(site) == catalogue_in(ROOT / "src") != {}

    with (site / "parlour/worker.py").open("a") as module:
        module.write("# installed")
    for kind in ("html", "site"):
        subprocess.run([*command, "export", kind, f"exported-{kind}"], cwd=tmp_path, check=True)
    (part,) = (tmp_path / "exported-site").rglob("parlour.zip.*")
    assert b"# installed" in gzip.decompress(part.read_bytes())
    assert base64.b64encode(part.read_bytes()) in (tmp_path / "exported-html").read_bytes()


def test_the_sdist_holds_the_clients_sources_and_nothing_installed_or_built(tmp_path):
    with tarfile.open(build("--sdist", tmp_path)) as sdist:
        parts = {part for name in sdist.getnames() for part in name.split("/")}
    assert {"constraints.txt", "package-lock.json", "wheel_hook.py", "main.tsx"} <= parts
    assert not parts & {"node_modules", ".venv", "static", "built"}


def test_a_wheel_holds_the_compiled_engine_beside_its_sources(tmp_path):
    wheel = build("--wheel", tmp_path)
    with zipfile.ZipFile(wheel) as archive:
        turns = [name for name in archive.namelist() if name.startswith("parlour/chess/core/turn.")]
    assert sorted(name.rpartition(".")[2] for name in turns) == ["py", "so"]
    assert not wheel.name.endswith("none-any.whl")


def test_without_a_compiler_the_engine_stays_pure_python(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(engine, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("CC", str(tmp_path / "no-such-compiler"))
    assert engine.compiled_files() == {}
    assert "no-such-compiler" in capsys.readouterr().out
