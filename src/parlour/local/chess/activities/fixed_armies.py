"""Games in which the player drafts against a fixed army: the Ladder's, and the daily draft."""

from functools import lru_cache
from typing import Final

from parlour.chess import draft
from parlour.chess.core.squares import WHITE
from parlour.chess.deployment import deploy
from parlour.chess.formats import armies
from parlour.chess.settings import Settings
from parlour.content import daily
from parlour.content.conditions import Won
from parlour.content.ladder import Opponent, opponents
from parlour.content.ready_armies import READY_ARMIES
from parlour.errors import IllegalAction
from parlour.local.chess.progress import Progress, Slot, Star
from parlour.local.chess.purposes import AtDailyDraft, AtOpponent
from parlour.tables.chess.opponents import BY_SKILL
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.scenario import Draft, PresetArmy, Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.seats import Aids, Seat
from parlour.text import Message, quoted

FixedArmyGame = AtOpponent | AtDailyDraft

_AIDS: Final = Aids(undo=True, hints=True)


def opponent_for(key: str) -> Opponent:
    for opponent in opponents():
        if opponent.key == key:
            return opponent
    raise IllegalAction(Message("activity-unknown", key=quoted(key)))


def next_opponent(progress: Progress) -> Opponent | None:
    """The first that is still unbeaten."""
    return next((each for each in opponents() if not progress.stars_from(each.key)), None)


def is_open(opponent: Opponent, progress: Progress) -> bool:
    return bool(progress.stars_from(opponent.key)) or opponent is next_opponent(progress)


def slot_and_key(game: FixedArmyGame) -> tuple[Slot, str]:
    """Where the profile keeps it while it is unfinished."""
    return ("ladder", game.key) if isinstance(game, AtOpponent) else ("daily", game.day.isoformat())


def start(
    game: FixedArmyGame, locked: tuple[str, ...], seed: int, own: str | None = None
) -> ChessTable:
    """The player's draft starts from their `own` army, if one is given."""
    if isinstance(game, AtOpponent):
        opponent = opponent_for(game.key)
        seat = Seat("black", opponent.level, skill=opponent.skill)
        return _table(
            seat, opponent.army, opponent.terms.settings(opponent.army, locked), own, seed
        )
    given = daily.draft_on(game.day)
    return _table(Seat("black", BY_SKILL, skill=given.skill), given.army, given.settings, own, seed)


@lru_cache(maxsize=4)
def ready_armies_for(settings: Settings) -> tuple[str, ...]:
    """The codes of those that the player can field whole, within the budget."""

    def fits(code: str) -> bool:
        setup = draft.new_setup(settings)
        return deploy(setup, WHITE, armies.parse(code), settings) is None

    return tuple(filter(fits, READY_ARMIES[settings.prices.name].values()))


def checked(table: ChessTable) -> ChessTable:
    """Raises IllegalAction unless its stars could be judged."""
    if table.scenario.people != (WHITE,) or table.scenario.is_defended:
        raise IllegalAction(Message("activity-damaged"))
    if table.history is not None:
        table.history.position_after(0)
    return table


def won_in(play: PlayPhase) -> Won | None:
    """None unless the player has won."""
    if play.result is None or play.result.winner != "white":
        return None
    turns = sum(e.side == "white" and e.digest is not None for e in play.history.entries)
    return Won(play.history.position_after(0), play.position, turns)


def stars_of(play: PlayPhase, opponent: Opponent) -> tuple[Star, ...]:
    """Those that this game has earned."""
    if (won := won_in(play)) is None:
        return ()
    earned: dict[Star, bool] = {
        "win": True,
        "unassisted": not play.is_assisted,
        "condition": opponent.condition.is_met(won),
    }
    return tuple(star for star, is_earned in earned.items() if is_earned)


def _table(seat: Seat, army: str, settings: Settings, own: str | None, seed: int) -> ChessTable:
    presets = PresetArmy(own) if own else None, PresetArmy(army, is_fixed=True)
    scenario = Scenario((Seat("white"), seat), _AIDS, settings, start=Draft(presets))
    return ChessTable.start(scenario, seed)
