"""One HTML file that holds everything."""

import base64
import gzip
import re
import secrets
import zlib
from pathlib import Path
from typing import Final

from parlour.export import assets
from parlour.local.files import COPY_MARK, EMBEDDED_SAVES

_PARTS: Final = re.compile(
    rb'(?:<script type="application/gzip" data-part="[\w.-]+">(?P<last>[\w+/=]+)</script>\n)+'
)
_REMEDY: Final = "Delete it, or choose another name"


def html() -> bytes:
    elements = (
        assets.element(name, content=base64.b64encode(data).decode())
        for name, data in assets.parts().items()
    )
    return "".join((assets.page("file"), *elements)).encode()


def write(path: Path) -> int:
    """Returns the size. Raises OSError, and leaves what was there, if it can't."""
    _refuse_to_lose(path)
    content = html()
    replace(path, content)
    return len(content)


def replace(path: Path, content: bytes) -> None:
    """All at once, so that neither a full disk nor a reader meets half a file."""
    path = path.resolve()
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    # A name that no file of the owner's has.
    draft = path.with_name(f".parlour-{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def as_written(path: Path) -> bytes:
    """A text file, with the line ends that it had before Git on Windows changed them."""
    return path.read_bytes().replace(b"\r\n", b"\n")


def _refuse_to_lose(path: Path) -> None:
    """Only an earlier export may be written over, since that can be made again."""
    if not path.exists():
        return
    if not path.is_file():
        raise FileExistsError("it isn't a file")
    with path.open("rb") as there:
        if not (start := there.read(1000)):
            return
    if COPY_MARK not in start:
        raise FileExistsError(f"it exists, and isn't an export of Parlour. {_REMEDY}")
    content = as_written(path)
    if EMBEDDED_SAVES in content:
        raise FileExistsError(f"it is a playable copy, with saved games. {_REMEDY}")
    if not _is_unchanged(content):
        raise FileExistsError(f"it exists, and isn't as `export html` wrote it. {_REMEDY}")


def _is_unchanged(content: bytes) -> bool:
    """An export of any version is a page and then its parts, the last of which is that page."""
    parts = _PARTS.search(content)
    if parts is None or parts.end() < len(content):
        return False
    try:
        return gzip.decompress(base64.b64decode(parts["last"])) == content[: parts.start()]
    except (ValueError, OSError, EOFError, zlib.error):
        return False
