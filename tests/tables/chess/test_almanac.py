import weakref

from parlour.chess.pieces import DRAFTABLE, custom
from parlour.chess.pieces.custom import Design
from parlour.chess.pieces.powers import POWERS
from parlour.tables.chess import commands as do
from tests.tables.chess.helpers import drafting

GUIDE = drafting().guide()
ARTICLES = {article.key: article for article in GUIDE.almanac}


def marks(article):
    return {(cell.file, cell.rank): cell.mark for cell in article.diagram if cell.mark}


def test_every_kind_neutral_and_power_has_one_article_with_its_rule():
    others = ["king", "rat", "bear", "trader", *POWERS]
    keys = [article.key for article in GUIDE.almanac if article.rule]
    assert sorted(keys) == sorted([kind.key for kind in DRAFTABLE] + others)


def test_only_what_never_moves_by_a_pattern_lacks_a_diagram():
    assert {key for key, each in ARTICLES.items() if not each.diagram} == {"trader", "wizard-swap"}


def test_a_diagram_tells_moves_from_captures():
    pawn = {(0, 1): "move", (0, 2): "move", (-1, 1): "capture", (1, 1): "capture"}
    assert marks(ARTICLES["pawn"]) == pawn
    assert list(marks(ARTICLES["giraffe"]).values()) == ["both"] * 8


def test_a_giants_diagram_surrounds_all_four_of_its_squares():
    assert (ARTICLES["giant"].size, len(marks(ARTICLES["giant"]))) == (2, 8)


def test_a_blast_is_shaded():
    bomber = ARTICLES["bomber"]
    assert (bomber.zone, sum(cell.is_zone for cell in bomber.diagram)) == ("blast", 8)


def test_a_sketch_draws_a_design_and_suggests_a_cost():
    sketch = drafting().answer(do.Sketch(Design(moves=("n",), attacks=("n", "e"))))
    assert marks(sketch.article) == {(0, 1): "both", (1, 0): "capture"}
    assert sketch.suggested_cost in custom.COSTS
    assert sketch.flaw is None


def test_a_sketch_of_an_unplayable_design_says_why():
    assert "at least one way" in drafting().answer(do.Sketch(Design(moves=(), attacks=()))).flaw


def test_a_sketch_with_a_huge_name_is_not_kept_among_the_thousands_that_are():
    class Name(str):
        pass

    name = Name("x" * 10_000)
    drafting().answer(do.Sketch(Design(name)))
    kept = weakref.ref(name)
    del name
    custom.build.cache_clear()
    assert kept() is None


def test_every_clock_preset_can_be_set():
    table = drafting()
    for preset in GUIDE.clock_presets:
        table.handle(do.SetClock(preset))
        assert table.view().clock.left == (1000 * preset.seconds,) * 2
