import doctest

from tools.client import ROOT


def test_the_example_in_the_docs_runs_as_written():
    page = ROOT / "docs" / "ludo.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.failed == 0 < result.attempted
