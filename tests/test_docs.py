import doctest
import re

import pytest

from tools.client import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [page for page in PAGES if ">>>" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", EXAMPLES, ids=lambda page: page.name)
def test_the_examples_run_as_written(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.failed == 0 < result.attempted


def test_every_link_to_a_file_leads_to_one_and_the_readme_lists_every_page():
    links = {
        page: {
            (page.parent / target).resolve()
            for target in re.findall(r"\]\(([^:#)]+)[#)]", page.read_text(encoding="utf-8"))
        }
        for page in PAGES
    }
    assert [path for paths in links.values() for path in paths if not path.exists()] == []
    assert set(PAGES[1:]) <= links[PAGES[0]]
