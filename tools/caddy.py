"""A throwaway Caddy on loopback, with local certificates, for the tests.

Run alone, it unpacks Debian's Caddy in `build` if need be.
"""

import os
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO, Final, Self

from tools import apt

_MISSING: Final = "The tests need Caddy: install it, or set PARLOUR_CADDY to its path."
_UNPACKED: Final = Path(__file__).resolve().parent.parent / "build" / "caddy"
_PATIENCE_SECONDS: Final = 60
_OPTIONS: Final = """{{
	admin off
	debug
	default_bind 127.0.0.1
	http_port {http}
	https_port {https}
	local_certs
	ocsp_stapling off
	skip_install_trust
	servers {{
		protocols h1 h2
	}}
}}
"""
"""It asks nobody for a certificate, and leaves the system's trust store alone."""
_READY: Final = ("serving initial configuration", "added certificate to cache")
"""Caddy logs both, in either order. It listens before it has a certificate."""


def find() -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", ""), str(_UNPACKED / "usr" / "bin")])
    return shutil.which(os.environ.get("PARLOUR_CADDY", "caddy"), path=path)


class Caddy:
    """Serves a Caddyfile's one site, whatever its name, on free ports."""

    def __init__(self, site: str) -> None:
        if (program := find()) is None:
            raise RuntimeError(_MISSING)
        self._program = program
        self._site = site

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="parlour-caddy-")))
            self.http_port, self.https_port = _reserve_port(stack), _reserve_port(stack)
            options = _OPTIONS.format(http=self.http_port, https=self.https_port)
            (folder / "Caddyfile").write_text(options + self._site, encoding="utf-8")
            self._start(folder, stack)
            root = folder / "caddy/pki/authorities/local/root.crt"
            self.tls = ssl.create_default_context(cafile=root)
            """Trusts this Caddy's certificates, and no others."""
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def _start(self, folder: Path, stack: ExitStack) -> None:
        """Returns once it can shake hands."""
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        command = [self._program, "run", "--config", "Caddyfile"]
        process = subprocess.Popen(
            command, cwd=folder, env=homes, stderr=subprocess.PIPE, encoding="utf-8"
        )
        stack.enter_context(process)
        self.pid = process.pid
        lines: SimpleQueue[str] = SimpleQueue()
        reader = Thread(target=_read, args=[process.stderr, lines])
        reader.start()
        stack.callback(reader.join)
        stack.callback(process.kill)
        log = ""
        while not all(sign in log for sign in _READY):
            if not (line := lines.get(timeout=_PATIENCE_SECONDS)):
                raise RuntimeError(f"Caddy didn't start. It logged:\n{log}")
            log += line


def _reserve_port(stack: ExitStack) -> int:
    """Bound but not listening, so Caddy can listen there and no other test is given it."""
    holder = stack.enter_context(socket.socket())
    holder.bind(("127.0.0.1", 0))
    for option in (socket.SO_REUSEADDR, socket.SO_REUSEPORT):
        holder.setsockopt(socket.SOL_SOCKET, option, 1)
    return int(holder.getsockname()[1])


def _read(log: IO[str], lines: SimpleQueue[str]) -> None:
    """To its end, since Caddy would stop at a full pipe."""
    for line in log:
        lines.put(line)
    lines.put("")


if __name__ == "__main__":
    if find() is None and apt.can_install() and "PARLOUR_CADDY" not in os.environ:
        apt.unpack("caddy", _UNPACKED)
    if find() is None:
        sys.exit(_MISSING)
