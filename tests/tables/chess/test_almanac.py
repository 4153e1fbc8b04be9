import weakref

from parlour.chess.pieces import DRAFTABLE, custom
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from parlour.tables.chess import almanac
from parlour.text.english import say

ENTRIES = {entry.key: entry for entry in almanac.entries()}


def marks(entry):
    return {(cell.file, cell.rank): cell.mark for cell in entry.diagram if cell.mark}


def test_every_kind_neutral_and_power_has_one_entry():
    others = ["king", "rat", "bear", "trader", *POWERS]
    keys = [entry.key for entry in almanac.entries()]
    assert sorted(keys) == sorted([kind.key for kind in DRAFTABLE] + others)


def test_every_entry_has_a_name_and_a_rule_of_its_own():
    assert len({say(entry.name) for entry in ENTRIES.values()}) == len(ENTRIES)
    assert len({say(*entry.rule) for entry in ENTRIES.values()}) == len(ENTRIES)


def test_shaded_squares_and_counters_have_their_labels():
    for entry in ENTRIES.values():
        assert bool(entry.zone and say(entry.zone)) == any(cell.is_zone for cell in entry.diagram)
    assert say(ENTRIES["cannibal"].counter) == "Lunches eaten"


def test_only_what_never_moves_by_a_pattern_lacks_a_diagram():
    assert {key for key, each in ENTRIES.items() if not each.diagram} == {"trader", "wizard-swap"}


def test_a_diagram_tells_moves_from_captures():
    pawn = {(0, 1): "move", (0, 2): "move", (-1, 1): "capture", (1, 1): "capture"}
    assert marks(ENTRIES["pawn"]) == pawn
    assert list(marks(ENTRIES["giraffe"]).values()) == ["both"] * 8


def test_a_giants_diagram_surrounds_all_four_of_its_squares():
    assert (ENTRIES["giant"].size, len(marks(ENTRIES["giant"]))) == (2, 8)


def test_a_blast_is_shaded():
    bomber = ENTRIES["bomber"]
    assert (say(bomber.zone), sum(cell.is_zone for cell in bomber.diagram)) == ("blast", 8)


def test_the_checkers_diagram_captures_beside_it_and_lands_beyond():
    checker = ENTRIES["checker"]
    cells = {(cell.file, cell.rank): (cell.mark, cell.is_zone) for cell in checker.diagram}
    near, far = ("both", False), (None, True)
    assert cells == {(-1, 1): near, (1, 1): near, (-2, 2): far, (2, 2): far}
    assert say(checker.zone) == "lands after a capture"


def test_a_design_is_drawn_and_its_rule_is_whole_sentences():
    entry = almanac.custom_entry(Design(moves=("n",), attacks=("n", "e"), aura=True))
    assert marks(entry) == {(0, 1): "both", (1, 0): "capture"}
    assert (say(entry.name), entry.emoji, say(entry.zone)) == ("Dragon", "🐉", "freezes")
    assert [say(sentence) for sentence in entry.rule] == [
        "Steps in one direction.",
        "Captures in 2 directions.",
        "Freezes every adjacent piece.",
    ]


def test_a_design_with_a_huge_name_is_not_cached():
    class Name(str):
        pass

    name = Name("x" * 10_000)
    almanac.custom_entry(Design(name))
    kept = weakref.ref(name)
    del name
    custom.build.cache_clear()
    assert kept() is None


def test_a_sentence_calls_a_powers_piece_by_a_name_that_has_every_form():
    assert say(ENTRIES["transmuter"].piece_name) == "Super"
    assert all(entry.piece_name.key.startswith("kind-") for entry in ENTRIES.values())
