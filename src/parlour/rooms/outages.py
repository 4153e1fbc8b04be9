"""A clock doesn't run against a player whom a server has dropped, while their page reconnects."""

from collections.abc import Mapping

from parlour.rooms.lobby import AnyLobby
from parlour.rooms.members import PATIENCE
from parlour.tables.table import Events, Table


def excuse(lobby: AnyLobby, dropped: Mapping[int, int]) -> Events | None:
    """`dropped` says when each member was cut off. Has events if a flag had fallen before that."""
    for id, since in dropped.items():
        lobby.members.amend(id, excused_until=since + PATIENCE.gone)
    table, mover = lobby.table, lobby.mover
    if table is None or mover is None or mover.id not in dropped:
        return None
    if (events := table.wake(dropped[mover.id])) is None:
        _run_clock_from(table, dropped[mover.id] + PATIENCE.gone)
    return events


def hold_clock(lobby: AnyLobby, now: int) -> None:
    """The clock of an excused player starts when they are back, or when their excuse runs out."""
    excused = [member for member in lobby.members.all if member.excused_until is not None]
    for member in excused:
        until, is_back = member.excused_until or 0, member.away_since is None
        if lobby.table and until > now and member is lobby.mover:
            _run_clock_from(lobby.table, now if is_back else until)
        if is_back or until <= now:
            lobby.members.amend(member.id, excused_until=None)


def _run_clock_from(table: Table, start: int) -> None:
    table.suspend_clock()
    table.resume_clock(start)
