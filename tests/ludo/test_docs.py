import doctest

import pytest

from tools.client import ROOT


@pytest.mark.parametrize("name", ["ludo.md", "ludo-dice.md"])
def test_the_example_in_the_docs_runs_as_written(name):
    result = doctest.testfile(str(ROOT / "docs" / name), module_relative=False, encoding="utf-8")
    assert result.failed == 0 < result.attempted
