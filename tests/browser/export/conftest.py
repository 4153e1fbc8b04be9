import pytest

from parlour.export import file, site
from tests.browser.pages import Pages
from tools.file_server import FileServer


@pytest.fixture
def pages_at(browser):
    """Like `pages`, for any address. A request to anywhere else fails the test."""
    opened = []

    def open_at(address):
        opened.append(Pages(browser, address))
        return opened[-1]

    yield open_at
    for pages in opened:
        pages.close()
    assert [fault for pages in opened for fault in pages.faults] == []


@pytest.fixture(scope="session")
def exported_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "my games #1.html"
    file.write(path)
    return path


@pytest.fixture
def hosted(tmp_path):
    """A plain file server, with the site in a folder of it."""
    site.write(tmp_path / "games" / "parlour")
    with FileServer(tmp_path) as server:
        yield server
