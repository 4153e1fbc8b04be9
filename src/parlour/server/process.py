"""Settings of the whole process, which a library may not make but `parlour serve` does."""

import gc
import signal
import sys
from contextlib import suppress
from typing import Final

from parlour.server.limits import LIMITS

_COLLECTIONS: Final = (200, 2, 2_000)
"""The garbage collector stops every room while it runs. So young objects are looked at in small
lots, and all objects seldom: with 500 rooms that takes a fifth of a second, and finds little."""


def prepare() -> None:
    # uvicorn shuts down, then raises the signal again. By default that would end Python before it
    # has released the thinking pool's semaphores.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    allow_open_files()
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
