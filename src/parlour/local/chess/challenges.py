"""A challenge: the AI plays someone's army as Black, and the player drafts against it."""

from msgspec.structs import replace

from parlour.chess import pricing
from parlour.chess.core.squares import BLACK, PlayerName
from parlour.chess.formats import armies
from parlour.chess.pieces import DEFAULT_PACKS
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction
from parlour.local.chess import scenarios
from parlour.local.chess.profile import Profile
from parlour.tables.chess.scenario import Draft, PresetArmy, Scenario
from parlour.tables.chess.table import ChessTable
from parlour.tables.codec import Tagged
from parlour.text import Message


class Challenge(Tagged, frozen=True):
    army: str
    """Its code."""


def challenge_of(table: ChessTable, side: PlayerName) -> Challenge:
    """Raises IllegalAction, naming the cause, if nobody could take it up."""
    challenge = Challenge(table.army_code(side, with_design=True))
    if len(armies.parse(challenge.army).pieces) < 2:
        raise IllegalAction(Message("challenge-needs-an-army"))
    accept(challenge, Profile(), 0)
    return challenge


def accept(challenge: Challenge, profile: Profile, seed: int) -> ChessTable:
    """Raises IllegalAction, naming the cause, if the army can't be fielded whole."""
    army = armies.parse(challenge.army)
    packs = (*DEFAULT_PACKS, *sorted(army.packs.difference(DEFAULT_PACKS)))
    # Black's custom piece needs an owner, whom the locks then bind too.
    fielded = {key for key, _ in army.pieces}
    locked = tuple(key for key in profile.locks if key not in fielded)
    settings = pricing.with_rival(
        Settings(packs, custom=profile.design, locked=locked), army.design
    )
    scenario = Scenario(
        scenarios.seats_against_ai("white", profile.preferences),
        scenarios.EVERY_AID,
        pricing.with_list(settings, army.prices),
        start=Draft((None, PresetArmy(army.code, is_fixed=True))),
    )
    return ChessTable.start(scenario, seed)


def redraft(table: ChessTable, seed: int) -> ChessTable:
    """The same challenge, with the player's last army in place."""
    scenario = table.playing().scenario
    start = Draft((PresetArmy(table.army_code("white")), scenario.preset_army(BLACK)))
    return ChessTable.start(replace(scenario, start=start), seed)
