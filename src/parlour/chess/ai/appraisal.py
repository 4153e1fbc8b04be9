"""What the AI needs to know of each piece, worked out once from its kind's record."""

from typing import Final

from parlour.chess.ai.values import Values, reach
from parlour.chess.kinds import Kind
from parlour.chess.patterns import Pattern
from parlour.chess.piece import Piece
from parlour.chess.position import Position
from parlour.chess.squares import (
    PLAYERS,
    SQUARES,
    Side,
    Square,
    file_of,
    opponent,
    own_rank,
    rank_of,
)

_STUNNED_TURN: Final = 25
_SHOP_POINT: Final = 50
_POINTS_PER_CREDIT: Final = 9

_PAWN_ADVANCE: Final = (-6, 0, 2, 6, 14, 30, 60, 0)
_PAWN_CENTRE: Final = (0, 0, 5, 11, 12, 8, 0, 0)
"""By rank, for each file that it is nearer the middle than the b or g file."""
_LATE_ADVANCE: Final = (0, 6, 8, 15, 28, 50, 80, 0)
_KING_FILE: Final = (8, 16, 6, -2)
"""From the edge inward. There is no castling, so a wing is worth only a step or two."""


def _inland(line: int) -> int:
    return min(line, 7 - line)


CENTRALITY: Final = [_inland(file_of(square)) + _inland(rank_of(square)) for square in SQUARES]
"""0 in a corner, and 6 in the middle."""


class Appraisal:
    """Of a form. Its tables say where it likes to stand, early in a game and late."""

    def __init__(self, form: Kind, values: Values) -> None:
        self.value = values.of(form)
        self.is_pawn = form.advances
        self.is_bishop = form.minor and any(line.moves > 1 for line in form.pattern.geometry.lines)
        self.usual_reach = round(reach(form.pattern))
        self.mobility = 0 if form.advances or form.royal else 5 if self.usual_reach < 7 else 2
        self.aggression = 4 if self.usual_reach > 10 or form.when_destroyed is not None else 2
        has_a_trick = form.ability or form.has_aura or form.when_destroyed or form.on_landing
        self.tropism = 4 if has_a_trick and self.usual_reach < 7 else 0
        """A slow piece with a trick matters only once it has closed in."""
        self.is_odd_captor = bool(form.large or form.on_landing or form.after_capture)
        self.early = [self._early(form, side, square) for side in PLAYERS for square in SQUARES]
        self.late = [self._late(form, side, square) for side in PLAYERS for square in SQUARES]

    def _early(self, form: Kind, side: Side, square: Square) -> int:
        rank, inland = own_rank(side, square), _inland(file_of(square))
        if form.royal:
            return _KING_FILE[inland] - 26 * rank
        if form.advances:
            return _PAWN_ADVANCE[rank] + _PAWN_CENTRE[rank] * max(0, inland - 1)
        if self.value >= 450 and self.usual_reach >= 7:
            return 2 * inland + (12 if rank == 6 else 0)
        development = -10 if rank == 0 else 0
        return 6 * CENTRALITY[square] - 18 + development + self._prospects(form, rank)

    def _late(self, form: Kind, side: Side, square: Square) -> int:
        rank = own_rank(side, square)
        if form.advances:
            return _LATE_ADVANCE[rank]
        weight = 11 if form.royal else 5 if self.usual_reach < 7 else 2
        return weight * (CENTRALITY[square] - 3) + self._prospects(form, rank)

    def _prospects(self, form: Kind, rank: int) -> int:
        return 0 if form.on_last_rank is None else _LATE_ADVANCE[rank]


class Appraiser:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._shield, self._spare_life = values.shield, values.spare_life
        self._forms: list[Appraisal | None] = []
        self._patterns: dict[Pattern, int] = {}

    def of(self, form: Kind) -> Appraisal:
        appraisal = self._forms[form.number] if form.number < len(self._forms) else None
        return self._appraise(form) if appraisal is None else appraisal

    def _appraise(self, form: Kind) -> Appraisal:
        while len(self._forms) <= form.number:
            self._forms.append(None)
        appraisal = self._forms[form.number] = Appraisal(form, self._values)
        return appraisal

    def worth(self, piece: Piece) -> int:
        return self.of(piece.form).value + self.extras(piece)

    def extras(self, piece: Piece) -> int:
        """What its state adds to its form's value."""
        if piece.is_ordinary:
            return 0
        status = piece.status
        extras = self._spare_life * status.lives - _STUNNED_TURN * status.stun
        if status.shield:
            extras += self._shield
        if piece.pattern is not piece.form.pattern:
            extras += self._pattern(piece.pattern) - self._pattern(piece.form.pattern)
        return extras

    def material(self, position: Position, side: Side) -> int:
        """The side's lead in pieces and purse."""
        lead = purse(position, side) - purse(position, opponent(side))
        for piece in position.roster(side):
            lead += self.worth(piece)
        for piece in position.roster(opponent(side)):
            lead -= self.worth(piece)
        return lead

    def _pattern(self, pattern: Pattern) -> int:
        if pattern not in self._patterns:
            self._patterns[pattern] = self._values.of_pattern(pattern)
        return self._patterns[pattern]


def purse(position: Position, side: Side) -> int:
    """What its points could soon buy."""
    white, black = position.credits
    if white + black == 0:
        return 0
    return _SHOP_POINT * min(position.points[side], _POINTS_PER_CREDIT * position.credits[side])
