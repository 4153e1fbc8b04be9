"""What a player can earn against the AI, and the pieces that it unlocks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from parlour.chess.ai.levels import Level
from parlour.chess.core.effects import CAPTURE, REVENGE
from parlour.chess.core.endings import Result
from parlour.chess.core.events import Changed, Destroyed, Spawned, Splashed, Used
from parlour.chess.core.kinds import Kind
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYER_NAMES, PlayerName, Side, opponent
from parlour.chess.core.status import NOBODY
from parlour.chess.pieces import chaos, custom, peaceful, powers, standard, trickery
from parlour.local.chess.milestones import MILESTONES
from parlour.text import Message, Text


@dataclass(frozen=True, slots=True)
class Step:
    """One action of either side, or the start or the end of the game."""

    player: Side
    level: Level
    before: Position
    events: Sequence[object]
    after: Position
    result: Result | None
    is_assisted: bool

    @property
    def colour(self) -> PlayerName:
        return PLAYER_NAMES[self.player]

    @property
    def is_own(self) -> bool:
        return self.before.turn == self.player

    @property
    def is_win(self) -> bool:
        return self.result is not None and self.result.winner == self.colour

    def kills(self, killer: Kind | None = None) -> Iterator[Destroyed]:
        """Enemies destroyed in the player's turn, or by the player's blast or revenge."""
        enemy = PLAYER_NAMES[opponent(self.player)]
        for event in self.events:
            if isinstance(event, Destroyed) and event.piece.side == enemy:
                is_by_player = event.by.side == self.colour
                is_own_doing = self.is_own or (is_by_player and event.cause in ("blast", REVENGE))
                is_killer = killer is None or (is_by_player and event.by.form == killer.key)
                if is_own_doing and is_killer:
                    yield event

    def owns(self, key: str) -> bool:
        return any(piece.kind.key == key for piece in self.after.army(self.player))


@dataclass(frozen=True, slots=True)
class Achievement:
    key: str
    is_earned: Callable[[Step], bool] = lambda step: False
    """In a game. A milestone is earned by the player's progress instead."""
    unlocks: Kind | None = None

    @property
    def name(self) -> Message:
        return Message(f"achievement-{self.key}")

    @property
    def task(self) -> Message:
        return Message(f"achievement-{self.key}-task")

    @property
    def prize(self) -> Text | None:
        """The name of the piece that it unlocks."""
        return self.unlocks.name if self.unlocks else None


def _kills_a_jester(step: Step) -> bool:
    return any(kill.piece.kind == chaos.JESTER.key for kill in step.kills())


def _chains_blasts(step: Step) -> bool:
    blasts = [e for e in step.events if isinstance(e, Splashed) and e.cause == "blast"]
    return step.is_own and len(blasts) >= 2


def _stomps_three(step: Step) -> bool:
    return sum(kill.cause == CAPTURE for kill in step.kills(chaos.GIANT)) >= 3


def _feeds_a_cannibal(step: Step) -> bool:
    army = step.after.army(step.player)
    eaten = (piece.status.counter for piece in army if piece.form.counter is chaos.LUNCHES)
    return chaos.LUNCHES.limit in eaten


def _kills_in_a_follow_up(step: Step) -> bool:
    return step.before.chaser != NOBODY and any(step.kills(peaceful.NINJA))


def _infects_a_queen(step: Step) -> bool:
    enemies = step.before.army(opponent(step.player))
    queens = {piece.id for piece in enemies if piece.kind is standard.QUEEN}
    changes = (event.piece for event in step.events if isinstance(event, Changed))
    return any(piece.id in queens and piece.side == step.colour for piece in changes)


def _buys_a_piece(step: Step) -> bool:
    has_paid = step.after.credits[step.player] < step.before.credits[step.player]
    return has_paid and any(isinstance(event, Spawned) for event in step.events)


def _uses_a_power(step: Step) -> bool:
    users = (event.piece for event in step.events if isinstance(event, Used | Splashed))
    return any((piece.side, piece.kind) == (step.colour, powers.KEY) for piece in users)


def _beats_expert(step: Step) -> bool:
    return step.is_win and step.level == "expert" and not step.is_assisted


ACHIEVEMENTS: Final = (
    Achievement("first-win", lambda step: step.is_win, unlocks=chaos.KAMIKAZE),
    Achievement("kamikaze", lambda step: step.is_win or step.owns(chaos.KAMIKAZE.key)),
    Achievement("joke", _kills_a_jester, unlocks=chaos.JESTER),
    Achievement("chain", _chains_blasts),
    Achievement("stomp", _stomps_three),
    Achievement("lunches", _feeds_a_cannibal),
    Achievement("ninja", _kills_in_a_follow_up),
    Achievement("infect", _infects_a_queen),
    Achievement("rat", lambda step: any(step.kills(trickery.RAT))),
    Achievement("regicide", lambda step: step.is_win and step.after.has_lost_a_king),
    Achievement("shop", _buys_a_piece),
    Achievement("power", _uses_a_power),
    Achievement("custom", lambda step: step.is_win and step.owns(custom.KEY)),
    Achievement("expert", _beats_expert),
    *map(Achievement, MILESTONES),
)
