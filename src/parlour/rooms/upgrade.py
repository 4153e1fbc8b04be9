"""Reads a room of format 1, in which each game had a saved form of its own."""

import dataclasses
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from parlour.chess.core.squares import PlayerName
from parlour.errors import InvalidData
from parlour.protocol.messages import GameName
from parlour.rooms.chess import ChessTerms
from parlour.rooms.ludo import LudoTerms
from parlour.rooms.saved import Counters, Head, LatestStep, LobbyState, Member, last_entries
from parlour.tables import codec, records
from parlour.tables.chess.saved import ChessRecord, InPlay, Offers
from parlour.tables.chess.scenario import Draft, PresetArmy
from parlour.tables.chess.table import ChessTable
from parlour.tables.codec import Data, Json
from parlour.tables.ludo.record import LudoRecord
from parlour.tables.ludo.table import LudoTable
from parlour.tables.seats import Aids, Seat
from parlour.text import Message


class _Company(Data, frozen=True):
    members: tuple[Member, ...]
    seats: tuple[Seat, ...]
    next_id: int
    rematch: tuple[int, ...]


class _Head(Data, frozen=True):
    format: int
    rules: int
    code: str
    game: GameName
    marks: Counters
    company: _Company
    latest: LatestStep
    state: dict[str, Any]


class _ChessTerms(Data, frozen=True):
    is_started: bool
    allows_designs: bool
    counted_to: int
    offer: PlayerName | None
    offered_at: tuple[int, int]
    is_abandoned: bool
    next_army: str | None
    allows_any_price: bool = False
    typed_costs: tuple[int | None, int | None] = (None, None)
    waiting_since: int | None = None


def from_format_1(data: Json, entries: list[Json]) -> Head:
    """Its record holds the whole log, none of which counts as stored.

    Stored entries are never changed, so the room's next step appends them all in the new format.
    """
    old = codec.convert(data, _Head, "room")
    log = last_entries(entries, old.marks.log_end - old.marks.log_start)
    try:
        lobby, record = (_ludo if old.game == "ludo" else _chess)(old, log)
    except (KeyError, TypeError) as error:
        raise InvalidData(Message("data-wrong-shape", part="room", detail=repr(error))) from None
    return Head(
        records.FORMAT,
        old.code,
        old.game,
        replace(old.marks, log_start=old.marks.log_end),
        old.company.members,
        old.company.next_id,
        lobby,
        replace(old.latest, events=[]),
        to_builtins(record),
    )


def _ludo(old: _Head, log: list[Json]) -> tuple[LobbyState, LudoRecord | None]:
    game = old.state["game"]
    terms = LudoTerms(old.state["rules"], old.state["speed"])
    lobby = LobbyState(old.company.seats, to_builtins(terms), old.company.rematch)
    if game is None:
        return lobby, None
    record = LudoTable.schema.record.read(_record(old, game, log))
    members = {seat.colour: seat.member for seat in lobby.seats}
    seats = tuple(
        replace(seat, name="")
        if seat.name == f"{seat.colour.title()} bot"
        else replace(seat, member=members[seat.colour])
        for seat in record.scenario.seats
    )
    scenario = replace(record.scenario, seats=seats, aids=Aids())
    return replace(lobby, bot_at=game["shown_by"]), replace(record, scenario=scenario)


def _chess(old: _Head, log: list[Json]) -> tuple[LobbyState, ChessRecord | None]:
    terms = codec.convert(old.state["terms"], _ChessTerms, "terms")
    if log:
        # The digests of the positions so far were kept in the log, so that the head didn't grow.
        old.state["snapshot"]["stage"]["match"]["seen"] = [d for each in log for d in each["seen"]]
    record = ChessTable.schema.record.read(_record(old, old.state, [each["entry"] for each in log]))
    settings = record.scenario.settings
    white, black = (
        design and dataclasses.replace(design, cost=typed or design.cost)
        for design, typed in zip(
            (settings.custom, settings.rivals_custom), terms.typed_costs, strict=True
        )
    )
    new_terms = ChessTerms(
        dataclasses.replace(settings, custom=None, rival=None),
        record.scenario.time_control,
        terms.allows_designs,
        terms.allows_any_price,
        (white, black),
    )
    seats, rematch = old.company.seats, old.company.rematch
    lobby = LobbyState(seats, to_builtins(new_terms), rematch, waiting_since=terms.waiting_since)
    return lobby, _chess_game(record, terms, old.company) if terms.is_started else None


def _chess_game(record: ChessRecord, terms: _ChessTerms, company: _Company) -> ChessRecord:
    """With what the room kept beside the record, and the table now keeps itself."""
    names = {member.id: member.name for member in company.members}
    scenario = replace(
        record.scenario,
        seats=tuple(replace(seat, name=names[seat.member or 0]) for seat in company.seats),
        aids=Aids(),
        start=Draft((None, PresetArmy(terms.next_army) if terms.next_army else None)),
    )
    phase, clock = record.snapshot.phase, record.snapshot.clock
    if isinstance(phase, InPlay):
        phase = replace(phase, offers=Offers(terms.offer, made_at=terms.offered_at))
        if terms.is_abandoned and phase.result:
            phase = replace(phase, result=dataclasses.replace(phase.result, reason="abandonment"))
    clock = clock and replace(clock, counted_to=terms.counted_to)
    snapshot = replace(record.snapshot, phase=phase, clock=clock)
    return replace(record, scenario=scenario, snapshot=snapshot)


def _record(old: _Head, game: Json, log: list[Json]) -> Json:
    """As local play saved it in format 1."""
    header = {"format": old.format, "game": old.game, "rules": old.rules}
    return {**header, "seed": game["seed"], "snapshot": game["snapshot"], "log": log}
