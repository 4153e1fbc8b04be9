"""Installs the programs that the tests need, as root on Debian."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory


def can_install() -> bool:
    return shutil.which("apt-get") is not None and os.geteuid() == 0


def install(package: str) -> None:
    """The caller looks for the program afterwards, and says what to do if it is missing."""
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    subprocess.run(["apt-get", "install", "-y", "-qq", package], env=quiet, check=False)


def unpack(package: str, folder: Path) -> None:
    """Its files alone, since installing it would start its service."""
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    with TemporaryDirectory() as downloads:
        # apt downloads as a user of its own.
        shutil.chown(downloads, "_apt")
        subprocess.run(["apt-get", "download", "-qq", package], cwd=downloads, check=False)
        for archive in Path(downloads).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", archive, folder], check=False)
