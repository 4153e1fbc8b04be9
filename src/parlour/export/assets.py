"""The parts of an export. tools/export_assets.py builds all but Parlour's own Python."""

import gzip
import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Final, Literal

BUILT: Final = Path(__file__).parent / "built"
PACKAGE: Final = Path(__file__).parent.parent

_LEFT_OUT: Final = ("__main__.py", "cli/", "export/", "rooms/", "server/", "text/english.py")
"""What a browser has no use for. The page puts messages into words itself."""


def page(kind: Literal["file", "site"]) -> str:
    """The page that starts an export. The elements that give its parts go on the end."""
    return text("page.html").replace("{{kind}}", kind)


def parts() -> dict[str, bytes]:
    """Each one gzipped, by name. The last is the file's own page, so an export can copy itself."""
    built = {path.stem: path.read_bytes() for path in sorted((BUILT / "parts").iterdir())}
    own = {"parlour.zip": python(), "page.html": page("file").encode()}
    # The default level takes five times as long, to save 16 kB.
    return built | {name: gzip.compress(data, 6, mtime=0) for name, data in own.items()}


def python() -> bytes:
    """Bytecode takes the place of each source that is still as it was when that was compiled."""
    files = {}
    with zipfile.ZipFile(BUILT / "bytecode.zip") as built:
        compiled = set(built.namelist())
        for name, source in sources().items():
            if (code := bytecode_name(name, source)) in compiled:
                files[f"{name}c"] = built.read(code)
            else:
                files[name] = source
    return archive(files)


def bytecode_name(name: str, source: bytes) -> str:
    return f"{name}.{hashlib.sha256(source).hexdigest()}"


def sources() -> dict[str, bytes]:
    """With the lessons, puzzles and opponents."""
    content = (path for kind in ("toml", "jsonl") for path in PACKAGE.glob(f"content/*.{kind}"))
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in (*PACKAGE.rglob("*.py"), *content)
        if not path.relative_to(PACKAGE).as_posix().startswith(_LEFT_OUT)
    }


def archive(files: Mapping[str, bytes]) -> bytes:
    """Undated, so that it changes only with its files. Not deflated: a browser unzips it faster."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def text(name: str) -> str:
    return (BUILT / name).read_text(encoding="utf-8")


def element(name: str, attributes: str = "", content: str = "") -> str:
    """How a page gives a part. web/src/export/parts.ts reads these, and writes them for a copy."""
    return f'<script type="application/gzip" data-part="{name}"{attributes}>{content}</script>\n'
