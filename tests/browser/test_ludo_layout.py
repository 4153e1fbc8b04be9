"""Where the page puts Ludo's tokens. Its own code runs under Node, on whole seeded games."""

import json
import math
import subprocess
from itertools import combinations
from pathlib import Path

import pytest

from parlour.ludo.board import COLOURS
from parlour.tables import codec
from parlour.tables.ludo.guide import GUIDE
from parlour.tables.seats import Seat
from tests.browser.ludo import MARGIN
from tests.ludo.helpers import new_table, on_cell, own_view, steps_of, table_of

WEB = Path(__file__).parents[2] / "web"
PEOPLE = tuple(map(Seat, COLOURS))
ROUNDING = 1e-4

LAY_OUT = """
import { json } from "node:stream/consumers";
import { runnerImport } from "vite";
const { module: { spritesOf, landingOf } } = await runnerImport("./src/ludo/sprites.ts");
const { guide, scenes } = await json(process.stdin);
const layouts = scenes.map((scene) => spritesOf({ guide, ...scene }).map((sprite) => (
  { ...sprite, seat: sprite.seat.colour, ring: landingOf(guide, sprite) }
)));
console.log(JSON.stringify(layouts));
"""


def tables():
    """Every fifth position of games in which stacks are common, and the most crowded cells."""
    for seed, rules in enumerate([(), ("safe-cells", "blockades"), ("safe-cells", "bonus-rolls")]):
        table = new_table(seed, PEOPLE, rules)
        yield from (table for step, _ in enumerate(steps_of(table)) if step % 5 == 0)
    for cell in range(50):
        yield table_of(die=1, red=[cell] * 3, blue=[on_cell(cell + 1, 1)])
        crowd = {colour: [on_cell(cell, seat)] * 4 for seat, colour in enumerate(COLOURS)}
        yield table_of(die=1, **crowd)
    for progress in range(50, 57):
        yield table_of(die=1, red=[progress] * 3 + [57], green=[56, 56, 57, 57])


@pytest.fixture(scope="module")
def layouts():
    scenes = [{"view": table.view(), "choices": own_view(table).choices} for table in tables()]
    given = codec.encode({"guide": GUIDE, "scenes": scenes})
    command = ["node", "--input-type=module", "--eval", LAY_OUT]
    found = json.loads(subprocess.check_output(command, cwd=WEB, input=given.encode()))
    assert len(found) > 500
    assert {len(layout) for layout in found} == {16}
    return found


def distance(one, other):
    return math.dist((one["x"], one["y"]), (other["x"], other["y"]))


def test_no_token_covers_any_part_of_another(layouts):
    for layout in layouts:
        for one, other in combinations(layout, 2):
            assert distance(one, other) + ROUNDING >= one["radius"] + other["radius"], (one, other)


def test_a_token_that_was_moved_aside_never_lies_across_a_landing_ring(layouts):
    for layout in layouts:
        rings = [token["ring"] for token in layout if "ring" in token]
        for token in (each for each in layout if distance(each, each["place"]) > ROUNDING):
            for ring in rings:
                assert distance(token, ring) + ROUNDING >= token["radius"] + ring["radius"], token


def test_every_token_is_on_the_board_large_enough_to_read_and_near_its_cell(layouts):
    for layout in layouts:
        for token in layout:
            edge = min(token["x"], token["y"], GUIDE.grid - token["x"], GUIDE.grid - token["y"])
            assert edge + MARGIN >= token["radius"] >= 0.35
            others = sum(each["place"] == token["place"] for each in layout) - 1
            assert distance(token, token["place"]) <= 2 * math.sqrt(others) + ROUNDING, token
