"""A game as a file: its record, and the hash of its seed."""

from msgspec.structs import replace

from parlour import chance
from parlour.tables import files
from parlour.tables.ludo.record import LOCAL_AIDS, LudoRecord, hash_of, seed_of
from parlour.tables.seats import Seat


def file_of(record: LudoRecord) -> str:
    return files.write("ludo", hash=hash_of(record), game=record)


def for_one_device(record: LudoRecord) -> LudoRecord:
    """A room's members become people at the device, even those for whom a bot stands in."""
    seats = tuple(
        seat if seat.member is None else Seat(seat.colour, name=seat.name)
        for seat in record.scenario.seats
    )
    return replace(record, scenario=replace(record.scenario, seats=seats, aids=LOCAL_AIDS))


def with_other_dice(record: LudoRecord) -> LudoRecord:
    """Its seed tells nothing of the rolls to come in the game that it was copied from."""
    seed = chance.as_text(chance.derive(seed_of(record), "copy", 0))
    snapshot = replace(record.snapshot, room_rolls=record.snapshot.game.rolls)
    return replace(record, seed=seed, snapshot=snapshot)
