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


class KindTerms:
    """What a special kind has weights of its own for, in the order of its table."""

    def __init__(self, table: Table) -> None:
        self.presence: Pair = table[0]
        self.advance: Pair = table[1]
        """For each rank beyond the home ranks."""
        self.arrival: Pair = table[2]
        """For each of the last two ranks."""
        self.centre: Pair = table[3]
        """For each file from the edge."""
        self.attack: Pair = table[4]
        self.defence: Pair = table[5]
        self.room: Pair = table[6]
        """For each free square beside it that no enemy Pawn attacks."""
        self.friends: Pair = table[7]
        """For each beside it."""
        self.enemies: Pair = table[8]
        self.far_enemies: Pair = table[9]
        """For each that is two steps away."""
        self.counter: Pair = table[10]
        self.prey: Pair = table[11]
        """For the enemies beside it, by their class."""
        self.far_prey: Pair = table[12]
        self.at_the_king: Pair = table[13]
        """Once at two steps from the enemy King, and twice beside it."""
        self.own_pawns: Pair = table[14]
        """For each of its side's first three, which an ability may need."""

    def on(self, rank: i64, file: i64) -> Pair:
        advance = max(0, rank - 1) * self.advance + max(0, rank - 5) * self.arrival
        return self.presence + advance + file * self.centre


class Terms:
    def __init__(self, tables: Mapping[str, Table]) -> None:
        self._tables = tables
        self.places = {role: tables[f"{role} place"] for role in ROLES[:-1]}
        """By rank, then by files from the edge."""
        self.mobility = {role: tables.get(f"{role} mobility", [0]) for role in ROLES}
        """By the safe squares that it attacks."""
        self.nearness = {role: tables.get(f"{role} nearness", [0, 0]) for role in ROLES}
        """For nearness to the enemy's King, and for nearness to its own."""
        self.tempo: Pair = tables["tempo"][0]

        self.isolated: Pair = tables["isolated"][0]
        self.doubled: Pair = tables["doubled"][0]
        self.backward: Pair = tables["backward"][0]
        self.unstoppable: Pair = tables["unstoppable"][0]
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

        self.bishop_pair: Pair = tables["bishop pair"][0]
        self.bad_bishop: Pair = tables["bad bishop"][0]
        """For each Pawn of its own on its colour."""
        self.outpost: Pair = tables["outpost"][0]
        self.open_file: Pair = tables["open file"][0]
        self.half_open_file: Pair = tables["half-open file"][0]
        self.behind_pawn: Pair = tables["behind pawn"][0]
        self.space: Pair = tables["space"][0]
        """For each safe central square behind its Pawns."""
        self.restriction: Pair = tables["restriction"][0]
        """For each square that the enemy attacks but couldn't hold."""

        # Threats are by whether the threatening side is to move.
        self.cheap_threat = tables["cheap threat"]
        self.light_threat = tables["light threat"]
        self.medium_threat = tables["medium threat"]
        self.push_threat = tables["push threat"]
        self.loose_piece = tables["loose piece"]
        self.loose_cheap = tables["loose cheap"]
        self.pressure = tables["pressure"]
        """For each piece that is attacked twice and has no Pawn or second piece to guard it."""
        self.fork = tables["fork"]
        """For two threats at once."""

        # The King's safety is by how many squares or pieces there are of each sort.
        self.shelter = tables["shelter"]
        self.far_shelter = tables["far shelter"]
        self.exposure = tables["exposure"]
        self.attackers = tables["attackers"]
        self.siege = tables["siege"]
        self.weak_squares = tables["weak squares"]
        self.storm = tables["storm"]
        self.bare_files = tables["bare files"]
        self.flights = tables["flights"]
        self.near_pawns = tables["near pawns"]
        """Of either side, within two steps."""
        self.light_check: Pair = tables["light check"][0]
        self.medium_check: Pair = tables["medium check"][0]
        self.heavy_check: Pair = tables["heavy check"][0]

        # Only the special pieces bring these.
        self.slow_rank = tables["slow rank"]
        self.slow_file = tables["slow file"]
        # These four are for each Pawn's worth of a piece that is held.
        self.stunned: Pair = tables["stunned"][0]
        self.frozen_by_friend: Pair = tables["frozen by friend"][0]
        self.frozen_by_enemy: Pair = tables["frozen by enemy"][0]
        self.frozen_by_frozen: Pair = tables["frozen by frozen"][0]
        """By an enemy that is itself frozen, and so can't take it."""
        self.held_king: Pair = tables["held king"][0]
        self.king_frozen_by_enemy: Pair = tables["king frozen by enemy"][0]
        self.held_and_loose = tables["held and loose"]
        self.pacified: Pair = tables["pacified"][0]
        self.danger_at_home: Pair = tables["danger at home"][0]
        self.held_pawn: Pair = tables["held pawn"][0]
        self.pawn_frozen_by_enemy: Pair = tables["pawn frozen by enemy"][0]
        self.shield: Pair = tables["shield"][0]
        """For each Pawn's worth of a shielded piece."""
        self.link: Pair = tables["link"][0]
        self.intruders = tables["intruders"]
        """By the slow pieces within two steps of the enemy King."""
        self.aimed_threat = tables["aimed threat"]
        self.blast_threat = tables["blast threat"]
        """For each enemy that a blast of its own side's could be made to hit."""

    def of_kind(self, name: str, models: list[str]) -> KindTerms:
        """What all special kinds share, plus its own table. With none, it has its models'."""
        names = (
            [name] if name in self._tables else [each for each in models if each in self._tables]
        )
        tables = [self._tables[each] for each in ["special", *names]]
        return KindTerms(
            [sum([table[index] for table in tables]) for index in range(len(tables[0]))]
        )
