"""Starts the games that local play offers: against the AI, or for two people at this device."""

from dataclasses import replace
from typing import Final

from msgspec import structs

from parlour import chance
from parlour.chess import pricing
from parlour.chess.core.squares import PLAYER_NAMES, PLAYERS, PlayerName
from parlour.chess.pieces.prices import PriceList
from parlour.chess.settings import Settings
from parlour.local.chess.games import StoredGame
from parlour.local.chess.profile import Preferences, Profile
from parlour.tables.chess.commands import Done
from parlour.tables.chess.opponents import BY_SKILL
from parlour.tables.chess.scenario import Draft, PresetArmy, Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.seats import Aids, Seat

FIRST: Final = Scenario(tuple(map(Seat, PLAYER_NAMES)))
"""Its settings are those of a player's first game."""
EVERY_AID: Final = Aids(undo=True, hints=True, pause=True)


def new_game(
    earlier: Scenario,
    profile: Profile,
    seed: int,
    code: str | None,
    prices: PriceList | None = None,
) -> StoredGame:
    """With what the player chose for the earlier game, and the profile's custom piece and locks."""
    if any(map(earlier.has_fixed_army, PLAYERS)):
        earlier = on_usual_terms(earlier)
    old, locked = earlier.settings, tuple(profile.locks)
    pieces = old.packs, old.bans, old.neutrals, old.power
    settings = Settings(*pieces, profile.design, locked, budgets=old.budgets)
    like = structs.replace(earlier, settings=pricing.with_list(settings, prices or old.prices.name))
    table = _for_two(like, seed, Draft()) if code else _against_ai(like, profile.preferences, seed)
    return StoredGame(table, code)


def on_usual_terms(scenario: Scenario) -> Scenario:
    settings = replace(scenario.settings, budgets=FIRST.settings.budgets)
    return structs.replace(scenario, settings=settings, terms=FIRST.terms)


def redraft(old: ChessTable, preferences: Preferences, seed: int) -> ChessTable:
    """A new draft on the same terms, with each person's last army in place."""
    if old.playing().scenario.is_at_one_device:
        white, black = (PresetArmy(old.army_code(colour)) for colour in PLAYER_NAMES)
        return _for_two(old.scenario, seed, Draft((white, black)))
    return _against_ai(old.scenario, preferences, seed, PresetArmy(old.army_code(old.player)))


def rematch(old: ChessTable, preferences: Preferences, seed: int) -> ChessTable:
    """A player on Black sees the AI's new army before pressing Done, as in any draft."""
    table = redraft(old, preferences, seed)
    while table.history is None and table.on_turn.bot is None and not table.drafting().revealed:
        table.handle(table.on_turn.colour, Done(is_confirmed=True))
    return table


def on_side(table: ChessTable, preferences: Preferences) -> ChessTable:
    """A draft against the AI, with the player and their army on the side that they prefer."""
    is_free = table.drafting().are_settings_the_players
    if not is_free or _side_for(preferences, table.seed) == table.player:
        return table
    army = PresetArmy(table.army_code(table.player))
    turned = _against_ai(table.scenario, preferences, table.seed, army)
    turned.drafting().steps = table.drafting().steps
    return turned


def set_level(table: ChessTable, preferences: Preferences) -> None:
    table.reseat(tuple(_ai(seat.colour, preferences) if seat.bot else seat for seat in table.seats))


def _against_ai(
    like: Scenario, preferences: Preferences, seed: int, army: PresetArmy | None = None
) -> ChessTable:
    side = _side_for(preferences, seed)
    seats = seats_against_ai(side, preferences)
    start = Draft((army, None) if side == "white" else (None, army))
    scenario = Scenario(seats, EVERY_AID, start=start, terms=like.terms.against_ai)
    # A handicap stays with the player, whichever side they take.
    has_changed_side = side != PLAYER_NAMES[like.people[0]]
    budgets = like.settings.budgets[::-1] if has_changed_side else like.settings.budgets
    settings = replace(like.settings, owners=scenario.owners, budgets=budgets)
    scenario = structs.replace(scenario, settings=settings, time_control=like.time_control)
    return ChessTable.start(scenario, seed)


def _for_two(like: Scenario, seed: int, start: Draft) -> ChessTable:
    settings = replace(like.settings, owners=PLAYER_NAMES)
    scenario = Scenario(FIRST.seats, Aids(pause=True), settings, like.time_control, start)
    return ChessTable.start(structs.replace(scenario, terms=like.terms), seed)


def _side_for(preferences: Preferences, seed: int) -> PlayerName:
    if preferences.side == "random":
        return PLAYER_NAMES[chance.draw(seed, "side", 0, len(PLAYER_NAMES))]
    return preferences.side


def seats_against_ai(side: str, preferences: Preferences) -> tuple[Seat, ...]:
    return tuple(Seat(side) if each == side else _ai(each, preferences) for each in PLAYER_NAMES)


def _ai(colour: str, preferences: Preferences) -> Seat:
    if preferences.level == BY_SKILL:
        return Seat(colour, BY_SKILL, skill=preferences.skill)
    return Seat(colour, preferences.level, strength=preferences.strength)
