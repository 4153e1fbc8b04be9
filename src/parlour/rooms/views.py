"""What a room shows to its members, and to anyone who has its code."""

from typing import NamedTuple

from msgspec import Raw

from parlour.protocol.messages import GameName
from parlour.protocol.rooms import Person, RoomView
from parlour.rooms import waiting
from parlour.rooms.lobby import AnyLobby
from parlour.rooms.saved import Member
from parlour.rooms.summary import SeatSummary, Summary
from parlour.tables import codec


class Views(NamedTuple):
    """What is shown of one step. It is built once, however many members there are."""

    room: RoomView
    shared: Raw | None
    private: dict[str | None, Raw]
    """By colour, and under None for any watchers."""


def views_of(lobby: AnyLobby, code: str, round: int) -> Views:
    host = lobby.host
    room = RoomView(
        code=code,
        phase=lobby.phase,
        round=round,
        host=host.id if host else None,
        people=tuple(_person(lobby, member) for member in lobby.members.all),
        seats=lobby.seats,
        obstacle=None if lobby.table else lobby.obstacle(),
        rematch=tuple(sorted(lobby.rematch)),
        is_binding=lobby.is_binding,
        is_paused=lobby.is_paused,
        claim_at=waiting.claim_at(lobby),
        idle_limit=lobby.idle_limit,
        idle_limits=lobby.idle_limits,
        needs_move=waiting.needs_move(lobby),
        options=lobby.options(),
    )
    if (table := lobby.shown_table()) is None:
        return Views(room, None, {})
    # Until the game starts, its players see what a watcher does.
    colours: list[str | None] = [seat.colour for seat in room.seats if seat.member and lobby.table]
    if len(colours) < len(room.people):
        colours.append(None)
    private = {seat: codec.encoded(table.private_view(seat)) for seat in colours}
    return Views(room, codec.encoded(table.view()), private)


def summary_of(lobby: AnyLobby, code: str, game: GameName) -> Summary:
    seats = tuple(SeatSummary(seat.colour, seat.name or None, seat.bot) for seat in lobby.seats)
    here = [member for member in lobby.members.all if member.away_since is None]
    watching = sum(lobby.colour_of(member.id) is None for member in here)
    host = lobby.host.name if lobby.host else None
    seat = lobby.started_table().on_turn if lobby.phase == "playing" else None
    turn = (seat.colour, seat.member) if seat else (None, None)
    return Summary(code, game, lobby.phase, host, seats, watching, *turn)


def _person(lobby: AnyLobby, member: Member) -> Person:
    return Person(
        id=member.id,
        name=member.name,
        away_since=member.away_since,
        is_gone=member.is_gone,
        is_idle=member.is_idle,
        idle_at=waiting.idle_at(lobby, member),
        emote=member.emote,
    )
