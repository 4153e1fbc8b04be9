"""Installs the programs that the tests need, as root on Debian."""

import os
import shutil
import subprocess


def can_install() -> bool:
    return shutil.which("apt-get") is not None and os.geteuid() == 0


def install(package: str) -> None:
    """The caller looks for the program afterwards, and says what to do if it is missing."""
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    subprocess.run(["apt-get", "install", "-y", "-qq", package], env=quiet, check=False)
