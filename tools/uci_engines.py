"""Other people's engines. They are GPL, so the product never uses them."""

import os
import shutil
import sys


def find_engine(name: str) -> str:
    # Debian puts them in /usr/games, which is seldom on the PATH.
    path = shutil.which(name, path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"]))
    return path or sys.exit(f"This needs {name}: install Debian's package of that name.")
