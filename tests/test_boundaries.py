"""What the packages promise to the client, and to a Python with nothing installed."""

import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import parlour
from tools import typescript

IMPORT_EVERYTHING = """
import importlib, pkgutil, sys
sys.path.insert(0, sys.argv[1])
for name in sys.argv[2:]:
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        importlib.import_module(module.name)
        print(module.name)
"""


def test_the_generated_types_are_current():
    written = {file.name: file.read_text(encoding="utf-8") for file in typescript.OUTPUT.iterdir()}
    assert written == typescript.modules(), "Run `make types`."


@pytest.mark.parametrize(
    ("package", "libraries"),
    [("ludo", []), ("chess", []), ("local", [msgspec])],
)
def test_the_rules_import_no_library_and_local_play_only_msgspec(package, libraries, tmp_path):
    for module in (parlour, *libraries):
        (tmp_path / module.__name__).symlink_to(Path(module.__file__).parent)
    # -I and -S hide every installed package.
    command = [sys.executable, "-I", "-S", "-c", IMPORT_EVERYTHING, tmp_path, f"parlour.{package}"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.stderr == ""
    assert f"parlour.{package}.game" in result.stdout.split()
