"""What a room shows to its members, and to anyone who has its code."""

from typing import NamedTuple

from msgspec import Raw

from parlour.protocol.messages import GameName
from parlour.protocol.rooms import Person, RoomView
from parlour.rooms import keeping, setups, waiting
from parlour.rooms.history import MOST_GAMES
from parlour.rooms.lobby import AnyLobby
from parlour.rooms.saved import Member
from parlour.rooms.summary import SeatSummary, Summary
from parlour.tables import codec


class Views(NamedTuple):
    """What is shown of one step. It is built once, however many members there are."""

    room: RoomView
    shared: Raw | None
    """None too while the table has secrets."""
    own: dict[str | None, tuple[Raw, Raw]]
    """The view and the private view: by colour, and under None for any watchers."""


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
        is_deserted=lobby.is_deserted,
        is_paused=lobby.is_paused,
        claim_at=waiting.claim_at(lobby),
        idle_limit=lobby.idle_limit,
        idle_limits=lobby.idle_limits,
        days_a_move=lobby.days_a_move,
        slow_paces=setups.SLOW_PACES,
        wanted=_wanted(lobby),
        needs_move=waiting.needs_move(lobby),
        options=lobby.options(),
        setup=None if lobby.table else setups.setup_of(lobby),
        standings=lobby.history.standings,
        games=lobby.history.state.games,
        most_games=MOST_GAMES,
        kept_until=keeping.kept_until(lobby),
    )
    if (table := lobby.shown_table()) is None:
        return Views(room, None, {})
    # Until the game starts, its players see what a watcher does.
    colours: list[str | None] = [seat.colour for seat in room.seats if seat.member and lobby.table]
    if len(colours) < len(room.people):
        colours.append(None)
    shared = None if table.has_secrets else codec.encoded(table.view())
    views = {}
    for colour in colours:
        seen = table.seen_by(colour)
        view = shared or codec.encoded(seen.view())
        views[colour] = view, codec.encoded(seen.private_view(colour))
    return Views(room, shared, views)


def summary_of(lobby: AnyLobby, code: str, game: GameName, now: int) -> Summary:
    here = [member for member in lobby.members.all if member.away_since is None]
    due = waiting.idle_at(lobby, lobby.mover) if lobby.is_slow and lobby.mover else None
    return Summary(
        code=code,
        game=game,
        phase=lobby.phase,
        host=lobby.host.name if lobby.host else None,
        seats=tuple(SeatSummary(seat.colour, seat.name or None, seat.bot) for seat in lobby.seats),
        watching=sum(lobby.colour_of(member.id) is None for member in here),
        turn=lobby.started_table().on_turn.colour if lobby.phase == "playing" else None,
        seated=tuple(seat.member for seat in lobby.seats),
        wanted=_wanted(lobby),
        late=tuple(player.id for player in waiting.late(lobby, now)),
        days_a_move=lobby.days_a_move,
        seconds_left=None if due is None else max(0, due - now) // 1000,
        games=lobby.history.state.games,
    )


def _wanted(lobby: AnyLobby) -> tuple[int, ...]:
    return tuple(member.id for member in waiting.wanted(lobby))


def _person(lobby: AnyLobby, member: Member) -> Person:
    return Person(
        id=member.id,
        name=member.name,
        away_since=member.away_since,
        is_gone=member.is_gone,
        is_idle=member.is_idle,
        is_absent=lobby.is_absent(member),
        idle_at=waiting.idle_at(lobby, member),
        emote=member.emote,
    )
