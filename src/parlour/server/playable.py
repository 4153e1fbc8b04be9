"""Serves the exported file, to which a page adds the player's games to make a playable copy."""

import asyncio
import gzip
from contextlib import closing
from typing import Final

from starlette.requests import Request
from starlette.responses import StreamingResponse

from parlour.export import file
from parlour.server.workers import Worker

_CHUNK: Final = 256 * 1024
"""All that a slow reader can make the server hold for it."""
_BUILD_SECONDS: Final = 60


class PlayableCopy:
    """The first request has a worker build it."""

    def __init__(self) -> None:
        self._building = asyncio.Lock()
        self._built: tuple[bytes, bytes] | None = None

    async def respond(self, request: Request) -> StreamingResponse:
        async with self._building:
            if self._built is None:
                with closing(Worker()) as worker:
                    self._built = await worker.run(_build, _BUILD_SECONDS)
        body, zipped = self._built
        headers = {"Content-Disposition": "attachment", "Cache-Control": "no-cache"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            # Zipped once, rather than by the middleware for every request.
            body = zipped
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        headers["Content-Length"] = str(len(body))
        chunks = (body[start : start + _CHUNK] for start in range(0, len(body), _CHUNK))
        return StreamingResponse(chunks, headers=headers, media_type="text/html")


def _build() -> tuple[bytes, bytes]:
    plain = file.html()
    return plain, gzip.compress(plain, compresslevel=1)
