"""tools/client.py, with stand-ins for Node, npm and pip that note what they are asked."""

import json

import pytest

from tools import client

NODE = """#!/bin/sh
if [ "$1" = --version ]; then echo "v$VERSION"; else [ -e node_modules/native ]; fi
"""
NPM = """#!/bin/sh
echo "$1" >> ../calls
[ "$1" != "$FAILING" ] && : > node_modules/native
"""


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """Gives the first word of each npm command so far."""
    (web := tmp_path / "web").joinpath("node_modules").mkdir(parents=True)
    (log := tmp_path / "calls").touch()
    for name, script in {"node": NODE, "npm": NPM}.items():
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("VERSION", "22.12.0")
    monkeypatch.setattr(client, "ROOT", tmp_path)
    monkeypatch.setattr(client, "WEB", web)
    monkeypatch.setattr(client, "INSTALLED", web / "node_modules" / ".installed")
    return lambda: log.read_text().split()


def test_the_client_asks_for_the_node_that_vite_does():
    packages = json.loads((client.WEB / "package-lock.json").read_text())["packages"]
    wanted = {packages[name]["engines"]["node"] for name in ("", "node_modules/vite")}
    assert wanted == {"^20.19.0 || >=22.12.0"}


@pytest.mark.parametrize("version", ["18.19.0", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])
def test_a_node_that_vite_cannot_use_installs_nothing(calls, monkeypatch, version):
    monkeypatch.setenv("VERSION", version)
    with pytest.raises(SystemExit, match=r"needs Node\.js 20\.19 or a later 20, or 22\.12"):
        client.install()
    assert calls() == []


@pytest.mark.parametrize("version", ["20.19.0", "22.12.0", "24.0.1"])
def test_any_other_installs_once(calls, monkeypatch, version):
    monkeypatch.setenv("VERSION", version)
    client.install()
    client.install()
    assert calls() == ["ci"]


def test_an_install_that_failed_or_left_out_a_part_is_done_again(calls, monkeypatch):
    monkeypatch.setenv("FAILING", "ci")
    with pytest.raises(SystemExit, match="failed"):
        client.install()
    monkeypatch.delenv("FAILING")
    client.install()
    (client.WEB / "node_modules" / "native").unlink()
    client.install()
    assert calls() == ["ci"] * 3


def test_a_build_that_failed_is_done_again_though_its_change_is_taken_back(calls, monkeypatch):
    source, stamp = client.WEB / "main.ts", client.ROOT / ".built"

    def build(text):
        source.write_text(text)
        client._renew(stamp, [source], client._build_client)

    build("good")
    monkeypatch.setenv("FAILING", "run")
    with pytest.raises(SystemExit, match="failed"):
        build("bad")
    monkeypatch.delenv("FAILING")
    build("good")
    build("good")
    assert calls() == ["ci", "run", "run", "run"]


def test_a_download_that_fails_names_what_was_wanted(calls, monkeypatch):
    (pyodide := client.WEB / "node_modules" / "pyodide").mkdir()
    info = {"abi_version": "2026_0", "arch": "wasm32", "python": "3.14.2"}
    (pyodide / "pyodide-lock.json").write_text(json.dumps({"info": info}))
    (python := client.ROOT / "python").write_text('#!/bin/sh\necho "$@" >> calls; exit 1')
    python.chmod(0o755)
    monkeypatch.setattr(client.sys, "executable", str(python))
    monkeypatch.setattr(client, "STAGED", client.ROOT / "build")
    with pytest.raises(SystemExit, match="msgspec's wheel for Pyodide"):
        client._download_msgspec()
    assert {"--platform=pyemscripten_2026_0_wasm32", "--constraint=constraints.txt"} < set(calls())
