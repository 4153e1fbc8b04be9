"""Serves the exported file, to which a page adds the player's games to make a playable copy."""

import gzip
import threading
from functools import cache
from typing import Final

from starlette.requests import Request
from starlette.responses import StreamingResponse

from parlour.export import file

_CHUNK: Final = 256 * 1024
"""All that a slow reader can make the server hold for it."""

_building: Final = threading.Lock()


def playable_copy(request: Request) -> StreamingResponse:
    """Not async, so that the first request builds the file in a thread."""
    with _building:
        body, zipped = _file()
    headers = {"Content-Disposition": "attachment", "Cache-Control": "no-cache"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        # Zipped once, rather than by the middleware for every request.
        body, headers = zipped, headers | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    headers["Content-Length"] = str(len(body))
    chunks = (body[start : start + _CHUNK] for start in range(0, len(body), _CHUNK))
    return StreamingResponse(chunks, headers=headers, media_type="text/html")


@cache
def _file() -> tuple[bytes, bytes]:
    plain = file.html()
    return plain, gzip.compress(plain, compresslevel=1)
