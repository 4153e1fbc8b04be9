import pytest

from tools.serving import Server


@pytest.fixture(scope="session")
def server():
    """A test that kills it must start it again."""
    with Server() as running:
        yield running
