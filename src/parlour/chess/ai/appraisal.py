"""What the AI needs to know of each piece, worked out once from its kind's record."""

from typing import Final

from parlour.chess.ai.measured import KIND_WEIGHTS
from parlour.chess.ai.shop import Shop
from parlour.chess.ai.terms import KindTerms, Pair, Table, Terms, early_part, paired
from parlour.chess.ai.values import Values, is_standard, models_of, name_of
from parlour.chess.ai.weights import WEIGHTS
from parlour.chess.core import squares
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Kind
from parlour.chess.core.native import i64
from parlour.chess.core.patterns import Pattern
from parlour.chess.core.piece import Piece
from parlour.chess.core.position import Position
from parlour.chess.core.squares import PLAYERS, SQUARES, Side, Square, opponent

# A piece's class, by its worth. A threat is an attack on a higher class.
CHEAP: Final = 0
LIGHT: Final = 1
MEDIUM: Final = 2
HEAVY: Final = 3
_CLASS_FLOORS: Final = (180, 420, 720)

_STUNNED_TURN: Final = 25


def edge_distance(line: i64) -> i64:
    """How far a file or a rank is from the edge."""
    return line if line < 4 else 7 - line


def _role(form: Kind) -> str:
    if form.royal or form.pawnlike:
        return "king" if form.royal else "pawn"
    geometry = form.pattern.geometry
    slides = {line.vector in squares.DIAGONAL for line in geometry.lines if line.captures > 1}
    leaps = any(line.vector not in squares.EVERY_WAY for line in geometry.lines)
    if not slides:
        return "knight" if leaps else "slow"
    return "queen" if leaps or len(slides) > 1 else "bishop" if True in slides else "rook"


class Appraisal:
    """What holds for every piece in one form."""

    def __init__(self, form: Kind, values: Values, terms: Terms) -> None:
        role, hooks = _role(form), hooks_of(form)
        self.value: i64 = values.of(form)
        self.weight: i64 = sum(self.value >= floor for floor in _CLASS_FLOORS)
        """Its class, from CHEAP to HEAVY."""
        self.is_pawn = role == "pawn"
        self.is_knight = role == "knight"
        self.is_bishop = role == "bishop"
        self.is_rook = role == "rook"
        self.is_slow = role == "slow"
        self.is_bomb = form.friendly_fire
        self.freezes = form.freezes
        self.is_victim = not (form.royal or hooks.acts_on_death)
        """Whether it fears capture, unless something protects it."""
        self.is_odd_captor = bool(form.large or hooks.on_landing or hooks.after_capture)
        self.mobility = terms.mobility[role]
        self.attack: Pair = terms.nearness[role][0]
        self.defence: Pair = terms.nearness[role][1]
        self.special: KindTerms | None = None
        if not is_standard(form):
            self.special = terms.of_kind(name_of(form), [name_of(each) for each in models_of(form)])
            self.attack += self.special.attack
            self.defence += self.special.defence
        self.places: Table = [
            self._place(role, terms, side, each) for side in PLAYERS for each in SQUARES
        ]
        self.early_places: list[int] = [early_part(each) for each in self.places]

    def _place(self, role: str, terms: Terms, side: Side, square: Square) -> Pair:
        rank, file = squares.own_rank(side, square), edge_distance(squares.file_of(square))
        score: Pair = 0 if self.special is None else self.special.on(rank, file)
        if role == "slow":
            return score + terms.slow_rank[rank] + terms.slow_file[file]
        return score + terms.places[role][4 * rank + file]


class Appraiser:
    def __init__(self, values: Values, terms: Terms) -> None:
        self.terms = terms
        self.shop = Shop(values)
        self._values = values
        self._shield, self._spare_life = values.shield, values.spare_life
        self._forms: list[Appraisal | None] = []
        self._patterns: dict[Pattern, int] = {}

    def of(self, form: Kind) -> Appraisal:
        appraisal = self._forms[form.number] if form.number < len(self._forms) else None
        return self._appraise(form) if appraisal is None else appraisal

    def _appraise(self, form: Kind) -> Appraisal:
        self._forms += [None] * (form.number + 1 - len(self._forms))
        appraisal = self._forms[form.number] = Appraisal(form, self._values, self.terms)
        return appraisal

    def worth(self, piece: Piece) -> i64:
        value = self.of(piece.form).value
        return value if piece.is_ordinary else value + self.extras(piece)

    def extras(self, piece: Piece) -> i64:
        """What its state adds to its form's value."""
        status = piece.status
        extras = self._spare_life * status.lives - _STUNNED_TURN * status.stun
        if status.shield:
            extras += self._shield
        if piece.pattern is not piece.form.pattern:
            extras += self._pattern(piece.pattern) - self._pattern(piece.form.pattern)
        return extras

    def material(self, position: Position, side: Side) -> int:
        """The side's lead in pieces and Shop points."""
        lead = self.shop.lead(position, side)
        for piece in position.pieces_of(side):
            lead += self.worth(piece)
        for piece in position.pieces_of(opponent(side)):
            lead -= self.worth(piece)
        return lead

    def gain(self, before: Position, after: Position) -> i64:
        """How much the mover's lead in material has grown."""
        side, enemy = before.turn, opponent(before.turn)
        gain = self._growth(before.pieces_of(side), after.pieces_of(side))
        gain -= self._growth(before.pieces_of(enemy), after.pieces_of(enemy))
        return gain + self.shop.lead(after, side) - self.shop.lead(before, side)

    def _growth(self, old: list[Piece], new: list[Piece]) -> i64:
        """An action leaves most pieces where they were in the list."""
        growth: i64 = 0
        for index in range(i64(0), max(len(old), len(new))):
            gone = old[index] if index < len(old) else None
            come = new[index] if index < len(new) else None
            if gone is not come:
                growth -= i64(0) if gone is None else self.worth(gone)
                growth += i64(0) if come is None else self.worth(come)
        return growth

    def _pattern(self, pattern: Pattern) -> int:
        if pattern not in self._patterns:
            self._patterns[pattern] = self._values.of_pattern(pattern)
        return self._patterns[pattern]


FITTED: Final = Appraiser(Values(), Terms(paired(WEIGHTS | KIND_WEIGHTS)))
