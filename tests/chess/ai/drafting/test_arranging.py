from random import Random

import pytest

from parlour.chess import draft
from parlour.chess.ai.drafting.arranging import allowed_arrangement
from parlour.chess.core.moves import vacancies
from parlour.chess.core.squares import BLACK, WHITE
from parlour.chess.settings import Settings

ATTACKERS = ("queen", "rook", "rook", "bishop")


def facing_open_lines(random, blacks):
    """White's long-range pieces on its front rank, and a few of Black's anywhere."""
    setup = draft.new_setup(Settings(budgets=(80, 43)))
    for square in range(8, 16):
        draft.place(setup, WHITE, setup.rulebook.kinds[random.choice(ATTACKERS)], square)
    for _ in range(blacks):
        kind = setup.rulebook.kinds[random.choice(["pawn", "knight", "rook"])]
        draft.place(setup, BLACK, kind, random.choice(vacancies(setup, BLACK, kind)))
    return setup


def has_any(position, pieces):
    if not pieces:
        return draft.why_unplayable(position, BLACK) is None
    for square in vacancies(position, BLACK, pieces[0].kind):
        placed = position.copy()
        placed.put(pieces[0].at(square))
        if has_any(placed, pieces[1:]):
            return True
    return False


@pytest.mark.parametrize("blacks", [0, 1, 2])
def test_it_finds_an_arrangement_exactly_when_trying_them_all_does(blacks):
    random, answers = Random(blacks), set()
    for _ in range(25):
        setup = facing_open_lines(random, blacks)
        bare, pieces = setup.copy(), draft.drafted(setup, BLACK)
        for piece in pieces:
            bare.remove(piece)
        found = allowed_arrangement(setup)
        assert (found is not None) == has_any(bare, pieces)
        answers.add(found is not None)
        if found:
            assert draft.why_unplayable(found, BLACK) is None
            assert {piece.id for piece in found.army(BLACK)} == {piece.id for piece in pieces}
    assert (blacks > 0) in answers
