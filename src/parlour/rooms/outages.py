"""No time runs against a player whom a server has dropped, while their page reconnects."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.rooms.lobby import AnyLobby
from parlour.rooms.members import PATIENCE
from parlour.tables.table import Events, Table


class Drop(NamedTuple):
    """In seconds, the time for which a server's fault is known to have cut a member off."""

    since: float
    until: float


def excuse(lobby: AnyLobby, drops: Mapping[int, Drop]) -> Events | None:
    """Takes them by member. Has events if a flag had fallen before its player was dropped."""
    flagged = None
    for id, drop in drops.items():
        since, until = round(1000 * drop.since), round(1000 * drop.until) + PATIENCE.gone
        lobby.members.amend(id, excused_until=until)
        # A live game's countdown starts again. A slow game's deadline stays.
        if not lobby.is_slow:
            lobby.members.amend(id, awaited_since=None)
        if lobby.table and any(mover.id == id for mover in lobby.movers):
            flagged = lobby.table.wake(since)
            _run_clock_from(lobby.table, until)
    return flagged


def hold_clock(lobby: AnyLobby, now: int) -> None:
    """The clock of an excused player starts when they are back, or when their excuse runs out."""
    excused = [member for member in lobby.members.all if member.excused_until is not None]
    for member in excused:
        until, is_back = member.excused_until or 0, member.away_since is None
        if lobby.table and until > now and member in lobby.movers:
            _run_clock_from(lobby.table, now if is_back else until)
        if is_back or until <= now:
            lobby.members.amend(member.id, excused_until=None)


def _run_clock_from(table: Table, start: int) -> None:
    table.suspend_clock()
    table.resume_clock(start)
