"""How `tools/puzzles` judges a position, and chooses among those that pass."""

from random import Random

import pytest

from parlour.chess.draft import first_turn
from tests.chess.helpers import after
from tools.puzzles import records, schemes
from tools.puzzles.grading import Traits
from tools.puzzles.judging import judge
from tools.puzzles.likeness import look_of
from tools.puzzles.records import Mined
from tools.puzzles.selection import select
from tools.puzzles.solving import solve
from tools.puzzles.starts import Start, start_at

CORNERS = (
    "white king h1, white pawn g2, white pawn h2, "
    "black king h8, black pawn g7, black pawn h7, black pawn b5"
)
"""Black can be mated on the back rank."""
BLAST = "white bishop c4, white pawn a2, black bomber g8"
SMOTHER = "white giraffe c5, white pawn a2, black rook g8"
SHIELDED = "white knight g5, white medic g4, black rook g8, black bishop e8"


def judged(pieces, **start):
    return judge(Start(f"{CORNERS}, {pieces}", **start))


def themes(pieces, **start):
    candidate = judged(pieces, **start)
    return candidate and candidate.puzzle.themes


def win_in(pieces):
    win = solve(after(f"{CORNERS}, {pieces}").position)
    return win and win.turns


def test_a_defenders_bomber_beside_its_king_is_the_point():
    puzzle = judged(BLAST).puzzle
    assert (puzzle.wins_in, puzzle.solutions, puzzle.themes) == (1, ("c4g8",), ("bomber",))


def test_a_leaper_that_mates_is_the_point():
    assert themes(SMOTHER) == ("giraffe",)


def test_a_medic_whose_shield_makes_the_mate_is_the_point():
    assert themes(SHIELDED) == ("medic",)


@pytest.mark.parametrize(
    "pieces",
    [
        pytest.param("white rook a1, white jester c2", id="a bystander"),
        pytest.param("white knight g5, white pawn a2, black taser g8", id="a mere blocker"),
        pytest.param("white archbishop g5, white pawn a2, black rook g8", id="a Knight would do"),
        pytest.param("white knight g5, white giraffe c5, black rook g8", id="another way to win"),
    ],
)
def test_a_win_that_doesnt_need_the_special_piece_is_no_puzzle(pieces):
    assert win_in(pieces) == 1
    assert judged(pieces) is None


@pytest.mark.parametrize(
    "pieces",
    [
        pytest.param("white queen a3, white queen g1", id="far ahead"),
        pytest.param("neutral bear a5", id="luck on the way"),
        pytest.param("white shapeshifter f6", id="a wrong try that may win by luck"),
    ],
)
def test_a_sound_idea_in_the_wrong_surroundings_is_no_puzzle(pieces):
    assert win_in(f"{SMOTHER}, {pieces}") == 1
    assert judged(f"{SMOTHER}, {pieces}") is None


def test_a_mop_up_is_no_puzzle():
    layout = f"{CORNERS}, {BLAST}".replace("black pawn g7, black pawn h7, ", "")
    assert solve(after(layout).position).turns == 1
    assert judge(Start(layout)) is None


def test_a_power_is_the_point_only_when_it_is_charged():
    layout = f"{CORNERS}, white pawn e5, white super a2".replace("pawn g7", "bishop g8")
    assert judge(Start(layout, power="pawn-promoter")) is None
    puzzle = judge(Start(f"{layout} ready", power="pawn-promoter")).puzzle
    assert (puzzle.solutions, puzzle.themes) == (("a2*e5",), ("pawn-promoter",))


def test_a_layout_keeps_charges_and_leaves_a_medics_shields_to_the_medic():
    match = after("white medic c2, white rook c3, white rook a1 shield, white witch f2 ready")
    start = start_at(match.position, None)
    assert "white witch f2 ready" in start.layout
    assert "white rook a1 shield" in start.layout
    assert "white rook c3," in start.layout
    assert first_turn(start.set_up(), 0).piece_at(18).status.shield


def test_a_longer_quieter_or_more_crowded_win_is_graded_higher():
    plain = Traits(2, is_quiet=False, is_sacrifice=False, has_follow_up=False, decoys=0)
    harder = [{"turns": 3}, {"is_quiet": True}, {"is_sacrifice": True}, {"decoys": 8}]
    assert all(plain._replace(**change).difficulty > plain.difficulty for change in harder)
    assert plain._replace(turns=1).grade == 1
    assert plain._replace(turns=3, is_quiet=True).grade == 5


def test_the_traits_are_read_from_the_position():
    assert judged(BLAST).traits == Traits(1, False, True, False, decoys=1)


def flipped(layout):
    """Mirrored left to right, and with the colours swapped."""
    squares = str.maketrans("abcdefgh12345678", "hgfedcba87654321")
    sides = {"white": "black", "black": "white"}
    entries = (entry.split() for entry in layout.split(", "))
    return ", ".join(f"{sides[side]} {kind} {at.translate(squares)}" for side, kind, at in entries)


def test_a_mirrored_copy_with_swapped_colours_is_alike_in_both_ways():
    layout = f"{CORNERS}, {SMOTHER}"
    first, second = Start(layout), Start(flipped(layout), "black")
    assert look_of(first.set_up(), "one").is_like(look_of(second.set_up(), "another"))
    assert judge(first).mate == judge(second).mate != judged(BLAST).mate


def test_positions_that_share_little_are_alike_only_by_their_mate():
    first = Start(f"{CORNERS}, {SMOTHER}").set_up()
    second = Start("white king h1, white rook c2, black king d6, black pawn e5").set_up()
    assert not look_of(first, "one").is_like(look_of(second, "another"))
    assert look_of(first, "one").is_like(look_of(second, "one"))


def test_a_later_run_adds_no_copy_and_no_second_puzzle_from_a_game(tmp_path):
    first, second = (judge(Start.of(each)) for each in records.read_released(records.RELEASED)[:2])
    path = tmp_path / "puzzles.jsonl"
    records.append(path, select([], [Mined(1, "bomber", [first, second])], total=9))
    before, (kept,) = path.read_bytes(), records.read_released(path)
    other = second if kept.id == first.puzzle.id else first
    again = [Mined(number, "bomber", [first, second]) for number in (1, 2, 3)]
    assert select([kept], again[:1], total=9) == []
    records.append(path, select([kept], again, total=9))
    assert path.read_bytes().startswith(before)
    assert [each.id for each in records.read_released(path)] == [kept.id, other.puzzle.id]


def test_a_scheme_is_played_out_with_real_replies_to_a_win_on_its_theme():
    position = after(f"{CORNERS}, white giraffe b1, white pawn a2, black rook g8").position
    plans = (schemes.plan(position, "giraffe", Random(seed)) for seed in range(20))
    scheme = next(filter(None, plans))
    *_, reached = schemes.play_out(position, scheme, "giraffe", Random(1))
    assert reached.squares_of(1) != position.squares_of(1)
    assert judge(start_at(reached, None)).puzzle.themes == ("giraffe",)
