"""How fast the bots and the animations go: a person's choice in local play, a host's in a room."""

from typing import Literal

Speed = Literal["relaxed", "normal", "fast"]
