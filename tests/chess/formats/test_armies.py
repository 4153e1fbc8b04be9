from dataclasses import replace
from random import Random

import pytest

from parlour import IllegalAction
from parlour.chess.formats import armies, design_codes
from parlour.chess.pieces import DRAFTABLE
from parlour.chess.pieces.custom import Design
from tests.chess.random_games import random_design
from tests.tables.effort import lines_run


def code_with(design):
    return f"custom:a1,king:e1,design:{design_codes.pack(design)}"


def test_any_design_is_read_back_from_a_code():
    rng, ways = Random(1), {"moves": (), "attacks": ()}
    for design in (random_design(rng) for _ in range(50)):
        read = armies.parse(code_with(design)).design
        assert replace(read, **ways) == replace(design, **ways)
        assert (set(read.moves), set(read.attacks)) == (set(design.moves), set(design.attacks))


def test_the_longest_code_is_not_too_long():
    longest = max((kind.key for kind in DRAFTABLE), key=len)
    design = design_codes.pack(Design("🦊" * 24, "🦊" * 16))
    assert armies.is_sound(",".join([f"{longest}:a1"] * 16 + [f"design:{design}"]))


@pytest.mark.parametrize("code", ["unicorn:a1", "pawn:a3", ""])
def test_a_code_that_names_no_real_piece_or_home_square_is_not_sound(code):
    assert not armies.is_sound(code)


@pytest.mark.parametrize("design", [Design(""), Design("\u200b"), Design("Imp", " ")])
def test_a_code_cant_bring_a_piece_with_no_name_or_emoji(design):
    with pytest.raises(IllegalAction, match="custom piece is damaged"):
        armies.parse(code_with(design))


def test_a_design_that_is_cut_short_is_refused():
    fox = Design("Füchslein", "🦊", 7, knight_jumps=True)
    for cut in range(1, len(design_codes.pack(fox)) + 1):
        with pytest.raises(IllegalAction, match="damaged or cut short"):
            armies.parse(code_with(fox)[:-cut])


def test_a_designs_name_cant_reverse_the_log():
    assert armies.parse(code_with(Design("Imp\u202e"))).design.name == "Imp"


def test_only_the_end_of_a_long_link_is_read():
    def reading(length):
        return lines_run(lambda: armies.parse(f"{'%41' * length}%23army%3Dking%3Ae1"))

    assert reading(100_000) == reading(1000)


def test_the_longest_code_is_read_with_every_character_escaped():
    link = f"https://example.org/#army={'king:e1':{armies.LONGEST_CODE}}"
    assert armies.parse("".join(f"%{ord(each):02x}" for each in link)) == armies.parse("king:e1")
