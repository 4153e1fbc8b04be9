from itertools import islice

import pytest

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.exchange import risk
from parlour.chess.ai.measured import KIND_WEIGHTS
from parlour.chess.ai.terms import early_part, late_part, pair
from parlour.chess.ai.transpositions import key_of
from parlour.chess.ai.values import Values
from parlour.chess.ai.weights import WEIGHTS
from parlour.chess.core.position import Position
from parlour.chess.core.squares import NEUTRAL, opponent, parse_square
from parlour.chess.formats.state import restore, state_of
from tests.chess.ai.helpers import positions
from tests.chess.helpers import after
from tools.fitting.model import Tracer


def turned_about(position):
    """The same position with the sides exchanged, as seen from the other seat."""
    turned = Position(position.rulebook)
    turned.turn, turned.quiet_turns = opponent(position.turn), position.quiet_turns
    turned.points, turned.credits = position.points[::-1], position.credits[::-1]
    turned.last_patterns = position.last_patterns[::-1]
    for piece in position.all_pieces():
        side = piece.side if piece.side == NEUTRAL else opponent(piece.side)
        turned.put(piece.on_side(side).at(63 - piece.square))
    return turned


@pytest.mark.parametrize("seed", range(8))
def test_an_evaluation_owes_nothing_to_those_before_it(seed):
    used = Evaluator(FITTED)
    for position in positions(seed):
        assert used.evaluate(position) == Evaluator(FITTED).evaluate(position)


@pytest.mark.parametrize("seed", range(8))
def test_a_key_owes_nothing_to_the_way_there(seed):
    for position in positions(seed):
        assert key_of(position) == key_of(restore(state_of(position), position.rulebook))


def test_the_terms_favour_neither_colour():
    evaluator = Evaluator(FITTED)
    every = [position for seed in range(12) for position in positions(seed)]
    # A Giant is placed by its top left square, which is another one from the other seat.
    fair = [each for each in every if not any(piece.kind.large for piece in each.all_pieces())]
    assert len(fair) > 100
    for position in fair:
        assert evaluator.all_terms(position) == -evaluator.all_terms(turned_about(position))


@pytest.mark.parametrize("early", [-9000, -1, 0, 9000])
@pytest.mark.parametrize("late", [-9000, -1, 0, 9000])
def test_a_pair_gives_back_both_its_parts(early, late):
    assert (early_part(pair(early, late)), late_part(pair(early, late))) == (early, late)


@pytest.mark.parametrize(
    ("others", "loss"),
    [
        ("black knight a7", 0),
        ("black pawn e6", 500),
        ("black pawn e6, white pawn c4", 400),
        ("black queen d8, white pawn c4", 0),
        ("black rook d8, white rook d1", 0),
        ("black rook d7, black rook d8, white rook d1", 500),
        ("black cannibal e6", 500),
        ("black pawn e6, white chainer f7", 0),
    ],
)
def test_a_rook_risks_what_the_exchange_on_its_square_would_cost(others, loss):
    position = after(f"white rook d2, {others}").position
    rook = position.piece_at(parse_square("d2"))
    assert risk(FITTED, position, rook, parse_square("d5")) == loss


def test_the_fits_features_add_up_to_the_evaluations_terms():
    tables = WEIGHTS | KIND_WEIGHTS
    tracer, evaluator = Tracer(tables, Values()), Evaluator(FITTED)
    weights = [weight for part in (0, 1) for table in tables.values() for weight in table[part]]
    for position in islice(positions(3), 0, None, 6):
        terms, early = evaluator.all_terms(position), evaluator.opening_share
        blend = early_part(terms) * early + late_part(terms) * (1 - early)
        assert tracer.features(position) @ weights == pytest.approx(blend, abs=0.01)
