"""What the tables promise to the client and to a host that has no packages."""

import subprocess
import sys
from pathlib import Path

import parlour
from tools import typescript

IMPORT_EVERYTHING = """
import importlib, pkgutil, sys
sys.path.insert(0, sys.argv[1])
for name in ("parlour.ludo", "parlour.chess", "parlour.tables"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        importlib.import_module(module.name)
        print(module.name)
"""


def test_the_generated_types_are_current():
    written = {file.name: file.read_text(encoding="utf-8") for file in typescript.OUTPUT.iterdir()}
    assert written == typescript.modules(), "Run `make types`."


def test_the_games_and_tables_import_only_the_standard_library():
    source = Path(parlour.__file__).parent.parent
    # -I and -S hide every installed package.
    command = [sys.executable, "-I", "-S", "-c", IMPORT_EVERYTHING, source]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.stderr == ""
    assert "parlour.tables.session" in result.stdout.split()
