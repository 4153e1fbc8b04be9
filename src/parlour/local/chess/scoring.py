"""What a game against the AI adds to the profile. A game for two adds nothing."""

from msgspec.structs import replace

from parlour.chess.ai.levels import Level
from parlour.chess.core.squares import opponent
from parlour.local.chess.achievements import ACHIEVEMENTS, Achievement, Step
from parlour.local.chess.profile import Profile
from parlour.local.chess.results import Outcome
from parlour.tables.chess import opponents
from parlour.tables.chess.scenario import Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.records import game_id
from parlour.tables.table import Events


def score(table: ChessTable, events: Events, profile: Profile) -> tuple[Profile, list[Achievement]]:
    """Takes the events of the table's latest step. Also gives the achievements that it earned."""
    if table.history is None or table.scenario.is_at_one_device:
        return profile, []
    if outcome := _outcome(table):
        profile = profile.with_results(profile.results.with_outcome(game_id(table.seed), outcome))
    play, player, level = table.playing(), table.scenario.people[0], _level(table)
    before, after = play.position_before, play.position
    is_helped = play.is_assisted or _has_handicap(table.scenario)
    step = Step(player, level, before, events, after, play.result, is_helped)
    unearned = (each for each in ACHIEVEMENTS if each.key not in profile.achievements)
    if earned := [each for each in unearned if each.is_earned(step)]:
        profile = replace(profile, achievements=(*profile.achievements, *(e.key for e in earned)))
    return profile, earned


def before_undo(table: ChessTable, profile: Profile) -> Profile:
    """It is the last chance to learn how a game in the old totals ended."""
    if outcome := _outcome(table):
        results = profile.results.with_old_outcome(game_id(table.seed), outcome)
        return profile.with_results(results)
    return profile


def is_uncounted(table: ChessTable, profile: Profile) -> bool:
    """Whether the game has a result that the profile had no room for."""
    has_result = table.is_over and not table.scenario.is_at_one_device
    return has_result and game_id(table.seed) not in profile.results.best


def _has_handicap(scenario: Scenario) -> bool:
    """Whether the player gave themselves more points than the AI."""
    player, budgets = scenario.people[0], scenario.settings.budgets
    ai = opponent(player)
    return budgets[player] > budgets[ai] and not scenario.has_fixed_army(ai)


def _level(table: ChessTable) -> Level:
    seat = next(seat for seat in table.seats if seat.bot)
    return table.playing().easiest_level or opponents.level_of(seat)


def _outcome(table: ChessTable) -> Outcome | None:
    if table.result is None or table.scenario.is_at_one_device:
        return None
    level, winner = _level(table), table.result.winner
    if winner is None:
        return Outcome(level, "draws")
    return Outcome(level, "wins" if winner == table.player else "losses")
