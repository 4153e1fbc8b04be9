"""A game as a file: its record, and the hash of its seed."""

from msgspec.structs import replace

from parlour import chance
from parlour.tables import files
from parlour.tables.ludo.record import LOCAL_AIDS, LudoRecord, hash_of, seed_of
from parlour.tables.seats import Seat


def file_of(record: LudoRecord) -> str:
    return files.write("ludo", hash=hash_of(record), game=record)


def public_copy(record: LudoRecord, is_over: bool) -> LudoRecord:
    """To go on with on one device. Until the end, its seed tells nothing of the rolls to come."""
    # Nobody is away from one device, so a member is a person even if a bot stands in for them.
    seats = tuple(
        seat if seat.member is None else Seat(seat.colour, name=seat.name)
        for seat in record.scenario.seats
    )
    # At one device a game stops at its winner, and asks whether to play on.
    plays_on = bool(record.snapshot.game.places)
    scenario = replace(record.scenario, seats=seats, aids=LOCAL_AIDS, plays_on=plays_on)
    copy = replace(record, scenario=scenario)
    if is_over:
        return copy
    seed = chance.as_text(chance.derive(seed_of(record), "copy", 0))
    snapshot = replace(record.snapshot, room_rolls=record.snapshot.game.rolls)
    return replace(copy, seed=seed, snapshot=snapshot)
