"""Compiles the chess engine with mypyc, in a copy, since a stale .so would shadow its source."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
SOURCE: Final = ROOT / "src"
CACHE: Final = ROOT / "build" / "engine"

# What a search or a view runs through. Plain data stays interpreted, since msgspec reads its
# annotations.
_MODULES: Final = {
    "chess/core": "actions auras check digests effects hooks kinds luck moves patterns piece "
    "position reactions square_sets squares turn",
    "chess/explain": "reach",
    "chess/pieces": "chaos mutant neutrals orthodox peaceful powers sneaky standard trickery "
    "variant",
    "chess/ai": "appraisal evaluation exchange king_safety line meter ordering oversight pawns "
    "proof pruning ranks scores search shop shortlist side_eval special_terms tactics tally terms "
    "threats transpositions tree typical_luck",
    "tables/chess": "board options",
}
_SUFFIX: Final[str] = sysconfig.get_config_var("EXT_SUFFIX")


def compiled_files() -> dict[Path, str]:
    """Each extension module, with its path in the wheel. Empty where none can be built."""
    if os.environ.get("PARLOUR_PURE"):
        return {}
    built = CACHE / _digest()
    if not built.exists() and not _compile(built):
        return {}
    return {path: path.relative_to(built).as_posix() for path in built.rglob(f"*{_SUFFIX}")}


def _digest() -> str:
    digest = hashlib.sha256(_SUFFIX.encode())
    sources = (SOURCE / "parlour").glob("**/chess/**/*.py")
    for path in [Path(__file__), *sorted(sources)]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _compile(destination: Path) -> bool:
    paths = [
        Path("parlour", folder, f"{name}.py").as_posix()
        for folder, names in _MODULES.items()
        for name in names.split()
    ]
    # pip builds without Parlour's dependencies, which only modules that stay interpreted import.
    arguments = ["--ignore-missing-imports", *paths]
    extensions = (
        f"mypycify({arguments!r}, opt_level='3', debug_level='0', group_name='parlour.engine')"
    )
    script = (
        "from mypyc.build import mypycify; from setuptools import setup; "
        f"setup(name='engine', packages=[], ext_modules={extensions})"
    )
    with tempfile.TemporaryDirectory() as folder:
        # Bytecode and the client may be being written meanwhile, through files that vanish.
        built = shutil.ignore_patterns("__pycache__", "static", "built")
        shutil.copytree(SOURCE / "parlour", Path(folder, "parlour"), ignore=built)
        command = [sys.executable, "-c", script, "build_ext", "--build-lib", "lib"]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if run.returncode:
            cause = "\n".join((run.stdout + run.stderr).splitlines()[-10:])
            print(f"The chess engine stays pure Python, as compiling failed:\n{cause}")
            return False
        shutil.rmtree(CACHE, ignore_errors=True)
        staging = shutil.copytree(Path(folder, "lib"), CACHE / "staging")
        staging.rename(destination)
    return True


if __name__ == "__main__":
    compiled_files()
