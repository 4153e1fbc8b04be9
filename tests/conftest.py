import pytest

from tools.serving import Server


@pytest.fixture(scope="session")
def server():
    """A test that kills it must start it again."""
    with Server(seed=1) as running:
        yield running
