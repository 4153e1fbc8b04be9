from random import Random

import pytest

from parlour.chess.ai.appraisal import FITTED
from parlour.chess.ai.evaluation import Evaluator
from parlour.chess.ai.line import Node
from parlour.chess.ai.measured import MEASURED
from parlour.chess.ai.ordering import Orderer
from parlour.chess.ai.ranks import action_in, gain_in, is_spare
from parlour.chess.ai.tactics import tactics
from parlour.chess.core.moves import candidates
from parlour.chess.core.status import NOBODY
from parlour.chess.formats.notation import action_text, set_up
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from tests.chess.ai.helpers import positions
from tests.chess.helpers import after

LEAPER = Settings(custom=Design(knight_jumps=True, promotion=True))


def position_of(pieces):
    return set_up(f"white king h1, black king h6, {pieces}", LEAPER)


def queue_of(position, depth=1, killers=()):
    orderer, node = Orderer(FITTED, Evaluator(FITTED)), Node(None)
    for killer in killers:
        node.killer, node.older_killer = killer, node.killer
    queue = tactics(position, FITTED)
    if position.chaser == NOBODY:
        orderer.add_killers(queue, position, node)
    orderer.add_the_rest(queue, position, node, depth, False)
    return queue


def ordered(position, killers=()):
    return sorted(map(action_in, queue_of(position, killers=killers)))


def shortlisted(match, depth):
    """The abilities and purchases that are searched even when nothing is lost."""
    kept = [action_in(each) for each in queue_of(match.position, depth) if not is_spare(each)]
    texts = {action_text(match.position, action) for action in kept}
    return {text for text in texts if "*" in text or "@" in text}


@pytest.mark.parametrize(
    ("piece", "gains"),
    [
        ("white pawn a7", {"a7a8": 850}),
        ("white bomber a7", {"a7a8": MEASURED["kamikaze"] - MEASURED["bomber"]}),
        ("white shapeshifter a7 as=pawn", {"a7a8": 850}),
        ("white checker a7", {}),
        ("white pawn a6", {}),
    ],
)
def test_a_promotion_is_a_tactic_that_gains_what_the_new_kind_adds(piece, gains):
    position = position_of(piece)
    found = tactics(position, FITTED)
    assert {action_text(position, action_in(each)): gain_in(each) for each in found} == gains


def test_a_long_leap_to_the_last_rank_is_tried():
    position = position_of("white custom a6")
    assert "a6b8" in [action_text(position, action) for action in ordered(position)]


@pytest.mark.parametrize("seed", range(8))
def test_every_candidate_is_ordered_once_whatever_the_killers(seed):
    random, earlier = Random(seed), []
    for position in positions(seed, turns=100):
        every = sorted(candidates(position))
        earlier = list(dict.fromkeys([*every, *earlier]))[:80]
        assert ordered(position, random.sample(earlier, 2)) == every


def test_a_deeper_search_tries_more_of_the_shop():
    match = after("white pawn a2, black pawn a7", points=(9, 0), credits=(1, 0))
    shallow, deep = shortlisted(match, 1), shortlisted(match, 6)
    assert shallow < deep < {action for action in match.legal() if "@" in action}


def test_a_purchase_that_gives_check_is_tried_at_the_least_depth():
    match = after("white king a1, black king e8", points=(5, 0), credits=(1, 0))
    assert {"rook@e1", "rook@e2"} <= shortlisted(match, 1)


def test_a_power_that_gives_check_is_tried_at_the_least_depth():
    layout = "white super c1 ready, white rook a2, white pawn h2, black pawn b7, black king c8"
    assert "c1*a2" in shortlisted(after(layout, power="wizard-swap"), 1)
