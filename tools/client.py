"""Builds the client and the export's assets into the package, if their sources have changed.

Both `make` and the wheel's build run this, so it uses only the standard library and pip.
"""

import hashlib
import json
import re
import runpy
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
WEB: Final = ROOT / "web"
TOOLS: Final = ROOT / "tools"
BUILT: Final = ROOT / "src" / "parlour" / "server" / "static" / ".built"
ASSETS: Final = ROOT / "src" / "parlour" / "export" / "built" / ".built"
STAGED: Final = ROOT / "build" / "export"
INSTALLED: Final = WEB / "node_modules" / ".installed"
NODES: Final = "20.19 or a later 20, or 22.12 or newer"
"""What Vite needs."""


def build() -> None:
    client = [*WEB.iterdir(), *(WEB / "src").rglob("*"), *(ROOT / "src").rglob("*.ftl")]
    pins = [ROOT / "constraints.txt", WEB / "package-lock.json"]
    python = [*(ROOT / "src").rglob("*.py"), TOOLS / "bytecode.py", *pins]
    tool = TOOLS / "export_assets.py"
    _renew(BUILT, client, _build_client)
    if not _is_stamped(ASSETS, digest := _digest([*client, *python, tool])):
        ASSETS.unlink(missing_ok=True)
        _renew(STAGED / ".client", client, _build_exported_client)
        _renew(STAGED / ".wheel", pins, _download_msgspec)
        _renew(STAGED / ".python", python, _build_bytecode)
        runpy.run_path(str(tool), run_name="__main__")
        ASSETS.write_text(digest)


def _renew(stamp: Path, sources: list[Path], make: Callable[[], None]) -> None:
    if not _is_stamped(stamp, digest := _digest(sources)):
        install()
        # Half a build must not pass for the one before it, if the sources change back.
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(digest)


def _build_client() -> None:
    print("Building the client...", flush=True)
    _npm("run", "--silent", "build")


def _build_exported_client() -> None:
    _npm("run", "--silent", "build:export")


def _download_msgspec() -> None:
    """The version that constraints.txt pins, as built for the Pyodide that npm has installed."""
    pyodide = json.loads((WEB / "node_modules/pyodide/pyodide-lock.json").read_bytes())["info"]
    shutil.rmtree(folder := STAGED / "wheel", ignore_errors=True)
    command = [
        *(sys.executable, "-m", "pip", "download", "msgspec", "--no-deps", "--only-binary=:all:"),
        f"--platform=pyemscripten_{pyodide['abi_version']}_{pyodide['arch']}",
        f"--python-version={pyodide['python']}",
        *("--constraint=constraints.txt", f"--dest={folder}"),
        *("--quiet", "--disable-pip-version-check"),
    ]
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit("pip couldn't download msgspec's wheel for Pyodide, which an export needs.")


def _build_bytecode() -> None:
    _npm("run", "--silent", "pyodide", "../tools/bytecode.py", "checkout=..")


def install() -> None:
    digest = _digest([WEB / "package-lock.json"])
    if _is_stamped(INSTALLED, digest) and _can_load_vite():
        return
    INSTALLED.unlink(missing_ok=True)
    _npm("ci", "--include=dev", "--include=optional", "--no-audit", "--no-fund", "--loglevel=error")
    INSTALLED.write_text(digest)


def _can_load_vite() -> bool:
    """Its native part is optional to npm, which reports success without it."""
    command = [_program("node"), "--input-type=module", "--eval", "import 'vite'"]
    return subprocess.run(command, cwd=WEB, capture_output=True, check=False).returncode == 0


def _digest(paths: list[Path]) -> str:
    """Of contents and not of dates, which a checkout or a copy doesn't keep."""
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, paths)):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def _is_stamped(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest


def _npm(*arguments: str) -> None:
    if subprocess.run([_program("npm"), *arguments], cwd=WEB, check=False).returncode:
        sys.exit(f"`npm {' '.join(arguments)}` failed in {WEB}.")


def _program(name: str) -> str:
    """The path of node or npm."""
    node, program = shutil.which("node"), shutil.which(name)
    if node is None or program is None or not _is_supported(_version(node)):
        sys.exit(f"Parlour needs Node.js {NODES}, with npm: install it from nodejs.org.")
    return program


def _is_supported(node: tuple[int, ...]) -> bool:
    return (20, 19) <= node < (21,) or node >= (22, 12)


def _version(node: str) -> tuple[int, ...]:
    printed = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    return tuple(int(number) for number in re.findall(r"\d+", printed.stdout))


if __name__ == "__main__":
    if sys.argv[1:] == ["install"]:
        install()
    else:
        build()
