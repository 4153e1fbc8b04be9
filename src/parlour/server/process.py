"""Settings of the whole process, which a library may not make but `parlour serve` does."""

import gc
import mimetypes
import socket
import sys
from contextlib import suppress
from typing import Final

import uvicorn

from parlour.server.limits import LIMITS
from parlour.server.services import Services

_COLLECTIONS: Final = (200, 2, 40_000)
"""The garbage collector stops every room while it runs. So young objects are looked at in small
lots, and all objects seldom: with many rooms that is slow, and finds little."""

_SWITCH_SECONDS: Final = 0.00005
"""The store's threads give up the GIL several times for each row. At Python's usual 5 ms a busy
event loop would keep them waiting, and every action waits for its save."""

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
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    allow_open_files()
    # What has been imported lasts for ever, so the collector has no reason to look at it.
    gc.freeze()
    sys.setswitchinterval(_SWITCH_SECONDS)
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
