"""Settings of the whole process, which only `parlour serve` may make."""

import signal
import sys
from contextlib import suppress

from parlour.server.limits import LIMITS


def prepare() -> None:
    # uvicorn shuts down, then raises the signal again. By default that would end Python before it
    # has released the thinking pool's semaphores.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _allow_open_files(2 * LIMITS.sockets)


def _allow_open_files(wanted: int) -> None:
    """Each socket is one, and a shell starts with 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
