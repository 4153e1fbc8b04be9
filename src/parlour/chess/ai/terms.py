"""What the evaluation pays for. Each weight is a pair in one int: early in a game, and late."""

from collections.abc import Mapping
from typing import Final

from parlour.chess.core.native import i64

Pair = i64
Table = list[int]
"""Of pairs. Compiled code reads a negative int out of a list sooner than a machine word."""

ROLES: Final = ("pawn", "knight", "bishop", "rook", "queen", "king", "slow")
"""Every form is placed like the standard piece that it most resembles, or else is slow."""

_SHIFT: Final = 15
_HALF: Final = 1 << _SHIFT - 1


def pair(early: int, late: int) -> int:
    return early + (late << _SHIFT)


def late_part(both: Pair) -> i64:
    return both + _HALF >> _SHIFT


def early_part(both: Pair) -> i64:
    return both - (late_part(both) << _SHIFT)


def paired(weights: Mapping[str, tuple[list[int], list[int]]]) -> dict[str, Table]:
    return {
        name: [pair(*both) for both in zip(early, late, strict=True)]
        for name, (early, late) in weights.items()
    }


class Terms:
    def __init__(self, tables: Mapping[str, Table]) -> None:
        self.places = {role: tables[f"{role} place"] for role in ROLES[:-1]}
        """By rank, then by files from the edge."""
        self.mobility = {role: tables.get(f"{role} mobility", [0]) for role in ROLES}
        """By the safe squares that it attacks."""
        [self.tempo] = tables["tempo"]

        [self.isolated] = tables["isolated"]
        [self.doubled] = tables["doubled"]
        [self.backward] = tables["backward"]
        [self.unstoppable] = tables["unstoppable"]
        # These are by rank.
        self.supported = tables["supported"]
        self.abreast = tables["abreast"]
        self.passed = tables["passed"]
        self.blockaded = tables["blockaded"]
        self.free_run = tables["free run"]
        self.escort = tables["escort"]
        """For each step from a passed Pawn to its own King."""
        self.pursuit = tables["pursuit"]
        """Likewise, to the enemy's."""

        [self.bishop_pair] = tables["bishop pair"]
        [self.bad_bishop] = tables["bad bishop"]
        """For each Pawn of its own on its colour."""
        [self.outpost] = tables["outpost"]
        [self.open_file] = tables["open file"]
        [self.half_open_file] = tables["half-open file"]

        # Threats are by whether the threatening side is to move.
        self.cheap_threat = tables["cheap threat"]
        self.light_threat = tables["light threat"]
        self.medium_threat = tables["medium threat"]
        self.push_threat = tables["push threat"]
        self.loose_piece = tables["loose piece"]
        self.loose_cheap = tables["loose cheap"]

        # The King's safety is by how many squares or pieces there are of each sort.
        self.shelter = tables["shelter"]
        self.far_shelter = tables["far shelter"]
        self.exposure = tables["exposure"]
        self.attackers = tables["attackers"]
        self.siege = tables["siege"]
        self.weak_squares = tables["weak squares"]
        self.storm = tables["storm"]
        [self.light_check] = tables["light check"]
        [self.medium_check] = tables["medium check"]
        [self.heavy_check] = tables["heavy check"]

        # Only the special pieces bring these.
        self.slow_rank = tables["slow rank"]
        self.slow_file = tables["slow file"]
        [self.prospects] = tables["prospects"]
        """For each rank gained by a piece, not a Pawn, that promotes."""
        [self.held] = tables["held"]
        """For each Pawn's worth of a piece that is frozen or stunned."""
        [self.held_king] = tables["held king"]
        [self.pacified] = tables["pacified"]
        [self.danger_at_home] = tables["danger at home"]
        # These are by steps from the enemy King, less one.
        self.blast_approach = tables["blast approach"]
        self.aura_approach = tables["aura approach"]
