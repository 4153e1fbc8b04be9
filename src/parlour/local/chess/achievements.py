"""What a player can earn against the AI, and the pieces that it unlocks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from parlour.chess.ai.levels import Level
from parlour.chess.core.effects import CAPTURE, REVENGE
from parlour.chess.core.endings import Result
from parlour.chess.core.events import Changed, Destroyed, Event, Spawned, Splashed, Used
from parlour.chess.core.kinds import Kind
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, WHITE
from parlour.chess.core.status import NOBODY
from parlour.chess.pieces import chaos, custom, peaceful, powers, standard, trickery


@dataclass(frozen=True, slots=True)
class Deed:
    """One action of either side, as it bears on the player, who is White."""

    before: Position
    events: list[Event]
    after: Position
    result: Result | None
    level: Level

    @property
    def is_own(self) -> bool:
        return self.before.turn == WHITE

    @property
    def is_win(self) -> bool:
        return self.result is not None and self.result.winner == "white"

    def kills(self, killer: Kind | None = None) -> Iterator[Destroyed]:
        """Enemies destroyed in the player's turn, or by the player's blast or revenge."""
        for event in self.events:
            if isinstance(event, Destroyed) and event.piece.side == "black":
                is_own_doing = event.by.side == "white" and event.cause in ("blast", REVENGE)
                is_killer = killer is None or (event.by.side, event.by.form) == (
                    "white",
                    killer.key,
                )
                if (self.is_own or is_own_doing) and is_killer:
                    yield event

    def owns(self, key: str) -> bool:
        return any(piece.kind.key == key for piece in self.after.army(WHITE))


@dataclass(frozen=True, slots=True)
class Achievement:
    key: str
    name: str
    task: str
    is_earned: Callable[[Deed], bool]
    unlocks: Kind | None = None


def _chains_blasts(deed: Deed) -> bool:
    blasts = [e for e in deed.events if isinstance(e, Splashed) and e.cause == "blast"]
    return deed.is_own and len(blasts) >= 2


def _feeds_a_cannibal(deed: Deed) -> bool:
    return any(piece.status.lunches >= chaos.LUNCHES_TO_LEAP for piece in deed.after.army(WHITE))


def _infects_a_queen(deed: Deed) -> bool:
    queens = {piece.id for piece in deed.before.army(BLACK) if piece.kind is standard.QUEEN}
    changes = (event.piece for event in deed.events if isinstance(event, Changed))
    return any(piece.id in queens and piece.side == "white" for piece in changes)


def _buys_a_piece(deed: Deed) -> bool:
    has_paid = deed.after.credits[WHITE] < deed.before.credits[WHITE]
    return has_paid and any(isinstance(event, Spawned) for event in deed.events)


def _uses_a_power(deed: Deed) -> bool:
    users = (event.piece for event in deed.events if isinstance(event, Used | Splashed))
    return any((piece.side, piece.kind) == ("white", powers.KEY) for piece in users)


ACHIEVEMENTS: Final = (
    Achievement(
        "first-win", "First crown", "Win a game.", lambda deed: deed.is_win, unlocks=chaos.KAMIKAZE
    ),
    Achievement(
        "kamikaze",
        "If I die, you die!",
        "Unlock the Kamikaze, or get one by promoting a Bomber.",
        lambda deed: deed.is_win or deed.owns(chaos.KAMIKAZE.key),
    ),
    Achievement(
        "joke",
        "The joke is on you",
        "Destroy an enemy Jester.",
        lambda deed: any(kill.piece.kind == chaos.JESTER.key for kill in deed.kills()),
        unlocks=chaos.JESTER,
    ),
    Achievement("chain", "Chain reaction", "Set off two blasts with one action.", _chains_blasts),
    Achievement(
        "stomp",
        "Fee-fi-fo-fum",
        "Capture three pieces with one stomp of a Giant.",
        lambda deed: sum(kill.cause == CAPTURE for kill in deed.kills(chaos.GIANT)) >= 3,
    ),
    Achievement("lunches", "Three courses", "Feed a Cannibal three lunches.", _feeds_a_cannibal),
    Achievement(
        "ninja",
        "Twice in a blink",
        "Capture with a Ninja’s follow-up.",
        lambda deed: deed.before.chaser != NOBODY and any(deed.kills(peaceful.NINJA)),
    ),
    Achievement("infect", "Palace coup", "Infect a Queen with a Parasite.", _infects_a_queen),
    Achievement(
        "rat",
        "Small but hungry",
        "Have one of your Rats capture a piece.",
        lambda deed: any(deed.kills(trickery.RAT)),
    ),
    Achievement(
        "regicide",
        "Who needs checkmate?",
        "Win by catching the enemy King in a blast.",
        lambda deed: deed.is_win and deed.after.has_lost_a_king,
    ),
    Achievement("shop", "Trade-in", "Sell a piece, then buy one in the Shop.", _buys_a_piece),
    Achievement("power", "Star turn", "Use a Super’s power.", _uses_a_power),
    Achievement(
        "custom",
        "It’s alive!",
        "Win with a piece from the Piece Creator still on the board.",
        lambda deed: deed.is_win and deed.owns(custom.KEY),
    ),
    Achievement(
        "expert",
        "Giant-killer",
        "Beat Expert.",
        lambda deed: deed.is_win and deed.level == "expert",
    ),
)


def newly_earned(deed: Deed, earned: tuple[str, ...]) -> list[Achievement]:
    return [each for each in ACHIEVEMENTS if each.key not in earned and each.is_earned(deed)]


def locked(earned: tuple[str, ...]) -> tuple[str, ...]:
    """The keys of the kinds that are still locked."""
    return tuple(a.unlocks.key for a in ACHIEVEMENTS if a.unlocks and a.key not in earned)
