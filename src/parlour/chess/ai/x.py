import os
from typing import Final

X: Final[list[int]] = [0] * 40
for _each in os.environ.get("X", "").split():
    X[int(_each.partition("=")[0])] = int(_each.partition("=")[2] or "1")
