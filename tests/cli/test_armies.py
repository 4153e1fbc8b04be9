"""`parlour chess prices` and `parlour chess duel`."""

import json

import pytest
from typer.testing import CliRunner

from parlour.chess.formats.design_codes import pack
from parlour.chess.pieces import DRAFTABLE
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.prices import FAIR
from parlour.cli import app

QUEENS = "king:e1,queen:c1,queen:d1,queen:f1,pawn:e2"
CHAINERS = f"{QUEENS},chainer:a2,chainer:h2,knight:d2"
QUICK = ("--games", "2", "--nodes", "300", "--seed", "1", "--jobs", "1")


def run(*arguments):
    return CliRunner().invoke(app, ["chess", *arguments])


def test_prices_lists_every_draftable_kind_with_its_cost():
    classic = {kind.key: kind.cost for kind in DRAFTABLE}
    assert json.loads(run("prices", "--json").stdout) == classic
    assert json.loads(run("prices", "--prices", "fair", "--json").stdout) == classic | FAIR
    rows = [line.split() for line in run("prices", "--prices", "Fair").stdout.splitlines()]
    assert ["taser", "trickery", str(FAIR["taser"])] in rows


@pytest.mark.parametrize("stronger", [QUEENS, "expert", f"{QUEENS},giraffe:a1,prices:fair"])
def test_the_stronger_side_wins_a_duel_with_either_colour(stronger):
    outcome = json.loads(run("duel", "king:e1,pawn:e2", stronger, *QUICK, "--json").stdout)
    assert (outcome["losses"], outcome["score"], len(outcome["interval"])) == (2, 0, 2)


def test_a_seed_repeats_a_duel_and_a_code_may_bring_its_own_piece():
    custom = f"{QUEENS},custom:a2,design:{pack(Design(cost=1))}"
    first, again = (run("duel", "Easy", custom, *QUICK).stdout for _ in range(2))
    assert first == again
    assert first.startswith("Easy's drafts against the second army: ")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("easy", CHAINERS, "--prices", "fair"), ("second army", "at Fair prices", "budget is 43")),
        ((f"{QUEENS},queen:a1,queen:b1", "easy"), ("first army", "46 points at Classic")),
        (("dragon:a1", "easy"), ("first army", "Dragon")),
        (("easy", "master"), ("second side", "expert", "master")),
        (("rook:e2", "rook:a1"), ("no game can start", "in check")),
    ],
)
def test_a_duel_that_cant_be_played_is_refused_with_the_cause(arguments, words):
    outcome = run("duel", *arguments, *QUICK)
    assert outcome.exit_code != 0
    assert all(each in " ".join(outcome.output.split()) for each in words), outcome.output
