"""A throwaway PostgreSQL on loopback, for the tests and the benchmarks.

Run alone, it installs PostgreSQL if need be.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Final, Self

import psycopg

from tools import apt

_HOMES: Final = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")
_MISSING: Final = (
    "The tests need PostgreSQL's server: install it, "
    "or set PARLOUR_POSTGRESQL to the folder that holds its initdb."
)


def find() -> Path | None:
    """The folder of the server's programs."""
    homes = [str(home) for pattern in _HOMES for home in sorted(Path("/").glob(pattern))]
    usual = os.pathsep.join([*reversed(homes), os.environ.get("PATH", "")])
    found = shutil.which("initdb", path=os.environ.get("PARLOUR_POSTGRESQL", usual))
    return Path(found).resolve().parent if found else None


class Cluster:
    """Keeps its port and its data across a stop and a start."""

    def __init__(self) -> None:
        if (programs := find()) is None:
            raise RuntimeError(_MISSING)
        self._programs = programs
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self.password = secrets.token_hex()

    @property
    def url(self) -> str:
        return f"postgresql://parlour:{self.password}@127.0.0.1:{self._port}/postgres"

    def empty(self) -> None:
        with psycopg.connect(self.url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    def delay_commits(self, milliseconds: int) -> None:
        """For later connections, each flush to the disk takes that much longer."""
        with psycopg.connect(self.url) as connection:
            connection.execute("ALTER DATABASE postgres SET commit_siblings = 0")
            connection.execute(f"ALTER DATABASE postgres SET commit_delay = {1000 * milliseconds}")

    def start(self) -> None:
        """Returns once it takes connections."""
        options = f"-c listen_addresses=127.0.0.1 -c port={self._port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self) -> None:
        """As if it had crashed."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="parlour-postgresql-"))
        (self._folder / "password").write_text(self.password)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        access = ["--username=parlour", "--pwfile=password", "--auth=scram-sha-256"]
        self._run("initdb", *access, "--no-sync", "--no-locale", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "--pgdata=data", *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True, check=False
        )
        if done.returncode:
            log = self._folder / "log"
            raise RuntimeError(f"{done.stderr}{log.read_text() if log.exists() else ''}")


if __name__ == "__main__":
    if find() is None and apt.can_install() and "PARLOUR_POSTGRESQL" not in os.environ:
        apt.install("postgresql")
    if find() is None:
        sys.exit(_MISSING)
