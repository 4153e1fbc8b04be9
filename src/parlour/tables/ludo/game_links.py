"""A finished game as a link. It holds the rolls and the moves, and is replayed to open."""

from typing import Annotated, Final

from msgspec import Meta
from msgspec.structs import replace

from parlour.errors import IllegalAction, InvalidData
from parlour.ludo.board import Colour
from parlour.ludo.game import state_of
from parlour.tables import links
from parlour.tables.codec import Tagged
from parlour.tables.links import Shared
from parlour.tables.ludo.export import public_copy
from parlour.tables.ludo.players import Players
from parlour.tables.ludo.record import Entry, LudoRecord, Scenario, Snapshot, seed_of
from parlour.tables.ludo.replay import MOST_ACTIONS, opening, play_entry
from parlour.tables.records import Seed, game_id
from parlour.tables.table import Verdict
from parlour.text import Message

_TOKENS: Final = "abcd"


class LinkedGame(Tagged, frozen=True):
    seed: Seed
    scenario: Scenario
    actions: Annotated[str, Meta(pattern=r"\A[1-6a-d]*\Z", max_length=MOST_ACTIONS)]
    """A digit is a roll, and a letter the token that moved."""
    room_rolls: Annotated[int, Meta(ge=0)] = 0
    is_doubted: bool = False


def share(record: LudoRecord, winner: Colour) -> Shared:
    """Of a game that is over."""
    if len(record.log) > MOST_ACTIONS:
        raise IllegalAction(Message("link-too-long-to-make"))
    snapshot, scenario = record.snapshot, public_copy(record, is_over=True).scenario
    linked = LinkedGame(
        record.seed, scenario, actions_of(record.log), snapshot.room_rolls, snapshot.is_doubted
    )
    verdict = verdict_of(record, winner)
    return Shared(links.pack("game", "ludo", linked), verdict.id, verdict.summary)


def verdict_of(record: LudoRecord, winner: Colour) -> Verdict:
    players = Players(public_copy(record, is_over=True).scenario.seats)
    others = tuple(
        Message("ludo-you-as-object") if players.is_you(colour) else players.label(colour)
        for colour in players.colours
        if colour != winner
    )
    summary = Message("ludo-who-beat-whom", winner=players.label(winner), others=others)
    return Verdict(game_id(seed_of(record)), winner, (summary,))


def up_to_the_win(record: LudoRecord) -> LudoRecord:
    """Of a game that is playing on, as if it had stopped at its winner. Raises IllegalAction."""
    scenario = replace(record.scenario, plays_on=False)
    game, log = opening(scenario, seed_of(record)), list[Entry]()
    for entry in record.log[: MOST_ACTIONS + 1]:
        if not game.is_over:
            play_entry(game, entry)
            log.append(entry)
    return replace(record, scenario=scenario, snapshot=Snapshot(state_of(game)), log=log)


def actions_of(log: list[Entry]) -> str:
    return "".join(str(e.die) if e.token is None else _TOKENS[(e.token - 1) % 4] for e in log)


def replayed(linked: LinkedGame) -> tuple[Snapshot, list[Entry]]:
    """With the dice that it gives. Raises InvalidData at the first action that can't be."""
    game, log, previous = opening(linked.scenario, int(linked.seed, 16)), list[Entry](), None
    for number, letter in enumerate(linked.actions, 1):
        turn, die = game.turn, game.die
        if number == len(linked.actions):
            previous = state_of(game)
        try:
            if letter in _TOKENS:
                game.move(token := _TOKENS.index(letter) + 1)
                log.append(Entry(turn, die or 0, token))
            else:
                game.roll(int(letter))
                log.append(Entry(turn, int(letter)))
        except IllegalAction as error:
            raise InvalidData(Message("link-action", number=number, cause=error.message)) from None
    return Snapshot(state_of(game), previous, linked.room_rolls, linked.is_doubted), log
