import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import PATIENCE_MS, Pages
from tools import chromium

expect.set_options(timeout=PATIENCE_MS)

_FIRST_SEED = 1000
"""Each test's new games start from it. The games that a test prepares have lower seeds."""
_UNOPTIMIZED_WASM = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
"""A test's Pyodide doesn't run for long enough to repay the optimizing compiler."""


# Playwright keeps an event loop running, which must be gone before other tests start their own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright, _UNOPTIMIZED_WASM)
        yield launched
        launched.close()


@pytest.fixture
def pages(browser, server):
    """Opens pages, and fails the test if any of them reports an error or leaves the origin."""
    server.reseed(_FIRST_SEED)
    opened = Pages(browser, server.url)
    yield opened
    opened.close()
    assert opened.faults == []
