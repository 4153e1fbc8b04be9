"""Who is connected to a room, and through which server. It is stored with the room."""

import json
from collections.abc import Collection, Mapping, Set
from typing import NamedTuple, Self

from parlour.rooms.outages import Drop
from parlour.tables import codec


class Presence(NamedTuple):
    by_server: dict[str, list[int]]
    """The members' ids. A server with none is left out."""

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(json.loads(text))

    def text(self) -> str:
        return codec.encode(self.by_server)

    @property
    def servers(self) -> Set[str]:
        return self.by_server.keys()

    @property
    def members(self) -> set[int]:
        return {member for members in self.by_server.values() for member in members}

    def through(self, server: str) -> set[int]:
        return set(self.by_server.get(server, ()))

    def servers_of(self, member: int) -> set[str]:
        return {server for server, members in self.by_server.items() if member in members}

    def changed(self, server: str, members: Set[int], dead: Collection[str] = ()) -> Self:
        """With these as that server's members, and without the dead servers'."""
        everyone = {**self.by_server, server: sorted(members)}
        return type(self)({name: ids for name, ids in everyone.items() if ids and name not in dead})

    def drops(self, later: Self, faults: Mapping[str, Drop]) -> dict[int, Drop]:
        """Those who have lost their last socket by then, on a server that was at fault."""
        return {
            member: drop
            for server, drop in faults.items()
            for member in self.through(server) - later.members
        }
