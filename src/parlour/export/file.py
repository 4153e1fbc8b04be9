"""One HTML file that holds everything."""

import base64
from pathlib import Path
from typing import Final

from parlour.export import kit

_EXPORT: Final = b'<meta name="parlour-host"'
_CARGO: Final = b'<script type="application/json" id="parlour-cargo">'
"""How web/src/hosts/cargo.ts begins a playable copy's games."""


def html() -> bytes:
    elements = (
        kit.element(name, content=base64.b64encode(data).decode())
        for name, data in kit.parts().items()
    )
    return "".join((kit.page("file"), *elements)).encode()


def write(path: Path) -> int:
    """Returns the size. Raises OSError, and leaves what was there, if it can't."""
    refuse_to_lose(path, "it")
    content = html()
    replace(path, content)
    return len(content)


def replace(path: Path, content: bytes) -> None:
    """All at once, so that neither a full disk nor a reader meets half a file."""
    path = path.resolve()
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def refuse_to_lose(path: Path, subject: str) -> None:
    """Only an earlier export may be written over, since that can be made again."""
    if not path.exists():
        return
    if not path.is_file():
        raise FileExistsError(f"{subject} isn't a file")
    remedy = "Delete it, or choose another name"
    with path.open("rb") as there:
        if (start := there.read(1000)) and _EXPORT not in start:
            raise FileExistsError(f"{subject} exists, and isn't an export of Parlour. {remedy}")
        if _CARGO in there.read():
            raise FileExistsError(f"{subject} is a playable copy, with saved games. {remedy}")
