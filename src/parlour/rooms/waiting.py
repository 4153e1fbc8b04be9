"""Whom a room is waiting for, and what the others can do once they have waited long enough.

A member who keeps others waiting past the host's limit, which the page calls Patience, is idle.
As with one who has gone, a bot then plays their Ludo seat and the next member is host. At chess,
their opponent may claim the win. In a slow room the limit is days, and nothing else counts.

    away      has no connection
    gone      has been away for 30 seconds
    has left  is gone, and isn't a player of a slow game
    idle      let the limit run out, and has done nothing since
    absent    has left or is idle, so that nobody waits for them
    awaited   the limit is running against them
    wanted    has something to do, whether or not it is running
"""

from collections.abc import Sequence
from math import inf

from parlour.errors import IllegalAction
from parlour.rooms.lobby import AnyLobby
from parlour.rooms.members import DAY, PATIENCE
from parlour.rooms.saved import Member
from parlour.tables.table import Events
from parlour.text import Message


def time_waits(lobby: AnyLobby, now: int) -> None:
    """Starts the waits that a step has begun, and ends those that are over."""
    lobby.members.set_awaited({member.id for member in _awaited(lobby)}, now)
    lobby.waiting_since = (lobby.waiting_since or now) if _is_mover_away_alone(lobby) else None


def needs_move(lobby: AnyLobby) -> bool:
    """Whether only a move ends the wait. Otherwise a player could put it off for ever."""
    return lobby.is_binding or (lobby.phase == "playing" and bool(lobby.bots))


def note_activity(lobby: AnyLobby, member: Member, is_move: bool) -> None:
    since = member.awaited_since if needs_move(lobby) and not is_move else None
    if member.is_idle or since != member.awaited_since:
        lobby.members.amend(member.id, is_idle=False, awaited_since=since)


def idle_at(lobby: AnyLobby, member: Member) -> int | None:
    """When the host's limit runs out for that member, if anyone is waiting for them."""
    if member.awaited_since is None or (limit := _limit(lobby)) is None:
        return None
    return member.awaited_since + limit


def wanted(lobby: AnyLobby) -> list[Member]:
    """Those whom the others would like to hear from, whether or not any limit is running."""
    players = lobby.players
    match lobby.phase:
        case "lobby":
            is_ready = len(players) > 1 and lobby.obstacle() is None
            # Between games, people may stay seated for months.
            return [lobby.members.all[0]] if is_ready and not lobby.history.state.games else []
        case "playing":
            movers, asked = lobby.movers, lobby.colours_asked
            return [each for each in players if each in movers or lobby.colour_of(each.id) in asked]
        case "over":
            return [each for each in players if lobby.rematch and each.id not in lobby.rematch]


def late(lobby: AnyLobby, now: int) -> list[Member]:
    """The players of a slow game whose time has run out."""
    players = lobby.players if lobby.is_slow and lobby.phase == "playing" else []
    return [each for each in players if each.is_idle or (idle_at(lobby, each) or inf) <= now]


def wake_at(lobby: AnyLobby) -> int | None:
    return min(_due(lobby).values(), default=None)


def wake(lobby: AnyLobby, now: int) -> None:
    for id, due in _due(lobby).items():
        if due <= now:
            lobby.members.amend(id, is_idle=True, awaited_since=None)


def claim_at(lobby: AnyLobby) -> int | None:
    """When the win may be claimed against the player on turn, who is away or idle."""
    if not lobby.is_binding or (mover := lobby.mover) is None:
        return None
    away = None if lobby.waiting_since is None else lobby.waiting_since + PATIENCE.claim
    return min((at for at in (away, idle_at(lobby, mover)) if at is not None), default=None)


def claim(lobby: AnyLobby, claimant: Member, now: int) -> Events:
    lobby.own_colour(claimant)
    if not lobby.is_binding or (mover := lobby.mover) is None:
        raise IllegalAction(Message("room-nothing-to-claim"))
    if mover.id == claimant.id:
        raise IllegalAction(Message("room-claim-on-own-turn"))
    if (due := claim_at(lobby)) is None or now < due:
        raise IllegalAction(Message("room-claim-too-soon", name=mover.name))
    is_abandoned = mover.away_since is not None and not lobby.is_slow
    return lobby.abandon(lobby.own_colour(mover), has_left=is_abandoned)


def _limit(lobby: AnyLobby) -> int | None:
    if lobby.days_a_move is not None:
        return lobby.days_a_move * DAY
    return lobby.idle_limit and 1000 * lobby.idle_limit


def _awaited(lobby: AnyLobby) -> list[Member]:
    """Those without whom the room can't go on, provided that someone else is there to wait."""
    # A running clock is limit enough.
    if _limit(lobby) is None or (lobby.table and lobby.table.wake_at):
        return []
    waiting: list[Member]
    needed: Sequence[Member | None]
    match lobby.phase:
        case "lobby":
            needed, waiting = [lobby.host], list(lobby.members.all)
        case "playing" if lobby.is_binding:
            # Going away doesn't stop the wait.
            movers = lobby.movers
            others = [player for player in lobby.players if player not in movers]
            return [] if any(map(lobby.has_left, others)) else movers
        case "playing":
            needed, waiting = lobby.movers, lobby.players
        case "over" if not lobby.bots and any(map(lobby.has_left, lobby.players)):
            # No rematch can follow, so the only way on is the host's.
            needed, waiting = [lobby.host], list(lobby.members.all)
        case "over":
            waiting = [player for player in lobby.players if player.id in lobby.rematch]
            needed = [each for each in (lobby.host, *lobby.players) if each not in waiting]
    if all(lobby.is_absent(each) or each in needed for each in waiting):
        return []
    return [each for each in needed if each and not lobby.is_absent(each)]


def _due(lobby: AnyLobby) -> dict[int, int]:
    """A binding game changes only when the win is claimed, so nothing in it falls due."""
    times = ((member.id, idle_at(lobby, member)) for member in lobby.members.all)
    return {} if lobby.is_binding else {id: at for id, at in times if at is not None}


def _is_mover_away_alone(lobby: AnyLobby) -> bool:
    away = [player for player in lobby.players if player.away_since is not None]
    return lobby.is_binding and not lobby.is_slow and away == [lobby.mover]
