"""A static site, which is also a web app that works offline. Its every address is relative."""

import base64
import hashlib
import json
import re
from pathlib import Path
from typing import Final

from parlour.export import assets, file

_PARTS: Final = "parlour-parts"
_WORKER: Final = "parlour-worker.js"
_LISTING: Final = re.compile(r'const FILES = \[\{"url": "parlour-parts/.*\];\n')
_LISTED: Final = re.compile(r'"url": "([^"]+)", "revision": [^,]+, "integrity": "sha256-([^"]+)"')
_MANIFEST: Final = {
    "name": "Parlour",
    "description": "Two board games: Ludo Loop and Point Draft Chess.",
    "start_url": "./",
    "display": "standalone",
    "background_color": "#0a0f1e",
    "theme_color": "#0a0f1e",
    "icons": [{"src": "parlour.svg", "sizes": "any", "type": "image/svg+xml"}],
    "shortcuts": [
        {"name": "Ludo Loop", "url": "./?ludo"},
        {"name": "Point Draft Chess", "url": "./?chess"},
    ],
}


def files() -> dict[str, bytes]:
    """By path. Each comes after all that it names, so a site can be renewed while it is served."""
    site: dict[str, bytes] = {}
    page = assets.page("site").replace(
        "</head>", '  <link rel="manifest" href="parlour.webmanifest" />\n  </head>', 1
    )
    for name, data in assets.parts().items():
        # Not .gz, which some servers would have the browser unpack on the way.
        path = f"{_PARTS}/{name}.{hashlib.sha256(data).hexdigest()[:12]}.bin"
        site[path] = data
        page += assets.element(name, f' data-url="{path}" data-bytes="{len(data)}"')
    site["parlour.svg"] = assets.text("icon.svg").encode()
    site["parlour.webmanifest"] = json.dumps(_MANIFEST, indent=2).encode()
    site["parlour-licences.txt"] = assets.text("licences.txt").encode()
    site["index.html"] = page.encode()
    listing = json.dumps([_entry(path, data) for path, data in site.items()])
    site[_WORKER] = f"const FILES = {listing};\n{assets.text('service.js')}".encode()
    return site


def write(folder: Path) -> int:
    """Returns the size. Of what is there, it touches only an earlier export. Raises OSError."""
    if folder.exists() and not folder.is_dir():
        raise FileExistsError("it isn't a folder")
    site, earlier = files(), _earlier_export(folder)
    for path, data in site.items():
        there = folder / path
        # An export that was interrupted leaves files that no worker lists yet.
        if there.exists() and path not in earlier and not _has_digest(there, _digest(data)):
            raise FileExistsError(
                f"its {path} exists, and isn't as `export site` wrote it. "
                "Move that away, or choose another folder"
            )
    for path, data in site.items():
        file.replace(folder / path, data)
    for old in (folder / _PARTS).iterdir():
        if f"{_PARTS}/{old.name}" in earlier - site.keys():
            old.unlink()
    return sum(map(len, site.values()))


def _earlier_export(folder: Path) -> set[str]:
    """The service worker that is there, and the files that still have the hash that it lists."""
    worker = folder / _WORKER
    text = file.as_written(worker).decode(errors="replace") if worker.is_file() else ""
    if not (listing := _LISTING.match(text)):
        return set()
    listed = _LISTED.findall(listing[0])
    return {_WORKER, *(path for path, digest in listed if _has_digest(folder / path, digest))}


def _has_digest(path: Path, digest: str) -> bool:
    return path.is_file() and digest in map(_digest, (path.read_bytes(), file.as_written(path)))


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _entry(path: str, data: bytes) -> dict[str, str | None]:
    """The hash keeps a browser from storing a site that is half uploaded."""
    digest = _digest(data)
    revision = None if path.startswith(_PARTS) else digest
    return {"url": path, "revision": revision, "integrity": f"sha256-{digest}"}
