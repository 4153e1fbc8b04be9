"""A real `parlour serve`, for the tests and the benchmarks."""

import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Final, Self

from parlour.server.passphrase import VARIABLE

_SEEDED: Final = Path(__file__).with_name("seeded.py")


class Server:
    """Takes any free port, and keeps it across a restart. Unless it is given a `database`, its
    rooms are in a temporary file, and never in the user's data folder. With a `seed`, its games
    take that one and those after it in turn."""

    def __init__(
        self,
        command: Sequence[str] = (sys.executable, "-m", "parlour"),
        cwd: Path | None = None,
        *,
        database: str | None = None,
        options: Sequence[str] = (),
        environment: Mapping[str, str] | None = None,
        log: IO[str] | None = None,
        seed: int | None = None,
    ) -> None:
        self._folder = TemporaryDirectory(prefix="parlour-server-")
        self._seed_file = Path(self._folder.name, "seed")
        if seed is not None:
            self.reseed(seed)
            command = sys.executable, "-P", str(_SEEDED), str(self._seed_file)
        file = Path(self._folder.name, "rooms.sqlite3")
        self._options = ["--no-browser", "--database", database or f"sqlite:///{file}", *options]
        self._environment = environment or {}
        self._log = log
        self._command = command
        self._cwd = cwd
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def socket_url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/socket"

    @property
    def pid(self) -> int:
        return self._process.pid

    def reseed(self, seed: int) -> None:
        """Gives the next game this seed, on a server that was made with one."""
        self._seed_file.write_text(str(seed))

    def start(self) -> None:
        """Returns once the server is listening."""
        arguments = [*self._command, "serve", "--port", str(self.port), *self._options]
        # A passphrase in the developer's own shell would refuse every test its room.
        inherited = {name: value for name, value in os.environ.items() if name != VARIABLE}
        self._process = subprocess.Popen(
            arguments,
            cwd=self._cwd,
            env={**inherited, **self._environment},
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        assert self._process.stdout
        greeting = self._process.stdout.readline()
        if not (address := re.search(r"http://127\.0\.0\.1:(\d+)/", greeting)):
            self.kill()
            raise RuntimeError(f"The server didn't start. It printed {greeting!r}.")
        self.port = int(address[1])

    def kill(self) -> None:
        """Gives it no chance to tidy up."""
        if self._process.returncode is None:
            self._process.kill()
            self._process.communicate()

    def stop(self) -> None:
        """As a service manager would."""
        self._process.terminate()
        self._process.communicate()

    def restart(self) -> None:
        self.kill()
        self.start()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
        self._folder.cleanup()
