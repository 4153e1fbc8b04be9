"""Lays out what `parlour export` needs, from what Vite and Pyodide have built.

tools/client.py runs it, so it uses only the standard library.
"""

import base64
import gzip
import hashlib
import html
import json
import shutil
import zipfile
from pathlib import Path
from typing import Final
from urllib.parse import quote

ROOT: Final = Path(__file__).resolve().parent.parent
WEB: Final = ROOT / "web"
STAGED: Final = ROOT / "build" / "export"
ASSETS: Final = ROOT / "src" / "parlour" / "export" / "built"

_PYODIDE: Final = WEB / "node_modules" / "pyodide"
_ICON: Final = WEB / "src" / "shell" / "icon.svg"
_NOT_PARTS: Final = {"main.js", "service.js"}


def assemble() -> None:
    shutil.rmtree(ASSETS, ignore_errors=True)
    (ASSETS / "parts").mkdir(parents=True)
    for path in _parts():
        (ASSETS / "parts" / f"{path.name}.gz").write_bytes(
            gzip.compress(path.read_bytes(), mtime=0)
        )
    shutil.copy(STAGED / "bytecode.zip", ASSETS)
    shutil.copy(STAGED / "service" / "service.js", ASSETS)
    shutil.copy(_ICON, ASSETS)
    licences = _licences()
    (ASSETS / "licences.txt").write_bytes(licences.encode())
    (ASSETS / "page.html").write_bytes(_page(licences).encode())


def _parts() -> list[Path]:
    kinds = "html", "css", "js", "words"
    client = [path for kind in kinds for path in STAGED.glob(f"*/*.{kind}")]
    runtime = [_PYODIDE / f"pyodide.{suffix}" for suffix in ("mjs", "asm.mjs", "asm.wasm")]
    parts = [*client, *runtime, STAGED / "python_stdlib.zip", STAGED / "msgspec.zip"]
    return [path for path in parts if path.name not in _NOT_PARTS]


def _page(licences: str) -> str:
    script = _read(STAGED / "main" / "main.js").replace("</script", r"<\/script")
    fields = {
        "hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "icon": f"data:image/svg+xml,{quote(_read(_ICON))}",
        "licences": html.escape(licences, quote=False),
        "script": script,
    }
    page = _read(WEB / "src" / "export" / "page.html.in")
    for name, value in fields.items():
        page = page.replace(f"{{{{{name}}}}}", value)
    return page


def _licences() -> str:
    """Vite finds those of the npm packages. Pyodide's are in web/, since its package has none."""
    packages = {
        f"{package['name']} {package['version']}": package.get("text") or package["identifier"]
        for path in sorted(STAGED.glob("*/licences.json"))
        for package in json.loads(_read(path))
    }
    (wheel,) = (STAGED / "wheel").glob("*.whl")
    name, version, *_ = wheel.name.split("-")
    licence = zipfile.Path(wheel, f"{name}-{version}.dist-info/licenses/LICENSE")
    packages[f"{name} {version}"] = licence.read_text(encoding="utf-8")
    version = json.loads(_read(_PYODIDE / "package.json"))["version"]
    runtime = _read(WEB / "pyodide-licences.txt").replace("{{version}}", version)
    sections = (f"{'=' * 79}\n{name}\n\n{text}\n\n" for name, text in sorted(packages.items()))
    return "".join(("Parlour includes others' work, under these licences.\n\n", *sections, runtime))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


if __name__ == "__main__":
    assemble()
