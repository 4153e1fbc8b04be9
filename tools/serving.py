"""A real `parlour serve`, for the tests and the benchmarks."""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self


class Server:
    """Takes any free port, and keeps it across a restart."""

    def __init__(
        self, command: Sequence[str] = (sys.executable, "-m", "parlour"), cwd: Path | None = None
    ) -> None:
        self._command = command
        self._cwd = cwd
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def socket_url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/socket"

    def start(self) -> None:
        """Returns once the server is listening."""
        arguments = [*self._command, "serve", "--port", str(self.port), "--no-browser"]
        self._process = subprocess.Popen(
            arguments, cwd=self._cwd, stdout=subprocess.PIPE, text=True
        )
        assert self._process.stdout
        greeting = self._process.stdout.readline()
        if not (address := re.search(r"http://127\.0\.0\.1:(\d+)/", greeting)):
            self.kill()
            raise RuntimeError(f"The server didn't start. It printed {greeting!r}.")
        self.port = int(address[1])

    def kill(self) -> None:
        """Gives it no chance to tidy up."""
        self._process.kill()
        self._process.communicate()

    def restart(self) -> None:
        self.kill()
        self.start()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
