"""The Ladder's opponents, easiest first. docs/ladder.md has how hard each one is."""

from functools import cache
from typing import Literal

import msgspec

from parlour.content.conditions import Condition
from parlour.content.files import tables_in
from parlour.content.terms import Terms
from parlour.text import Message


class Opponent(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    key: str
    """Profiles store it, so it never changes."""
    stage: int
    face: tuple[str, str]
    """The keys of two icons: a large one, and a small one worn as a badge."""
    army: str
    """Its code. It plays Black, and the player drafts in full view of it."""
    level: Literal["easy", "normal", "skill"]
    skill: int | None = None
    terms: Terms = Terms()
    condition: Condition

    @property
    def name(self) -> Message:
        return Message(f"opponent-{self.key}")

    @property
    def line(self) -> Message:
        return Message(f"opponent-{self.key}-line")

    @property
    def beaten(self) -> Message:
        """What it says when it loses."""
        return Message(f"opponent-{self.key}-beaten")

    @property
    def advice(self) -> Message:
        """For a player who has lost to it."""
        return Message(f"opponent-{self.key}-advice")


@cache
def opponents() -> tuple[Opponent, ...]:
    return tables_in("ladder.toml", "opponent", Opponent)
