"""The same seed and commands give the same game, whichever Python runs it."""

import gzip
import json
import subprocess
import sys

from parlour.export import assets
from tests.export import replay
from tests.export.recordings import recordings
from tools.client import WEB


def notes_from(*command):
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.stderr == ""
    return json.loads(run.stdout)


def test_recorded_games_agree_on_this_build_on_pure_cpython_and_on_pyodide(tmp_path):
    """`make test` runs this with the compiled engine. The other two run what an export holds."""
    games, parts = recordings(), assets.parts()
    (tmp_path / "games.json").write_text(json.dumps(games))
    for name in ("parlour.zip", "python_stdlib.zip", "msgspec.zip"):
        (tmp_path / name).write_bytes(gzip.decompress(parts[name]))

    here = {name: replay.replay(**game) for name, game in games.items()}
    for name, game in games.items():
        updates = sum(note.startswith("update") for note in here[name])
        commands = {message["id"] for message in game["messages"] if message["type"] == "request"}
        assert updates >= len(commands) or name == "restless"
    assert len(here["ludo 0"]) > 100

    assert notes_from("node", WEB / "pyodide.mjs", replay.__file__, f"stdlib={tmp_path}") == here
    # The export's bytecode suits only Pyodide's Python.
    (tmp_path / "parlour.zip").write_bytes(assets.archive(assets.sources()))
    assert notes_from(sys.executable, "-I", replay.__file__, tmp_path) == here
