import os
from typing import Final

X: Final[list[int]] = [0] * 40
for _k, _v in {10: 90, 11: 110, 12: 90, 13: 4, 14: 45, 16: 150, 17: 40, 18: 120, 20: 3, 22: 16, 25: 50, 26: 5}.items():
    X[_k] = _v
for _each in os.environ.get("X", "").split():
    X[int(_each.partition("=")[0])] = int(_each.partition("=")[2] or "1")
