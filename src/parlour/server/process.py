"""Settings of the whole process, which a library may not make but `parlour serve` does."""

import gc
import mimetypes
import os
import socket
import sys
from contextlib import suppress
from typing import Final

import uvicorn

from parlour.server.limits import LIMITS
from parlour.server.services import Services

_COLLECTIONS: Final = (200, 2, 40_000)
"""The garbage collector stops every room while it runs. So young objects are looked at in small
lots, and all objects seldom: with 500 rooms that takes a third of a second, and finds little."""

_MEDIA_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".md": "text/plain",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
"""Python would ask the system, and Windows' registry may call a script plain text."""


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The app's own shutdown comes only after uvicorn has closed every socket."""
        services: Services = self.lifespan.state["services"]
        await services.rooms.stop()
        await super().shutdown(sockets)


def prepare() -> None:
    # If the server is killed, multiprocessing's tracker frees the job pool's semaphores. That
    # is its job, but it warns of a leak, and its process can be reached only by the environment.
    filters = [os.environ.get("PYTHONWARNINGS"), "ignore:resource_tracker:UserWarning"]
    os.environ["PYTHONWARNINGS"] = ",".join(filter(None, filters))
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    allow_open_files()
    # What has been imported lasts for ever, so the collector has no reason to look at it.
    gc.freeze()
    gc.set_threshold(*_COLLECTIONS)


def allow_open_files() -> None:
    """Each socket is one, and a shell starts with 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        wanted = 2 * LIMITS.sockets
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
