"""Takes in rooms from a file or from pasted text, losing no draft or move and doubling no room."""

from dataclasses import dataclass, replace
from typing import Literal

from parlour.tables.chess import comparing, rooms, sharing
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.sitting import Sitting

Outcome = Literal["added", "renamed", "updated", "known", "older", "empty"]


@dataclass(frozen=True, slots=True)
class Admitted:
    room: Sitting
    """What this device now holds of that game."""
    outcome: Outcome

    @property
    def is_taken_in(self) -> bool:
        return self.outcome in ("added", "renamed", "updated")


class Admissions:
    """Every game of the profile must be parked."""

    def __init__(self, profile: Profile, keeps_older: bool = False) -> None:
        self.profile = profile
        self._keeps_older = keeps_older
        """Whether an older copy gets a room of its own."""
        reopened = (rooms.reopen(game) for game in profile.parked if game.room is not None)
        self._own = {room.room: room for room in reopened if room is not None}

    def admit_alone(self, arrival: Sitting) -> Admitted:
        """A room that was asked for by itself keeps its code if it can, whatever else is here."""
        if rooms.find(self.profile, arrival.room) is None:
            return self._add(arrival)
        return self.admit(arrival)

    def admit(self, arrival: Sitting) -> Admitted:
        """An earlier merge may have given the game another code, so every room is compared."""
        own = sorted(self._own.values(), key=lambda room: room.room != arrival.room)
        for room in own:
            if comparing.is_same(room, arrival):
                return Admitted(room, "known")
        for room in () if self._keeps_older else own:
            if _is_restart(arrival, room):
                return Admitted(room, "empty")
            if comparing.carries_on(room, arrival):
                return Admitted(room, "older")
        for room in own:
            if _is_restart(room, arrival) or comparing.carries_on(arrival, room):
                return self._update(room, arrival)
        return self._add(arrival)

    def latest(self, room: Sitting) -> Sitting:
        return self._own.get(room.room, room)

    def _update(self, room: Sitting, arrival: Sitting) -> Admitted:
        if arrival.seed == room.seed:
            arrival = sharing.with_design_of(room, arrival)
        updated = self._own[room.room] = replace(arrival, room=room.room)
        self.profile = rooms.park(self.profile, updated)
        return Admitted(updated, "updated")

    def _add(self, arrival: Sitting) -> Admitted:
        rooms.refuse_if_full(self.profile)
        is_taken = rooms.find(self.profile, arrival.room) is not None
        if is_taken:
            arrival = replace(arrival, room=rooms.new_code(arrival.seed, self.profile))
        self.profile = rooms.park(self.profile, arrival)
        return Admitted(arrival, "renamed" if is_taken else "added")


def _is_restart(new: Sitting, old: Sitting) -> bool:
    """Whether `new` is another game in the same room, with nothing in it yet."""
    return new.room == old.room and new.seed != old.seed and comparing.is_empty(new)
